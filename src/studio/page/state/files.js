// What the studio adds to a board file: its pins, and a board that is not right yet.

import { jumpsOf } from "./draft.js";

/** @import { Board, Jump } from "./draft.js" */

/** A comment, so that the file is the same board to every other reader. */
const PINS = "# Pinned in the studio: ";

/** @type {(text: string, pins: Jump[]) => string} */
export const withPins = (text, pins) =>
  (pins.length ? `${text.trimEnd()}\n${PINS}${pins.map((pin) => pin.join("-")).join(" ")}\n` : text);

/** @type {(text: string, board: Board) => Jump[]} */
export function pinsIn(text, board) {
  const [, line = ""] = text.split(`\n${PINS}`);
  const named = line.split("\n")[0].trim().split(" ");
  return jumpsOf(board).filter((jump) => named.includes(jump.join("-")));
}

/**
 * What the core cannot read is saved just as it is, in JSON, which is a board file too.
 * @type {(board: Board, pictures: Record<string, string>) => string}
 */
export const asItIs = (board, pictures) =>
  JSON.stringify(Object.keys(pictures).length ? { ...board, pictures } : board, null, 2);

/** @type {(value: unknown, isRight: (item: any) => boolean) => boolean} */
const isListOf = (value, isRight) => Array.isArray(value) && value.every(isRight);

/** @type {(value: unknown, isRight: (item: any) => boolean) => boolean} */
const isMapOf = (value, isRight) => typeof value === "object" && Object.values(value ?? {}).every(isRight);

/** @type {(value: unknown) => boolean} */
const isText = (value) => typeof value === "string";

/**
 * Reads back what `asItIs` wrote, to be mended.
 * @type {(text: string) => import("./library.js").Opened | null}
 */
export function asUnfinished(text) {
  try {
    const { pictures = {}, ...board } = JSON.parse(text.split(`\n${PINS}`)[0]);
    const isDraft =
      [board.ladders, board.snakes].every((jumps) =>
        isListOf(jumps, (jump) => isListOf(jump, Number.isInteger) && jump.length === 2)) &&
      isListOf(board.miss_a_turn ?? [], Number.isInteger) &&
      isListOf(board.group?.seats ?? [], (seat) => seat && typeof seat === "object") &&
      isMapOf(board.labels ?? {}, (label) => isText(label) || isMapOf(label, isText)) &&
      [board.actions ?? {}, pictures, [board.name ?? "", board.instructions ?? ""]]
        .every((texts) => isMapOf(texts, isText));
    return isDraft ? { boards: [board], pictures, pins: [pinsIn(text, board)] } : null;
  } catch {
    return null;
  }
}
