// Every file that the page saves opens again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { localPaper } from "../../../src/studio/page/paper.js";
import { inFolder, LAPTOP, PHONE, PHOTOS, SMALL, visit } from "../harness.js";

const SAVES = { pdf: "Print", yaml: "Save a board file", png: "Save as PNG", svg: "Save as SVG" };

/** Opens a file under its own name and type, in a browser that has never seen it. */
async function reopened(t, name) {
  const studio = await visit(t, LAPTOP);
  await studio.switchBy(() => studio.page.locator("#board-file").setInputFiles(inFolder(name)));
  return studio;
}

test("the PDF, the board file, the PNG and the SVG each open as the board, with its photo", async (t) => {
  const studio = await visit(t, LAPTOP, { board: `${SMALL}\nlabels: {5: "--> é 🐸"}` });
  await studio.addPhoto(7, "photo.png", PHOTOS[0]);
  await studio.tap(3);
  await studio.field("Pin").check();
  const { pictures, ...board } = await studio.board();
  for (const [ending, button] of Object.entries(SAVES)) {
    await studio.save(button, `again.${ending}`);
    const elsewhere = await reopened(t, `again.${ending}`);
    const { pictures: carried, ...opened } = await elsewhere.board();
    assert.deepEqual([opened, Object.keys(carried)], [board, Object.keys(pictures)], ending);
    await elsewhere.tap(3);
    assert.equal(await elsewhere.field("Pin").isChecked(), ending !== "pdf", ending);
  }
});

test("a class set opens whole from its PDF and its ZIP, whose Arabic names other programs can read", async (t) => {
  const studio = await visit(t, LAPTOP);
  await studio.type("Title", "سلم");
  await studio.field("Different boards").fill("2");
  await studio.press("Make the boards");
  await studio.press("The next board");
  const second = await studio.jumps();
  for (const [button, name] of [[SAVES.pdf, "set.pdf"], [SAVES.yaml, "set.zip"]]) {
    await studio.save(button, name);
    const elsewhere = await reopened(t, name);
    await elsewhere.press("The next board");
    assert.deepEqual([await elsewhere.text("set-place"), await elsewhere.jumps()], ["Board 2 of 2", second], name);
    assert.equal(await elsewhere.page.locator("#title").inputValue(), "سلم");
  }
  const listing = "import sys, zipfile; one = zipfile.ZipFile(sys.argv[1]).infolist()[0]; " +
    "print(one.create_system, ascii(one.filename))";
  const unix = /^3 '\\u0633\\u0644\\u0645.*\.yaml'/;
  assert.match(execFileSync("python3", ["-c", listing, inFolder("set.zip")], { encoding: "utf8" }), unix);
});

/** A JPEG of about 0.8 MB, with the grain that makes a photo's PNG so large. */
async function grainyPhoto(seed) {
  const [width, height] = [1200, 900];
  const canvas = new OffscreenCanvas(width, height);
  const picture = new ImageData(width, height);
  let state = seed + 1;
  picture.data.forEach((_, at) => {
    state = (state * 48271) % 2147483647;
    picture.data[at] = at % 4 === 3 ? 255 : 60 + ((at / 4) % width) / 12 + (state % 70);
  });
  canvas.getContext("2d").putImageData(picture, 0, 0);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
  const chosen = new DataTransfer();
  chosen.items.add(new File([jpeg], `${seed}.jpg`, { type: jpeg.type }));
  Object.assign(document.getElementById("photo-file"), { files: chosen.files }).dispatchEvent(new Event("change"));
  return jpeg.size;
}

test("a board with 19 photos is saved small, and opens again", async (t) => {
  const studio = await visit(t, LAPTOP, { board: "squares: 20" });
  await studio.hold(/api\/draw/);
  for (let square = 1; square <= 19; square += 1) {
    await studio.square(square).dispatchEvent("click");
    assert.ok((await studio.page.evaluate(grainyPhoto, square)) > 700_000);
  }
  const saved = await studio.save("Save a board file", "photos.yaml");
  assert.ok(saved.length < 10e6, `${saved.length} bytes`);
  assert.equal(Object.keys((await (await reopened(t, "photos.yaml")).board()).pictures).length, 19);
});

test("two pictures of one name in different folders are not guessed", async (t) => {
  const studio = await visit(t, LAPTOP);
  const board = "squares: 12\nlabels: {2: {image: cats/1.png}, 3: {image: dogs/1.png}}";
  fs.writeFileSync(inFolder("pets.yaml"), board);
  const paths = ["cats", "dogs"].map((folder, index) => {
    fs.mkdirSync(inFolder(folder));
    fs.writeFileSync(inFolder(`${folder}/1.png`), PHOTOS[index]);
    return inFolder(`${folder}/1.png`);
  });
  await studio.switchBy(() => studio.page.locator("#board-file").setInputFiles([inFolder("pets.yaml"), ...paths]));
  assert.match(await studio.text("notice"), /same name.*cats\/1\.png, dogs\/1\.png/);
  assert.equal(await studio.page.locator(".faulty").count(), 2);
});

/** A share sheet that, like Chrome's, says yes to any file and then refuses most. */
function fussyShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    if (!["text/plain", "application/pdf"].includes(file.type)) throw new DOMException("No", "NotAllowedError");
    window.shared = file.name;
  };
}

test("a board file is shared as text, a refusal is told, and the Home Screen leads with sharing", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL, script: fussyShareSheet });
  await studio.save("Save a board file", "saved.yaml");
  await studio.press("Send to a printer or app");
  assert.equal(await studio.page.evaluate(() => window.shared), "small.yaml.txt");
  await studio.save("Save as SVG", "page.svg");
  await studio.press("Send to a printer or app");
  assert.match(await studio.text("notice"), /would not share/);

  await studio.page.evaluate(() => (navigator.standalone = true));
  studio.page.on("download", () => assert.fail("a download may do nothing there"));
  await studio.press("Print");
  assert.deepEqual(await studio.page.locator("#notice-body button").allInnerTexts(), [
    "Send to a printer or app", "Download it",
  ]);
});

test("where the language names no country, the time zone chooses the paper", async (t) => {
  const studio = await visit(t, { ...LAPTOP, locale: "es-419", timezoneId: "America/Mexico_City" });
  assert.equal(await studio.page.locator('[data-print="paper"]').inputValue(), "letter");
  const places = [["es-419", "America/Argentina/Salta"], ["en", "Europe/London"], ["es-ES", "America/Bogota"]];
  for (const [locale, zone] of places) assert.equal(localPaper("a4", locale, zone), "a4", zone);
});
