// The buttons under the board: another one, and the boards of a class set.

import { onClick, part } from "./dom.js";
import { settleFields } from "./fields.js";
import { tasks } from "./fixes.js";
import { another, makeNew } from "./state/commands.js";
import { jumpsOf } from "./state/draft.js";
import { turnTo } from "./state/sets.js";
import { act, store } from "./store.js";
import { language, say } from "./text.js";

export function newBoard() {
  settleFields();
  makeNew(store, language.code);
  scrollTo(0, 0);
}

export function showMaking() {
  const { draft: { board, design, set }, isSkill } = store.entry;
  const forJumps = jumpsOf(board).length ? "move-jumps" : "add-jumps";
  const forDesign = set ? "another-set" : "another-board";
  part("another").textContent = say(design ? forDesign : forJumps);
  part("set").hidden = !set;
  if (set) part("set-place").textContent = say("place-in-set", { place: set.place + 1, boards: set.drafts.length + 1 });
  document.body.classList.toggle("skill", Boolean(isSkill));
}

onClick("another", () => {
  settleFields();
  another(store);
});

for (const [id, step] of /** @type {const} */ ([["set-back", -1], ["set-on", 1]])) {
  onClick(id, () => {
    settleFields();
    act(turnTo, step);
  });
}

tasks.design = newBoard;
