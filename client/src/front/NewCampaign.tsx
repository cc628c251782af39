import { postOnce } from "../net/api";
import { hostKey, sitAt } from "../net/device";
import { CardsField, ResolutionField } from "../rules/TableRules";
import type { Character, Leaf, Seated, Settings } from "../types";
import { Form, PickMany, PickOne, TextField, useWriting } from "../ui/forms";
import { useFetched } from "../ui/useFetched";

const describe = (pc: Character) => ({
  value: pc.name,
  label: `${pc.name}, ‘${pc.moniker}’`,
  hint: `${pc.characteristics?.join(", ")}; but ${pc.flaws?.join(", ")}`,
});

export function NewCampaign() {
  const readyMade = useFetched<Character[]>("ready-made", "").value ?? [];
  const form = useWriting<
    Pick<Required<Settings>, "resolution" | "cards"> & {
      name: string;
      posse: string[];
      our_adventure: boolean;
    }
  >("new-campaign", {
    name: "",
    resolution: "house",
    cards: "dealt",
    posse: [],
    our_adventure: false,
  });
  const { values, bind } = form;
  const ours = useFetched<Leaf>("our-adventure", "").value;
  async function create() {
    const name = values.name.trim() || (values.our_adventure && ours?.title) || "";
    const posse = readyMade.filter((pc) => values.posse.includes(pc.name));
    sitAt(await postOnce<Seated>("campaigns", hostKey(), { ...values, name, posse }));
  }
  return (
    <Form form={form} submit="Make the campaign" onSubmit={create}>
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
      <CardsField {...bind("cards")} />
      {values.cards === "dealt" && <ResolutionField {...bind("resolution")} />}
    </Form>
  );
}
