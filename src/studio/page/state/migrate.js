// Brings the one draft that Rungs 0.1 kept on to the shelf. What it stored is left as it is.

import { jumpsOf, newEntry, pictureNames, randomKey } from "./draft.js";
import { done } from "./shelf.js";

/** @import { Board, Draft } from "./draft.js" */

const OLD_NAME = "rungs-studio-1";

/**
 * Its pins were the squares on which jumps start.
 * @type {(old: {board: Board, pins: number[]}) => Draft}
 */
const converted = ({ board, pins }) => ({ board, pins: jumpsOf(board).filter(([from]) => pins.includes(from)) });

/** @type {() => Promise<{name: string, png: string}[]>} */
async function oldPictures() {
  const request = indexedDB.open(OLD_NAME);
  request.onupgradeneeded = () => request.result.createObjectStore("pictures", { keyPath: "name" });
  const database = await done(request);
  const pictures = await done(database.transaction("pictures").objectStore("pictures").getAll());
  database.close();
  return pictures;
}

/**
 * Does it once for each draft, so that one that is deleted stays away.
 * @param {import("./shelf.js").Shelf} shelf
 */
export async function migrate(shelf) {
  const old = JSON.parse(localStorage.getItem(OLD_NAME) ?? "{}");
  if (!old.draft) return;
  const mark = JSON.stringify([old.draft, old.past, old.future]);
  if ((await shelf.everything("marks")).includes(mark)) return;

  const draft = converted(old.draft);
  const past = old.past.map(converted);
  const future = old.future.map(converted);
  const used = new Set([draft, ...past, ...future].flatMap(({ board }) => pictureNames(board)));
  const kept = (await oldPictures()).filter(({ name }) => used.has(name));
  const pictures = Object.fromEntries(kept.map(({ name, png }) => [name, shelf.keyOf(png)]));
  const { print, seed } = old;
  await shelf.keep(newEntry(draft, { stamps: [randomKey()], time: Date.now(), past, future, pictures, print, seed }));
  await shelf.put("marks", OLD_NAME, mark);
}
