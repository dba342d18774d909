// The main flow, from the site and from the one file, in each engine. It tests whatever `web/build` last wrote.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { ENGINES, until } from "./engines.js";
import { HOSTS, rungs } from "./hosts.js";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "rungs-"));
after(() => fs.rmSync(folder, { recursive: true }));

/** It needs the fonts for Arabic and Hindi, a world and the emoji in colour, none of which is in the core. */
const LETTERS = "squares: 12\ntheme: sea\ncolour: true\nlanguage: ar\nlabels: {2: नमस्ते, 5: 🐸}";
const OWN_FONT = execFileSync("fc-match", ["--format=%{file}", "Noto Sans Hebrew"], { encoding: "utf8" });

/** The PDF that the program makes. */
function programs(...words) {
  execFileSync(rungs, [...words, "--paper", "letter", "--force", "-o", "made.pdf"], { cwd: folder, stdio: "pipe" });
  return fs.readFileSync(path.join(folder, "made.pdf"));
}

/** Runs in the page. It takes the file that would be downloaded, and notes any error. */
function watch() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    if (blob instanceof File) window.downloaded = blob;
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

/** Runs in the page, as if a person had chosen this file. */
function give({ field, name, base64 }) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
  const input = Object.assign(document.getElementById(field), { files: chosen.files });
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

class Visit {
  constructor(tab) {
    this.tab = tab;
  }

  text = (id) => this.tab.evaluate((id) => document.getElementById(id).textContent, id);
  says = (id, pattern) => until(`#${id} to say ${pattern}`, async () => pattern.test(await this.text(id)));
  give = (field, name, bytes) => this.tab.evaluate(give, { field, name, base64: bytes.toString("base64") });

  settle() {
    const BUSY = '[aria-busy="true"], [inert], #search:not([hidden])';
    return until("the page to settle", () => this.tab.evaluate((busy) => !document.querySelector(busy), BUSY));
  }

  async arrive(loading) {
    await loading;
    await this.tab.evaluate(watch);
    await this.settle();
    assert.ok(await this.tab.evaluate(() => document.getElementById("unkept").hidden), "boards are kept");
  }

  async reload() {
    assert.deepEqual(await this.tab.evaluate(() => window.errors), []);
    await this.arrive(this.tab.reload());
  }

  async print() {
    await this.tab.evaluate(() => {
      window.downloaded = undefined;
      const paper = Object.assign(document.querySelector('[data-print="paper"]'), { value: "letter" });
      for (const kind of ["input", "change"]) paper.dispatchEvent(new Event(kind, { bubbles: true }));
    });
    await this.settle();
    assert.equal(await this.text("faults"), "");
    await this.tab.click("#print");
    await until("the PDF", () => this.tab.evaluate(() => Boolean(window.downloaded)));
    const address = await this.tab.evaluate(() => new Promise((resolve) => {
      const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
      reader.readAsDataURL(window.downloaded);
    }));
    return Buffer.from(address.split(",")[1], "base64");
  }
}

for (const [engine, open] of Object.entries(ENGINES)) {
  for (const name of ["file", "site"]) {
    test(`in ${engine}, the ${name} designs, keeps and prints as the program does, in any script`, async (t) => {
      const host = await HOSTS[name]();
      t.after(host.stop);
      const tab = await open();
      t.after(tab.close);
      const visit = new Visit(tab);

      await visit.arrive(tab.go(host.address));
      await tab.click('[aria-label="Older"]');
      await visit.says("sentence", /^Suits age 4/);
      await visit.settle();
      await visit.reload();
      assert.ok((await visit.print()).equals(programs("design", "--age", "4", "--players", "2")), "the design's PDF");

      await visit.give("board-file", "letters.yaml", Buffer.from(LETTERS));
      await until("the board", () => tab.evaluate(() => document.querySelectorAll("[data-square]").length === 12));
      fs.writeFileSync(path.join(folder, "letters.yaml"), LETTERS);
      assert.ok((await visit.print()).equals(programs("render", "letters.yaml")), "the PDF in Arabic and Hindi");

      await visit.give("board-file", "hebrew.yaml", Buffer.from("name: שלום\nsquares: 8"));
      await visit.says("faults", /ש/);
      await visit.give("font-file", "hebrew.ttf", fs.readFileSync(OWN_FONT));
      await visit.says("faults", /^$/);
      await visit.settle();
      await visit.reload();
      assert.ok((await visit.print()).includes("NotoSansHebrew"), "the PDF has the font that was kept");
      assert.deepEqual(await tab.evaluate(() => window.errors), []);
    });
  }
}
