// Steps of history. Every action that changes a draft goes through here, so here a board that must stay is left alone.

import { isOwn, randomKey, same } from "./draft.js";

/** @import { Draft, Entry } from "./draft.js" */

const LONGEST_HISTORY = 100;
/** Each step holds every board of a class set, and all are written at each change. */
const LONGEST_HISTORY_OF_SET = 20;

/**
 * The same work under a new id, which leaves the old entry on the shelf as it is.
 * @type {(entry: Entry) => Entry}
 */
export const copied = (entry) =>
  ({ ...entry, id: randomKey(), stamps: [], label: undefined, source: undefined, isPrinted: false, isDeleted: false });

/**
 * Changes the present step, as a design finishes a change of age.
 * @type {(entry: Entry, draft: Draft) => Entry}
 */
export const amend = (entry, draft) => ({ ...(entry.isPrinted ? copied(entry) : entry), draft, typedIn: undefined });

/**
 * Makes a new step. Changes that follow one another in one field, `typedIn`, are undone together.
 * @type {(entry: Entry, draft: Draft, typedIn?: string) => Entry}
 */
export function commit(entry, draft, typedIn) {
  if (same(draft, entry.draft)) return entry;
  const steps = draft.set ? LONGEST_HISTORY_OF_SET : LONGEST_HISTORY;
  const past = typedIn && typedIn === entry.typedIn ? entry.past : [...entry.past, entry.draft].slice(-steps);
  return { ...amend(entry, draft), past, future: [], typedIn };
}

/**
 * Makes a step of what a search found. A person's own board stays on the shelf.
 * @type {(entry: Entry, draft: Draft) => Entry}
 */
export function commitFound(entry, draft) {
  if (same(draft, entry.draft)) return entry;
  return commit(isOwn(entry.draft) ? copied(entry) : entry, { ...draft, isFound: true });
}

/** @type {(entry: Entry, from: "past" | "future", to: "past" | "future") => Entry} */
function travel(entry, from, to) {
  const draft = entry[from].at(-1);
  if (!draft) return entry;
  return { ...amend(entry, draft), [from]: entry[from].slice(0, -1), [to]: [...entry[to], entry.draft] };
}

/** @type {(entry: Entry) => Entry} */
export const undo = (entry) => travel(entry, "past", "future");
/** @type {(entry: Entry) => Entry} */
export const redo = (entry) => travel(entry, "future", "past");
