// The verdict, the curve and the faults, which follow every change.

import { mark, showDrawing } from "./canvas.js";
import { find, make, part, shape } from "./dom.js";
import { trim } from "./edits.js";
import { newest } from "./server.js";
import { select, state, withPictures } from "./store.js";

/** @import { Diagnostic } from "./server.js" */

/**
 * @typedef {object} Figures
 * @property {string} sentence
 * @property {string} typical
 * @property {string} long
 * @property {number[][]} curve minutes, and the chance that the game is still going
 * @property {number[]} visits
 * @property {{seconds_per_roll: number}} minutes
 * @property {{budget_minutes: number, suits: boolean} | null} verdict
 */

/** @type {{figures: Figures | null, ofBoard: Diagnostic[], ofPage: Diagnostic[]}} */
const latest = { figures: null, ofBoard: [], ofPage: [] };

const askFigures = newest("figures", (/** @type {Figures | null} */ figures, diagnostics) => {
  Object.assign(latest, { figures, ofBoard: diagnostics });
  part("verdict").ariaBusy = "false";
  show();
});

const askDrawing = newest("draw", (/** @type {import("./canvas.js").Drawing | null} */ drawing, diagnostics) => {
  latest.ofPage = diagnostics;
  if (drawing) showDrawing(drawing);
  part("sheet").classList.toggle("stale", !drawing);
  part("sheet").ariaBusy = "false";
  show();
});

export function refresh() {
  if (!state.draft) return;
  const { board } = state.draft;
  const { paper, orientation } = state.print;
  if (askFigures({ board })) part("verdict").ariaBusy = "true";
  if (askDrawing({ ...withPictures(board), paper, orientation })) {
    part("sheet").classList.add("stale");
    part("sheet").ariaBusy = "true";
  }
}

function show() {
  const { figures, ofBoard, ofPage } = latest;
  const diagnostics = [...ofBoard, ...ofPage.filter((one) => !ofBoard.some((other) => other.message === one.message))];
  const errors = diagnostics.filter((each) => each.severity === "error");
  const judged = figures?.verdict ? (figures.verdict.suits ? "suits" : "long") : "";
  part("verdict").dataset.mood = errors.length ? "fault" : judged;
  part("sentence").textContent = figures?.sentence ?? (errors.length ? "This board does not work yet." : "");
  part("faults").replaceChildren(...diagnostics.map(listed));
  part("figures").hidden = !figures;
  mark({ faulty: errors.flatMap((each) => each.squares), visits: figures?.visits ?? [] });
  if (!figures) return;
  part("typical").textContent = figures.typical;
  part("long").textContent = figures.long;
  part("caveat").textContent = `The chance that a game is still going. Minutes are estimates, at ${figures.minutes.seconds_per_roll} seconds a roll.`;
  plot(figures.curve, figures.verdict?.budget_minutes);
}

/** @type {(diagnostic: Diagnostic) => HTMLElement} */
function listed({ code, severity, message, help, squares }) {
  const item = make("li", severity, make("p", "", message), make("p", "", help.replaceAll("`", "")));
  if (squares.length) {
    const isOff = code === "off-board";
    const action = make("button", "quiet", isOff ? "Remove what is off the board" : `Edit square ${squares[0]}`);
    action.addEventListener("click", isOff ? trim : () => select(squares[0]));
    item.append(action);
  }
  return item;
}

/** @type {(curve: number[][], budget: number | undefined) => void} */
function plot(curve, budget) {
  const [left, right, top, bottom] = [34, 334, 16, 94];
  const longest = curve[curve.length - 1][0];
  const most = Math.max(longest, Math.min((budget ?? 0) * 1.08, longest * 4));
  /** @type {(minutes: number) => number} */
  const across = (minutes) => left + (right - left) * Math.min(minutes / most, 1);
  const points = curve.map(([minutes, chance]) => `${across(minutes)},${bottom - (bottom - top) * chance}`).join(" ");
  const decade = 10 ** Math.floor(Math.log10(most / 6));
  const step = decade * ([1, 2, 5].find((times) => times * decade >= most / 6) ?? 10);
  const ticks = Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => Number((index * step).toPrecision(6)));
  const aim = budget === undefined ? [] : [
    shape("line", { class: "aim", x1: across(budget), x2: across(budget), y1: top - 3, y2: bottom }),
    shape("text", { x: across(budget), y: 9, "text-anchor": budget > most * 0.8 ? "end" : "start" }, `aim: ${budget} min${budget > most ? " →" : ""}`),
  ];
  find("curve", SVGSVGElement).replaceChildren(
    shape("polygon", { class: "area", points: `${left},${bottom} ${points} ${across(longest)},${bottom}` }),
    shape("line", { class: "axis", x1: left, x2: right, y1: bottom, y2: bottom }),
    shape("polyline", { class: "edge", points }),
    shape("text", { x: left - 5, y: top + 4, "text-anchor": "end" }, "100%"),
    shape("text", { x: 0, y: bottom + 14 }, "min"),
    ...ticks.map((minutes) => shape("text", { x: across(minutes), y: bottom + 14, "text-anchor": "middle" }, String(minutes))),
    ...aim,
  );
}
