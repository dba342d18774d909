import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bytesOf, inFolder, LAPTOP, PHONE, run, SMALL, visit } from "../harness.js";

test("every look is chosen from a picture, and prints as `render` prints it", async (t) => {
  const studio = await visit(t, PHONE, { board: SMALL });
  await studio.page.getByText("Title and look").click();
  for (const [key, name] of Object.entries({
    theme: "Sea", path: "Rows", colour: "In colour", numbers: "Every fifth", count_by: "5, 10, 15…",
  })) {
    const choices = key === "theme" ? "#worlds" : `[data-look="${key}"]`;
    await studio.page.locator(choices).evaluate((element) => element.scrollIntoView({ block: "center" }));
    await studio.pictured(choices, await studio.page.locator(`${choices} img`).count());
    await studio.press(name);
    assert.equal(await studio.button(name).getAttribute("aria-pressed"), "true");
    if (key === "path" || key === "count_by") await studio.inspect(key);
  }
  assert.deepEqual(await studio.jumps(), ["Bubbles from 3 to 15", "Eel from 27 to 16"]);
  await studio.tap(3);
  assert.equal(await studio.text("square-name"), "Square 3, printed 15");
  await studio.press("Done");

  await studio.type("Margin", "wide");
  assert.equal(await studio.field("Margin").getAttribute("aria-invalid"), "true");
  await studio.type("Margin", "20");
  fs.writeFileSync(inFolder("small.yaml"), SMALL);
  const looks = ["--theme", "sea", "--path", "rows", "--colour", "--numbers", "fives", "--count-by", "5"];
  run("render", "small.yaml", ...looks, "--margin", "20", "-o", "rendered.pdf");
  assert.ok((await studio.save("Print", "page.pdf")).equals(bytesOf("rendered.pdf")));
});

test("on every path, and from the right, a drag finds the squares where their numbers are drawn", async (t) => {
  const studio = await visit(t, LAPTOP);
  for (const look of ["path: trail", "path: rows", "path: trail\nlanguage: ar"]) {
    await studio.open(`squares: 20\n${look}`);
    const svg = String(await studio.save("Save as SVG", "page.svg"));
    const placeOf = (number) => studio.placeOf(svg, "#numbers text", number);
    await studio.drag(await placeOf("7"), await placeOf("16"));
    assert.deepEqual(await studio.jumps(), ["Ladder from 7 to 16"], look);
  }
});

test("a designed board takes the look of its age, unless one was chosen, and is designed for its path", async (t) => {
  const studio = await visit(t, LAPTOP);
  const designed = (...flags) => JSON.parse(run("design", "--players", "2", ...flags, "--json")).board;
  await studio.press("Older");
  assert.deepEqual(await studio.board(), designed("--age", "4"));
  await studio.unfoldAll();
  await studio.press("Space");
  await studio.press("Trail");
  assert.deepEqual(await studio.board(), designed("--age", "4", "--theme", "space", "--path", "trail"));
  await studio.press("Younger");
  assert.equal((await studio.board()).theme, "space");
});
