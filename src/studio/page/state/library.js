// Actions on the entries of the shelf, whether or not they are on the screen.

import { boardsOf, newEntry, pictureNames, same } from "./draft.js";
import { belongings } from "./designs.js";
import { withPicture } from "./edits.js";
import { copied } from "./history.js";
import { openedDraft } from "./sets.js";

/** @import { Board, Entry, Jump } from "./draft.js" */
/** @import { Store } from "./store.js" */

/**
 * What a file holds.
 * @typedef {object} Opened
 * @property {Board[]} boards
 * @property {Record<string, string>} pictures
 * @property {Jump[][]} [pins] for each board
 * @property {boolean} [isSkill]
 */

/** @type {(entry: Entry, label: string) => Entry} */
export const rename = (entry, label) => ({ ...entry, label: label.trim() || undefined });
/** @type {(entry: Entry, isDeleted: boolean) => Entry} */
export const setDeleted = (entry, isDeleted) => ({ ...entry, isDeleted });
/** @type {(entry: Entry) => Entry} */
const shelve = (entry) => ({ ...entry });

/** @type {(store: Store, entry: Entry) => void} */
export const copy = (store, entry) => store.actOn(store.deskFor({ ...copied(entry), label: entry.label }), shelve);

/**
 * Moves an entry to the bin. If it was on the screen, the latest of the others takes its place.
 * @type {(store: Store, entry: Entry, blank: () => Promise<Entry>) => Promise<void>}
 */
export async function remove(store, entry, blank) {
  const desk = store.deskFor(entry);
  for (const job of store.jobs) if (job.desk === desk && job !== store.search?.job) job.stop.abort();
  store.actOn(desk, setDeleted, true);
  if (entry.id !== store.entry.id) return;
  const next = (await store.entries()).find(({ isDeleted }) => !isDeleted) ?? (await blank());
  if (entry.id === store.entry.id) await store.show(next);
}

/**
 * Shows a file's boards as it has them. If the shelf has the very same already, no second copy is made.
 * @type {(store: Store, opened: Opened) => Promise<Entry | undefined>} gives any copy of them that was changed
 */
export async function showOpened(store, { boards, pictures, pins, isSkill }) {
  const { shelf } = store.ports;
  const draft = openedDraft(boards, pins);
  const source = JSON.stringify(boards.length > 1 ? boards : boards[0]);
  const rest = { ...belongings(store.entry, { ladders: [], snakes: [] }), source, isSkill };
  const entry = Object.entries(pictures)
    .reduce((sofar, [name, file]) => withPicture(sofar, name, shelf.keyOf(file))[0], newEntry(draft, rest));

  const kin = (await store.entries()).filter((each) => each.source === source && !each.isDeleted);
  await Promise.all(kin.map((each) => shelf.loadPictures(each)));
  /** @type {(each: Entry) => unknown} */
  const contents = (each) => [boardsOf(each.draft), each.draft.pins, store.picturesFor(each, boards)];
  const twin = kin.find((each) => same(contents(each), contents(entry)));
  store.showAtOnce(twin ?? entry);
  if (!twin) store.actOn(store.desk, shelve);
  return kin.find((each) => !same(boardsOf(each.draft), boardsOf(draft)));
}

/**
 * The boards of several files as one class set. They come from one entry, so a name means the same picture in all.
 * @type {(parts: Opened[]) => Opened}
 */
export const joined = (parts) => ({
  boards: parts.flatMap(({ boards }) => boards),
  pictures: Object.assign({}, ...parts.map(({ pictures }) => pictures)),
  pins: parts.flatMap(({ boards, pins }) => boards.map((_, index) => pins?.[index] ?? [])),
});

/**
 * Finds the pictures that an older file only names. A browser does not say which folder a chosen file was in, so
 * names that differ only by their folders are `unsure`, and none is guessed.
 * @template {{name: string}} Chosen
 * @param {Opened} opened
 * @param {Chosen[]} files
 * @returns {{found: [string, Chosen][], unsure: string[]}}
 */
export function matchPictures({ boards, pictures }, files) {
  const lacking = [...new Set(boards.flatMap(pictureNames))].filter((name) => !Object.hasOwn(pictures, name));
  /** @type {(path: string) => string | undefined} */
  const lastPart = (path) => path.split(/[\\/]/).pop();
  /** @type {ReturnType<typeof matchPictures<Chosen>>} */
  const matches = { found: [], unsure: [] };
  for (const name of lacking) {
    const candidates = files.filter((file) => file.name === lastPart(name));
    const namesakes = lacking.filter((other) => lastPart(other) === lastPart(name));
    if (candidates.length === 1 && namesakes.length === 1) matches.found.push([name, candidates[0]]);
    else if (candidates.length) matches.unsure.push(name);
  }
  return matches;
}
