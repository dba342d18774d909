// The page on its own: as a static site, or as one file.

import { start } from "../../src/studio/page/app.js";
import { workerLink } from "./link.js";
import { holderOf, unpacked, whenKept } from "./packed.js";
import { beginWaiting, endWaiting, showFirstBoard, showShare } from "./waiting.js";

const isSite = Boolean(holderOf("core")?.dataset.address);
const mustDownload = isSite && !navigator.serviceWorker?.controller;

async function compiledCore() {
  // On a slow line the board would otherwise share it with the core, which is thirty times the size.
  if (mustDownload) await showFirstBoard();
  const wasm = await unpacked("core", { type: "application/wasm", onShare: showShare });
  holderOf("core")?.remove();
  return WebAssembly.compileStreaming(wasm);
}

if (mustDownload) beginWaiting();
const core = compiledCore();
start(workerLink(core)).finally(endWaiting);

// Without a service worker, as on plain HTTP, the site still works online.
if (isSite) core.then(whenKept).then(() => navigator.serviceWorker.register("offline.js")).catch(() => {});
