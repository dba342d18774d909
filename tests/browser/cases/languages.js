import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { bytesOf, inFolder, LAPTOP, PHONE, run, SMALL, visit } from "../harness.js";

const CATALOGUES = new URL("../../../src/words/languages/", import.meta.url);

/** The controls whose words do not fit in them, or that lie off the screen. */
function overflowing() {
  const isOff = ({ left, right }) => left < 0 || right > innerWidth;
  return [...document.querySelectorAll("button, label, summary")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || isOff(each.getBoundingClientRect()))
    .map((each) => each.innerText);
}

test("every language fits a phone, and leaves no sentence of the page in English", async (t) => {
  const studio = await visit(t, PHONE);
  const { page } = studio;
  const sentences = async () => (await page.locator("body").innerText()).match(/^.* .* .*$/gm);
  await studio.unfoldAll();
  await studio.tap(2);
  const english = (await sentences()).filter((line) => /[a-z]/.test(line));
  for (const file of fs.readdirSync(CATALOGUES).filter((name) => /^(?!en)..\.ftl$/.test(name))) {
    const code = file.replace(".ftl", "");
    await page.locator("#page-language").selectOption(code);
    await studio.settle();
    assert.equal(await page.locator("html").getAttribute("lang"), code);
    assert.deepEqual((await sentences()).filter((line) => english.includes(line)), [], code);
    assert.deepEqual(await page.evaluate(overflowing), [], code);
    assert.equal(await studio.text("faults"), "", code);
    await studio.inspect(code, { quickly: true });
  }
  await studio.reload();
  assert.equal(await page.locator("#page-language").inputValue(), "pt");
});

test("a browser in Arabic gets the page from the right, and the board that `design` makes in Arabic", async (t) => {
  const studio = await visit(t, { ...PHONE, locale: "ar-EG" });
  const { page } = studio;
  await studio.inspect("arabic");
  const across = async (locator) => (await locator.boundingBox()).x;
  assert.ok((await across(page.locator("#age"))) > (await across(page.locator("#minutes"))));
  assert.ok((await across(studio.square(1))) > (await across(studio.square(2))));
  assert.match(await studio.text("sentence"), /^مناسبة .*لاعبَين/);

  await studio.type(page.locator("#players"), "٣");
  assert.match(await studio.text("sentence"), /3 لاعبين/);
  await studio.unfoldAll();
  await page.locator('[data-key="digits"]').selectOption("native");
  await page.locator('[data-print="paper"]').selectOption("a4");
  run("design", "--age", "3", "--players", "3", "--language", "ar", "--digits", "native", "-o", "designed.pdf");
  assert.ok((await studio.save(page.locator("#print"), "page.pdf")).equals(bytesOf("designed.pdf")));
});

test("a board has a language of its own, which may be the family's own translation", async (t) => {
  const studio = await visit(t, { ...LAPTOP, locale: "sv-SE" }, { board: SMALL });
  await studio.choose("Language of the board", "hi");
  await studio.choose("Digits", "native");
  await studio.choose("Paper", "a4");
  fs.writeFileSync(inFolder("small.yaml"), SMALL);
  run("render", "small.yaml", "--language", "hi", "--digits", "native", "-o", "hindi.pdf");
  assert.ok((await studio.save("Print", "page.pdf")).equals(bytesOf("hindi.pdf")));

  await studio.choose("Digits", "latin");
  fs.copyFileSync(new URL("es.ftl", CATALOGUES), inFolder("ours.ftl"));
  await studio.page.locator("#language-file").setInputFiles(inFolder("ours.ftl"));
  await studio.page.waitForFunction(() => document.getElementById("board-language").value === "ours.ftl");
  run("render", "small.yaml", "--language", "ours.ftl", "-o", "spanish.pdf");
  assert.ok((await studio.save("Print", "page.pdf")).equals(bytesOf("spanish.pdf")));
  assert.match(String(await studio.save("The fonts’ licences", "licences.txt")), /SIL OPEN FONT LICENSE/i);
});

// The program finds these words with a model of its own, and a browser with the browser's.
test("Thai wraps between its words", async (t) => {
  const words = ["เด็ก", "ชอบ", "เล่น", "เกม", "บันได", "กับ", "เพื่อน", "ทุก", "วัน"];
  const studio = await visit(t, LAPTOP, { board: `squares: 12\nlabels: {5: ${words.join("")}}` });
  const font = execFileSync("fc-match", ["--format=%{file}", "Noto Sans Thai"], { encoding: "utf8" });
  await studio.page.locator("#font-file").setInputFiles(font);
  await studio.page.getByText(/No font has/).waitFor({ state: "detached" });
  const svg = String(await studio.save("Save as SVG", "page.svg"));
  const lines = [...svg.matchAll(/<text[^>]*>\s*(\p{Script=Thai}+)\s*</gu)].map(([, line]) => line);
  assert.ok(lines.length > 1, String(lines));
  for (const line of lines) assert.match(line, new RegExp(`^(${words.join("|")})+$`));
});

test("faults, their buttons and the names of the built-in boards are in the page's language", async (t) => {
  const board = "squares: 20\nladders: {3: 26}\nsnakes: {10: 2}\nlabels: {4: a}\ngroup: {age: 4}";
  const studio = await visit(t, LAPTOP, { board });
  const lines = async () => [
    ...(await studio.text("faults")).split("\n"), ...(await studio.page.locator("#built-in b").allTextContents()),
  ].filter(Boolean);
  const english = await lines();
  assert.ok(english.includes("Edit square 3") && english.includes("Count to Ten"), String(english));
  await studio.page.locator("#page-language").selectOption("hi");
  await studio.settle();
  assert.deepEqual((await lines()).filter((line) => english.includes(line)), []);
});
