// The boards, pictures and fonts that this browser keeps.

import { randomKey } from "./draft.js";

/** @import { Entry } from "./draft.js" */

const NAME = "rungs-studio-2";
const STORES = ["boards", "pictures", "fonts", "marks"];

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const done = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @type {(entry: Entry, other: Entry) => boolean} */
export const descendsFrom = (entry, other) => entry.stamps.includes(other.stamps.at(-1) ?? "");

/** One tab's way to the shelf, which all tabs share. */
export class Shelf {
  /** @type {Map<string, string>} The file, in base64, of each picture met so far, by its key. */
  pictures = new Map();
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  #databases;

  /** @param {() => IDBFactory} databases throws where storage is blocked */
  constructor(databases) {
    this.#databases = databases;
  }

  async #connect() {
    const request = this.#databases().open(NAME, 1);
    request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
    const database = await done(request);
    // A phone may close the database of a page that is out of sight.
    database.onclose = () => (this.#connection = undefined);
    return database;
  }

  /**
   * Does some work as one transaction, and waits until it has been written.
   * @template T
   * @param {(store: (name: string) => IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transact(work) {
    try {
      const transaction = (await (this.#connection ??= this.#connect())).transaction(STORES, "readwrite");
      const written = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([work((name) => transaction.objectStore(name)), written]))[0];
    } catch (error) {
      this.#connection = undefined;
      throw error;
    }
  }

  /** Fails if this browser stores nothing. */
  check() {
    return this.#transact(async () => {});
  }

  /** @param {string} file a picture, in base64 */
  keyOf(file) {
    const key = [...this.pictures].find(([, known]) => known === file)?.[0] ?? randomKey();
    this.pictures.set(key, file);
    return key;
  }

  /**
   * Stores an entry with its pictures. If another tab has changed it meanwhile, it takes a new id, and both are kept.
   * @param {Entry} entry
   * @returns {Promise<string>} the id that it has now
   */
  keep(entry) {
    return this.#transact(async (store) => {
      for (const key of Object.values(entry.pictures)) {
        const file = this.pictures.get(key);
        if (file && !(await done(store("pictures").getKey(key)))) store("pictures").put(file, key);
      }
      const stored = await done(store("boards").get(entry.id));
      const id = stored && !descendsFrom(entry, stored) ? randomKey() : entry.id;
      store("boards").put({ ...entry, id }, id);
      return id;
    });
  }

  /** @param {Entry} entry */
  async loadPictures(entry) {
    const lacking = Object.values(entry.pictures).filter((key) => !this.pictures.has(key));
    if (!lacking.length) return;
    const found = await this.#transact((store) => Promise.all(lacking.map((key) => done(store("pictures").get(key)))))
      // The core names any picture that is missing.
      .catch(() => []);
    found.forEach((file, index) => file && this.pictures.set(lacking[index], file));
  }

  /** Removes the deleted entries for good, with the pictures that no other has. */
  emptyBin() {
    return this.#transact(async (store) => {
      /** @type {Entry[]} */
      const entries = await done(store("boards").getAll());
      const used = new Set(entries.flatMap(({ isDeleted, pictures }) => (isDeleted ? [] : Object.values(pictures))));
      for (const { id, pictures } of entries.filter(({ isDeleted }) => isDeleted)) {
        store("boards").delete(id);
        for (const key of Object.values(pictures)) if (!used.has(key)) store("pictures").delete(key);
      }
    });
  }

  /** @type {(store: "fonts" | "marks", key: string, value: unknown) => Promise<unknown>} */
  put(name, key, value) {
    return this.#transact((store) => done(store(name).put(value, key)));
  }

  /** @type {(store: "boards" | "fonts" | "marks") => Promise<any[]>} */
  everything(name) {
    return this.#transact((store) => done(store(name).getAll())).catch(() => []);
  }
}
