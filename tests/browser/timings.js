// Times the page in Chromium, and the core in its worker, for benches/web.py. It prints seconds as JSON.
// Its argument is a JSON list of the requests to time, each a route and a body.

import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { chromiumPath, firstDownload, HOSTS } from "./hosts.js";

const VISITS = 5;
const REPEATS = 7;
const SITE = path.resolve(import.meta.dirname, "../../target/web/site");

const launch = () => chromium.launch({ executablePath: chromiumPath });

/** Notes when the frame with the first board and its verdict has been painted. */
function watchForBoard() {
  window.boardShown = new Promise((resolve) => {
    const look = () => {
      const isShown = document.getElementById("drawing")?.naturalWidth && document.getElementById("sentence").innerText;
      requestAnimationFrame(isShown ? () => resolve(performance.now() / 1000) : look);
    };
    look();
  });
}

/** Each visit is a first one, in a browser of its own. */
async function firstBoard(host) {
  const times = [];
  while (times.length < VISITS) {
    const browser = await launch();
    const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
    await page.addInitScript(watchForBoard);
    await page.goto(host.address, { waitUntil: "commit" });
    times.push(await page.evaluate(() => window.boardShown));
    await browser.close();
  }
  return times;
}

/** The seconds until a board shows, and until it can be changed, on a first visit over a slow phone's line. */
async function onSlowLine(host) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
  const line = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", line);
  await page.addInitScript(watchForBoard);
  await page.goto(host.address, { waitUntil: "commit" });
  const whenShown = () => document.getElementById("first-board") && performance.now() / 1000;
  const shown = await (await page.waitForFunction(whenShown)).jsonValue();
  const ready = await page.evaluate(() => window.boardShown);
  await browser.close();
  return { shown, ready };
}

/** Runs in the page. It speaks to a worker of its own, as the page does. */
async function timeRequests({ core, parts, requests, repeats }) {
  const unpacked = async (name) =>
    new Response((await fetch(name)).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const module = await WebAssembly.compile(await unpacked(core));
  const gifts = await Promise.all(parts.map(async (name) => ({ path: "/api/font", bytes: await unpacked(name) })));
  const worker = new Worker(URL.createObjectURL(new Blob([document.getElementById("worker").textContent])));
  const send = (message) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => "share" in data || resolve(data);
    worker.postMessage(message);
  });
  await send({ fresh: { module, locale: "en-GB" }, gifts, path: "/api/start" });
  const times = requests.map(() => []);
  for (const [index, [route, body]] of requests.entries()) {
    while (times[index].length < repeats) {
      const began = performance.now();
      const { status } = await send({ path: route, bytes: new TextEncoder().encode(JSON.stringify(body)).buffer });
      if (status !== 200) throw new Error(`${route} answered ${status}`);
      times[index].push((performance.now() - began) / 1000);
    }
  }
  return times;
}

const site = await HOSTS.site();
const first = { file: await firstBoard(await HOSTS.file()), site: await firstBoard(site) };
const [slow, download] = [await onSlowLine(site), await firstDownload()];
const browser = await launch();
const page = await browser.newPage();
await page.addInitScript(watchForBoard);
await page.goto(site.address);
await page.evaluate(() => window.boardShown);
const core = fs.readdirSync(SITE).find((name) => name.startsWith("core-"));
const parts = fs.readdirSync(SITE).filter((name) => /^(world|NotoEmoji)-/.test(name));
const asked = { core, parts, requests: JSON.parse(process.argv[2]), repeats: REPEATS };
const requests = await page.evaluate(timeRequests, asked);
await browser.close();
site.stop();
console.log(JSON.stringify({ first, slow, download, requests }));
