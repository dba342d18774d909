// Runs the core away from the page, so that no work can freeze it.

import init, { Core } from "rungs-core";

/** The core reports its progress far more often than a bar can show it. */
const LEAST_STEP = 0.005;

/** @type {Core} */
let core;
let lastShare = 0;

/** @param {number} share */
function reportShare(share) {
  if (Math.abs(share - lastShare) < LEAST_STEP) return;
  lastShare = share;
  postMessage({ share });
}

/**
 * Marks where words meet. A browser that cannot tell gets lines that break between letters.
 * @type {(text: string) => string}
 */
function findWords(text) {
  if (!Intl.Segmenter) return text;
  const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(text);
  return Array.from(words, ({ segment }) => segment).join("|");
}

// The core calls them by these names.
Object.assign(globalThis, { reportShare, findWords });

/** @param {{module: WebAssembly.Module, locale: string}} fresh */
async function begin({ module, locale }) {
  await init({ module_or_path: module });
  core = new Core(locale);
}

onmessage = async ({ data }) => {
  try {
    if (data.fresh) await begin(data.fresh);
    for (const { path, bytes } of data.gifts ?? []) core.reply(path, new Uint8Array(bytes)).free();
    const answer = core.reply(data.path, data.bytes && new Uint8Array(data.bytes));
    const { status, type } = answer;
    const bytes = answer.intoBytes();
    postMessage({ status, type, bytes }, { transfer: [bytes.buffer] });
  } catch (error) {
    console.error(error);
    postMessage({ hasCrashed: true });
  }
};
