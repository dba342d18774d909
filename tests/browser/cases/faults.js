import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { bytesOf, HOST, LAPTOP, PHONE, run, SMALL, visit } from "../harness.js";

const SQUARES = "Squares(?! on)";

test("a trap is marked on its square, and one tap mends it", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.choose("How many dice", "2");
  assert.match(await studio.text("faults"), /stuck for ever on 29/);
  assert.deepEqual(await studio.page.locator(".faulty").evaluateAll((all) => all.map((one) => one.ariaLabel)), [
    "Square 29. Has a fault",
  ]);
  await studio.page.evaluate(() => scrollTo(0, 0));
  await studio.inspect("trap");
  await studio.button("Let any roll win").focus();
  await studio.keys("Enter");
  assert.deepEqual([await studio.text("faults"), await studio.focused()], ["", "sentence"]);
  assert.equal((await studio.board()).rules.finish, "any");
});

test("fewer squares than a jump needs shows the fault, which can be mended, and keeps the columns", async (t) => {
  const board = `${SMALL.replace("{3: 15}", "{3: 26}")}\ncolumns: 5\nlabels: {28: far}`;
  const studio = await visit(t, PHONE, { board });
  await studio.type(SQUARES, "24");
  assert.ok(await studio.isInSight(studio.page.locator("#faults")));
  assert.match(await studio.text("faults"), /26/);
  assert.equal(await studio.field("Columns").inputValue(), "5");
  await studio.inspect("off-board");
  assert.ok(await studio.isInSight(studio.field(SQUARES)), "the fault does not cover its field");
  await studio.button(/^Edit square (3|26)$/).click();
  await studio.type("To", "23");
  await studio.press("Done");
  await studio.button("Remove what is off the board").first().click();
  const { squares, columns, ladders, snakes, labels } = await studio.board();
  assert.deepEqual([squares, columns, ladders, snakes, labels], [24, 5, { 3: 23 }, {}, undefined]);
});

test("a wrong size leaves the board drawn at its last, and one that never had a size says so", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.type(SQUARES, "");
  assert.equal(await studio.field(SQUARES).inputValue(), "30");
  await studio.type(SQUARES, "2");
  assert.deepEqual([await studio.isShown("print"), await studio.square(30).count()], [false, 1]);
  await studio.reload();
  assert.deepEqual([await studio.isShown("drawing"), await studio.square(1).count()], [false, 0]);
  assert.match(await studio.text("undrawn"), /cannot be drawn/);
  await studio.page.evaluate(() => scrollTo(0, 0));
  await studio.inspect("undrawn");
  await studio.press("Undo");
  assert.ok(await studio.isShown("drawing"));
});

test("each wrong field is marked, and explained without a key or a flag", async (t) => {
  const studio = await visit(t, LAPTOP, { board: SMALL });
  await studio.unfold();
  const wrong = {
    squares: ["lots", "5000"], columns: ["0"], "rules.die": ["0", "six or so"], "rules.enter_on": ["9", "x"],
    "group.age": ["1"], "group.players": ["99"], "group.minutes": ["soon"], "group.seconds_per_roll": ["-1"],
  };
  for (const [key, texts] of Object.entries(wrong)) {
    const field = studio.page.locator(`[data-key="${key}"]`);
    for (const text of texts) {
      await studio.type(field, text);
      const said = await studio.text("faults");
      assert.match(said, /\w.*\n+\w/s, `${key}: ${text} has a cause and a fix`);
      assert.doesNotMatch(said, /`|--|_|\[|\w: \d|\bline\b|\bfile\b/, `${key}: ${text}`);
      assert.deepEqual([await field.inputValue(), await field.getAttribute("aria-invalid")], [text, "true"], key);
      await studio.button("Undo").click();
    }
  }
  await studio.settle();
  assert.equal(await studio.text("faults"), "");
});

test("a file that is no board is explained, and nothing is lost", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.openLibrary();
  await studio.page.getByText("Paste a board as text").click();
  await studio.field("The text of a board file").fill("squares: 30\nladers: {3: 9}");
  await studio.button("Open what I pasted").click();
  await studio.page.getByText(/Line 2.*ladders/s).first().waitFor();
  assert.ok(await studio.isInSight(studio.page.locator("#library-notice")));
  await studio.field("The text of a board file").fill("name: Pasted\nsquares: 30\nladders: {3: 9}");
  await studio.switchBy(() => studio.button("Open what I pasted").click());
  assert.deepEqual(await studio.shelf(), ["Pasted", "Small"]);
});

test("the warning of small squares goes with a poster, and a notice with the next change", async (t) => {
  const studio = await visit(t, LAPTOP, { board: "squares: 400" });
  assert.match(await studio.text("warnings"), /small for small hands/);
  await studio.inspect("small-squares");
  await studio.choose("Poster", "2x2");
  assert.equal(await studio.text("warnings"), "");
  await studio.choose("Poster", "1x1");
  await studio.press(/^Print it as a poster/);
  assert.equal(await studio.text("warnings"), "");

  await studio.save("Save a board file", "saved.yaml");
  assert.match(await studio.text("notice"), /Saved/);
  await studio.type(SQUARES, "20");
  assert.equal(await studio.isShown("notice"), false);
});

// The server has the system's fonts.
test("a missing letter offers to take a font file, which is kept", { skip: HOST === "studio" }, async (t) => {
  const font = execFileSync("fc-match", ["--format=%{file}", "Noto Sans Hebrew"], { encoding: "utf8" });
  const studio = await visit(t, PHONE, { board: `${SMALL}\nlabels: {7: שלום}` });
  await studio.inspect("missing-letter");
  const give = async (file) => {
    const offer = studio.page.locator("#faults").getByRole("button", { name: "Choose a font file" });
    const [chooser] = await Promise.all([studio.page.waitForEvent("filechooser"), offer.click()]);
    await chooser.setFiles(file);
  };
  await give({ name: "notes.ttf", mimeType: "font/ttf", buffer: Buffer.from("no font") });
  await studio.page.getByText(/is not a font/).waitFor();
  await give(font);
  await studio.page.getByText(/No font has/).waitFor({ state: "detached" });
  await studio.reload();
  assert.equal(await studio.text("faults"), "");
  await studio.save("Save a board file", "saved.yaml");
  run("render", "saved.yaml", "--font", font, "-o", "rendered.pdf");
  assert.ok((await studio.save("Print", "page.pdf")).equals(bytesOf("rendered.pdf")));
});
