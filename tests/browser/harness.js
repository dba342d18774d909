// Drives the real page in Chromium.
// HOST is `studio`, `site` or `file`. RUNGS names the program, CHROMIUM the browser, SHOTS a folder for screenshots.
// With LIVE set, the page's files are read from this checkout, so that a change to one needs no new build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { chromiumPath, HOSTS, rungs } from "./hosts.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 }, locale: "en-GB" };
export const PHONE = { viewport: { width: 390, height: 720 }, locale: "en-GB", hasTouch: true, isMobile: true };
export const SMALL = "name: Small\nsquares: 30\nladders: {3: 15}\nsnakes: {27: 16}\ngroup: {age: 4}";
export const SLOW =
  "name: Slow\nsquares: 30\nladders: {3: 9, 11: 15}\nsnakes: {27: 2, 29: 4}\ngroup: {age: 4, players: 4}";
export const HOST = process.env.HOST ?? "studio";
export const folder = fs.mkdtempSync(path.join(os.tmpdir(), "rungs-"));

/** This only ends a hang. */
const PATIENCE = Number(process.env.PATIENCE ?? 180_000);

let host, browser;

before(async () => {
  host = await HOSTS[HOST]();
  browser = await chromium.launch({ executablePath: chromiumPath });
});

after(async () => {
  await browser?.close();
  await host?.stop();
  fs.rmSync(folder, { recursive: true });
});

export const inFolder = (name) => path.join(folder, name);
export const bytesOf = (name) => fs.readFileSync(inFolder(name));

/** Runs the program. It prints on A4, as the browser does in its locale. */
export function run(...words) {
  const env = { ...process.env, LC_ALL: "en_GB.UTF-8" };
  // A board's JSON has its photos in it.
  const options = { cwd: folder, env, encoding: "utf8", stdio: "pipe", maxBuffer: 64 << 20 };
  return execFileSync(rungs, [...words, "--force"], options);
}

/** Lets a test keep a search or a photo from being answered, however quick it is. */
function installGate() {
  const isHeld = (route) => window.held?.test(route);
  const { fetch } = window;
  const { postMessage } = Worker.prototype;
  window.fetch = async (route, options) => {
    if (isHeld(route)) await window.gate;
    return fetch(route, options);
  };
  Worker.prototype.postMessage = async function (message, transfer) {
    if (isHeld(message.path)) await window.gate;
    postMessage.call(this, message, transfer);
  };
}

/** One tab, as a person uses it. */
class Studio {
  constructor(page, device) {
    Object.assign(this, { page, device });
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  square = (number) => this.page.locator(`[data-square="${number}"]`);
  text = (id) => this.page.locator(`#${id}`).innerText();
  isShown = (id) => this.page.locator(`#${id}`).isVisible();
  focused = () => this.page.evaluate(() => document.activeElement.id || document.activeElement.ariaLabel);
  #open = (panels) => this.page.locator(panels).evaluateAll((all) => all.forEach((one) => (one.open = true)));
  /** The looks stay folded until they are needed, as their pictures take long to draw. */
  unfold = () => this.#open("#panels details:not(#look)");
  unfoldAll = () => this.#open("#panels details");
  holdSearches = () => this.hold(/api\/(fit|design|shorten|stickers)\b/);

  hold(routes) {
    return this.page.evaluate((held) => {
      Object.assign(window, { held, gate: new Promise((open) => (window.openGate = open)) });
    }, routes);
  }

  field(label) {
    const startsWith = new RegExp(`^\\s*${label}\\b`);
    return this.page.locator("label:visible").filter({ hasText: startsWith }).locator("input, select, textarea");
  }

  async #reach(label) {
    await this.unfold();
    if (!(await this.field(label).count())) await this.unfoldAll();
    return this.field(label);
  }

  async settle() {
    // A tab that is out of sight gets one frame a second.
    await this.page.bringToFront();
    await this.page.waitForFunction(() =>
      !document.querySelector('[aria-busy="true"], [inert], #search:not([hidden])'));
  }

  async releaseSearches() {
    await this.page.evaluate(() => window.openGate());
    await this.settle();
  }

  async press(name) {
    await this.button(name).click();
    await this.settle();
  }

  async keys(...names) {
    for (const name of names) await this.page.keyboard.press(name);
    await this.settle();
  }

  /** Types in a field that is named by its label, or given, and finishes with Enter. */
  async type(field, text) {
    await this.unfold();
    await (typeof field === "string" ? await this.#reach(field) : field).fill(text);
    await this.keys("Enter");
  }

  async choose(label, value) {
    await (await this.#reach(label)).selectOption(value);
    await this.settle();
  }

  async tap(number) {
    await (this.device.hasTouch ? this.square(number).tap() : this.square(number).click());
  }

  async middle(number) {
    const { x, y, width, height } = await this.square(number).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Where on the screen some words of a saved SVG lie. */
  placeOf(svg, selector, words) {
    return this.page.evaluate(([text, among, wanted]) => {
      scrollTo(0, 0);
      const drawn = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      const { left, top, width, height } = document.getElementById("sheet").getBoundingClientRect();
      Object.entries({ width, height }).forEach(([name, size]) => drawn.setAttribute(name, size));
      Object.assign(document.body.appendChild(drawn).style, { position: "fixed", left: `${left}px`, top: `${top}px` });
      const box = [...drawn.querySelectorAll(among)].find((each) => each.textContent.trim() === wanted)
        .getBoundingClientRect();
      drawn.remove();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, [svg, selector, words]);
  }

  /** Each end is a square's number, or a point. */
  async drag(from, to) {
    const start = typeof from === "number" ? await this.middle(from) : from;
    const end = typeof to === "number" ? await this.middle(to) : to;
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async swipe(start, end) {
    const touch = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [start]);
    for (const share of [0.25, 0.5, 0.75, 1, 1]) {
      await send("touchMove", [{ x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) }]);
    }
    await send("touchEnd", []);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async openLibrary() {
    await this.page.bringToFront();
    await this.button("Boards").click();
    await this.page.locator("#library").waitFor();
  }

  /** Does something that brings another board to the screen. */
  async switchBy(action) {
    const { entry } = await this.page.evaluate(() => JSON.parse(sessionStorage.getItem("rungs-studio-tab")));
    await action();
    const isOther = (id) => JSON.parse(sessionStorage.getItem("rungs-studio-tab")).entry.id !== id;
    await this.page.waitForFunction(isOther, entry.id);
    await this.settle();
  }

  open(contents, name = "board.yaml") {
    const file = { name, mimeType: "application/yaml", buffer: Buffer.from(contents) };
    return this.switchBy(() => this.page.locator("#board-file").setInputFiles(file));
  }

  async pick(title, list = "mine") {
    await this.openLibrary();
    await this.switchBy(() => this.page.locator(`#${list} .choice`).filter({ hasText: title }).click());
  }

  /** The titles of the boards on the shelf, in alphabetical order. */
  async shelf() {
    await this.openLibrary();
    const titles = await this.page.locator("#mine b").allInnerTexts();
    await this.button("Close").click();
    await this.page.waitForFunction(() => !history.state);
    return titles.sort();
  }

  async addPhoto(square, name, buffer) {
    await this.tap(square);
    await this.page.locator("#photo-file").setInputFiles({ name, mimeType: "image/png", buffer });
    await this.page.waitForFunction(() => !document.querySelector("#photo-file").value);
    await this.settle();
  }

  /** Drops files and folders on the page, as from a file manager. */
  drop = (...names) => this.dropAt({ x: 4, y: 200 }, ...names);

  async dropAt(point, ...names) {
    const input = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: names.map(inFolder), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await input.send("Input.dispatchDragEvent", { type, ...point, data });
    }
    await this.settle();
  }

  /** Waits until so many of the pictures to choose from have been drawn. */
  pictured(within, count) {
    const isDrawn = ([selector, least]) =>
      [...document.querySelectorAll(selector)].filter((one) => one.naturalWidth).length >= least;
    return this.page.waitForFunction(isDrawn, [`${within} img`, count]);
  }

  async save(button, name) {
    await this.unfold();
    const pressed = typeof button === "string" ? this.button(button) : button;
    const [download] = await Promise.all([this.page.waitForEvent("download"), pressed.click()]);
    await download.saveAs(inFolder(name));
    return bytesOf(name);
  }

  /** What `rungs analyze` makes of the board on the screen. */
  async analysis() {
    await this.save(this.page.locator('[data-save="yaml"]'), "saved.yaml");
    return JSON.parse(run("analyze", "saved.yaml", "--json"));
  }

  board = async () => (await this.analysis()).board;

  /** The jumps on the screen, as a screen reader names them. */
  async jumps() {
    const names = await this.page.locator("[data-square]").evaluateAll((all) => all.map((one) => one.ariaLabel));
    return [...new Set(names.join().match(/\w+ from \d+ to (\d+|the start)/g))].sort();
  }

  /** Whether all of an element is on the screen, with nothing over its middle. */
  isInSight(locator) {
    return locator.evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const over = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2).find((one) => !one.matches("i"));
      return top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth && element.contains(over);
    });
  }

  async checkAccess(name) {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ["violations"] }));
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`), [], name);
  }

  /** Checks what is on the screen for labels, contrast, width, and words that belong to the command line. */
  async inspect(name, { quickly = false } = {}) {
    const file = `${this.device.isMobile ? "phone" : "laptop"}-${name}.png`;
    if (process.env.SHOTS) await this.page.screenshot({ path: path.join(process.env.SHOTS, file) });
    if (!quickly) await this.checkAccess(name);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= this.device.viewport.width, `${name} scrolls sideways`);
    assert.doesNotMatch(await this.page.locator("body").innerText(), /`|--\w|[a-z]_[a-z]|rungs \w|undefined|NaN/);
  }

  async anotherTab(address = this.page.url()) {
    const tab = new Studio(await this.page.context().newPage(), this.device);
    await tab.page.goto(address);
    await tab.settle();
    return tab;
  }
}

function fromCheckout(route) {
  const name = new URL(route.request().url()).pathname.replace(/\/$/, "/index.html");
  return route.fulfill({ path: path.join(import.meta.dirname, "../../src/studio/page", name) });
}

/** Opens the studio in a fresh browser profile. An error in the page, or a request to another site, fails the test. */
export async function visit(t, device, { board, script, address = host.address } = {}) {
  const context = await browser.newContext(device);
  context.setDefaultTimeout(PATIENCE);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on("console", (message) => {
    if (/Content Security Policy|RuntimeError/i.test(message.text())) errors.push(message.text());
  });
  context.on("request", (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(address)) errors.push(request.url());
  });
  t.after(async () => {
    await context.close();
    // A test that has failed already would hide these, though they are likely to be the cause.
    errors.forEach((error) => t.diagnostic(error));
    assert.deepEqual(errors, []);
  });
  if (process.env.LIVE) await context.route(/\.(js|css)$|\/$/, fromCheckout);
  await context.addInitScript(installGate);
  if (script) await context.addInitScript(script);
  const studio = new Studio(await context.newPage(), device);
  await studio.page.goto(address);
  await studio.settle();
  if (board) await studio.open(board);
  return studio;
}

/** The files in a ZIP, as a program that other people wrote reads them. */
export function unzipped(name) {
  const into = fs.mkdtempSync(inFolder("unzipped-"));
  execFileSync("python3", ["-m", "zipfile", "--extract", inFolder(name), into]);
  return fs.readdirSync(into).sort().map((file) => fs.readFileSync(path.join(into, file)));
}

/** Two small PNG pictures that differ. */
export const PHOTOS = [
  "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAAAAABX3VL4AAAADElEQVR4nGNg+A+EAAYAAf+T0eSJAAAAAElFTkSuQmCC",
  "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAAAAABX3VL4AAAADklEQVR4nGOIimI4cQIABYgCRXQSkYcAAAAASUVORK5CYII=",
].map((base64) => Buffer.from(base64, "base64"));
