// The printed page, and the squares and handles over it. A drag never waits for the server.

import { find, input, part, place, shape } from "./dom.js";
import { jumpAt, jumpsOf, nameOf, replaceJump } from "./edits.js";
import { select, state } from "./store.js";

/** @typedef {{svg: string, size: number[], side: number, corners: number[][], ends: Record<string, number[][]>}} Drawing in millimetres */

const overlay = find("overlay", SVGSVGElement);
const squares = find("squares", SVGGElement);
const rubber = find("rubber", SVGLineElement);

/** @type {Drawing} */
let drawing = { svg: "", size: [1, 1], side: 0, corners: [], ends: {} };
/** @type {SVGElement[]} */
let cells = [];
/** @type {{faulty: number[], visits: number[]}} */
let marks = { faulty: [], visits: [] };
/** @type {{grabbed: number, fixed: number, jump?: number[]} | null} */
let drag = null;

/** @param {Drawing} next */
export function showDrawing(next) {
  drawing = next;
  // As an image, the page can run no script, whatever is written on it.
  const image = find("drawing", HTMLImageElement);
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([next.svg], { type: "image/svg+xml" }));
  part("sheet").style.setProperty("--shape", String(next.size[0] / next.size[1]));
  overlay.setAttribute("viewBox", `0 0 ${next.size.join(" ")}`);
  if (cells.length !== next.corners.length) {
    cells = next.corners.map((_, index) => shape("rect", { role: "button", "data-square": index + 1 }));
    squares.replaceChildren(...cells);
  }
  next.corners.forEach(([x, y], index) => place(cells[index], { x, y, width: next.side, height: next.side, rx: next.side / 10 }));
  paint();
}

/** @param {typeof marks} next the squares with a fault, and the visits to each square from 0 */
export function mark(next) {
  marks = next;
  paint();
}

/** @type {(square: number) => number[] | undefined} */
const middleOf = (square) => drawing.corners[square - 1]?.map((corner) => corner + drawing.side / 2);

export function paint() {
  if (!state.draft) return;
  const { board, pins } = state.draft;
  const busiest = Math.max(...marks.visits.slice(1), 1e-9);
  const focusable = Math.min(Math.max(state.selected, 1), cells.length);
  cells.forEach((cell, index) => {
    const square = index + 1;
    const jump = jumpAt(board, square);
    const faulty = marks.faulty.includes(square);
    const label = [`Square ${square}`, jump && nameOf(board, jump), faulty && "Has a fault"].filter(Boolean).join(". ");
    const classes = [jump && "end", faulty && "faulty", square === state.selected && "selected"].filter(Boolean).join(" ");
    place(cell, { class: classes, "aria-label": label, tabindex: square === focusable ? 0 : -1 });
    cell.style.fillOpacity = String(state.heat ? (0.55 * (marks.visits[square] ?? 0)) / busiest : 0);
  });
  const chosen = jumpAt(board, state.selected);
  const radius = Math.min(drawing.side * 0.12, drawing.size[0] / 100);
  const handles = jumpsOf(board).flatMap((jump) => jump.flatMap((square, end) => {
    // A jump that has just been moved is not in the drawing yet.
    const [cx, cy] = drawing.ends[String(jump)]?.[end] ?? middleOf(square) ?? [];
    if (cx === undefined) return [];
    if (!pins.includes(jump[0])) return [shape("circle", { cx, cy, r: radius, class: jump === chosen ? "selected" : "" })];
    const head = { cx: cx + radius / 2, cy: cy - radius };
    return [shape("line", { x1: cx - radius / 2, y1: cy + radius, x2: head.cx, y2: head.cy }), shape("circle", { ...head, r: radius, class: "pinned" })];
  }));
  find("handles", SVGGElement).replaceChildren(...handles);
}

/** @type {(event: PointerEvent) => DOMPoint} */
const onPage = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(overlay.getScreenCTM()?.inverse());

/**
 * The square at a point of the page, or 0.
 * @type {(point: {x: number, y: number}) => number}
 */
const squareAt = ({ x, y }) => 1 + drawing.corners.findIndex(([left, top]) => x >= left && x < left + drawing.side && y >= top && y < top + drawing.side);

function letGo() {
  drag = null;
  rubber.setAttribute("visibility", "hidden");
}

squares.addEventListener("pointerdown", (event) => {
  const grabbed = squareAt(onPage(event));
  if (!grabbed || !state.draft || event.button !== 0 || !event.isPrimary) return;
  const jump = jumpAt(state.draft.board, grabbed);
  drag = { grabbed, jump, fixed: jump?.find((end) => end !== grabbed) ?? grabbed };
  squares.setPointerCapture(event.pointerId);
});

squares.addEventListener("pointermove", (event) => {
  const anchor = drag && middleOf(drag.fixed);
  if (!anchor) return;
  const { x, y } = onPage(event);
  place(rubber, { x1: anchor[0], y1: anchor[1], x2: x, y2: y, visibility: "visible" });
});

squares.addEventListener("pointerup", (event) => {
  if (!drag) return;
  const { grabbed, fixed, jump } = drag;
  const dropped = squareAt(onPage(event));
  letGo();
  if (dropped && dropped !== grabbed && dropped !== fixed) {
    const moved = jump?.[0] === grabbed ? [dropped, fixed] : [fixed, dropped];
    state.selected = moved[0];
    replaceJump(jump, moved);
  } else {
    select(grabbed);
  }
});

squares.addEventListener("pointercancel", letGo);
// Some browsers ignore `touch-action` inside an SVG, and would scroll the page in mid-drag.
overlay.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

squares.addEventListener("keydown", (event) => {
  const square = cells.findIndex((cell) => cell === event.target) + 1;
  if (!square || !state.draft) return;
  if (event.key in ARROWS) {
    const [x, y] = drawing.corners[square - 1].map((corner, axis) => corner + drawing.side * (0.5 + ARROWS[event.key][axis]));
    select(squareAt({ x, y }) || square);
    focusSelected();
  } else if (event.key === "Enter" || event.key === " ") {
    select(square);
    input(jumpAt(state.draft.board, square) ? "jump-from" : "add-to").focus();
  } else if (event.key === "Delete" || event.key === "Backspace") {
    replaceJump(jumpAt(state.draft.board, square), undefined);
  } else if (event.key === "Escape") {
    letGo();
  } else {
    return;
  }
  event.preventDefault();
});

export function focusSelected() {
  cells[state.selected - 1]?.focus();
}
