// Chromium, Firefox and Safari's engine, WebKit, behind the few functions that the main flow needs.
// CHROMIUM, FIREFOX and WEBKIT_DRIVER name the programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { chromiumPath, onPath } from "./hosts.js";

/** This only ends a hang. */
export const PATIENCE = Number(process.env.PATIENCE ?? 180_000);

/** Asks again and again until the answer is true. */
export async function until(what, ask) {
  const end = Date.now() + PATIENCE;
  for (; Date.now() < end; await pause(100)) if (await ask()) return;
  throw new Error(`Gave up waiting for ${what}`);
}

/** Playwright and Puppeteer name these alike. */
async function tabOf(browser) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  return {
    go: (address) => page.goto(address),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    evaluate: (work, value) => page.evaluate(work, value),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Debian's WebKit has no headless mode, so it gets a screen that nobody sees. */
async function webkit() {
  const anyFreeScreen = ["-displayfd", "1", "-screen", "0", "1366x900x24"];
  const screen = spawn("Xvfb", anyFreeScreen, { stdio: ["ignore", "pipe", "ignore"] });
  const env = { ...process.env, DISPLAY: `:${String((await once(screen.stdout, "data"))[0]).trim()}` };
  const port = await freePort();
  const driver = spawn(process.env.WEBKIT_DRIVER ?? "WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, screen].forEach((child) => child.kill());
  process.once("exit", stop);

  async function send(route, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit answered ${route} with ${value.error}: ${value.message}`);
    return value;
  }
  await until("WebKit's driver", () => send("status", undefined, "GET").catch(() => false));
  const timeouts = { script: PATIENCE, pageLoad: PATIENCE };
  const session = `session/${(await send("session", { capabilities: { alwaysMatch: { timeouts } } })).sessionId}`;
  return {
    go: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    async click(selector) {
      const [element] = Object.values(await send(`${session}/element`, { using: "css selector", value: selector }));
      await send(`${session}/element/${element}/click`, {});
    },
    evaluate: (work, value) =>
      send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args: [value ?? null] }),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}

/** Each opens one tab, in a fresh profile. */
export const ENGINES = {
  Chromium: async () => tabOf(await chromium.launch({ executablePath: chromiumPath })),
  async Firefox() {
    const executablePath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
    return tabOf(await puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE }));
  },
  WebKit: webkit,
};
