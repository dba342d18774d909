// A square window on a photo, which is dragged, or moved by the arrow keys. It shows just what a token will.

import { ARROWS, make } from "./dom.js";

/** @import { Crop } from "./state/draft.js" */

/** @type {Crop} */
const WHOLE = { x: 0.5, y: 0.5, zoom: 1 };
export const MOST_ZOOM = 5;
/** Of the window's side. */
const KEY_STEP = 0.08;

export class Cropper {
  photo = make("img", "");
  element = make("div", "cropper", this.photo);
  crop = WHOLE;
  /** @type {{x: number, y: number} | undefined} Where the pointer last was, while the photo is held. */
  #held;

  /** @param {(crop: Crop) => void} take is called when a move ends */
  constructor(take) {
    const { element, photo } = this;
    Object.assign(photo, { alt: "", draggable: false });
    Object.assign(element, { tabIndex: 0, role: "application" });
    photo.addEventListener("load", () => this.#lay());
    element.addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
      element.setPointerCapture(pointerId);
      this.#held = { x, y };
    });
    element.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
      if (!this.#held) return;
      this.#push((x - this.#held.x) / element.clientWidth, (y - this.#held.y) / element.clientHeight);
      this.#held = { x, y };
    });
    element.addEventListener("lostpointercapture", () => {
      this.#held = undefined;
      take(this.crop);
    });
    element.addEventListener("keydown", (event) => {
      const [across, down] = ARROWS[event.key] ?? [];
      if (across === undefined) return;
      event.preventDefault();
      this.#push(KEY_STEP * across, KEY_STEP * down);
      take(this.crop);
    });
  }

  /** @param {Partial<Crop>} [crop] */
  show(crop) {
    if (this.#held) return;
    this.crop = { ...WHOLE, ...crop };
    this.#lay();
  }

  /** The photo's width and height, in sides of the window. */
  #size() {
    const { naturalWidth, naturalHeight } = this.photo;
    const shorter = Math.min(naturalWidth, naturalHeight);
    return [naturalWidth, naturalHeight].map((side) => this.crop.zoom * (shorter ? side / shorter : 1));
  }

  /** The crop's middle, once the window is kept within the photo. */
  #middle() {
    const within = (/** @type {number} */ share, /** @type {number} */ size) =>
      Math.min(Math.max(share, 0.5 / size), 1 - 0.5 / size);
    const [width, height] = this.#size();
    return [within(this.crop.x, width), within(this.crop.y, height)];
  }

  /** @type {(across: number, down: number) => void} */
  #push(across, down) {
    const [[width, height], [x, y]] = [this.#size(), this.#middle()];
    this.crop = { ...this.crop, x: x - across / width, y: y - down / height };
    const [keptX, keptY] = this.#middle().map((share) => Number(share.toFixed(3)));
    this.crop = { ...this.crop, x: keptX, y: keptY };
    this.#lay();
  }

  #lay() {
    const [[width, height], [x, y]] = [this.#size(), this.#middle()];
    const shares = { width, height, left: 0.5 - x * width, top: 0.5 - y * height };
    for (const [name, share] of Object.entries(shares)) this.photo.style.setProperty(name, `${100 * share}%`);
  }
}
