// The buttons under the board: another one, and the boards of a class set.

import { onClick, part } from "./dom.js";
import { settleFields } from "./fields.js";
import { tasks } from "./fixes.js";
import { tell } from "./notices.js";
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

/** @type {import("./state/store.js").Desk | undefined} */
let awaited;

/** On a phone the form is far below the board, so the page goes up to a new one, unless something is being typed. */
function greetNewBoard() {
  const { design, set } = store.entry.draft;
  const hasArrived = awaited === store.desk && !design?.isUnmade;
  awaited = design?.isUnmade ? store.desk : undefined;
  if (!hasArrived) return;
  if (!document.activeElement?.matches("[data-key], [data-print]")) scrollTo(0, 0);
  if (set) tell(say("made-set", { boards: set.drafts.length + 1 }));
}

export function showMaking() {
  greetNewBoard();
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
