// What the page's buttons ask for that takes a while. Each ends in an action.

import { asBitmap } from "../bitmaps.js";
import { asRefusal, Refusal } from "../core.js";
import { dealQuestion, newBoard, newFromForms, rewish, takeDeal, wishAnother, wishLonger } from "./designs.js";
import { boardsOf, includes, isBehind, jumpsOf, membersOf, placeOf, playable, printOf, same } from "./draft.js";
import { setLabel, takeJumps, withPicture } from "./edits.js";
import { setPrint, setSettings, setWishes } from "./settings.js";
import { asGroups, replaceList, tableOf } from "./table.js";
import { begin, DESIGN, isAtRest, PHOTO, SAVING, settled, work } from "./work.js";

/** @import { Diagnostic, Fix } from "../core.js" */
/** @import { ListReply } from "../replies.js" */
/** @import { Entry } from "./draft.js" */
/** @import { Store } from "./store.js" */
/** @import { Job } from "./work.js" */

const READING = "reading-files";

/**
 * Takes what a search found, and says so if that has left the person's own board on the shelf.
 * @type {<Found>(store: Store, action: (entry: Entry, found: Found) => Entry, found: Found) => void}
 */
export function takeFound(store, action, found) {
  const { id, stamps, isPrinted } = store.entry;
  store.actOn(store.desk, action, found);
  if (store.entry.id !== id && stamps.length && !isPrinted) store.ports.announce({ id: "yours-is-kept" });
}

/** @type {(store: Store, language: string) => void} */
export function makeNew(store, language) {
  store.showAtOnce(newBoard(store.entry, language, store.lastSeed + 1), store.desk.before ?? store.entry);
}

/** @type {(store: Store, language: string) => Promise<void>} */
export async function makeFromForms(store, language) {
  // Without waiting at all, if it can, so that what is typed next is on the new board.
  if (store.jobs.length && !(await settled(store, ({ name }) => name === READING || name === PHOTO))) return;
  if (!store.entry.draft.design?.isUnmade) return store.showAtOnce(newFromForms(store.entry, language), store.entry);
  store.failure = null;
  store.act(newFromForms, language);
}

/**
 * Places the jumps that are not pinned. One that is added or moved during the search stays where it is put.
 * @type {(store: Store, shuffle: boolean) => void}
 */
export function fit(store, shuffle) {
  const { draft, seed: lastSeed } = store.entry;
  const before = jumpsOf(draft.board);
  const seed = shuffle ? lastSeed + 1 : lastSeed;
  begin(store, {
    route: "fit",
    name: "fitting",
    question({ draft: now }) {
      const kept = jumpsOf(now.board).filter((jump) => includes(now.pins, jump) || !includes(before, jump));
      const board = { ...playable(now.board), name: undefined, instructions: undefined, note: undefined };
      return placeOf(now) === placeOf(draft) ? { board, keep: kept.map(([from]) => from), seed, shuffle } : null;
    },
    found({ board, diagnostics }) {
      takeFound(store, (entry, found) => ({ ...takeJumps(entry, found), seed }), board);
      store.ports.announce({ faults: diagnostics });
    },
  });
}

/** @param {Store} store */
export async function another(store) {
  if (!store.entry.draft.design) return fit(store, true);
  if (store.jobs.length && !(await settled(store, ({ name }) => name === READING))) return;
  store.act(wishAnother, store.lastSeed + 1);
}

/**
 * A designed board is designed again for its path. Any other has its jumps placed afresh, if they are tangled on it.
 * @type {(store: Store, path: unknown) => void}
 */
export function setPath(store, path) {
  const isNew = path !== (store.entry.draft.board.path ?? "zigzag");
  store.act(setSettings, { path });
  if (!isNew || store.entry.draft.design) return;
  begin(store, {
    route: "draw",
    name: "fitting",
    isQuick: true,
    question({ draft, print }) {
      const board = { ...draft.board, labels: undefined, group: undefined };
      return board.path === path ? { board, ...print } : null;
    },
    found({ diagnostics }) {
      if (diagnostics.some((/** @type {Diagnostic} */ { code }) => code === "tangled-jumps")) fit(store, true);
    },
  });
}

/**
 * Deals the list over the board on the screen, or over all of its class set.
 * @param {Store} store
 */
export async function deal(store) {
  if (!(await settled(store)) || isBehind(store.entry.draft)) return;
  begin(store, {
    route: "deal",
    name: "dealing",
    isQuick: true,
    question: dealQuestion,
    found({ boards, sources, diagnostics }) {
      takeFound(store, takeDeal, { boards, sources });
      if (diagnostics.length) store.ports.announce({ faults: diagnostics });
    },
  });
}

/**
 * Reads a picture for a board, and then does something with the name that it has there.
 * @type {(store: Store, file: File, use: (entry: Entry, name: string) => Entry) => Promise<unknown>}
 */
export function addPicture(store, file, use) {
  const earlier = store.jobs.filter(({ name }) => name === PHOTO).map(({ ended }) => ended);
  const read = async () => {
    const reply = await store.ports.core.ask("photo", await asBitmap(file));
    // Of two for one square, the later must stay, whichever is read first.
    await Promise.all(earlier);
    return reply.file;
  };
  return work(store, PHOTO, read, (picture, desk) =>
    store.actOn(desk, (entry) => use(...withPicture(entry, file.name, store.ports.shelf.keyOf(picture)))));
}

/** @type {(store: Store, square: number, file: File) => Promise<unknown>} */
export function addPhoto(store, square, file) {
  const place = placeOf(store.entry.draft);
  return addPicture(store, file, (entry, image) => setLabel(entry, square, { image, emoji: "" }, undefined, place));
}

/** @type {(store: Store, file: File) => Promise<(entry: Entry) => Entry>} */
async function listedPicture({ ports: { core, shelf } }, file) {
  const key = shelf.keyOf((await core.ask("list-photo", await asBitmap(file))).file);
  return (without) => {
    const [entry, name] = withPicture(without, file.name, key);
    return setWishes(entry, { sums: "", pictures: [...new Set([...(entry.list.pictures ?? []), name])] });
  };
}

/**
 * One file's text goes where it can be read and changed. Several files are a list for each group.
 * @type {(store: Store, texts: (ListReply & {name: string})[]) => Promise<(entry: Entry) => Entry>}
 */
async function listedTexts({ ports: { core } }, texts) {
  const several = texts.length > 1 ? texts : [];
  const read = several.map(async ({ name, text }) => ({ name, ...(await core.ask("table", { words: text })) }));
  const tables = await Promise.all(read);
  const groups = tables.map((each) => ({ name: each.name, table: tableOf(each) }));
  const list = groups.length ? asGroups(groups) : { words: texts[0].text };
  /** @type {Diagnostic[]} */
  const said = [...texts, ...tables].flatMap(({ name, diagnostics }) =>
    diagnostics.map((/** @type {Diagnostic} */ each) => ({ ...each, message: `${name}: ${each.message}` })));
  return (entry) => replaceList(entry, list, said.filter(({ severity }) => severity === "warning"));
}

/**
 * Pictures join the list, and any other files replace its words. One that cannot be read is named, and keeps no other
 * out.
 * @type {(store: Store, files: File[]) => Promise<unknown>}
 */
export const addToList = (store, files) => work(store, READING, async (/** @type {Job} */ job) => {
  /** @type {Diagnostic[]} */
  const faults = [];
  /** @type {(ListReply & {name: string})[]} */
  const texts = [];
  /** @param {File} file */
  const take = async (file) => {
    if (file.type.startsWith("image/") || /\.jfif$/i.test(file.name)) return listedPicture(store, file);
    texts.push({ name: file.name, ...(await store.ports.core.ask("list", file)) });
  };
  const sorted = files.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  for (const [index, file] of sorted.entries()) {
    const action = await take(file).catch((error) => {
      const [fault] = asRefusal(error).diagnostics;
      faults.push({ ...fault, message: `${file.name}: ${fault.message}` });
    });
    if (job.stop.signal.aborted) return;
    job.share = (index + 1) / files.length;
    if (action) store.actOn(job.desk, action);
  }
  const action = texts.length && (await listedTexts(store, texts));
  if (action && !job.stop.signal.aborted) store.actOn(job.desk, action);
  if (faults.length) throw new Refusal(faults);
});

/** @type {(entry: Entry) => Entry} */
export const markPrinted = (entry) => ({ ...entry, isPrinted: true });

/** @type {(entry: Entry) => unknown} */
const whatIsSaved = (entry) => [boardsOf(entry.draft), membersOf(entry.draft).map(({ pins }) => pins), printOf(entry)];

/**
 * Makes a file of just what the page shows, once all work on it is done. If that changes meanwhile, it starts again.
 * @template Made
 * @param {Store} store
 * @param {(entry: Entry) => Promise<Made>} make
 * @param {(made: Made) => void} hand is not called if any of that work fails or is cancelled
 * @param {boolean} isPrinted
 */
export async function save(store, make, hand, isPrinted) {
  const { desk } = store;
  const { setbacks } = desk;
  const isWell = () => store.desk === desk && desk.setbacks === setbacks;
  while ((await settled(store)) && isWell() && !isBehind(desk.entry.draft)) {
    const { entry } = desk;
    let isHanded = false;
    await work(store, SAVING, () => make(entry), (made) => {
      if (!isWell() || !isAtRest(store) || !same(whatIsSaved(entry), whatIsSaved(desk.entry))) return;
      if (isPrinted) store.actOn(desk, markPrinted);
      isHanded = true;
      hand(made);
    });
    if (isHanded || !isWell()) return;
  }
}

/**
 * Does what the core suggests. A search that failed for want of it is then run again.
 * @type {(store: Store, fix: Fix) => void}
 */
export function applyFix(store, { settings, print, list, rules, task }) {
  const failed = store.failure?.wanted;
  if (settings) store.act(setSettings, settings);
  if (print) store.act(setPrint, print);
  if (list) store.act(failed === DESIGN || !failed ? rewish : setWishes, list);
  if (task === "redesign") store.act(wishLonger, rules ?? {});
  else if (task === "fit") fit(store, false);
  else if (!task && failed && failed !== DESIGN) begin(store, failed);
}
