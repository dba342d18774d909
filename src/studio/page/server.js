// Calls to the server, which holds all of the game's logic.

/**
 * @typedef {object} Diagnostic
 * @property {string} code
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string} help
 * @property {number | null} line
 * @property {number[]} squares
 */

/** A request that the server turned down, or never got. */
export class Refusal extends Error {
  /** @param {Diagnostic[]} diagnostics */
  constructor(diagnostics) {
    super(inWords(diagnostics));
    this.diagnostics = diagnostics;
  }
}

/** @type {(diagnostics: Diagnostic[]) => string} */
export const inWords = (diagnostics) => diagnostics.slice(0, 4).map((each) => `${each.message} ${each.help}`).join("\n");

/** @type {(message: string, help: string) => Refusal} */
const trouble = (message, help) => new Refusal([{ code: "server", severity: "error", message, help, line: null, squares: [] }]);

/**
 * @param {string} path
 * @param {object} [body] a Blob goes as it is, and anything else as JSON
 * @param {string} [method]
 * @returns {Promise<Response>}
 */
export async function send(path, body, method = body ? "POST" : "GET") {
  const contents = body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`api/${path}`, { method, ...contents }).catch(() => {
    throw trouble("The studio is not running.", "Your board is safe in this browser. Run `rungs studio` again, and reload.");
  });
  if (response.ok) return response;
  if (response.status === 413) throw trouble("That is too large.", "A board file may be 1 MB, and pictures 30 MB.");
  if (response.headers.get("Content-Type") === "application/json") throw new Refusal((await response.json()).diagnostics);
  throw trouble("That did not work.", await response.text());
}

/** @type {(path: string, body?: object) => Promise<any>} */
export const ask = async (path, body) => (await send(path, body)).json();

/**
 * Keeps one request in flight, and shows only the answer to the newest question.
 * @template T
 * @param {string} path
 * @param {(answer: T | null, diagnostics: Diagnostic[]) => void} show
 * @returns {(body: object) => boolean} asks, and says whether the question was new
 */
export function newest(path, show) {
  let wanted = "";
  let busy = false;
  async function catchUp() {
    busy = true;
    let asked, answer;
    do {
      asked = wanted;
      answer = await ask(path, JSON.parse(asked)).catch((error) => (error instanceof Refusal ? error : trouble("That did not work.", String(error))));
    } while (asked !== wanted);
    busy = false;
    show(answer instanceof Refusal ? null : answer, answer.diagnostics);
  }
  return (body) => {
    const question = JSON.stringify(body);
    if (question === wanted) return false;
    wanted = question;
    if (!busy) catchUp();
    return true;
  };
}
