// What the studio of commit 754823e left in a browser must open whole. The taps may change with the page, but
// neither the stored shelf nor what is asserted of it may.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LAPTOP, PHOTOS, visit } from "../harness.js";

const SHELF = JSON.parse(fs.readFileSync(new URL("../../released/754823e/shelf.json", import.meta.url)));
const STORED = Object.fromEntries(Object.values(SHELF.stores.boards).map((entry) => [entry.draft.board.name, entry]));

/** Runs before the page does, so the page meets the database as that release made it. Fonts are stored as bytes. */
function leaveInBrowser({ database, version, stores }) {
  if (location.href === "about:blank") return;
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;
  const request = indexedDB.open(database, version);
  request.onupgradeneeded = () => {
    for (const [name, records] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of Object.entries(records)) store.put(name === "fonts" ? bytesOf(value) : value, key);
    }
  };
  request.onsuccess = () => request.result.close();
}

const withShelf = (t) => visit(t, LAPTOP, { script: `(${leaveInBrowser})(${JSON.stringify(SHELF)})` });

/** The picture on a square, as the saved file holds it. */
const pictureOn = (board, square) => Buffer.from(board.pictures[board.labels[square].image], "base64");

/** The grey of each pixel, since a picture may be stored in another way and still be the same. */
function pixels(studio, bytes) {
  return studio.page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return [...canvas.getImageData(0, 0, picture.width, picture.height).data].filter((_, index) => index % 4 === 0);
  }, [...bytes]);
}

async function assertShows(studio, square, photo) {
  assert.deepEqual(await pixels(studio, pictureOn(await studio.board(), square)), await pixels(studio, photo));
}

test("a class set that 754823e stored opens with all its boards, its list and its pictures", async (t) => {
  const studio = await withShelf(t);
  assert.deepEqual(await studio.shelf(), ["Pets", "Pets 2", "Photos", "Welsh"]);
  await studio.unfold();
  assert.equal(await studio.field("Print a page of answers").isChecked(), true);
  assert.equal(await studio.page.locator("#list-words").inputValue(), "word,answer\ncat,chat\ndog,chien");
  assert.equal(await studio.text("faults"), "");

  const { board: second, set } = STORED["Pets 2"].draft;
  await studio.page.locator("#set-back").click();
  for (const [place, stored] of [set.drafts[0].board, second, set.drafts[1].board].entries()) {
    if (place) await studio.page.locator("#set-on").click();
    await studio.settle();
    const names = [["Ladder", stored.ladders], ["Snake", stored.snakes]]
      .flatMap(([kind, jumps]) => jumps.map(([from, to]) => `${kind} from ${from} to ${to}`));
    assert.deepEqual(await studio.jumps(), names.sort());
    const squares = await studio.page.locator("[data-square]").evaluateAll((all) => all.map((one) => one.ariaLabel));
    for (const [square, { text }] of Object.entries(stored.labels)) assert.ok(squares[square - 1].includes(text));
  }
  assert.equal((await studio.save("Print", "page.pdf")).toString("latin1", 0, 4), "%PDF");
});

test("boards that 754823e stored keep their photos, pins, history, catalogue, faults and font", async (t) => {
  const studio = await withShelf(t);
  await studio.pick("Photos");
  await studio.unfold();
  const { board, actions } = await studio.analysis();
  assert.deepEqual([board.ladders, board.snakes, board.theme, board.rules.die], [{ 3: 11 }, { 17: 6 }, "sea", 3]);
  assert.deepEqual([board.group.age, board.group.players], [4, 3]);
  assert.deepEqual(actions.map(({ square, action }) => `${square} ${action}`).sort(), ["13 forward 2", "9 miss 1"]);
  assert.equal(await studio.field("Paper").inputValue(), "letter");
  assert.equal(await studio.field("Add the kit").isChecked(), true);
  await studio.tap(3);
  assert.equal(await studio.field("Pin").isChecked(), true);
  await assertShows(studio, 7, PHOTOS[1]);
  await studio.press("Redo");
  assert.equal((await studio.board()).rules.die, 4);
  for (let steps = 0; steps < 3; steps += 1) await studio.press("Undo");
  await assertShows(studio, 7, PHOTOS[0]);

  await studio.pick("Welsh");
  await studio.unfold();
  assert.equal(await studio.field("Die").inputValue(), "banana");
  await studio.press("Undo");
  assert.match((await studio.board()).catalogue, /start = Dechrau/);
  // Where there are no system fonts, only the stored font has this letter.
  await studio.type("Title", "の");
  assert.deepEqual([await studio.text("faults"), await studio.isShown("drawing")], ["", true]);
});
