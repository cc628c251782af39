// What lies around the story, at a table with the automatic Dealer.

import { sitAsDealer } from "../front/Campaigns";
import { useDoor } from "../front/door";
import { ChooseYourPc } from "../front/PlayAlone";
import { KeepItSafe } from "../ledger/Downloads";
import { WholeLog } from "../ledger/Log";
import { InviteButton } from "../room/Invite";
import { Act, offersOf, pcWith, seatOf, useTable } from "../seat";
import { Keepsake } from "../story/Keepsake";
import { Words } from "../story/Leaf";
import { useStage } from "../story/Scene";
import { Confirm, DialogButton, Fold } from "../ui";

export function BeforeTheEvening() {
  const { frame } = useTable();
  const cover = useStage()?.scene;
  return (
    <section class="paper leaf stack">
      <h2>{cover?.title}</h2>
      <div>{cover && <Words leaf={cover} />}</div>
      {frame.room.kind === "campaign" && frame.room.reachable && frame.role === "player" && (
        <div class="spread">
          <small>Begin alone, or bring friends first. They can also join later.</small>
          <InviteButton />
        </div>
      )}
    </section>
  );
}

export function AfterTheEvening() {
  const { frame } = useTable();
  const door = useDoor().value;
  if (frame.room.kind === "campaign") {
    return (
      <>
        <Keepsake />
        <KeepItSafe />
      </>
    );
  }
  return door?.may_create ? (
    <DialogButton title="Play Quitting Time" look="primary">
      <ChooseYourPc />
    </DialogButton>
  ) : (
    <p class="hint">
      The road leads to Quitting Time, a whole evening. Ask this table's host to invite you, or run
      Texarkana yourself and press Play alone.
    </p>
  );
}

/** A latecomer who is ready, and someone for whom play waits though their device has gone. */
export function WhoIsHere() {
  const { frame } = useTable();
  const seatNamed = (name: string) => frame.posse.find((pc) => pc.name === name)?.id ?? null;
  const isOnline = ({ who }: { who: string }) => seatOf(frame, seatNamed(who))?.online;
  const gone = offersOf(frame, "go_without").filter((each) => !isOnline(each));
  return (
    <>
      {offersOf(frame, "deal_in")
        .filter(isOnline)
        .map(({ who }) => (
          <Act key={who} like={{ do: "deal_in", who }} look="primary">
            {who === pcWith(frame, frame.seat)?.name ? "Deal me in" : `Deal in ${who}`}
          </Act>
        ))}
      {!frame.turn.yours &&
        gone.map(({ who }) => (
          <Act key={who} like={{ do: "go_without", who }}>
            Go on without {who} <small>Their device is not connected</small>
          </Act>
        ))}
    </>
  );
}

export function TableMenu() {
  const { frame, seated } = useTable();
  const door = useDoor().value;
  const lasting = frame.room.kind === "campaign" && frame.role === "player";
  return (
    <Fold title="The table" holds="row">
      <Act like={{ do: "skip" }} optional>
        Skip this test
      </Act>
      {offersOf(frame, "go_without").map(({ who }) => (
        <Act key={who} like={{ do: "go_without", who }}>
          Go on without {who}
        </Act>
      ))}
      {lasting && frame.room.reachable && frame.session > 0 && <InviteButton />}
      <DialogButton title="The whole log">
        <WholeLog />
      </DialogButton>
      {lasting && door?.host && door.reachable && (
        <DialogButton title="Take the Dealer's seat">
          <Confirm
            name="take-the-seat"
            submit="Take it"
            look="danger"
            onSubmit={() => sitAsDealer(seated.campaign)}
          >
            <p>
              You deal from here on, and can read all of the adventure. The table is told. Between
              sessions you can hand it back, under Prepare.
            </p>
          </Confirm>
        </DialogButton>
      )}
    </Fold>
  );
}
