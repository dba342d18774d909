// Printing, and saving files.

import { carrying } from "./carrying.js";
import { ask, builtInFile } from "./core.js";
import { all, onClick, part } from "./dom.js";
import { settleFields } from "./fields.js";
import { hand } from "./handing.js";
import { complain } from "./notices.js";
import { save } from "./state/commands.js";
import { boardsOf, membersOf, playable, printOf } from "./state/draft.js";
import { asItIs, withPins } from "./state/files.js";
import { store } from "./store.js";

/** @import { Made } from "./handing.js" */
/** @import { Board, Entry } from "./state/draft.js" */

/** In base64. An earlier release kept each photo as a PNG of several times this, and twenty fill a request. */
const LARGE_PICTURE = 800_000;

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
function decoded(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** @type {(answer: import("./replies.js").FilesReply) => Made} */
export const madeFrom = (answer) => ({ ...answer, files: answer.files.map(decoded) });

/** @type {(entry: Entry, boards: Board[]) => Promise<Record<string, string>>} */
async function picturesToSend(entry, boards) {
  const pictures = store.picturesFor(entry, boards);
  for (const [name, file] of Object.entries(pictures).filter(([, each]) => each.length > LARGE_PICTURE)) {
    pictures[name] = (await ask("photo", new Blob([decoded(file)])).catch(() => ({ file }))).file;
  }
  return pictures;
}

/**
 * This never fails, whatever is wrong with a board or the core.
 * @type {(entry: Entry) => Promise<{name: string, texts: string[]}>}
 */
async function boardFiles(entry) {
  const files = await Promise.all(membersOf(entry.draft).map(async ({ board, pins }) => {
    const boards = [playable(board)];
    const pictures = await picturesToSend(entry, boards);
    const made = await ask("files", { boards, pictures, format: "yaml" }).then(madeFrom).catch(() => null);
    const text = made ? new TextDecoder().decode(made.files[0]) : asItIs(boards[0], pictures);
    return { name: made?.name ?? "board", text: withPins(text, pins) };
  }));
  return { name: files[0].name, texts: files.map(({ text }) => text) };
}

/** @type {(entry: Entry, format: string) => Promise<Made>} */
async function made(entry, format) {
  if (format === "yaml") {
    const { name, texts } = await boardFiles(entry);
    return { name, files: texts.map((text) => new TextEncoder().encode(text)), pages: 0 };
  }
  const [boards, print] = [boardsOf(entry.draft), printOf(entry)];
  const pictures = await picturesToSend(entry, boards);
  const pages = madeFrom(await ask("files", { boards, pictures, ...print, format }));
  if (format === "pdf" || print.no_source) return pages;
  return { ...pages, files: pages.files.with(0, carrying(pages.files[0], format, (await boardFiles(entry)).texts)) };
}

/** @type {WeakMap<HTMLElement, import("./state/store.js").Desk>} The board that each button is at work on. */
const busy = new WeakMap();

/**
 * Saves once, however often the button is pressed meanwhile.
 * @type {(button: HTMLElement, format: string) => Promise<void>}
 */
async function press(button, format) {
  settleFields();
  const { desk } = store;
  if (busy.get(button) === desk) return;
  busy.set(button, desk);
  button.setAttribute("aria-busy", "true");
  await save(store, (entry) => made(entry, format), (what) => hand(what, format), format === "pdf");
  if (busy.get(button) !== desk) return;
  busy.delete(button);
  button.setAttribute("aria-busy", "false");
}

async function saveLicences() {
  hand({ name: "licences", files: [new Uint8Array(await builtInFile("licences.txt"))], pages: 0 }, "txt");
}

for (const button of all("[data-save]")) {
  button.addEventListener("click", () => press(button, button.dataset.save ?? ""));
}

onClick("save-licences", () => saveLicences().catch(complain));
onClick("unkept-save", () => press(part("unkept-save"), "yaml"));
