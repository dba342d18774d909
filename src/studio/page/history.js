// The buttons and keys for undo and redo.

import { openedDialog } from "./dialogs.js";
import { onClick, part } from "./dom.js";
import { settleFields } from "./fields.js";
import { redo, undo } from "./state/history.js";
import { act, store } from "./store.js";

/** Unlike a disabled button, these keep the focus when there is no more to undo. */
export function showHistory() {
  part("undo").setAttribute("aria-disabled", String(!store.entry.past.length));
  part("redo").setAttribute("aria-disabled", String(!store.entry.future.length));
}

/** @param {typeof undo} step */
function travel(step) {
  settleFields();
  act(step);
}

onClick("undo", () => travel(undo));
onClick("redo", () => travel(redo));

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
  if (!(event.ctrlKey || event.metaKey) || isTyping || openedDialog() || !["z", "y"].includes(key)) return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? redo : undo);
});
