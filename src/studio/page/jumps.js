// All of a board's jumps as one line of text, which is the quick way to copy a board from a shop.

import { ask, asRefusal, Refusal } from "./core.js";
import { find, part, rebuild } from "./dom.js";
import { fill, inLatinDigits, onSettled, settleFields } from "./fields.js";
import { listed } from "./notices.js";
import { jumpsOf, placeOf } from "./state/draft.js";
import { setJumps } from "./state/edits.js";
import { work } from "./state/work.js";
import { store } from "./store.js";

/** @import { Diagnostic } from "./core.js" */
/** @import { Desk } from "./state/store.js" */

const MOST_SQUARES = 1000;

const field = find("typed-jumps", HTMLTextAreaElement);

/** @type {WeakMap<Desk, {text: string, faults: Diagnostic[]}>} What is typed, until it has been read as jumps. */
const unread = new WeakMap();

export function showTypedJumps() {
  const jumps = jumpsOf(store.entry.draft.board).map((jump) => jump.join("-")).join(" ");
  const { text = jumps, faults = [] } = unread.get(store.desk) ?? {};
  fill(field, text);
  field.setAttribute("aria-invalid", String(faults.length > 0));
  rebuild(part("typed-jumps-faults"), faults, () => faults.slice(0, 1).map((fault) => listed(fault, [])));
}

/** The core reads it as it would a board file's `jumps`. Whether they fit this board is then the verdict's to say. */
function take() {
  const { desk, entry } = store;
  /** @type {{text: string, faults: Diagnostic[]}} */
  const typed = { text: field.value, faults: [] };
  const jumps = inLatinDigits(typed.text).replace(/\s+/g, " ").trim() || undefined;
  unread.set(desk, typed);
  const read = () => ask("open", { squares: MOST_SQUARES, jumps }).catch((error) => {
    // It is shown beside the field, and so needs no notice.
    typed.faults = asRefusal(error).diagnostics;
    throw new Refusal([]);
  });
  work(store, "reading-jumps", read, ({ board }) => {
    if (unread.get(desk) !== typed) return;
    unread.delete(desk);
    store.actOn(desk, setJumps, jumpsOf(board), placeOf(entry.draft));
  });
}

onSettled(field, take, { waitsForEnd: true });
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  settleFields();
});
