import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bytesOf, inFolder, LAPTOP, PHONE, PHOTOS, run, SMALL, visit } from "../harness.js";

const SNAKE = "Snake from 27 to 16";

async function photoOn(studio, square) {
  await studio.tap(square);
  return studio.page.locator("#photo:visible").getAttribute("src");
}

test("two tabs that edit one board keep both, each with its history", async (t) => {
  const first = await visit(t, LAPTOP, { board: SMALL });
  await first.drag(15, 20);
  assert.deepEqual(await first.shelf(), ["Small"]);
  const second = await first.anotherTab();
  await second.type("Title", "Second");
  await second.drag(20, 22);
  assert.deepEqual(await second.shelf(), ["Second"]);

  await first.type("Title", "Ours");
  assert.deepEqual(await first.shelf(), ["Ours", "Second"]);
  for (const [tab, end] of [[first, 20], [second, 22]]) {
    await tab.reload();
    assert.deepEqual(await tab.jumps(), [`Ladder from 3 to ${end}`, SNAKE]);
    await tab.press("Undo");
    assert.deepEqual(await tab.jumps(), ["Ladder from 3 to 20", SNAKE]);
  }
});

test("two photos of one name stay two, on each board, through undo and in a saved file", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.addPhoto(7, "image.jpg", PHOTOS[0]);
  const one = await photoOn(studio, 7);
  await studio.addPhoto(8, "image.jpg", PHOTOS[1]);
  const other = await photoOn(studio, 8);
  assert.notEqual(one, other);
  await studio.addPhoto(7, "image.jpg", PHOTOS[1]);
  await studio.open("name: Other\nsquares: 12");
  await studio.addPhoto(2, "image.jpg", PHOTOS[1]);
  await studio.reload();
  await studio.pick("Small");
  await studio.press("Undo");
  assert.deepEqual([await photoOn(studio, 7), await photoOn(studio, 8)], [one, other]);

  const saved = await studio.save("Save a board file", "saved.yaml");
  const elsewhere = await visit(t, PHONE, { board: saved });
  assert.deepEqual([await photoOn(elsewhere, 8), await photoOn(elsewhere, 7)], [other, one]);
  await elsewhere.inspect("photo");
  run("render", "saved.yaml", "-o", "rendered.pdf");
  assert.ok((await elsewhere.save("Print", "page.pdf")).equals(bytesOf("rendered.pdf")));
});

test("a file that names its pictures opens with them, when they are chosen along with it", async (t) => {
  const studio = await visit(t, LAPTOP);
  fs.writeFileSync(inFolder("beside.png"), PHOTOS[0]);
  fs.writeFileSync(inFolder("names.yaml"), "squares: 12\nlabels: {2: {image: photos/beside.png}}");
  const files = [inFolder("beside.png"), inFolder("names.yaml")];
  await studio.switchBy(() => studio.page.locator("#board-file").setInputFiles(files));
  assert.deepEqual([await studio.text("faults"), await studio.isShown("drawing")], ["", true]);
});

test("opening a file keeps the work on the screen, and a deleted board can be brought back", async (t) => {
  const studio = await visit(t, PHONE);
  await studio.type("Title", "Unsaved");
  await studio.addPhoto(2, "a.png", PHOTOS[0]);
  await studio.open(SMALL);
  await studio.openLibrary();
  await studio.button("Delete Unsaved").click();
  await studio.button("Bring it back").waitFor();
  assert.deepEqual(await studio.page.locator("#mine b").allInnerTexts(), ["Small"]);
  await studio.inspect("deleted");
  await studio.button("Bring it back").click();
  await studio.button("Copy Unsaved").waitFor();
  await studio.button("Copy Small").click();
  await studio.button("Copy Small").nth(1).waitFor();
  await studio.reload();
  assert.deepEqual(await studio.shelf(), ["Small", "Small", "Unsaved"]);
  await studio.pick("Unsaved");
  assert.match(await photoOn(studio, 2), /^data:image/);
});

test("a board with a wrong field is saved whole, and opens again to be mended", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.addPhoto(7, "image.jpg", PHOTOS[0]);
  const photo = await photoOn(studio, 7);
  await studio.type("Die", "banana");
  const saved = await studio.save("Save a board file", "saved.yaml");
  assert.throws(() => run("check", "saved.yaml"), /banana/);

  const elsewhere = await visit(t, LAPTOP, { board: saved });
  await elsewhere.unfold();
  assert.equal(await elsewhere.field("Die").inputValue(), "banana");
  await elsewhere.type("Die", "4");
  assert.deepEqual([await elsewhere.jumps(), await elsewhere.text("faults")], [["Ladder from 3 to 15", SNAKE], ""]);
  assert.equal(await photoOn(elsewhere, 7), photo);
});

test("a draft that Rungs 0.1 stored is on the shelf, with its pictures, pins and history", async (t) => {
  // This is what the studio of commit 50fc937 left in a browser.
  const stored = JSON.parse(fs.readFileSync(new URL("../released-draft.json", import.meta.url)));
  const studio = await visit(t, LAPTOP);
  await studio.page.evaluate(async ({ local, pictures }) => {
    localStorage.setItem("rungs-studio-1", JSON.stringify(local));
    const request = indexedDB.open("rungs-studio-1");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("pictures", { keyPath: "name" });
      pictures.forEach((picture) => store.put(picture));
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, stored);
  const later = await studio.anotherTab();
  const pngOf = (name) => `data:image/png;base64,${stored.pictures.find((each) => each.name === name).png}`;

  await later.unfold();
  assert.deepEqual(await later.jumps(), ["Ladder from 3 to 22", SNAKE]);
  assert.equal(await later.field("Paper").inputValue(), "letter");
  assert.equal(await later.field("Add the kit").isChecked(), true);
  assert.equal(await photoOn(later, 8), pngOf("second.png"));
  await later.tap(3);
  assert.equal(await later.field("Pin").isChecked(), true);
  await later.press("Redo");
  assert.deepEqual((await later.board()).miss_a_turn, [8]);
  await later.press("Undo");
  await later.press("Undo");
  assert.equal(await photoOn(later, 8), pngOf("first.png"));
  await later.reload();
  assert.deepEqual(await later.shelf(), ["Old board"]);
});

test("blocked storage is said at once, and the boards last as long as the page", async (t) => {
  const script = () => {
    const refuse = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get: refuse });
  };
  const studio = await visit(t, PHONE, { script });
  assert.match(await studio.text("unkept"), /will not keep your boards/);
  await studio.inspect("blocked");
  await studio.type("Title", "Fragile");
  await studio.open(SMALL);
  assert.deepEqual(await studio.shelf(), ["Fragile", "Small"]);
  assert.match(String(await studio.save("Save this board as a file", "saved.yaml")), /name: Small/);
});

test("full storage is said, until there is room again", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await studio.type("Die", "4");
  await studio.page.locator("#unkept").waitFor();
  assert.ok(await studio.isInSight(studio.page.locator("#notice").getByText(/no room/)));
  await studio.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await studio.type("Title", "Room again");
  await studio.page.locator("#unkept").waitFor({ state: "hidden" });
  const { name, rules } = await (await studio.anotherTab()).board();
  assert.deepEqual([name, rules.die], ["Room again", 4]);
});
