// Fields that are typed in. What is half typed is never overwritten, and never lost.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** A phone's number pad has no Enter, so a pause must do as well. */
const PAUSE_MILLISECONDS = 900;

/** @type {Map<Field, () => void>} The fields that are being typed in, and how to take what they hold. */
const waiting = new Map();

/** Taking a value can move the page, and a button that moves while it is held down is never clicked. */
let isButtonHeld = false;

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & {type: "checkbox"}}
 */
export function isTick(field) {
  return field.type === "checkbox";
}

/**
 * Takes a field's value once it looks finished: the 1 of 12 is another board altogether.
 * @param {Field} field
 * @param {(isFinal: boolean) => void} take is called at a pause too, unless it `waitsForEnd`
 */
export function onSettled(field, take, { waitsForEnd = false } = {}) {
  let timer = 0;
  const settle = () => {
    clearTimeout(timer);
    waiting.delete(field);
    take(true);
  };
  field.addEventListener("input", () => {
    clearTimeout(timer);
    waiting.set(field, settle);
    // An emptied field is about to be typed in.
    if (field.value.trim() && !waitsForEnd) timer = setTimeout(() => take(false), PAUSE_MILLISECONDS);
  });
  for (const event of ["change", "blur"]) field.addEventListener(event, () => isButtonHeld || waiting.get(field)?.());
}

/** Takes all that has been typed. Some phones leave the focus in a field when a button is tapped. */
export function settleFields() {
  for (const settle of [...waiting.values()]) settle();
}

/** @type {(field: Field, value: unknown) => void} */
export function fill(field, value) {
  const text = String(value ?? "");
  if (field.value !== text && !waiting.has(field)) field.value = text;
}

/**
 * An Arabic or a Hindi keyboard types its own digits and separators.
 * @type {(text: string) => string}
 */
export function inLatinDigits(text) {
  const digits = "٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९";
  const latin = [...text].map((letter) => (digits.includes(letter) ? digits.indexOf(letter) % 10 : letter));
  return latin.join("").replaceAll("٫", ".").replaceAll("،", ",");
}

/**
 * A whole number of squares, or nothing.
 * @type {(field: Field) => number | undefined}
 */
export function squareIn(field) {
  const text = inLatinDigits(field.value).normalize("NFKC").trim();
  return /^\d{1,6}$/.test(text) ? Number(text) : undefined;
}

addEventListener("mousedown", ({ target }) => {
  isButtonHeld = target instanceof Element && target.closest("button, summary, a") !== null;
});
addEventListener("mouseup", () => {
  if (isButtonHeld) settleFields();
  isButtonHeld = false;
});
addEventListener("pagehide", settleFields);
document.addEventListener("visibilitychange", settleFields);
