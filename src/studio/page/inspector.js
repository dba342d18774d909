// The selected square: its jump, its label and its mark. All that a drag can do can be typed here.

import { focusSelected } from "./canvas.js";
import { button, fill, input, part, tell } from "./dom.js";
import { jumpAt, nameOf, replaceJump, setLabel, toggled } from "./edits.js";
import { uploadPicture } from "./files.js";
import { edit, state } from "./store.js";

/** @type {() => number[] | undefined} */
const chosenJump = () => (state.draft ? jumpAt(state.draft.board, state.selected) : undefined);

export function showSquare() {
  if (!state.draft) return;
  const { board, pins } = state.draft;
  const square = state.selected;
  const jump = chosenJump();
  const label = board.labels?.[square] ?? "";
  part("square-name").textContent = `Square ${square}`;
  part("jump").hidden = !jump;
  part("add").hidden = jump?.[0] === square;
  if (jump) {
    part("jump-name").textContent = nameOf(board, jump);
    fill(input("jump-from"), jump[0]);
    fill(input("jump-to"), jump[1]);
    input("jump-pin").checked = pins.includes(jump[0]);
  }
  fill(input("label"), typeof label === "string" ? label : "");
  input("label").placeholder = typeof label === "string" ? "" : label.image;
  button("remove-picture").hidden = typeof label === "string";
  input("miss").checked = board.miss_a_turn?.includes(square) ?? false;
}

for (const id of ["jump-from", "jump-to"]) {
  input(id).addEventListener("change", () => {
    const old = chosenJump();
    const moved = [input("jump-from").valueAsNumber, input("jump-to").valueAsNumber];
    if (!moved.every((square) => Number.isInteger(square) && square > 0)) return showSquare();
    state.selected = moved[0];
    replaceJump(old, moved);
  });
}

input("jump-pin").addEventListener("change", () => {
  const jump = chosenJump();
  if (jump) edit((draft) => (draft.pins = toggled(draft.pins, jump[0], input("jump-pin").checked)));
});

button("jump-delete").addEventListener("click", () => {
  replaceJump(chosenJump(), undefined);
  focusSelected();
});

part("add").addEventListener("submit", (event) => {
  event.preventDefault();
  replaceJump(undefined, [state.selected, input("add-to").valueAsNumber]);
  input("add-to").value = "";
  focusSelected();
});

input("label").addEventListener("input", () => setLabel(state.selected, input("label").value));
button("remove-picture").addEventListener("click", () => setLabel(state.selected, ""));
button("choose-picture").addEventListener("click", () => input("picture").click());

input("picture").addEventListener("change", async () => {
  const [square, file] = [state.selected, input("picture").files?.[0]];
  if (file) await uploadPicture(file, file.name).then(() => setLabel(square, { image: file.name }), (error) => tell(error.message));
  input("picture").value = "";
});

input("miss").addEventListener("change", () => {
  edit(({ board }) => (board.miss_a_turn = toggled(board.miss_a_turn ?? [], state.selected, input("miss").checked)));
});

part("inspector").addEventListener("keydown", (event) => event.key === "Escape" && focusSelected());
