// The fields for the board's settings, each named by its key in the file, and those for printing.

import { fill, find, input } from "./dom.js";
import { changed, edit, state } from "./store.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const fields = /** @type {Field[]} */ ([...document.querySelectorAll("[data-key]")]);
const PRINT_CHOICES = /** @type {const} */ (["paper", "orientation", "poster"]);

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement}
 */
function isTick(field) {
  return field.type === "checkbox";
}

/** @type {(field: Field) => string[]} */
const pathOf = (field) => (field.dataset.key ?? "").split(".");

export function showSettings() {
  for (const field of fields) {
    const value = pathOf(field).reduce((/** @type {any} */ within, key) => within?.[key], state.draft?.board);
    if (isTick(field)) field.checked = Boolean(value);
    // A die with the one face 4 is not the die `4`.
    else if (Array.isArray(value)) fill(field, value.length === 1 && field.dataset.key === "rules.die" ? `[${value}]` : value.join(", "));
    else fill(field, value ?? (field instanceof HTMLSelectElement ? field.options[0].value : ""));
  }
  for (const key of PRINT_CHOICES) fill(find(key, HTMLSelectElement), state.print[key]);
  input("kit").checked = state.print.kit;
  input("heat").checked = state.heat;
}

for (const field of fields) {
  // Words show as they are typed. A number waits, since the 1 of 12 is another board altogether.
  const isWords = ["text", "textarea"].includes(field.type) && !("list" in field.dataset);
  field.addEventListener(isWords ? "input" : "change", () => {
    const typed = field.type === "number" && field.value ? Number(field.value) : field.value;
    const value = (isTick(field) ? field.checked : typed) || (typed === 0 ? 0 : undefined);
    const [key, inner] = pathOf(field);
    edit(({ board }) => {
      Object.assign(board, { [key]: inner ? { ...Reflect.get(board, key), [inner]: value } : value });
      if (key === "squares") delete board.columns;
    }, isWords ? key : "");
  });
}

for (const key of PRINT_CHOICES) {
  const field = find(key, HTMLSelectElement);
  field.addEventListener("change", () => {
    state.print[key] = field.value;
    changed();
  });
}

input("kit").addEventListener("change", () => {
  state.print.kit = input("kit").checked;
  changed();
});

input("heat").addEventListener("change", () => {
  state.heat = input("heat").checked;
  changed();
});
