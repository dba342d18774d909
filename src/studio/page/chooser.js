// A choice among pictures: boards on the shelf, built-in boards, and looks.

import { ask, patiently } from "./core.js";
import { make, makeButton, place, showSvg } from "./dom.js";

/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {string} [about]
 * @property {() => object | Promise<object>} drawn what to ask the core to draw, once the choice is in sight
 * @property {string} [route] what draws it, if it is not a board
 * @property {() => unknown} choose
 * @property {boolean} [isChosen]
 * @property {boolean} [isCropped] whether to show its squares alone
 * @property {HTMLElement[]} [buttons] other things to do with it
 */

/** @type {WeakMap<Element, Choice>} */
const choiceOf = new WeakMap();

/**
 * One picture is drawn at a time, so that an edit never waits behind them all.
 * @type {Promise<unknown>}
 */
let queue = Promise.resolve();

/** @type {(drawing: import("./geometry.js").Drawing) => string} */
function squaresAlone({ svg, corners, side }) {
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) + side - left, Math.max(...ys) + side - top];
  const { documentElement } = new DOMParser().parseFromString(svg, "image/svg+xml");
  return place(documentElement, { width, height, viewBox: `${left} ${top} ${width} ${height}` }).outerHTML;
}

/** @type {(image: HTMLImageElement) => Promise<void>} */
async function draw(image) {
  const choice = choiceOf.get(image);
  if (!choice || !image.isConnected) return;
  const drawing = await ask(choice.route ?? "draw", await choice.drawn()).catch((error) => error.drawing);
  // A board that cannot be drawn is still there to choose, by its name.
  if (!drawing) return;
  showSvg(image, choice.isCropped ? squaresAlone(drawing) : drawing.svg);
}

const observer = new IntersectionObserver((sightings) => {
  for (const { target, isIntersecting } of sightings) {
    if (!isIntersecting || !(target instanceof HTMLImageElement)) continue;
    observer.unobserve(target);
    queue = queue.then(() => patiently(draw(target))).catch(() => {});
  }
});

/** @type {(choice: Choice) => HTMLElement} */
function card(choice) {
  const { name, about, choose, isChosen, buttons } = choice;
  const image = make("img", "");
  image.alt = "";
  choiceOf.set(image, choice);
  observer.observe(image);
  const button = makeButton("", choose, "choice");
  button.append(image, make("b", "", name), ...(about ? [make("span", "hint", about)] : []));
  if (isChosen !== undefined) button.setAttribute("aria-pressed", String(isChosen));
  return make("div", "", button, ...(buttons ? [make("div", "row", ...buttons)] : []));
}

/** @type {(holder: HTMLElement, choices: Choice[]) => void} */
export function offerChoices(holder, choices) {
  for (const image of holder.querySelectorAll("img")) {
    observer.unobserve(image);
    URL.revokeObjectURL(image.src);
  }
  holder.replaceChildren(...choices.map(card));
}

/** @param {HTMLElement} holder its pictures are drawn again, each when it is next in sight */
export function redrawChoices(holder) {
  for (const image of holder.querySelectorAll("img")) observer.observe(image);
}

/** @type {(holder: HTMLElement, chosen: number) => void} */
export function markChoice(holder, chosen) {
  const buttons = holder.querySelectorAll(".choice");
  buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
}
