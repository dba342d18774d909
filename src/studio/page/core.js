// Questions for the core, which holds all of the game's logic. A link carries them, by HTTP or to a worker.

import { language, say } from "./text.js";

/**
 * @typedef {object} Link
 * @property {(path: string, body?: Blob) => Promise<Response>} send
 * @property {(path: string, body: Blob, onShare: (share: number) => void, stop: AbortSignal) => Promise<Response>}
 *   search gives the search's result, or its refusal
 */

/** @typedef {import("./replies.js").Fix} Fix */
/** @typedef {Omit<import("./replies.js").Diagnostic, "code"> & {code: string}} Diagnostic the page's own are "page" */

/** An answer that takes longer, perhaps for want of a font, holds up no other question. */
const PATIENCE_MILLISECONDS = 1500;

/** A request that the core turned down, or never got. */
export class Refusal extends Error {
  /**
   * @param {Diagnostic[]} diagnostics
   * @param {import("./replies.js").DrawReply | null} [drawing] as much of a board as could be drawn
   */
  constructor(diagnostics, drawing) {
    super(diagnostics[0]?.message);
    this.diagnostics = diagnostics;
    this.drawing = drawing;
  }
}

/** @type {(id: string, values?: Record<string, string>, help?: string) => Refusal} */
export const trouble = (id, values = {}, help = say(`${id}-help`)) => new Refusal([{
  code: "page", severity: "error", id: `page-${id}`, values, message: say(id, values), help, note: help,
  line: null, column: null, squares: [], keys: [], places: [], fixes: [],
}]);

/** @type {(error: unknown) => Refusal} */
export const asRefusal = (error) => (error instanceof Refusal ? error : trouble("failed", {}, String(error)));

/** @type {Link} */
let link;

/** @param {Link} chosen */
export function connect(chosen) {
  link = chosen;
}

/** @type {(body: object) => Blob} */
const asBlob = (body) => (body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: "application/json" }));

/** @type {(response: Response) => Promise<Response>} */
async function accepted(response) {
  if (response.ok) return response;
  if (response.status === 413) throw trouble("too-large");
  if (response.headers.get("Content-Type") !== "application/json") throw trouble("failed", {}, await response.text());
  const { diagnostics, drawing } = await response.json();
  throw new Refusal(diagnostics, drawing);
}

/** @type {(route: string) => string} The core words its answers in the page's language. */
const pathOf = (route) => `api/${route}?language=${language.code}`;

/**
 * A Blob goes as it is, and anything else as JSON.
 * @type {(route: string, body?: object) => Promise<any>}
 */
export async function ask(route, body) {
  return (await accepted(await link.send(pathOf(route), body && asBlob(body)))).json();
}

/** @type {(name: string) => Promise<ArrayBuffer>} */
export const builtInFile = async (name) => (await accepted(await link.send(name))).arrayBuffer();

/** @type {(route: string, body: object, onShare: (share: number) => void, stop: AbortSignal) => Promise<any>} */
export async function search(route, body, onShare, stop) {
  return (await accepted(await link.search(pathOf(route), asBlob(body), onShare, stop))).json();
}

/** @type {(answered: Promise<unknown>) => Promise<unknown>} */
export const patiently = (answered) =>
  Promise.race([answered, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);

/**
 * Keeps one request in flight, unless it stalls, and shows only the answer to the newest question.
 * @param {(answer: any) => void} show gets a Refusal too
 * @returns {(about: unknown, asking: () => Promise<unknown>) => boolean} asks, and says so, if `about` is new
 */
export function newest(show) {
  let wanted = "";
  /** @type {Promise<unknown>} */
  let inFlight = Promise.resolve();

  /** @type {(about: string, asking: () => Promise<any>) => Promise<void>} */
  async function askInTurn(about, asking) {
    if (about !== wanted) return;
    await patiently(asking().catch(asRefusal).then((answer) => about === wanted && show(answer)));
  }

  return (subject, asking) => {
    const about = JSON.stringify(subject);
    if (about === wanted) return false;
    wanted = about;
    inFlight = inFlight.then(() => askInTurn(about, asking)).catch(reportError);
    return true;
  };
}
