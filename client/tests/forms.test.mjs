import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";

const entryPoints = [new URL("../src/ui/forms/kinds.ts", import.meta.url).pathname];
const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
const { Move, Writing } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

function shelf() {
  let kept;
  const keep = (draft) => {
    kept = JSON.stringify(draft);
  };
  return { keep, recall: () => kept && JSON.parse(kept) };
}
const refused = () => Promise.reject(new Error("No."));
const accepted = async () => {};

test("a refused move keeps its prompt and what was typed", async () => {
  const move = new Move("m", shelf(), { amount: 1 }, "7");
  move.change({ amount: 3 });
  await assert.rejects(move.deliver(refused));
  assert.deepEqual([move.prompt, move.values, move.onItsWay], ["7", { amount: 3 }, false]);
});

test("a move that is opened again has the new prompt, and only what was typed of the old", () => {
  const kept = shelf();
  new Move("m", kept, { amount: 1, who: "Ada" }, "7").change({ amount: 3 });
  const again = new Move("m", kept, { amount: 1, who: "Bo" }, "9");
  assert.deepEqual(
    [again.prompt, again.values, again.restored],
    ["9", { amount: 3, who: "Bo" }, true],
  );
});

test("a move that was sent comes back only in its own era", async () => {
  for (const [era, later, amount] of [
    [undefined, undefined, 1],
    ["a", "a", 3],
    ["a", "b", 1],
  ]) {
    const kept = shelf();
    const move = new Move("m", kept, { amount: 1 }, "7", era);
    move.change({ amount: 3 });
    await move.deliver(accepted);
    assert.equal(new Move("m", kept, { amount: 1 }, "9", later).values.amount, amount);
  }
});

test("a writing has no prompt, outlives a reload and follows what was not typed in", () => {
  const [kept, saved] = [shelf(), { name: "Cal", job: "Cook" }];
  new Writing("w", kept, saved).change({ name: "Calvin" });
  const again = new Writing("w", kept, saved);
  again.follow({ name: "Cal", job: "Scout" });
  assert.deepEqual(
    [again.prompt, again.values, again.clashes],
    [undefined, { name: "Calvin", job: "Scout" }, {}],
  );
});

test("long writing is merged, and anything else waits for a choice", () => {
  const writing = new Writing("w", shelf(), { name: "Cal", notes: "a\nb\nc" }, ["notes"]);
  writing.change({ name: "Calvin", notes: "A\nb\nc" });
  writing.follow({ name: "Cal Jones", notes: "a\nb\nC" });
  assert.deepEqual(writing.values, { name: "Calvin", notes: "A\nb\nC" });
  assert.deepEqual(writing.clashes, { name: "Cal Jones" });
  writing.change({ name: "Calvin" });
  assert.deepEqual(writing.clashes, {});
});

test("a save whose reply was lost doubles nothing when it comes back tidied", async () => {
  const writing = new Writing("w", shelf(), { flaws: [] });
  writing.change({ flaws: [{ key: "1_2", name: "Vain ", cue: "" }] });
  await assert.rejects(writing.deliver(refused));
  const saved = { flaws: [{ name: "Vain", was: "Vain", key: "Vain" }] };
  writing.follow(saved);
  assert.deepEqual([writing.values, writing.clashes, writing.changed], [saved, {}, false]);
});

test("typing goes on while a save is on its way", async () => {
  const writing = new Writing("w", shelf(), { text: "" }, ["text"]);
  writing.change({ text: "abc" });
  await writing.deliver(async () => writing.change({ text: "ax" }));
  writing.follow({ text: "abc" });
  assert.deepEqual([writing.values, writing.wasMerged], [{ text: "ax" }, false]);
});

test("starting again can be undone", () => {
  const writing = new Writing("w", shelf(), { text: "" });
  writing.change({ text: "Seven steps" });
  writing.discard(writing.values);
  assert.equal(writing.values.text, "");
  writing.change(writing.wiped);
  assert.deepEqual([writing.values, writing.wiped], [{ text: "Seven steps" }, undefined]);
});
