// What is typed in a square's panel is neither lost nor moved.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { inFolder, LAPTOP, PHONE, PHOTOS, SMALL, visit } from "../harness.js";

const SNAKE = "Snake from 27 to 16";

test("a ladder's end that is typed counts when Done is pressed, and is not left for the next square", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.tap(5);
  await studio.field("Ladder or snake to").fill("20");
  await studio.button("Done").tap();
  await studio.tap(6);
  assert.equal(await studio.field("Ladder or snake to").inputValue(), "");
  assert.deepEqual(await studio.jumps(), ["Ladder from 3 to 15", "Ladder from 5 to 20", SNAKE]);
});

test("a pause between two digits leaves them one number, and one step to undo", async (t) => {
  for (const from of [2, 3]) {
    const studio = await visit(t, LAPTOP, { board: SMALL.replace("{3:", `{${from}:`) });
    await studio.tap(from);
    await studio.page.clock.install();
    await studio.field("To").selectText();
    await studio.page.keyboard.type("2");
    await studio.page.clock.runFor(1500);
    await studio.keys("3", "Enter");
    assert.deepEqual(await studio.jumps(), [`Ladder from ${from} to 23`, SNAKE]);
    await studio.press("Undo");
    assert.deepEqual(await studio.jumps(), [`Ladder from ${from} to 15`, SNAKE]);
  }
});

test("a word can be erased and typed again, and its answer stays", async (t) => {
  const studio = await visit(t, LAPTOP, { board: `${SMALL}\nlabels: {7: {text: cat, answer: chat}}` });
  await studio.tap(7);
  await studio.type("Word or emoji", "");
  assert.deepEqual([await studio.field("Answer").inputValue(), await studio.text("faults")], ["chat", ""]);
  await studio.type("Word or emoji", "kitten");
  assert.deepEqual((await studio.board()).labels, { 7: { text: "kitten", answer: "chat" } });
});

test("a board from a shop is typed in as its file would have it", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.unfold();
  await studio.press("Type in my board");
  await studio.page.keyboard.type("2-23 8-");
  await studio.keys("Enter");
  assert.match(await studio.text("typed-jumps-faults"), /8-/);
  await studio.inspect("typed-jumps");
  await studio.page.keyboard.insertText("34\n29→9, 97 -> 0");
  const { squares, ladders, snakes } = await studio.board();
  assert.deepEqual([squares, ladders, Object.keys(snakes)], [100, { 2: 23, 8: 34 }, ["29", "97"]]);
  assert.equal(await studio.page.locator("#typed-jumps").inputValue(), "2-23 8-34 29-9 97-0");
});

test("a photo that is dropped on a square goes there, and a snake can be dragged to Start", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  fs.writeFileSync(inFolder("dropped.png"), PHOTOS[0]);
  await studio.dropAt(await studio.middle(8), "dropped.png");
  await studio.page.waitForFunction(() => document.getElementById("undo").ariaDisabled === "false");
  assert.deepEqual((await studio.board()).labels, { 8: { image: "dropped.png" } });

  // The word is found in the drawing itself, so this fails if the core's `start` is anywhere else.
  const start = await studio.placeOf(String(await studio.save("Save as SVG", "page.svg")), "text", "Start");
  await studio.drag(16, start);
  assert.ok((await studio.jumps()).includes("Snake from 27 to the start"));
});

test("the page fits 320 pixels, and on a phone on its side no notice covers a field", async (t) => {
  const narrow = await visit(t, { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const code of ["en", "de", "pt"]) {
    await narrow.page.locator("#page-language").selectOption(code);
    await narrow.settle();
    assert.ok(await narrow.isInSight(narrow.page.locator("#show-library")), code);
    await narrow.inspect(`narrow-${code}`, { quickly: true });
  }
  const wide = await visit(t, { ...PHONE, viewport: { width: 667, height: 340 } });
  await wide.button("Print").click();
  await wide.page.locator("#notice").waitFor();
  await wide.inspect("on-its-side");
  for (const id of ["age", "players", "minutes"]) {
    assert.ok(await wide.isInSight(wide.page.locator(`#${id}`)), id);
  }
  assert.equal(await wide.page.locator("#list-words").getAttribute("autocapitalize"), "none");
});
