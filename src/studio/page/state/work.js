// Work under way: searches, pictures that are being read, and files that are being made. None of it is kept.

import { asRefusal } from "../core.js";
import { designQuestion, stopWishing, takeDesign } from "./designs.js";
import { only, same } from "./draft.js";
import { needsUsualTitle, takeUsualTitle } from "./sets.js";

/** @import { Diagnostic } from "../core.js" */
/** @import { Entry } from "./draft.js" */
/** @import { Desk, Store } from "./store.js" */

/**
 * @typedef {object} Job
 * @property {string} name of the message that the page shows meanwhile
 * @property {Desk} desk
 * @property {number} share that is done, or 0 if that is not known
 * @property {AbortController} stop
 * @property {Promise<void>} ended
 */

/**
 * @typedef {object} Search
 * @property {string} route
 * @property {string} name
 * @property {(entry: Entry) => object | null} question is put again whenever it changes; null once it is not wanted
 * @property {(result: any, store: Store) => void} found only ever gets the answer to the present question
 * @property {boolean} [isQuick] whether the core answers it at once, with no progress
 */

/** @typedef {{wanted: Search, asked: object, job: Job}} Running */
/** @typedef {{wanted: Search, asked: object | null, desk: Desk, diagnostics: Diagnostic[]}} Failure */

export const PHOTO = "reading-photo";
export const SAVING = "making-file";

/** @type {Search} */
export const DESIGN = {
  route: "design",
  name: "designing",
  question: designQuestion,
  found: (result, store) => store.actOn(store.desk, takeDesign, result),
};

/** @type {Search} */
const TITLE = {
  route: "draw",
  name: "designing",
  isQuick: true,
  question({ draft }) {
    const looks = only(draft.board, (key) => ["theme", "world", "language", "catalogue"].includes(key));
    return needsUsualTitle(draft) ? { board: { ...looks, squares: 12 } } : null;
  },
  found: ({ title }, store) => store.actOn(store.desk, takeUsualTitle, title),
};

/** @type {(store: Store, name: string, desk: Desk) => Job} */
function startJob(store, name, desk) {
  const stop = new AbortController();
  /** @type {Promise<void>} */
  const ended = new Promise((resolve) => stop.signal.addEventListener("abort", () => resolve()));
  const job = { name, desk, share: 0, stop, ended };
  store.jobs = [...store.jobs, job];
  return job;
}

/** @type {(store: Store, job: Job) => void} */
function endJob(store, job) {
  store.jobs = store.jobs.filter((each) => each !== job);
  if (store.search?.job === job) store.search = null;
  job.stop.abort();
}

/**
 * Does some work for the board on the screen, in sight and open to be cancelled. A failure is reported.
 * @template T
 * @param {Store} store
 * @param {string} name
 * @param {(job: Job) => Promise<T>} task
 * @param {(result: T, desk: Desk) => void} [finish] is not called if the work was cancelled
 * @returns {Promise<T | undefined>}
 */
export async function work(store, name, task, finish) {
  const job = startJob(store, name, store.desk);
  store.refresh();
  try {
    const result = await Promise.race([task(job), job.ended]);
    if (job.stop.signal.aborted) return undefined;
    finish?.(/** @type {T} */ (result), job.desk);
    return /** @type {T} */ (result);
  } catch (error) {
    job.desk.setbacks += 1;
    store.ports.announce({ faults: asRefusal(error).diagnostics });
    return undefined;
  } finally {
    endJob(store, job);
    store.refresh();
  }
}

/** @type {(store: Store, running: Running) => Promise<void>} */
async function run(store, { wanted, asked, job }) {
  const { ask, search } = store.ports.core;
  /** @type {(share: number) => void} */
  const onShare = (share) => void (job.share = share);
  const answer = wanted.isQuick ? ask(wanted.route, asked) : search(wanted.route, asked, onShare, job.stop.signal);
  const result = await answer.catch((error) => ({ ...asRefusal(error), board: null }));
  if (job.stop.signal.aborted) return;
  endJob(store, job);
  if (result.board === null) {
    job.desk.setbacks += 1;
    store.failure = { wanted, asked, desk: job.desk, diagnostics: result.diagnostics };
  } else {
    wanted.found(result, store);
  }
  store.refresh();
}

/** @type {(store: Store, wanted: Search, asked: object) => void} */
function startSearch(store, wanted, asked) {
  if (store.search) endJob(store, store.search.job);
  store.failure = null;
  store.search = { wanted, asked, job: startJob(store, wanted.name, store.desk) };
  run(store, store.search);
}

/**
 * One search runs at a time, so this takes the place of any other.
 * @type {(store: Store, wanted: Search) => void}
 */
export function begin(store, wanted) {
  const asked = wanted.question(store.entry);
  if (asked) startSearch(store, wanted, asked);
  store.ports.announce({});
  store.refresh();
}

/**
 * Keeps the searches in step with every change, so that no result can undo one. It must be the store's first watcher.
 * @param {Store} store
 */
export function follow(store) {
  const { desk, entry, search, failure } = store;
  // A photo makes the board a person's own when it lands, so no design may take its square away meanwhile.
  const hasPhotoComing = store.jobs.some((job) => job.desk === desk && job.name === PHOTO);
  /** @type {(wanted: Search) => object | null} */
  const questionOf = (wanted) => (wanted === DESIGN && hasPhotoComing ? null : wanted.question(entry));

  if (failure && (failure.desk !== desk || !same(failure.wanted.question(entry), failure.asked))) store.failure = null;
  const candidates = [
    store.failure?.wanted === DESIGN ? undefined : DESIGN,
    search?.job.desk === desk ? search.wanted : undefined,
    store.failure ? undefined : TITLE,
  ];
  for (const wanted of candidates) {
    const asked = wanted && questionOf(wanted);
    if (!asked) continue;
    if (search?.wanted !== wanted || search.job.desk !== desk || !same(asked, search.asked)) {
      startSearch(store, wanted, asked);
    }
    return;
  }
  if (search) endJob(store, search.job);
}

/**
 * Makes do with the board as it is, after a search has failed or been cancelled.
 * @param {Store} store
 */
export function giveUp(store) {
  store.failure = null;
  store.act(stopWishing);
}

/**
 * Stops all work on the board on the screen, and whatever waits for it.
 * @param {Store} store
 */
export function cancel(store) {
  const { desk, entry } = store;
  desk.setbacks += 1;
  for (const job of store.jobs.filter((each) => each.desk === desk)) endJob(store, job);
  if (!entry.draft.design?.isUnmade) return giveUp(store);
  if (desk.before && !entry.stamps.length) return store.showAtOnce(desk.before);
  // It has been given a title or a rule, so it stays, to be made later.
  store.failure = { wanted: DESIGN, asked: designQuestion(entry), desk, diagnostics: [] };
  store.refresh();
}

/** @type {(store: Store) => Job[]} */
export const jobsInSight = (store) => store.jobs.filter(({ desk }) => desk === store.desk);

/** @type {(store: Store) => boolean} */
export const isAtRest = (store) => jobsInSight(store).every(({ name }) => name === SAVING);

/**
 * Waits for the pictures and searches of the board on the screen.
 * @param {Store} store
 * @param {(job: Job) => boolean} [isAwaited]
 * @returns {Promise<boolean>} false if any failed or was cancelled, or if the board has left the screen
 */
export async function settled(store, isAwaited = ({ name }) => name !== SAVING) {
  const { desk } = store;
  const { setbacks } = desk;
  const isWell = () => store.desk === desk && desk.setbacks === setbacks;
  for (let job; isWell() && (job = jobsInSight(store).find(isAwaited));) await job.ended;
  return isWell();
}
