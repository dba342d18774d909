// The one state of a tab. An action is a function from an entry to the next, and whatever it gives is kept at once.

import { newEntry, pictureNames, randomKey } from "./draft.js";
import { upgraded } from "./settings.js";
import { descendsFrom } from "./shelf.js";

/** @import { Diagnostic } from "../core.js" */
/** @import { Board, Entry, Jump } from "./draft.js" */
/** @import { Job, Failure, Running } from "./work.js" */

/**
 * An entry while this tab has it open. Work under way belongs to a desk, and so never lands on another board.
 * @typedef {object} Desk
 * @property {Entry} entry
 * @property {number} setbacks counts the work that failed or was cancelled
 * @property {Entry} [before] what was on the screen before a board that is yet to be made
 */

/**
 * All that the state needs of the world. Tests give their own.
 * @typedef {object} Ports
 * @property {Pick<typeof import("../core.js"), "ask" | "search">} core
 * @property {import("./shelf.js").Shelf} shelf
 * @property {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} tab what outlasts a reload
 * @property {(news: News) => void} announce
 */

/**
 * What to tell the person: nothing, a message of the page's, some faults, or whether storing works.
 * @typedef {{id?: string, values?: Record<string, number>, faults?: Diagnostic[], storage?: unknown}} News
 */

/**
 * What a tab keeps for a reload: its entry, whether that is yet to be stored, and any others that are.
 * @typedef {{entry: Entry, isChanged: boolean, others?: Entry[], run: string}} Memory
 */

const TAB_KEY = "rungs-studio-tab";
const MOST_STAMPS = 50;

export class Store {
  /** @type {Desk} */
  desk = { entry: newEntry({ board: { ladders: [], snakes: [] }, pins: [] }), setbacks: 0 };
  /** @type {Job[]} */
  jobs = [];
  /** @type {Running | null} */
  search = null;
  /** @type {Failure | null} Why the last search found nothing, for as long as that is so. */
  failure = null;
  /** What is being looked at, which is never kept. */
  view = {
    /** The square whose panel is open, or 0. */
    selected: 0,
    /** @type {Jump | undefined} The jump last touched, which a drag takes before any other on its square. */
    held: undefined,
    /** Whether the next tap gives the end of a new jump. */
    isPicking: false,
    heat: false,
    /** Counts the fonts given, as each calls for a new drawing. */
    fonts: 0,
  };
  /** The highest seed that any board has had. */
  lastSeed = 1;
  /** Differs each time that `rungs studio` is run. */
  run = "";

  /** @type {Map<string, Entry>} What is not on the shelf yet, or would not go there. */
  #unstored = new Map();
  #writing = Promise.resolve();
  /** @type {(() => void)[]} */
  #watchers = [];
  #shows = 0;

  /** @param {Ports} ports */
  constructor(ports) {
    this.ports = ports;
  }

  get entry() {
    return this.desk.entry;
  }

  /** Whether closing the tab now would lose anything. */
  get hasUnstored() {
    return this.#unstored.size > 0;
  }

  /** @param {() => void} watcher is called after every change */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  refresh() {
    for (const watcher of this.#watchers) watcher();
  }

  /**
   * Does what the person asked to the board on the screen.
   * @template {unknown[]} Given
   * @param {(entry: Entry, ...given: Given) => Entry} action
   * @param {Given} given
   */
  act(action, ...given) {
    this.ports.announce({});
    this.actOn(this.desk, action, ...given);
  }

  /**
   * @template {unknown[]} Given
   * @param {Desk} desk
   * @param {(entry: Entry, ...given: Given) => Entry} action
   * @param {Given} given
   */
  actOn(desk, action, ...given) {
    const next = action(desk.entry, ...given);
    if (next !== desk.entry) {
      desk.entry = { ...next, stamps: [...next.stamps, randomKey()].slice(-MOST_STAMPS), time: Date.now() };
      this.lastSeed = Math.max(this.lastSeed, next.seed);
      this.#keep(desk.entry);
    }
    this.refresh();
  }

  /** @param {Partial<Store["view"]>} changes */
  look(changes) {
    this.view = { ...this.view, ...changes };
    this.refresh();
  }

  #desks() {
    return [this.desk, ...this.jobs.map(({ desk }) => desk)];
  }

  /**
   * The desk that an entry is on already, unless another tab has moved on from that.
   * @type {(entry: Entry) => Desk}
   */
  deskFor(entry) {
    const isIt = (/** @type {Desk} */ desk) =>
      desk.entry.id === entry.id && (!entry.stamps.length || descendsFrom(desk.entry, entry));
    return this.#desks().find(isIt) ?? { entry: { ...entry, typedIn: undefined }, setbacks: 0 };
  }

  /**
   * Brings an entry to the screen, whose pictures are at hand. It joins the shelf once it is changed or printed.
   * @type {(entry: Entry, before?: Entry) => void}
   */
  showAtOnce(entry, before) {
    this.#shows += 1;
    this.desk = Object.assign(this.deskFor(entry), { before });
    this.lastSeed = Math.max(this.lastSeed, entry.seed);
    this.ports.announce({});
    this.#remember();
    this.look({ selected: 0, held: undefined, isPicking: false });
  }

  /** @param {Entry} entry from the shelf */
  async show(entry) {
    const turn = (this.#shows += 1);
    await this.ports.shelf.loadPictures(entry);
    if (turn === this.#shows) this.showAtOnce(entry);
  }

  /**
   * The pictures that some of an entry's boards show, as the core takes them.
   * @type {(entry: Entry, boards: Board[]) => Record<string, string>}
   */
  picturesFor(entry, boards) {
    const { pictures } = this.ports.shelf;
    const found = boards.flatMap(pictureNames).map((name) => [name, pictures.get(entry.pictures[name])]);
    return Object.fromEntries(found.filter(([, file]) => file));
  }

  /**
   * Everything on the shelf, deleted or not, the latest first.
   * @type {() => Promise<Entry[]>}
   */
  async entries() {
    await this.#writing;
    const stored = (await this.ports.shelf.everything("boards")).filter(({ id }) => !this.#unstored.has(id));
    return [...this.#unstored.values(), ...stored.map(upgraded)].sort((one, other) => other.time - one.time);
  }

  async emptyBin() {
    await this.#writing;
    for (const [id, { isDeleted }] of this.#unstored) if (isDeleted) this.#unstored.delete(id);
    await this.ports.shelf.emptyBin();
    this.#writing = this.#writing.then(() => this.#write());
  }

  /** @param {Entry} entry */
  #keep(entry) {
    this.#unstored.set(entry.id, entry);
    this.#remember();
    this.#writing = this.#writing.then(() => this.#write());
  }

  async #write() {
    if (!this.hasUnstored) return;
    let storage = null;
    for (const entry of [...this.#unstored.values()]) {
      try {
        const id = await this.ports.shelf.keep(entry);
        if (this.#unstored.get(entry.id) === entry) this.#unstored.delete(entry.id);
        if (id !== entry.id) this.#move(entry.id, id);
      } catch (error) {
        storage = error;
      }
    }
    this.#remember();
    this.ports.announce({ storage });
  }

  /**
   * Another tab has changed an entry too, so this tab's goes on under another id.
   * @type {(old: string, id: string) => void}
   */
  #move(old, id) {
    const later = this.#unstored.get(old);
    this.#unstored.delete(old);
    if (later) this.#unstored.set(id, { ...later, id });
    for (const desk of this.#desks()) if (desk.entry.id === old) desk.entry = { ...desk.entry, id };
    this.ports.announce({ id: "forked" });
  }

  /** The shelf takes a moment to write, so a reload starts from this copy of whatever has not reached it. */
  #remember() {
    const { entry } = this;
    const others = [...this.#unstored.values()].filter(({ id }) => id !== entry.id);
    /** @type {Memory} */
    const memory = { entry, isChanged: this.#unstored.has(entry.id), others, run: this.run };
    try {
      this.ports.tab().removeItem(TAB_KEY);
      this.ports.tab().setItem(TAB_KEY, JSON.stringify(memory));
    } catch {
      // The shelf has it too, and says so if it has not.
    }
  }

  /** @type {() => Memory | null} */
  #recall() {
    try {
      return JSON.parse(this.ports.tab().getItem(TAB_KEY) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Stores what a reload cut short, and finds the entry to go on with: this tab's as it is now, or else the latest.
   * @type {() => Promise<{entry: Entry | undefined, isSameRun: boolean}>}
   */
  async resume() {
    const memory = this.#recall();
    const shelf = await this.entries();
    this.lastSeed = Math.max(1, ...shelf.map(({ seed }) => seed));
    const latest = shelf.find(({ isDeleted }) => !isDeleted);
    if (!memory) return { entry: latest, isSameRun: false };

    const mine = upgraded(memory.entry);
    /** @type {(entry: Entry) => boolean} */
    const isUnstored = (entry) => !shelf.some((each) => descendsFrom(each, entry));
    const cutShort = [...(memory.others ?? []), ...(memory.isChanged ? [mine] : [])].filter(isUnstored);
    // The last write may have met another tab's, and taken a new id.
    const heirs = memory.isChanged ? shelf.filter((each) => descendsFrom(each, mine)) : shelf;
    const stored = heirs.find(({ id }) => id === mine.id) ?? (memory.isChanged ? heirs[0] : undefined);
    const isMine = cutShort.includes(mine) || (!stored && !mine.stamps.length);
    if (isMine) this.desk = { entry: mine, setbacks: 0 };
    cutShort.forEach((entry) => this.#keep(entry));
    await this.#writing;
    const entry = isMine ? this.entry : stored;
    return { entry: entry && !entry.isDeleted ? entry : latest, isSameRun: memory.run === this.run };
  }
}
