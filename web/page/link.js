// The link to the core when there is no server. One worker answers at once, and another runs searches.

import { trouble } from "../../src/studio/page/core.js";
import { unpacked } from "./packed.js";

/** @import { Link } from "../../src/studio/page/core.js" */

/** The worker's script, which `pack.js` puts here, since a page opened from a file can load no other. */
const WORKER_SCRIPT = document.getElementById("worker")?.textContent ?? "";
const WORKER_ADDRESS = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** The status with which the core names the files that it must be given first: fonts, worlds and pictures. */
const WANTS_PARTS = 424;

/**
 * Each worker is given all of these before it answers. They are not Blobs, which a worker in Safari cannot read
 * when the page was opened from a file.
 * @type {{path: string, bytes: ArrayBuffer}[]}
 */
const gifts = [];

/** @type {Map<string, Promise<void>>} The parts that are among the gifts, or on their way. */
const fetched = new Map();

/** @type {(name: string) => Promise<void>} */
async function fetchPart(name) {
  try {
    const bytes = await (await unpacked(name)).arrayBuffer();
    gifts.push({ path: "/api/font", bytes });
  } catch {
    fetched.delete(name);
    throw trouble("no-part");
  }
}

/** @type {(name: string) => Promise<void> | undefined} */
const havePart = (name) => (fetched.has(name) ? fetched : fetched.set(name, fetchPart(name))).get(name);

/** @type {(path: string) => string} */
const routeOf = (path) => path.split("?")[0];

/** @type {(stop?: AbortSignal) => Promise<never>} */
const whenStopped = (stop) => new Promise((_, reject) => stop?.addEventListener("abort", () => reject(stop.reason)));

/** A worker that answers one request at a time. It starts when it is needed, and afresh after it has been stopped. */
class CoreWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** How many of the gifts it has. */
  #given = 0;
  #core;

  /** @param {Promise<WebAssembly.Module>} core */
  constructor(core) {
    this.#core = core;
  }

  /** @type {(path: string, body?: Blob, onShare?: (share: number) => void, stop?: AbortSignal) => Promise<Response>} */
  async send(path, body, onShare, stop) {
    const given = new Set();
    for (;;) {
      const answered = this.#queue.then(() => this.#exchange(path, body, onShare, stop));
      this.#queue = answered.catch(() => {});
      const response = await answered;
      if (response.status !== WANTS_PARTS) return response;
      /** @type {string[]} */
      const names = (await response.json()).fonts;
      if (names.every((name) => given.has(name))) throw trouble("no-part");
      names.forEach((name) => given.add(name));
      // This waits outside the queue, so that a stalled download holds up only the requests that need it.
      await Promise.race([Promise.all(names.map(havePart)), whenStopped(stop)]);
    }
  }

  /** @type {CoreWorker["send"]} */
  async #exchange(path, body, onShare, stop) {
    const module = await this.#core.catch(() => Promise.reject(trouble("cannot-start")));
    const bytes = await body?.arrayBuffer();
    stop?.throwIfAborted();
    const fresh = this.#worker ? undefined : { module, locale: navigator.language };
    const lacking = gifts.slice(fresh ? 0 : this.#given);
    this.#given = gifts.length;
    const worker = (this.#worker ??= new Worker(WORKER_ADDRESS));
    /** @type {Response} */
    const response = await new Promise((resolve, reject) => {
      /** @type {(why: unknown) => void} */
      const end = (why) => {
        worker.terminate();
        this.#worker = undefined;
        reject(why);
      };
      // A busy worker hears no message, so the only way to cancel its search is to end it.
      if (stop) stop.onabort = () => end(stop.reason);
      worker.onerror = worker.onmessageerror = () => end(trouble("crashed"));
      worker.onmessage = ({ data }) => {
        if ("share" in data) return onShare?.(data.share);
        if (stop) stop.onabort = null;
        if (data.hasCrashed) end(trouble("crashed"));
        else resolve(new Response(data.bytes, { status: data.status, headers: { "Content-Type": data.type } }));
      };
      worker.postMessage({ fresh, gifts: lacking, path: `/${path}`, bytes }, bytes ? [bytes] : []);
    });
    if (routeOf(path) === "api/font" && body && response.ok) {
      gifts.push({ path: `/${path}`, bytes: await body.arrayBuffer() });
    }
    return response;
  }
}

/** @type {(core: Promise<WebAssembly.Module>) => Link} */
export function workerLink(core) {
  const quick = new CoreWorker(core);
  const slow = new CoreWorker(core);
  return {
    // The sentences come apart from the core, so that the page can speak while the core is on its way.
    send: (path, body) => (routeOf(path) === "api/catalogues" ? unpacked("words") : quick.send(path, body)),
    search: (...request) => slow.send(...request),
  };
}
