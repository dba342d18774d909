// The forms that ask for a design: one for a lesson, and one for the mix of jumps and actions.

import { all } from "./dom.js";
import { fill, inLatinDigits, isTick, settleFields } from "./fields.js";
import { makeFromForms } from "./state/commands.js";
import { setWishes } from "./state/settings.js";
import { act, store } from "./store.js";
import { language } from "./text.js";

/** @import { Field } from "./fields.js" */

const fields = /** @type {Field[]} */ (all("[data-wish]"));

export function showWishes() {
  const { list } = store.entry;
  for (const field of fields) {
    const value = list[field.dataset.wish ?? ""];
    if (isTick(field)) field.checked = Boolean(value);
    else fill(field, value);
  }
}

/** @type {(field: Field) => unknown} */
const valueOf = (field) => (isTick(field) ? field.checked : field.inputMode ? inLatinDigits(field.value) : field.value);

for (const field of fields) {
  field.addEventListener("input", () => act(setWishes, { [field.dataset.wish ?? ""]: valueOf(field) }));
}

for (const form of all("#panels form")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    settleFields();
    makeFromForms(store, language.code);
  });
}
