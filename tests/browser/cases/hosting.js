import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE, until } from "../engines.js";
import { folder, HOST, inFolder, LAPTOP, PHONE, SMALL, visit } from "../harness.js";
import { chromiumPath, siteHost, studioHost } from "../hosts.js";

if (HOST === "studio") {
  test("running `rungs studio my.yaml` again shows my.yaml, and keeps the rest", async (t) => {
    fs.writeFileSync(inFolder("my.yaml"), SMALL);
    let host = await studioHost({ words: ["my.yaml"], cwd: folder });
    t.after(() => host.stop());
    const studio = await visit(t, LAPTOP, { address: host.address });
    await studio.type("Title", "Changed");
    await studio.open("name: Other\nsquares: 12");
    await studio.reload();
    assert.equal((await studio.board()).name, "Other");

    await host.stop();
    await studio.type("Title", "Other, while stopped");
    assert.match(await studio.text("faults"), /The studio has stopped/);
    assert.match(String(await studio.save("Save a board file", "saved.yaml")), /Other, while stopped/);

    host = await studioHost({ words: ["my.yaml"], cwd: folder, port: new URL(host.address).port });
    await studio.reload();
    for (const tab of [studio, await studio.anotherTab()]) {
      assert.ok(await tab.button("Go to my changed copy").isVisible());
      assert.equal((await tab.board()).name, "Small");
    }
    assert.deepEqual(await studio.shelf(), ["Changed", "Other, while stopped", "Small"]);
  });
}

if (HOST === "site") {
  test("the site works with no network after one visit, in every script and world", async (t) => {
    const host = await siteHost();
    t.after(host.stop);
    const studio = await visit(t, PHONE, { address: host.address });
    await studio.page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.equal(host.sent.filter((name) => name.startsWith("core")).length, 1, "the core is fetched once");
    host.stop();
    const cache = await studio.page.context().newCDPSession(studio.page);
    await cache.send("Network.clearBrowserCache");
    const offline = await studio.anotherTab(`${host.address}index.html?from=a-letter`);
    await offline.press("Younger");
    assert.match(await offline.text("sentence"), /^Suits age 2/);
    await offline.open("squares: 12\ntheme: space\ncolour: true\nlanguage: ar\nlabels: {2: नमस्ते, 5: 🐸}");
    assert.equal(await offline.text("faults"), "");
    assert.equal((await offline.save("Print", "page.pdf")).toString("latin1", 0, 4), "%PDF");
  });

  test("the site shows its first board, and its progress, before the core has come", async (t) => {
    let letCoreCome;
    const held = new Promise((resolve) => (letCoreCome = resolve));
    const host = await siteHost({ hold: (name) => name.startsWith("core") && held });
    t.after(host.stop);
    const browser = await chromium.launch({ executablePath: chromiumPath });
    t.after(() => browser.close());
    const page = await browser.newPage({ ...PHONE, locale: "es-ES" });
    page.setDefaultTimeout(PATIENCE);
    const svgOf = async (id) => {
      const { data } = await (await page.context().newCDPSession(page)).send("Page.captureSnapshot");
      const address = await page.locator(`#${id}`).getAttribute("src");
      return data.split(/^--.*$/m).find((file) => file.includes(`Content-Location: ${address}`)).split("\r\n\r\n")[1];
    };
    await page.goto(host.address);
    await page.locator("#first-board").waitFor();
    await page.getByRole("progressbar", { name: /tablero/ }).waitFor();
    assert.ok((await page.$eval("#print", (button) => Number(getComputedStyle(button).opacity))) < 0.5);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/phone-waiting.png` });
    const early = await svgOf("first-board");

    letCoreCome();
    await page.locator("#first-board").waitFor({ state: "detached" });
    assert.ok(early.length > 10_000 && early === (await svgOf("drawing")), "it is the board that the page opens with");
  });

  test("the site draws other boards while a font is stalled", async (t) => {
    const asked = [];
    const hold = (name) => name.startsWith("NotoSans") && new Promise(() => asked.push(name));
    const host = await siteHost({ hold });
    t.after(host.stop);
    const studio = await visit(t, LAPTOP, { address: host.address, board: SMALL });
    await studio.unfoldAll();
    await studio.field("Language of the board").selectOption("hi");
    await until("the font to be asked for", () => asked.some((name) => name.includes("Devanagari")));
    await studio.choose("Language of the board", "fr");
    assert.equal((await studio.save("Print", "page.pdf")).toString("latin1", 0, 4), "%PDF");
  });
}

test("the paper is the usual one where the person lives", { skip: HOST === "studio" }, async (t) => {
  const studio = await visit(t, { ...LAPTOP, locale: "en-US" });
  await studio.unfold();
  assert.equal(await studio.field("Paper").inputValue(), "letter");
});
