// Every fault is marked where it is, the rest of the board stays drawn, and its first button cures it.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { HOST, LAPTOP, PHONE, SMALL, visit } from "../harness.js";

const SQUARES = "Squares(?! on)";

const marked = (studio) => studio.page.locator(".faulty").evaluateAll((all) => all.map((one) => +one.dataset.square));

async function pressFirstButton(studio) {
  await studio.page.locator("#faults button").first().click();
  await studio.settle();
}

async function onSquare(studio, square, change) {
  await studio.square(square).dispatchEvent("click");
  await change();
  await studio.press("Done");
}

test("when Squares is lowered, the start of a jump is marked, and one button makes room for all", async (t) => {
  const board = "squares: 40\nladders: {3: 26}\nsnakes: {33: 5}\nactions: {30: forward 5}\nlabels: {36: far}";
  const studio = await visit(t, PHONE, { board });
  await studio.type(SQUARES, "24");
  assert.deepEqual(await marked(studio), [3, 5]);
  const opened = await studio.button(/^Edit square/).allInnerTexts();
  assert.deepEqual(opened.sort(), ["Edit square 3", "Edit square 5"]);
  await pressFirstButton(studio);
  assert.deepEqual([await studio.text("faults"), (await studio.board()).squares], ["", 36]);
});

test("a long label, `miss 0` and a letter with no font each mark their square, and leave the rest drawn", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await onSquare(studio, 7, () => studio.type("Word or emoji", "long ".repeat(45)));
  await onSquare(studio, 8, async () => {
    await studio.choose("What happens here", "miss");
    await studio.type("Turns", "0");
  });
  // No font has this letter, which is for private use.
  await onSquare(studio, 9, () => studio.type("Word or emoji", "\u{10FFF0}"));
  assert.deepEqual([await marked(studio), await studio.isShown("drawing")], [[7, 8, 9], true]);
  await studio.inspect("three-faults");
  await studio.press("Edit square 7");
  assert.equal((await studio.field("Word or emoji").inputValue()).length, 225);
  const buttons = await studio.page.locator("#faults button:first-child").allInnerTexts();
  assert.deepEqual(buttons, ["Clear square 7", "Remove the action on 8", "Choose a font file"]);
});

test("a trap's buttons remove or open the snake that its advice names", async (t) => {
  const studio = await visit(t, LAPTOP, { board: "squares: 20\nsnakes: {10: 2, 11: 3}\nrules: {die: 3, finish: any}" });
  await studio.drag(12, 4);
  await studio.settle();
  const [, head] = /snake (\d+)/.exec(await studio.page.locator("#faults .help").innerText());
  await studio.press(`Edit square ${head}`);
  assert.equal(await studio.field("From").inputValue(), head);
  await pressFirstButton(studio);
  assert.equal(await studio.text("faults"), "");
});

const square = fc.integer({ min: 2, max: 19 });
const SLIPS = fc.oneof(
  fc.tuple(fc.constant("jumps"), fc.array(fc.tuple(square, fc.integer({ min: 0, max: 26 })), { maxLength: 7 })),
  fc.tuple(fc.constant("action"), fc.tuple(square, fc.constantFrom("forward", "back", "miss"), fc.nat(25))),
  fc.tuple(fc.constant("setting"), fc.constantFrom(
    ["squares", "9"], ["squares", "lots"], ["columns", "0"], ["rules.die", "0"], ["rules.die", "2,4"],
    ["rules.enter_on", "9"], ["group.players", "99"], ["rules.die", "1"], ["group.seconds_per_roll", "-1"],
  )),
);

const SLIPPING = {
  jumps(studio, jumps) {
    const typed = jumps.filter(([from, to]) => from !== to).map((jump) => jump.join("-"));
    return studio.type("Ladders and snakes", typed.join(" "));
  },
  setting: (studio, [key, text]) => studio.type(studio.page.locator(`[data-key="${key}"]`), text),
  action: (studio, [at, kind, amount]) => onSquare(studio, at, async () => {
    if (!(await studio.field("What happens here").count())) return;
    await studio.choose("What happens here", kind);
    await studio.type(studio.page.locator("#amount"), String(amount));
  }),
};

test("whatever slips are made, each is marked, the board is drawn, and first buttons cure them all", async (t) => {
  const studio = await visit(t, LAPTOP);
  const numRuns = Number(process.env.RUNS ?? (HOST === "studio" ? 8 : 2));
  let cures = 0;
  const sequences = fc.sample(fc.array(SLIPS, { minLength: 2, maxLength: 3 }), { seed: 1, numRuns });
  for (const [run, slips] of sequences.entries()) {
    const about = JSON.stringify(slips);
    await studio.open(`name: Slips ${run}\nsquares: 20\nladders: {3: 15}\nsnakes: {17: 6}`);
    for (const [kind, given] of slips.toSorted(([one], [other]) => one.localeCompare(other))) {
      await SLIPPING[kind](studio, given);
    }
    for (const seen = new Set(); await studio.text("faults"); cures += 1) {
      const fault = await studio.page.locator("#faults p").first().innerText();
      assert.ok(!seen.has(fault), `its first button did not cure “${fault}”: ${about}`);
      seen.add(fault);
      assert.ok(await studio.isShown("drawing"), `${fault} ${about}`);
      assert.ok(await studio.page.locator('.faulty, [aria-invalid="true"]').count(), `${fault} ${about}`);
      await pressFirstButton(studio);
    }
    assert.ok(await studio.isShown("print"), about);
  }
  assert.ok(cures >= numRuns, `only ${cures} faults were met`);
});

test("jumps that a new path tangles are placed afresh, and the board as it was is kept", async (t) => {
  const board = "squares: 40\nladders: {2: 29, 6: 33, 11: 38}\nsnakes: {39: 3, 35: 9, 27: 5}\ngroup: {age: 8}";
  const studio = await visit(t, LAPTOP, { board });
  const before = await studio.jumps();
  await studio.unfoldAll();
  await studio.switchBy(() => studio.button("Trail").click());
  assert.notDeepEqual(await studio.jumps(), before);
  assert.doesNotMatch(await studio.text("warnings"), /lies? over/);
  assert.equal((await studio.shelf()).length, 2);
});
