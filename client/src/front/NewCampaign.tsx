import { useContext, useState } from "preact/hooks";
import { postOnce } from "../net/api";
import { hostKey, sitAt } from "../net/device";
import { ResolutionField } from "../rules/TableRules";
import type { Character, Leaf, Seated, Settings } from "../types";
import { Form, PickMany, PickOne, TextField, useFetched, useWriting } from "../ui";
import { Edition } from "./edition";
import { ChooseYourPc } from "./PlayAlone";

const describe = (pc: Character) => ({
  value: pc.name,
  label: `${pc.name}, ‘${pc.moniker}’`,
  hint: `${pc.characteristics?.join(", ")}; but ${pc.flaws?.join(", ")}`,
});

const DEALERS = [
  { value: false, label: "I deal", hint: "You run the story, and the others play." },
  { value: true, label: "The automatic Dealer", hint: "You play too, and invite the others." },
];

export function NewCampaign() {
  const [automatic, setAutomatic] = useState(false);
  return (
    <>
      <PickOne
        label="Who deals?"
        look="list"
        options={DEALERS}
        value={automatic}
        onChange={setAutomatic}
      />
      {automatic ? <ChooseYourPc /> : <DealACampaign cards="dealt" />}
    </>
  );
}

export function DealACampaign({ cards }: Pick<Required<Settings>, "cards">) {
  const readyMade = useFetched<Character[]>("ready-made", "").value ?? [];
  const resolution = "house" as Required<Settings>["resolution"];
  const blank = { name: "", resolution, posse: [] as string[], our_adventure: false };
  const form = useWriting("new-campaign", blank, cards);
  const { values, bind } = form;
  const ours = useFetched<Leaf>("our-adventure", "").value;
  async function create() {
    const posse = readyMade.filter((pc) => values.posse.includes(pc.name));
    sitAt(await postOnce<Seated>("campaigns", hostKey(), { ...values, cards, posse }));
  }
  return (
    <Form form={form} submit="Make the campaign" onSubmit={create}>
      {useContext(Edition).loading}
      <TextField label="Campaign name" {...bind("name")} first />
      <PickOne
        label="The story"
        look="list"
        options={[
          {
            value: true,
            label: `Our adventure: ${ours?.title ?? ""}`,
            hint: `For one evening. It is ours, and not the book's. Content note: ${ours?.content_note ?? ""}`,
          },
          {
            value: false,
            label: "My own",
            hint: "Write, paste or import it under Prepare, or make it up as you go.",
          },
        ]}
        {...bind("our_adventure")}
      />
      <PickMany
        label="Take ready-made PCs, or leave these and make your own next"
        look="list"
        options={readyMade.map(describe)}
        {...bind("posse")}
      />
      {cards === "dealt" && <ResolutionField {...bind("resolution")} />}
    </Form>
  );
}
