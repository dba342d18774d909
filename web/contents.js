// What `pack.js` packs: the compiled core, the parts that it leaves out, and some of its answers, worked out ahead.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = path.resolve(import.meta.dirname, "..");
export const OUT = path.join(ROOT, "target/web");

/** The page opens with this built-in board. */
const FIRST_BOARD = "age-3";

/**
 * printpdf holds a colour profile for printing presses, which no PDF of Rungs has. It would add 0.4 MB to the download.
 * @type {(wasm: Buffer) => Buffer}
 */
function withoutPressProfile(wasm) {
  const [KIND, KIND_IS_AT, SIGNATURE_IS_AT] = ["prtrCMYKLab ", 12, 36];
  const start = wasm.indexOf(KIND) - KIND_IS_AT;
  const isProfile = start >= 0 && wasm.indexOf("acsp", start) === start + SIGNATURE_IS_AT;
  if (!isProfile || wasm.lastIndexOf(KIND) !== start + KIND_IS_AT) {
    throw new Error("The core does not hold exactly one press profile. Mend withoutPressProfile, or remove it.");
  }
  return wasm.fill(0, start, start + wasm.readUInt32BE(start));
}

export const wasm = withoutPressProfile(fs.readFileSync(path.join(OUT, "bound/core_bg.wasm")));

/** @type {(folder: string, pattern: RegExp) => [string, Buffer][]} */
function filesIn(folder, pattern) {
  const names = fs.readdirSync(path.join(ROOT, folder)).sort().filter((name) => pattern.test(name));
  return names.map((name) => [name, fs.readFileSync(path.join(ROOT, folder, name))]);
}

/**
 * A world's pictures as one file, in the form that `src/draw/worlds/built_in.rs` reads.
 * @type {(world: string) => [string, Buffer][]}
 */
function partFor(world) {
  const pictures = filesIn(`worlds/${world}`, /\.svg$/).map(([name, svg]) => [name, String(svg)]);
  const file = Buffer.from(JSON.stringify([world, Object.fromEntries(pictures)]));
  return pictures.length ? [[`world-${world}.json`, file]] : [];
}

/** The files that only some boards need, by the names under which the core asks for them. */
export const parts = Object.fromEntries([
  ...fs.readdirSync(path.join(ROOT, "worlds")).sort().filter((name) => !name.startsWith(".")).flatMap(partFor),
  ...filesIn("fonts", /^(Noto|Twemoji).*\.ttf$/),
]);

// This makes Node.js read the core's loader as a module.
fs.writeFileSync(path.join(OUT, "bound/package.json"), '{"type": "module"}');
const { initSync, Core } = await import(pathToFileURL(path.join(OUT, "bound/core.js")).href);
initSync({ module: wasm });
Object.assign(globalThis, { reportShare() {}, findWords: String });
const core = new Core("en-GB");

/**
 * Asks the core, just as the page would.
 * @type {(route: string, body?: Buffer) => Buffer}
 */
function answerOf(route, body) {
  const answer = core.reply(route, body);
  const { status } = answer;
  const bytes = Buffer.from(answer.intoBytes());
  if (status !== 200) throw new Error(`The core answered ${route} with ${status}: ${bytes}`);
  return bytes;
}

/** @type {(route: string, text?: string) => any} */
const ask = (route, text) => JSON.parse(String(answerOf(route, text === undefined ? text : Buffer.from(text))));

for (const bytes of Object.values(parts)) answerOf("/api/font", bytes);

export const words = answerOf("/api/catalogues");

const ours = ["LICENSE-MIT", "LICENSE-APACHE"].map((file) => fs.readFileSync(path.join(ROOT, file), "utf8"));
export const licences = [...ours, answerOf("/licences.txt")].join("\n\n");

const { board } = ask("/api/open", ask("/api/start").boards.find(({ name }) => name === FIRST_BOARD).text);

/** @type {Record<string, Buffer>} The first board, drawn in each language. */
export const firstBoards = Object.fromEntries(JSON.parse(String(words)).map(({ code }) => {
  const { svg } = ask("/api/draw", JSON.stringify({ board: { ...board, name: undefined, language: code } }));
  return [`first-${code}.svg`, Buffer.from(svg)];
}));
