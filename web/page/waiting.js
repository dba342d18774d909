// What a first visit shows while the core is on its way: a board that was drawn at build time, and the progress.

import { holderOf, unpacked } from "./packed.js";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

const bar = Object.assign(document.createElement("progress"), { id: "arrived" });
const board = Object.assign(new Image(), { id: "first-board", alt: "" });

export function beginWaiting() {
  document.body.classList.add("waiting");
  bar.setAttribute("aria-labelledby", "undrawn");
  part("sheet").append(bar);
}

/** @param {number} share of the core that has arrived */
export function showShare(share) {
  bar.value = share;
}

/** It is the board that the page will open with, in the same language. The page can do without it. */
export async function showFirstBoard() {
  const names = [...navigator.languages, "en"].map((locale) => `first-${locale.toLowerCase().split("-")[0]}.svg`);
  try {
    const svg = await unpacked(names.find(holderOf) ?? "", { type: "image/svg+xml" });
    board.src = URL.createObjectURL(await svg.blob());
    await board.decode();
  } catch {
    return;
  }
  part("sheet").style.setProperty("--shape", String(board.naturalWidth / board.naturalHeight));
  part("sheet").prepend(board);
}

/** The board stays until the page has drawn its own, or has said why it cannot. */
export function endWaiting() {
  document.body.classList.remove("waiting");
  bar.remove();
  const isDrawing = () => part("sheet").getAttribute("aria-busy") === "true" && !document.querySelector("[inert]");
  const clear = () => (isDrawing() ? requestAnimationFrame(clear) : board.remove());
  clear();
}
