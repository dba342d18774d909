// The panel for the players' photos, and for the goal's picture and name.

import { Cropper, MOST_ZOOM } from "./cropping.js";
import { find, input, keepingFocus, make, makeButton, onClick, onFiles, part, reveal } from "./dom.js";
import { fill } from "./fields.js";
import { addPicture } from "./state/commands.js";
import { goalOf, setGoal } from "./state/goal.js";
import { setSeat } from "./state/playing.js";
import { seatsOf } from "./state/seats.js";
import { act, addressOf, store } from "./store.js";
import { say } from "./text.js";

/** @import { Seat } from "./state/draft.js" */

/** What the chosen file is for: a seat's place, or else the goal. */
let choosingFor = /** @type {number | undefined} */ (undefined);

/** @param {number} [place] */
function choose(place) {
  choosingFor = place;
  input("portrait-file").click();
}

/** @type {(image: HTMLImageElement, name: string | undefined) => boolean} */
function showPicture(image, name) {
  const file = name && store.picturesFor(store.entry, [store.entry.draft.board])[name];
  if (file && !image.src.endsWith(file)) image.src = addressOf(file);
  return Boolean(file);
}

/** One player's name, photo and buttons. */
class Portrait {
  /** @param {number} place */
  constructor(place) {
    const take = (/** @type {Seat["crop"]} */ crop) => act(setSeat, place, { crop }, `crop ${place}`);
    this.place = place;
    this.name = make("legend", "");
    this.cropper = new Cropper(take);
    this.zoom = Object.assign(make("input", ""), { type: "range", min: "1", max: String(MOST_ZOOM), step: "0.1" });
    this.zoom.addEventListener("input", () => {
      this.cropper.show({ ...this.cropper.crop, zoom: Number(this.zoom.value) });
    });
    this.zoom.addEventListener("change", () => take(this.cropper.crop));
    this.choose = makeButton("", () => choose(place));
    this.remove = makeButton("", () => act(setSeat, place, { picture: undefined, crop: undefined }), "quiet");
    this.element = make("fieldset", "", this.name, this.cropper.element, this.zoom, this.choose, this.remove);
    this.name.dir = "auto";
  }

  /** @param {Seat} seat */
  show(seat) {
    const name = seat.name || say("player", { number: this.place + 1 });
    const hasPhoto = showPicture(this.cropper.photo, seat.picture);
    this.name.textContent = name;
    this.choose.textContent = say("choose-photo");
    this.remove.textContent = say("no-photo");
    this.cropper.element.ariaLabel = say("move-photo", { name });
    this.zoom.ariaLabel = say("zoom-photo", { name });
    // A slider that is held has moved on from what was last taken.
    if (!this.zoom.matches(":active")) {
      this.cropper.show(seat.crop);
      this.zoom.value = String(this.cropper.crop.zoom);
    }
    for (const element of [this.cropper.element, this.zoom]) reveal(element, hasPhoto, () => this.choose.focus());
    reveal(this.remove, Boolean(seat.picture), () => this.choose.focus());
  }
}

/** @type {Portrait[]} */
const portraits = [];

export function showPortraits() {
  const { board } = store.entry.draft;
  const seats = seatsOf(board.group);
  keepingFocus(part("faces"), () => portraits.splice(seats.length).forEach(({ element }) => element.remove()));
  for (const [place, seat] of seats.entries()) {
    if (!portraits[place]) part("faces").append((portraits[place] = new Portrait(place)).element);
    portraits[place].show(seat);
  }
  part("faces-hint").textContent = say(seats.some(({ picture }) => picture) ? "faces-move-hint" : "faces-hint");
  const goal = goalOf(board);
  fill(input("goal-name"), goal.text);
  part("goal-photo").hidden = !showPicture(find("goal-photo", HTMLImageElement), goal.image);
  reveal(part("remove-goal-photo"), Boolean(goal.image), () => part("choose-goal-photo").focus());
}

onFiles("portrait-file", ([file]) => {
  const place = choosingFor;
  return addPicture(store, file, (entry, name) => (place === undefined
    ? setGoal(entry, { image: name, emoji: "" })
    : setSeat(entry, place, { picture: name, crop: undefined })));
});
input("goal-name").addEventListener("input", () => act(setGoal, { text: input("goal-name").value }, "goal-name"));
onClick("choose-goal-photo", () => choose());
onClick("remove-goal-photo", () => act(setGoal, { image: "" }));
