// Opening boards from files. Each joins the shelf, and takes no other board's place.

import { carriedBy } from "./carrying.js";
import { ask, Refusal, trouble } from "./core.js";
import { closeDialog } from "./dialogs.js";
import { settleFields } from "./fields.js";
import { complain, report, tell } from "./notices.js";
import { isForSkill } from "./starters.js";
import { asUnfinished, pinsIn } from "./state/files.js";
import { joined, matchPictures, showOpened } from "./state/library.js";
import { store } from "./store.js";
import { say } from "./text.js";
import { unzipped } from "./zip.js";

/** @import { Diagnostic } from "./core.js" */
/** @import { Opened } from "./state/library.js" */
/** @typedef {Opened & {diagnostics: Diagnostic[]}} Read */

/** @type {(file: Blob) => Promise<Read>} */
async function readOne(file) {
  const text = await file.text();
  try {
    const { boards, pictures, diagnostics } = await ask("open", file);
    return { boards, pictures, diagnostics, pins: [pinsIn(text, boards[0])] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isMendable = error.diagnostics.every(({ code }) => !["unknown-key", "page"].includes(code));
    const unfinished = isMendable && asUnfinished(text);
    if (unfinished) return { ...unfinished, diagnostics: [] };
    throw new Refusal(error.diagnostics.map((each) =>
      each.line ? { ...each, message: say("at-line", { line: each.line, fault: each.message }) } : each));
  }
}

/**
 * The board files that a file is, or holds. A ZIP of pages has the boards in its first.
 * @type {(file: Blob) => Promise<Blob[]>}
 */
async function boardFilesIn(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const carried = carriedBy(bytes);
  if (carried) return carried.map((text) => new Blob([text]));
  const inside = unzipped(bytes);
  if (!inside) return [file];
  const isPage = /\.(svg|png)$/.test(inside[0]?.name);
  const files = inside.map((each) => new Blob([each.bytes]));
  if (!files.length) throw trouble("not-our-zip");
  return isPage ? boardFilesIn(files[0]) : files;
}

/** @type {(opened: Opened) => Promise<void>} */
export async function showFile(opened) {
  // Whatever was typed while the file was being read belongs to the board that is leaving.
  settleFields();
  const changed = await showOpened(store, { ...opened, isSkill: isForSkill(opened.boards[0]) });
  if (changed) tell(say("changed-copy"), { label: say("go-to-copy"), run: () => store.show(changed) });
}

/**
 * @param {File} file
 * @param {File[]} beside pictures that it may name, if it does not hold them itself
 */
async function openFile(file, beside) {
  /** @type {Read[]} */
  const parts = [];
  for (const each of await boardFilesIn(file)) parts.push(await readOne(each));
  const opened = joined(parts);
  const { found, unsure } = matchPictures(opened, beside);
  for (const [name, picture] of found) opened.pictures[name] = (await ask("photo", picture)).file;
  closeDialog();
  await showFile(opened);
  scrollTo(0, 0);
  const doubts = unsure.length ? trouble("same-names", { names: unsure.join(", ") }).diagnostics : [];
  report([...doubts, ...parts.flatMap(({ diagnostics }) => diagnostics)]);
}

/** @type {(file: File) => Promise<boolean>} */
export const holdsBoard = async (file) => /\.(ya?ml(\.txt)?|json|pdf|zip)$/i.test(file.name) ||
  (/\.(svg|png)$/i.test(file.name) && carriedBy(new Uint8Array(await file.arrayBuffer())) !== null);

/** @param {File[]} files boards, and any pictures that they name */
export async function openFiles(files) {
  const boards = files.filter((file) => !file.type.startsWith("image/"));
  try {
    for (const file of boards.length ? boards : files) await openFile(file, files);
  } catch (error) {
    complain(error);
  }
}
