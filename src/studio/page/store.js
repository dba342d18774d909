// The board being edited, its history, and keeping both across a reload.

import { tell } from "./dom.js";

/**
 * A board file, with its jumps as [start, end] pairs.
 * @typedef {object} Board
 * @property {number} squares
 * @property {number} [columns]
 * @property {string} [theme]
 * @property {number[][]} ladders
 * @property {number[][]} snakes
 * @property {number[]} [miss_a_turn]
 * @property {Record<string, string | {image: string}>} [labels]
 * @property {Record<string, unknown>} [group]
 */

/** @typedef {{board: Board, pins: number[]}} Draft `pins` are the starts of the jumps that a search must keep. */

const KEY = "rungs-studio-1";
const LONGEST_HISTORY = 100;

export const state = {
  /** @type {Draft | null} */
  draft: null,
  /** @type {Draft[]} */
  past: [],
  /** @type {Draft[]} */
  future: [],
  print: { paper: "", orientation: "auto", poster: "1x1", kit: false },
  selected: 1,
  heat: false,
  seed: 1,
  /** The board that the server was started with, once it has been opened here. */
  given: "",
};

/** @type {Map<string, string>} Each picture's PNG in base64, by the path that labels give. */
export const pictures = new Map();

/** @type {(() => void)[]} */
const watchers = [];
let lastTyped = "";

/** @param {() => void} watcher called after every change */
export function watch(watcher) {
  watchers.push(watcher);
}

export function changed() {
  if (!remember(state) && !remember({ ...state, past: [], future: [] })) {
    tell("This browser will not store your board, so a reload would lose it. Download the YAML to keep it.");
  }
  watchers.forEach((watcher) => watcher());
}

/** @type {(what: object) => boolean} */
function remember(what) {
  try {
    localStorage.setItem(KEY, JSON.stringify(what));
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes a new draft the present one.
 * @param {Draft} draft
 * @param {string} [typedIn] keystrokes in one field are undone together
 */
export function commit(draft, typedIn = "") {
  if (JSON.stringify(draft) !== JSON.stringify(state.draft)) {
    if (state.draft && (!typedIn || typedIn !== lastTyped)) state.past = [...state.past, state.draft].slice(-LONGEST_HISTORY);
    Object.assign(state, { draft, future: [] });
    lastTyped = typedIn;
  }
  changed();
}

/**
 * @param {(draft: Draft) => void} change works on a copy
 * @param {string} [typedIn]
 */
export function edit(change, typedIn) {
  if (!state.draft) return;
  const draft = structuredClone(state.draft);
  change(draft);
  commit(draft, typedIn);
}

/** @type {(from: Draft[], to: Draft[]) => void} */
function travel(from, to) {
  const draft = state.draft && from.pop();
  if (!draft || !state.draft) return;
  to.push(state.draft);
  state.draft = draft;
  lastTyped = "";
  changed();
}

export const undo = () => travel(state.past, state.future);
export const redo = () => travel(state.future, state.past);

/** @param {number} square */
export function select(square) {
  state.selected = square;
  changed();
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Pictures are too big for local storage.
 * @returns {Promise<IDBObjectStore>}
 */
async function album() {
  const request = indexedDB.open(KEY);
  request.onupgradeneeded = () => request.result.createObjectStore("pictures", { keyPath: "name" });
  return (await done(request)).transaction("pictures", "readwrite").objectStore("pictures");
}

/** @type {(name: string, png: string) => Promise<void>} */
export async function keepPicture(name, png) {
  pictures.set(name, png);
  await album().then((store) => done(store.put({ name, png }))).catch(() => tell("This browser will not store pictures, so a reload would lose them."));
}

/** Brings back what was being worked on, if the browser kept it. */
export async function restore() {
  try {
    Object.assign(state, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    for (const { name, png } of await done((await album()).getAll())) pictures.set(name, png);
  } catch {
    // With storage switched off there is nothing to bring back, and `changed` says so.
  }
}

/**
 * The board with all that is needed to draw it.
 * @param {Board} board
 * @returns {object}
 */
export function withPictures(board) {
  const used = new Set(Object.values(board.labels ?? {}).map((label) => (typeof label === "string" ? "" : label.image)));
  return { board, pictures: Object.fromEntries([...pictures].filter(([name]) => used.has(name))) };
}
