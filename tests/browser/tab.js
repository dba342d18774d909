// A tab with no page: the real state, a real shelf in memory, and a core that answers only when it is told to.

import { Refusal } from "../../src/studio/page/core.js";
import { newEntry } from "../../src/studio/page/state/draft.js";
import { Shelf } from "../../src/studio/page/state/shelf.js";
import { Store } from "../../src/studio/page/state/store.js";
import { follow } from "../../src/studio/page/state/work.js";

const FAULT = { code: "too-long", severity: "error", message: "No.", keys: [], places: [], fixes: [] };

/** A board that shows what it was designed for: ten squares for each year, and a snake for the seed. */
function designed({ group, rules, seed, squares, looks, words, count }) {
  const board = {
    ...looks,
    squares: Number(squares) || 10 * group.age,
    ladders: [[2, 9]],
    snakes: [[19, 10 + (seed % 8)]],
    rules: { die: group.age, ...rules },
    group,
    labels: words ? { 4: words } : undefined,
  };
  return Array.from({ length: Number(count) || 1 }, (_, index) => ({ ...board, name: count && `Set ${index + 1}` }));
}

const ANSWERS = {
  design: (asked) => ({ board: {}, boards: designed(asked), diagnostics: [], fixes: [] }),
  fit({ board, seed, keep }) {
    const kept = board.snakes.filter(([from]) => keep.includes(from));
    return { board: { ...board, snakes: kept.length ? kept : [[5 + (seed % 3), 1]] }, diagnostics: [] };
  },
  deal: ({ boards, words }) => ({
    boards: boards.map((each) => ({ ...each, labels: { 4: words } })),
    sources: [...boards.keys()],
    diagnostics: [],
  }),
  draw: ({ board }) => ({ title: board.theme ?? "Usual", diagnostics: [] }),
  photo: ({ name }) => ({ file: name }),
  files: (asked) => asked,
};

export function firstEntry() {
  const group = { age: 3 };
  return newEntry({ board: designed({ group, seed: 1 })[0], pins: [], design: { group, seed: 1 } });
}

/** Lets everything happen that waits for nobody. */
export const pause = () => new Promise(setImmediate);

export class Tab {
  /** What the core has been asked, and has not answered. */
  questions = [];
  #session = new Map();
  #life = {};

  constructor(databases) {
    this.databases = databases;
  }

  /** Whatever the last load was doing is cut off, writes to the shelf included. */
  async load() {
    const life = (this.#life = {});
    const isAlive = () => life === this.#life;
    const shelf = new Shelf(() => this.databases);
    const keep = shelf.keep.bind(shelf);
    const never = new Promise(() => {});
    shelf.keep = (entry) => (isAlive() ? keep(entry).then((id) => (isAlive() ? id : never)) : never);
    const ask = (route, body, _, stop) => new Promise((resolve, reject) => {
      const question = { route, body, resolve, reject };
      if (isAlive()) this.questions.push(question);
      stop?.addEventListener("abort", () => (this.questions = this.questions.filter((each) => each !== question)));
    });
    const session = this.#session;
    const tab = () => ({
      getItem: (key) => session.get(key),
      setItem: (key, value) => isAlive() && session.set(key, value),
      removeItem: (key) => isAlive() && session.delete(key),
    });
    this.questions = [];
    const store = (this.store = new Store({ core: { ask, search: ask }, shelf, tab, announce() {} }));
    store.watch(() => follow(store));
    await store.show((await store.resume()).entry ?? firstEntry());
    return this;
  }

  async answer(index = 0, { fails = false } = {}) {
    const [{ route, body, resolve, reject }] = this.questions.splice(index, 1);
    if (fails) reject(new Refusal([FAULT]));
    else resolve(ANSWERS[route](body));
    await pause();
  }

  async answerAll() {
    await pause();
    while (this.questions.length) await this.answer();
  }
}
