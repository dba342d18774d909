// The printed page, and the squares and handles over it.

import { find, keepingFocus, make, part, place, showSvg } from "./dom.js";
import { tipOf } from "./geometry.js";
import { actionAt, includes, jumpsAt, jumpsOf, labelAt, same } from "./state/draft.js";
import { store } from "./store.js";
import { say } from "./text.js";
import { jumpName } from "./worlds.js";

/** @import { Jump } from "./state/draft.js" */
/** @import { Drawing } from "./geometry.js" */

const NOTHING = { svg: "", size: [1, 1], side: 0, corners: [], ends: {} };
const DEEPEST_SHADE = 0.55;

/** @type {Drawing} */
export let drawing = NOTHING;
/** @type {HTMLElement[]} */
const cells = [];
/** @type {{faulty: number[], visits: number[]}} */
let marks = { faulty: [], visits: [] };
/** The square that Tab comes to. */
let cursor = 1;

/** @type {(length: number, axis: number) => string} */
export const percent = (length, axis) => `${(100 * length) / drawing.size[axis]}%`;

/** @param {Drawing | null} next null if the board cannot be drawn */
export function showDrawing(next) {
  drawing = next ?? NOTHING;
  part("drawing").hidden = !next;
  part("undrawn").hidden = Boolean(next);
  const why = store.entry.draft.design?.isUnmade ? "unmade" : "cannot-draw";
  place(part("undrawn"), { "data-say": why }).textContent = say(why);
  if (next) {
    showSvg(find("drawing", HTMLImageElement), next.svg);
    part("sheet").style.setProperty("--shape", String(next.size[0] / next.size[1]));
  }
  const { corners, side } = drawing;
  keepingFocus(part("squares"), () => cells.splice(corners.length).forEach((cell) => cell.remove()));
  while (cells.length < corners.length) {
    const cell = make("button", "");
    cell.dataset.square = String(cells.push(cell));
    part("squares").append(cell);
  }
  corners.forEach(([x, y], index) => {
    const box = { left: percent(x, 0), top: percent(y, 1), width: percent(side, 0), height: percent(side, 1) };
    Object.assign(cells[index].style, box);
  });
  paint();
}

/** @param {typeof marks} next the squares with a fault, and the visits to each square */
export function mark(next) {
  marks = next;
  paint();
}

/**
 * The jump that a square's panel and its handles are about.
 * @type {(square: number) => Jump | undefined}
 */
export function jumpFor(square) {
  const jumps = jumpsAt(store.entry.draft.board, square);
  return jumps.find((jump) => same(jump, store.view.held)) ?? jumps[0];
}

/** @type {(board: import("./state/draft.js").Board, square: number) => string} */
function actionName(board, square) {
  const { kind, amount } = actionAt(board, square);
  const id = kind === "roll again" ? "roll-again" : `action-${kind.replaceAll(" ", "-")}`;
  return kind && `${say(id)} ${amount}`.trim();
}

export function paint() {
  const { board } = store.entry.draft;
  const { selected, isPicking } = store.view;
  const busiest = Math.max(...marks.visits, Number.MIN_VALUE);
  cursor = Math.min(isPicking ? cursor : selected || cursor, cells.length) || 1;
  cells.forEach((cell, index) => {
    const square = index + 1;
    const jumps = jumpsAt(board, square).map((jump) => jumpName(jump, board));
    const about = [say("square", { square }), ...jumps, actionName(board, square), labelAt(board, square).text];
    const isFaulty = marks.faulty.includes(square);
    const name = [...about, isFaulty && say("has-fault")].filter(Boolean).join(". ");
    place(cell, { "aria-label": name, tabindex: square === cursor ? 0 : -1 });
    cell.classList.toggle("end", jumps.length > 0);
    cell.classList.toggle("faulty", isFaulty);
    cell.classList.toggle("selected", square === selected);
    const heat = store.view.heat ? (DEEPEST_SHADE * (marks.visits[index] ?? 0)) / busiest : 0;
    cell.style.setProperty("--heat", String(heat));
  });
  paintHandles();
}

/** The same elements are used again, as a finger that is on one would lose its drag with it. */
function paintHandles() {
  const { board, pins } = store.entry.draft;
  const held = store.view.selected && !store.view.isPicking ? jumpFor(store.view.selected) : undefined;
  const tips = jumpsOf(board).flatMap((jump) => [0, 1].map((end) => ({ jump, end, at: tipOf(drawing, jump, end) })));
  const handles = [...part("handles").querySelectorAll("i")];
  handles.splice(tips.length).forEach((handle) => handle.remove());
  tips.forEach(({ jump, end, at }, index) => {
    const handle = handles[index] ?? part("handles").appendChild(make("i", ""));
    handle.hidden = !at;
    handle.dataset.end = String(end);
    handle.classList.toggle("held", same(jump, held));
    handle.classList.toggle("pinned", includes(pins, jump));
    if (at) Object.assign(handle.style, { left: percent(at[0], 0), top: percent(at[1], 1) });
  });
}

/** @param {number} [square] by default, the one last chosen */
export function focusSquare(square = cursor) {
  cursor = square;
  paint();
  (cells[cursor - 1] ?? part("sentence")).focus();
}

/** Scrolls the chosen square out from behind its panel. */
export function bringIntoSight() {
  const square = cells[store.view.selected - 1]?.getBoundingClientRect();
  const dock = part("dock").getBoundingClientRect();
  const gap = 16;
  if (!square || square.right < dock.left || square.left > dock.right) return;
  scrollBy(0, Math.max(square.bottom + gap - dock.top, 0));
}
