// Taps, drags and keys on the board. A drag never waits for the core.

import { drawing, focusSquare, jumpFor, percent } from "./canvas.js";
import { ARROWS, find, part, place } from "./dom.js";
import { settleFields } from "./fields.js";
import { distance, isAtStart, middleOf, squareAt, squareTowards, tipOf } from "./geometry.js";
import { changeJump, openSquare } from "./inspector.js";
import { includes, jumpsAt } from "./state/draft.js";
import { select, store } from "./store.js";

/** @import { Jump } from "./state/draft.js" */
/** @typedef {{jump?: Jump, end: number, fixed: number, began: number[]}} Drag `end` is 0 for a start, 1 for an end */

/** A press that strays by less than this share of a square is a tap. */
const WOBBLE = 0.25;

const sheet = part("sheet");
const rubber = find("rubber", SVGSVGElement);

/** @type {Drag | null} */
let drag = null;
let hasDragged = false;

/** @type {(event: {clientX: number, clientY: number}) => number[]} */
export function onPage({ clientX, clientY }) {
  const { left, top, width, height } = sheet.getBoundingClientRect();
  return [((clientX - left) / width) * drawing.size[0], ((clientY - top) / height) * drawing.size[1]];
}

/** @type {(event: Event) => number} */
const squareOf = ({ target }) => Number(target instanceof HTMLElement && target.dataset.square) || 0;

/**
 * Of the jumps on a square, the one last touched, or else the one whose tip is nearest.
 * @type {(square: number, point: number[]) => Jump | undefined}
 */
function jumpNear(square, point) {
  const jumps = jumpsAt(store.entry.draft.board, square);
  if (includes(jumps, store.view.held)) return store.view.held;
  /** @type {(jump: Jump) => number} */
  const gap = (jump) => distance(tipOf(drawing, jump, jump.indexOf(square)) ?? point, point);
  return jumps.sort((one, other) => gap(one) - gap(other))[0];
}

/**
 * A mouse drags from any square. A finger drags only a handle, and elsewhere it scrolls.
 * @type {(event: PointerEvent) => Drag | null}
 */
function dragFrom(event) {
  const began = onPage(event);
  const handle = event.target instanceof HTMLElement ? event.target.dataset.end : undefined;
  const held = jumpFor(store.view.selected);
  if (handle && held) return { jump: held, end: Number(handle), fixed: held[1 - Number(handle)], began };
  const square = squareAt(drawing, began);
  if (event.pointerType !== "mouse" || !square || store.view.isPicking) return null;
  const jump = jumpNear(square, began);
  const end = jump ? jump.indexOf(square) : 1;
  return { jump, end, fixed: jump ? jump[1 - end] : square, began };
}

function letGo() {
  drag = null;
  rubber.setAttribute("visibility", "hidden");
}

sheet.addEventListener("pointerdown", (event) => {
  settleFields();
  hasDragged = false;
  drag = event.button === 0 && event.isPrimary ? dragFrom(event) : null;
});

addEventListener("pointermove", (event) => {
  if (!drag) return;
  const point = onPage(event);
  hasDragged ||= distance(point, drag.began) > WOBBLE * drawing.side;
  if (!hasDragged) return;
  const [x, y] = middleOf(drawing, drag.fixed) ?? drag.began;
  const line = { x1: percent(x, 0), y1: percent(y, 1), x2: percent(point[0], 0), y2: percent(point[1], 1) };
  place(find("rubber-line", SVGLineElement), line);
  rubber.setAttribute("visibility", "visible");
});

addEventListener("pointerup", (event) => {
  if (!drag) return;
  const { jump, end, fixed } = drag;
  const point = onPage(event);
  const dropped = squareAt(drawing, point);
  const isToStart = !dropped && end === 1 && isAtStart(drawing, point);
  letGo();
  hasDragged &&= dropped !== (jump?.[end] ?? fixed);
  if (!hasDragged || !(dropped || isToStart) || dropped === fixed) return;
  const moved = end ? [fixed, dropped] : [dropped, fixed];
  changeJump(jump, moved, { selected: store.view.selected && moved[0] });
});

addEventListener("pointercancel", letGo);

sheet.addEventListener("click", (event) => {
  const isByKey = event.detail === 0;
  const square = isByKey ? squareOf(event) : squareAt(drawing, onPage(event));
  if (hasDragged && !isByKey) return;
  const { isPicking, selected } = store.view;
  if (isPicking && (square || isAtStart(drawing, onPage(event))) && square !== selected) {
    changeJump(undefined, [selected, square]);
  } else if (square) {
    openSquare(square, isByKey);
  } else {
    select(0);
  }
});

sheet.addEventListener("keydown", (event) => {
  const square = squareOf(event);
  if (event.key in ARROWS) {
    const next = squareTowards(drawing, square, ARROWS[event.key]) || square;
    if (store.view.selected && !store.view.isPicking) select(next);
    focusSquare(next);
  } else if (event.key === "Delete" || event.key === "Backspace") {
    changeJump(jumpFor(square), undefined);
  } else if (event.key === "Escape") {
    letGo();
    select(0);
  } else {
    return;
  }
  event.preventDefault();
});
