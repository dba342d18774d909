// Board files inside an SVG or a PNG, unseen, so that a saved picture of a board opens again. The core does PDFs.

import { checksum } from "./zip.js";

const MARK = "Rungs boards";
/** A PNG ends with an empty chunk, of this many bytes. */
const PNG_ENDING = 12;

const encoder = new TextEncoder();

/** @type {(number: number) => number[]} */
const bigEndian = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 0xff);

/**
 * JSON in ASCII, with no "--", so that it can stand in a comment or a text chunk.
 * @type {(texts: string[]) => string}
 */
const packed = (texts) =>
  JSON.stringify(texts).replace(/[^ -,.-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @type {(page: Uint8Array<ArrayBuffer>, format: string, texts: string[]) => Uint8Array<ArrayBuffer>} */
export function carrying(page, format, texts) {
  if (format === "svg") return concatenated(page, encoder.encode(`\n<!--${MARK}\n${packed(texts)}\n-->\n`));
  const chunk = encoder.encode(`tEXt${MARK}\0${packed(texts)}\n`);
  const [length, check] = [chunk.length - "tEXt".length, checksum(chunk)].map(bigEndian);
  return concatenated(page.subarray(0, -PNG_ENDING), length, chunk, check, page.subarray(-PNG_ENDING));
}

/** @type {(...parts: ArrayLike<number>[]) => Uint8Array<ArrayBuffer>} */
function concatenated(...parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** @type {(bytes: Uint8Array) => string[] | null} */
export function carriedBy(bytes) {
  const text = new TextDecoder("latin1").decode(bytes);
  const isPage = text.startsWith("PNG", 1) || text.startsWith("<");
  const at = isPage ? Math.max(text.lastIndexOf(`<!--${MARK}\n`), text.lastIndexOf(`tEXt${MARK}\0`)) : -1;
  if (at < 0) return null;
  const start = text.indexOf("[", at);
  try {
    const texts = JSON.parse(text.slice(start, text.indexOf("\n", start)));
    return texts.length ? texts.map(String) : null;
  } catch {
    return null;
  }
}
