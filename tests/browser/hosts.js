// The three ways to reach the page, and the programs that the tests need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const BUILT = path.resolve(import.meta.dirname, "../../target/web");
const SUB_PATH = "/a/school/rungs/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export const rungs = path.resolve(process.env.RUNGS ?? "target/release/rungs");

export function onPath(...names) {
  const places = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => places.map((place) => path.join(place, name))).find(fs.existsSync);
}

/** The shell is the same engine without the browser's windows, which take most of the time to open a page. */
export const chromiumPath = process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "google-chrome");

/** Runs `rungs studio`, by default on a free port. */
export async function studioHost({ words = [], port = 0, cwd } = {}) {
  const command = ["studio", ...words, "--port", String(port), "--no-open"];
  const server = spawn(rungs, command, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(server, "exit");
  const address = String((await once(server.stdout, "data"))[0]).trim();
  return { address, stop: () => (server.kill(), exited) };
}

/**
 * Serves the site as the plainest host would: under a sub-path, uncompressed, and with no header but the type.
 * Each file first waits for whatever `hold` gives for its name.
 */
export async function siteHost({ hold = () => {} } = {}) {
  const sent = [];
  const server = http.createServer(async (request, response) => {
    const name = request.url.startsWith(SUB_PATH) ? request.url.slice(SUB_PATH.length) || "index.html" : "";
    if (!fs.readdirSync(path.join(BUILT, "site")).includes(name)) return response.writeHead(404).end();
    await hold(name);
    sent.push(name);
    response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" });
    response.end(fs.readFileSync(path.join(BUILT, "site", name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, sent, stop };
}

export const fileHost = async () => ({ address: pathToFileURL(path.join(BUILT, "rungs.html")).href, stop() {} });

export const HOSTS = { studio: studioHost, site: siteHost, file: fileHost };

/** The bytes that the site sends until its first board is ready. What the service worker fetches comes later. */
export async function firstDownload() {
  const host = await siteHost();
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(host.address);
    const isReady = () => !document.querySelector('[aria-busy="true"], [inert]');
    await page.waitForFunction(isReady, null, { timeout: 180_000 });
    return host.sent.reduce((sum, name) => sum + fs.statSync(path.join(BUILT, "site", name)).size, 0);
  } finally {
    await browser.close();
    host.stop();
  }
}
