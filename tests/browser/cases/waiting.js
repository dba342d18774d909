// Print, Save and Make wait for photos and searches, and do nothing if those fail or are cancelled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, PHOTOS, run, SMALL, visit } from "../harness.js";

const photoFile = (name, buffer = PHOTOS[0]) => ({ name, mimeType: "image/png", buffer });

function countDownloads({ page }) {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  return downloads;
}

test("Print makes no file when the wish is impossible, or when it is cancelled", async (t) => {
  const studio = await visit(t, PHONE);
  const downloads = countDownloads(studio);
  await studio.holdSearches();
  await studio.page.locator("#minutes").fill("0.2");
  await studio.button("Print").click();
  await studio.releaseSearches();
  assert.match(await studio.text("sentence"), /cannot be made/);
  assert.deepEqual([await studio.isShown("print"), await studio.isShown("notice")], [false, false]);

  await studio.press("Undo");
  await studio.holdSearches();
  await studio.button("Older").click();
  await studio.button("Print").click();
  await studio.button("Cancel").click();
  await studio.releaseSearches();
  await studio.save("Save a board file", "saved.yaml");
  assert.deepEqual(downloads.map((each) => each.suggestedFilename().split(".").pop()), ["yaml"]);
});

test("Print waits for a photo, in sight, and makes no file if the photo is damaged", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  const downloads = countDownloads(studio);
  const printWith = async (file) => {
    await studio.hold(/api\/photo/);
    await studio.page.locator("#photo-file").setInputFiles(file);
    await studio.button("Print").click();
    assert.match(await studio.text("search"), /Reading the photo/);
    await studio.releaseSearches();
  };
  await studio.tap(7);
  await printWith(photoFile("broken.png", PHOTOS[0].subarray(0, 30)));
  assert.match(await studio.text("notice"), /damaged/);
  await Promise.all([studio.page.waitForEvent("download"), printWith(photoFile("slow.png"))]);
  assert.equal(downloads.length, 1);
  const { board } = JSON.parse(run("analyze", await downloads[0].path(), "--json"));
  assert.deepEqual(board.labels, { 7: { image: "slow.png" } });
});

test("Make the boards waits for all twelve pictures", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  const names = [..."abcdefghijkl"].map((letter) => `${letter}.png`);
  await studio.unfold();
  await studio.hold(/api\/list-photo/);
  await studio.page.locator("#list-file").setInputFiles(names.map((name) => photoFile(name)));
  await studio.button("Make the boards").click();
  assert.match(await studio.text("search"), /Reading the files/);
  await studio.switchBy(() => studio.releaseSearches());
  assert.deepEqual(Object.keys((await studio.board()).pictures), names);
});

test("when Make it fit fails, the one button that it offers makes the board fit", async (t) => {
  const board = "squares: 60\nladders: {3: 9}\nsnakes: {58: 2}\ngroup: {age: 3, players: 4, minutes: 2}";
  const studio = await visit(t, PHONE, { board });
  await studio.press("Make it fit");
  await studio.inspect("fit-failed");
  assert.equal(await studio.button(/^Allow|^Make it fit/).count(), 1);
  await studio.press(/^Allow/);
  assert.match(await studio.text("sentence"), /^Suits/);
});

test("a new board that is cancelled gives way to the old, unless it has been given a title", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.unfoldAll();
  await studio.holdSearches();
  for (const title of ["", "Later"]) {
    await studio.openLibrary();
    await studio.button("Make a new board").click();
    if (title) await studio.field("Title").fill(title);
    await studio.press("Cancel");
    assert.equal(await studio.field("Title").inputValue(), title || "Small");
  }
  await studio.inspect("not-made");
  await studio.releaseSearches();
  await studio.press("Try again");
  assert.equal((await studio.board()).name, "Later");
});

test("a drawing that stalls, as for want of a font, holds up no other", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.unfoldAll();
  await studio.settle();
  await studio.hold(/api\/draw/);
  await studio.field("Language of the board").selectOption("hi");
  await studio.page.evaluate(() => (window.held = null));
  await studio.open("squares: 12");
  assert.equal(await studio.page.locator("[data-square]").count(), 12);
});
