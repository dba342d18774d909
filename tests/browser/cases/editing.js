import assert from "node:assert/strict";
import { test } from "node:test";
import { squareAt, squareTowards } from "../../../src/studio/page/geometry.js";
import { LAPTOP, PHONE, run, SMALL, visit } from "../harness.js";

test("a drag changes the figures to those of `analyze`, and can be undone and redone", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  const first = await studio.text("sentence");
  await studio.drag(15, 28);
  await studio.drag(27, 26);
  await studio.settle();
  const { board, minutes } = await studio.analysis();
  assert.deepEqual([board.ladders, board.snakes], [{ 3: 28 }, { 26: 16 }]);
  assert.notEqual(await studio.text("sentence"), first);
  assert.equal(await studio.page.locator("#sentence").textContent(), run("analyze", "saved.yaml").split("\n")[0]);
  assert.equal(Number(/[\d.]+/.exec(await studio.text("long"))), Math.ceil(minutes.p90));
  await studio.press("Undo");
  await studio.keys("Control+z");
  assert.equal(await studio.text("sentence"), first);
  await studio.press("Redo");
  assert.deepEqual(await studio.jumps(), ["Ladder from 3 to 28", "Snake from 27 to 16"]);
});

test("of two jumps on one square, the one that is moved moves, with its pin", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL.replace("{3: 15}", "{3: 15, 5: 20}") });
  const row = (name) => studio.page.getByRole("group", { name, exact: true });
  await studio.tap(5);
  await studio.field("Pin").check();
  await studio.type("From", "3");
  assert.match(await studio.text("faults"), /3/);
  await studio.inspect("two-jumps");
  await studio.type(row("Ladder from 3 to 20").getByLabel("To"), "22");
  assert.deepEqual((await studio.jumps()).slice(0, 2), ["Ladder from 3 to 15", "Ladder from 3 to 22"]);
  assert.equal(await row("Ladder from 3 to 15").getByLabel("Pin").isChecked(), false);
  await studio.drag(3, 6);
  assert.deepEqual((await studio.board()).ladders, { 3: 15, 6: 22 });
  assert.equal(await row("Ladder from 6 to 22").getByLabel("Pin").isChecked(), true);
});

test("the keyboard alone adds, moves and deletes a jump, and the focus stays nearby", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.page.locator("#ways button").last().focus();
  await studio.keys("Tab", "ArrowUp", "Enter", "2", "4", "Enter");
  assert.equal(await studio.focused(), "square-name");
  await studio.keys("Escape");
  assert.equal(await studio.focused(), "Square 12. Ladder from 12 to 24");
  await studio.keys("Enter", "Tab", "2", "3", "Enter", "Escape", "ArrowDown", "ArrowRight", "ArrowRight", "Delete");
  assert.equal(await studio.focused(), "Square 3");
  assert.deepEqual(await studio.jumps(), ["Ladder from 12 to 23", "Snake from 27 to 16"]);

  await studio.square(27).focus();
  await studio.keys("Enter", "Tab", "Tab", "Tab", "Enter");
  assert.deepEqual([await studio.focused(), await studio.jumps()], ["square-name", ["Ladder from 12 to 23"]]);
  await studio.button("Done").focus();
  await studio.keys("Enter");
  assert.equal(await studio.focused(), "Square 27");

  await studio.button("Boards").focus();
  await studio.keys("Enter");
  await studio.page.locator("#library").waitFor();
  await studio.keys("Escape");
  assert.equal(await studio.focused(), "show-library");
});

test("on a phone a swipe scrolls, a tap shows the panel, and a finger adds and moves jumps", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  const { page } = studio;
  const before = await studio.jumps();
  await studio.tap(2);
  assert.ok(await studio.isInSight(page.locator("#inspector")), "the panel");
  assert.ok(await studio.isInSight(studio.square(2)), "its square");
  await studio.inspect("square");

  await studio.button("Tap its end").tap();
  await studio.tap(20);
  await studio.settle();
  assert.deepEqual(await studio.jumps(), ["Ladder from 2 to 20", ...before]);
  const { x, y, width } = await page.locator('.held[data-end="0"]').boundingBox();
  await studio.swipe({ x: x + width / 2, y: y + width / 2 }, await studio.middle(5));
  assert.deepEqual(await studio.jumps(), [before[0], "Ladder from 5 to 20", before[1]]);
  await studio.inspect("jump");
  await studio.press("Delete");
  await studio.press("Done");

  for (const [from, to] of [[3, 27], [8, 29]]) {
    await page.evaluate(() => scrollTo(0, 0));
    await studio.swipe(await studio.middle(from), await studio.middle(to));
    assert.ok(await page.evaluate(() => scrollY > 0), "it scrolls");
    assert.deepEqual(await studio.jumps(), before);
  }
});

test("a square's panel gives it any action, or a snake to the start", async (t) => {
  const board = "squares: 20\nladders: {3: 11}\nsnakes: {17: 6}\nmiss_a_turn: [7]";
  const studio = await visit(t, LAPTOP, { board });
  const mean = async () => (await studio.analysis()).solo_turns.mean.toFixed(6);
  await studio.tap(7);
  assert.equal(await studio.field("What happens here").inputValue(), "miss");
  await studio.type("Turns", "2");
  for (const [square, action] of [[14, "back"], [9, "roll again"], [18, "back to start"], [8, "forward"]]) {
    await studio.tap(square);
    await studio.choose("What happens here", action);
  }
  await studio.type("How far", "4");
  await studio.inspect("actions");
  // An independent model gave this figure for these five actions.
  assert.equal(await mean(), "17.924338");

  await studio.choose("What happens here", "go to");
  await studio.type("Its number", "12");
  assert.equal(await mean(), "17.924338");
  await studio.type("Its number", "99");
  assert.match(await studio.text("faults"), /99/);
  await studio.inspect("wrong-action");
  await studio.press("Done");
  await studio.press("Edit square 8");
  assert.equal(await studio.focused(), "action");

  for (const square of [7, 8, 9, 14, 18]) {
    await studio.tap(square);
    await studio.choose("What happens here", "");
  }
  await studio.tap(17);
  await studio.type("To", "0");
  assert.ok((await studio.jumps()).includes("Snake from 17 to the start"));
  assert.equal(await mean(), "12.010843");
});

test("taps and arrow keys find squares that lie on no grid", () => {
  const ring = Array.from({ length: 12 }, (_, index) => (index * Math.PI) / 6);
  const drawing = { side: 10, corners: ring.map((angle) => [25 * Math.cos(angle) - 5, 25 * Math.sin(angle) - 5]) };
  assert.deepEqual([[25, 0], [2, 27], [0, 0]].map((point) => squareAt(drawing, point)), [1, 4, 0]);
  const arrows = [[0, 1], [0, -1], [1, 0]];
  assert.deepEqual(arrows.map((arrow) => squareTowards(drawing, 1, arrow)), [2, 12, 0]);
});
