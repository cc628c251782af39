// Picks the screen from the address's fragment, which never reaches a server.
import { useEffect, useState } from "preact/hooks";
import { Join } from "../front/Join";
import { StartPractice } from "../front/Practice";
import { UseLink } from "../front/UseLink";
import { placeOf, remember, seats, temporarySeats } from "../net/device";
import { Dialogs } from "../ui";
import { FrontPage } from "./FrontPage";
import { Table } from "./Table";

function readFragment() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const key = fragment.get("host");
  if (key) {
    remember("host", key);
    history.replaceState(null, "", fragment.has("practice") ? "#practice" : location.pathname);
  }
  return fragment;
}

export function App() {
  const [fragment, setFragment] = useState(readFragment);
  useEffect(() => {
    const follow = () => setFragment(readFragment());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const [link, invitation] = [fragment.get("link"), fragment.get("join")];
  const seat = [...seats(), ...temporarySeats()].find((s) => placeOf(s) === fragment.get("at"));
  if (seat) return <Table key={seat.token} seated={seat} />;
  if (link) return <UseLink key={link} secret={link} />;
  if (invitation) return <Join key={invitation} secret={invitation} />;
  if (fragment.has("practice")) return <StartPractice />;
  return (
    <Dialogs key={fragment.get("host")}>
      <FrontPage />
    </Dialogs>
  );
}
