// What both editions do to put the page on the screen.
import "@fontsource/alegreya/400.css";
import "@fontsource/alegreya/400-italic.css";
import "@fontsource/alegreya/700.css";
import "@fontsource/rye/400.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/dialogs.css";
import "./ui/cards.css";
import "./front/front.css";
import "./posse/posse.css";
import "./screens/table.css";
import "./stage/stage.css";
import "./ledger/ledger.css";
import "./story/story.css";
import "./story/book.css";
import "./sheet/sheet.css";
import "./desk/desk.css";
import "./screens/tv.css";
import "./room/room.css";
import "./realCards/realCards.css";
import { type ComponentChild, render } from "preact";
import { fetchSeldomWith, guardAgainstDoubleTaps, surviveTranslation } from "./ui";

export function show(content: ComponentChild) {
  // too-old.js takes this away from a browser that cannot run the page.
  const page = document.getElementById("page");
  if (!page) return;
  fetchSeldomWith(() => import("./seldom"));
  guardAgainstDoubleTaps();
  surviveTranslation();
  render(content, page);
}
