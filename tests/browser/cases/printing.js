import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bytesOf, inFolder, LAPTOP, PHONE, PHOTOS, run, SMALL, unzipped, visit } from "../harness.js";

const assertSame = (files, names) => assert.deepEqual(files.map((file, at) => file.equals(bytesOf(names[at]))),
  names.map(() => true));

/** The page adds the board's file to an SVG, in a comment at its end. */
const withoutBoard = (svg) => Buffer.from(String(svg).split("\n<!--Rungs boards")[0]);

test("words stay words, and the PDF, every page of SVG and the PNG are those of `render`", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  const markup = "<img src=x onerror=a()>";
  await studio.type("Title", markup);
  await studio.tap(7);
  await studio.type("Word or emoji", "</svg> 🐸");
  await studio.addPhoto(8, "photo.png", PHOTOS[0]);
  await studio.choose("Paper", "letter");
  const { name, labels } = await studio.board();
  assert.deepEqual([name, labels], [markup, { 7: "</svg> 🐸", 8: { image: "photo.png" } }]);
  assert.deepEqual(await studio.shelf(), [markup]);
  assert.equal(await studio.page.locator("img[src=x]").count(), 0);

  const render = (...flags) => run("render", "saved.yaml", "--paper", "letter", ...flags, "--json");
  render("-o", "one.svg");
  assertSame([withoutBoard(await studio.save("Save as SVG", "page.svg"))], ["one.svg"]);
  render("-o", "one.png");
  const size = (png) => [png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
  assert.deepEqual(size(await studio.save("Save as PNG", "page.png")), size(bytesOf("one.png")));

  await studio.choose("Poster", "2x1");
  await studio.field("Add the kit").check();
  await studio.reload();
  render("--poster", "2x1", "--kit", "-o", "all.pdf");
  assertSame([await studio.save("Print", "page.pdf")], ["all.pdf"]);
  const { files } = JSON.parse(render("--poster", "2x1", "--kit", "-o", "all.svg"));
  await studio.save("Save as SVG", "pages.zip");
  assert.equal(files.length, JSON.parse(render("--poster", "2x1", "--kit", "-o", "all.pdf")).pages);
  assertSame(unzipped("pages.zip").map(withoutBoard), files);

  await studio.choose("Poster", "1x1");
  await studio.field("Add the kit").uncheck();
  await studio.field("Print only the path").check();
  render("--blank", "-o", "blank.pdf");
  assertSame([await studio.save("Print", "page.pdf")], ["blank.pdf"]);
});

test("a pasted word list makes the class set that `design` makes, and each board can be changed", async (t) => {
  const studio = await visit(t, PHONE);
  const words = "1. ship\n2. chat\n3. 🐸\n4. No";
  await studio.unfold();
  await studio.field("Words, questions").fill(words);
  await studio.field("Different boards").fill("many");
  await studio.press("Make the boards");
  assert.match(await studio.text("failure"), /Different boards/);
  await studio.inspect("wrong-count");
  await studio.field("Different boards").fill("3");
  await studio.press("Make the boards");
  await studio.inspect("class-set");

  fs.writeFileSync(inFolder("words.txt"), words);
  run("design", "--age", "3", "--players", "2", "--labels", "words.txt", "--count", "3", "-o", "class.pdf");
  assertSame([await studio.save("Print", "page.pdf")], ["class.pdf"]);

  await studio.press("The next board");
  await studio.type("Title", "Red");
  await studio.reload();
  assert.equal(await studio.text("set-place"), "Board 2 of 3");
  await studio.save("Save a board file", "boards.zip");
  const titles = unzipped("boards.zip").map((file) => /^name: (.*)/m.exec(file)[1]);
  assert.deepEqual(titles, ["Red 1", "Red 2", "Red 3"]);

  await studio.type("Squares(?! on)", "2");
  await studio.press("The next board");
  await studio.press("Print");
  assert.match(await studio.text("notice"), /Board 2 has a fault/);
});
