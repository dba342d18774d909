// Drives the real page in Chromium against the real server.
// RUNGS names the binary, CHROMIUM the browser, and SHOTS a folder for a screenshot of each state.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const rungs = path.resolve(process.env.RUNGS ?? "target/release/rungs");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "rungs-"));
const LAPTOP = { viewport: { width: 1366, height: 800 } };
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
const SMALL = "name: Small\nsquares: 30\nladders: {3: 15}\nsnakes: {27: 16}\ngroup: {age: 4}";
let server, address, browser;

before(async () => {
  server = spawn(rungs, ["studio", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  address = String((await once(server.stdout, "data"))[0]).trim();
  const onPath = process.env.PATH.split(path.delimiter).map((place) => path.join(place, "chromium")).find(fs.existsSync);
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
});

after(async () => {
  await browser?.close();
  server.kill();
  fs.rmSync(folder, { recursive: true });
});

const run = (...words) => execFileSync(rungs, words, { cwd: folder, encoding: "utf8" });

/** Opens the studio in a fresh browser profile. Any error in the page fails the test. */
async function visit(t, device, yaml) {
  const context = await browser.newContext(device);
  // This only ends a hang. A search takes half a minute in a debug build on a slow machine.
  context.setDefaultTimeout(300_000);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()));
  page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(address) && errors.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address);
  const studio = {
    page,
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    square: (number) => page.locator(`[data-square="${number}"]`),
    text: (id) => page.locator(`#${id}`).innerText(),
    async settle() {
      await page.locator("#editor").waitFor();
      await page.locator("#search").waitFor({ state: "hidden" });
      await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
    },
    async middle(number) {
      const { x, y, width, height } = await studio.square(number).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    async drag(from, to) {
      const [start, end] = [await studio.middle(from), await studio.middle(to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 4 });
      await page.mouse.up();
      await studio.settle();
    },
    unfold: () => page.evaluate(() => document.querySelectorAll("details").forEach((panel) => (panel.open = true))),
    async save(button, name) {
      await studio.unfold();
      const [download] = await Promise.all([page.waitForEvent("download"), studio.press(button)]);
      await download.saveAs(path.join(folder, name));
      return fs.readFileSync(path.join(folder, name));
    },
    /** What `rungs analyze` makes of the board on the screen. */
    async analysis() {
      await studio.save("Download YAML", "saved.yaml");
      return { ...JSON.parse(run("analyze", "saved.yaml", "--json")), sentence: run("analyze", "saved.yaml").split("\n")[0] };
    },
    async shot(name) {
      const file = `${device.isMobile ? "phone" : "laptop"}-${name}.png`;
      if (process.env.SHOTS) await page.screenshot({ path: path.join(process.env.SHOTS, file), fullPage: device.isMobile });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} scrolls sideways`);
    },
  };
  if (yaml) {
    await studio.press("Open a board instead");
    await page.getByLabel("Or paste YAML").fill(yaml);
    await studio.shot("open");
    await studio.press("Open what I pasted");
    await studio.settle();
  }
  return studio;
}

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`on a ${name}, two clicks give the PDF that \`design\` makes`, async (t) => {
    const studio = await visit(t, device);
    await studio.page.locator("#welcome-age").fill("3");
    await studio.page.locator("#welcome-players").fill("3");
    await studio.page.locator("#welcome-minutes").fill("10");
    await studio.shot("welcome");
    await studio.press("Make my board");
    await studio.settle();
    await studio.shot("designed");
    assert.match(await studio.text("sentence"), /^Suits age 3 with 3 players/);
    run("design", "--age", "3", "--players", "3", "--minutes", "10", "-o", "designed.pdf");
    assert.ok((await studio.save("Download PDF", "page.pdf")).equals(fs.readFileSync(path.join(folder, "designed.pdf"))));
  });

  test(`on a ${name}, a trap is marked with its fix, and can be mended`, async (t) => {
    const studio = await visit(t, device, SMALL);
    await studio.unfold();
    await studio.page.getByLabel("How many dice").selectOption("2");
    await studio.settle();
    assert.match(await studio.text("faults"), /stuck for ever on 29.*finish: bounce/s);
    assert.deepEqual(await studio.page.locator(".faulty").evaluateAll((cells) => cells.map((cell) => cell.dataset.square)), ["29"]);
    await studio.page.evaluate(() => scrollTo(0, 0));
    await studio.shot("trap");
    await studio.drag(29, 20);
    assert.equal(await studio.text("faults"), "");
    assert.deepEqual((await studio.analysis()).board.snakes, { 27: 16, 29: 20 });
  });
}

test("a drag changes the figures to those of `analyze`, and can be undone and redone", async (t) => {
  const studio = await visit(t, LAPTOP, SMALL);
  const first = await studio.text("sentence");
  await studio.drag(15, 28);
  await studio.drag(27, 26);
  const dragged = await studio.analysis();
  assert.deepEqual([dragged.board.ladders, dragged.board.snakes], [{ 3: 28 }, { 26: 16 }]);
  assert.notEqual(dragged.sentence, first);
  assert.equal(await studio.text("sentence"), dragged.sentence);
  assert.ok(Math.abs(Number(await studio.text("long")) - dragged.minutes.p90) < 0.051);
  await studio.press("Undo");
  await studio.page.keyboard.press("Control+z");
  await studio.settle();
  assert.equal(await studio.text("sentence"), first);
  await studio.press("Redo");
  assert.deepEqual((await studio.analysis()).board.snakes, { 27: 16 });
  assert.deepEqual((await studio.analysis()).board.ladders, { 3: 28 });
});

test("a search keeps a pinned jump, can be reseeded, and can be cancelled", async (t) => {
  const studio = await visit(t, LAPTOP, `${run("new", "classic")}\ngroup: {age: 6, players: 3, minutes: 16}`);
  await studio.page.getByLabel("Heat map").check();
  await studio.square(40).click();
  await studio.page.getByLabel("Pin", { exact: true }).check();
  await studio.shot("too-long");
  const shop = await studio.analysis();
  assert.equal(shop.verdict.suits, false);

  await studio.press("Make it fit");
  await studio.shot("searching");
  await studio.press("Cancel");
  await studio.settle();
  assert.deepEqual((await studio.analysis()).board, shop.board);

  const found = [];
  for (const button of ["Make it fit", "Another one"]) {
    await studio.press(button);
    await studio.settle();
    const { board, verdict } = await studio.analysis();
    assert.deepEqual([verdict.suits, board.ladders[40], Object.keys(board.ladders).length], [true, 59, 8]);
    found.push(board.snakes);
  }
  assert.notDeepEqual(found[0], found[1]);
});

test("a reload loses nothing, words stay words, and the PDF is the one `render` gives", async (t) => {
  const studio = await visit(t, LAPTOP, SMALL);
  const { page } = studio;
  const markup = "<img src=x onerror=a()>";
  await studio.unfold();
  await page.getByLabel("Title").fill(markup);
  await studio.square(7).click();
  await page.getByLabel("Word or emoji").fill("</svg> 🐸");
  await studio.square(8).click();
  run("render", "counting", "-o", "photo.png");
  await page.locator("#picture").setInputFiles(path.join(folder, "photo.png"));
  await page.getByRole("button", { name: "No picture" }).waitFor();
  await page.locator("#paper").selectOption("letter");
  await page.getByLabel("Add the kit").check();
  await page.reload();
  await studio.settle();
  assert.equal(await studio.text("faults"), "");
  assert.equal(await page.locator("img[src=x]").count(), 0);
  const { board } = await studio.analysis();
  assert.deepEqual([board.name, board.labels], [markup, { 7: "</svg> 🐸", 8: { image: "photo.png" } }]);
  run("render", "saved.yaml", "--paper", "letter", "--kit", "-o", "rendered.pdf");
  run("render", "saved.yaml", "--paper", "letter", "-o", "rendered.svg");
  assert.ok((await studio.save("Download PDF", "page.pdf")).equals(fs.readFileSync(path.join(folder, "rendered.pdf"))));
  const shown = await page.evaluate(() => document.querySelector("#drawing").naturalWidth);
  assert.ok(shown > 0, "the drawing is a sound SVG");
  assert.ok((await studio.save("Download SVG", "page.svg")).equals(fs.readFileSync(path.join(folder, "rendered.svg"))));
  await studio.press("Undo");
  assert.deepEqual((await studio.analysis()).board.labels, { 7: "</svg> 🐸" });
});

test("the keyboard alone adds, moves and deletes a jump", async (t) => {
  const studio = await visit(t, LAPTOP, SMALL);
  const keys = async (...names) => {
    for (const name of names) await studio.page.keyboard.press(name);
    await studio.settle();
  };
  await studio.page.getByLabel("Heat map").focus();
  await keys("Tab", "ArrowUp", "Enter", "2", "4", "Enter");
  assert.equal(await studio.text("jump-name"), "Ladder from 12 to 24");
  await keys("Enter", "Tab", "2", "3", "Enter", "Escape");
  await keys("ArrowDown", "ArrowRight", "ArrowRight", "Delete");
  assert.deepEqual((await studio.analysis()).board.ladders, { 12: 23 });
  const unlabelled = await studio.page.evaluate(() =>
    [...document.querySelectorAll("input, select, textarea")].filter((field) => !field.labels.length && !field.ariaLabel).map((field) => field.id));
  assert.deepEqual(unlabelled, []);
});

test("a finger drags a jump, and a smaller board can be trimmed", async (t) => {
  const studio = await visit(t, PHONE, SMALL);
  const touch = await studio.page.context().newCDPSession(studio.page);
  const steps = [["touchStart", [await studio.middle(15)]], ["touchMove", [await studio.middle(22)]], ["touchMove", [await studio.middle(23)]], ["touchEnd", []]];
  for (const [type, touchPoints] of steps) await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await studio.unfold();
  await studio.page.getByLabel("Squares", { exact: true }).fill("24");
  await studio.page.keyboard.press("Enter");
  await studio.press("Remove what is off the board");
  const { board } = await studio.analysis();
  assert.deepEqual([board.squares, board.ladders, board.snakes], [24, { 3: 23 }, {}]);
});
