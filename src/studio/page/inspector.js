// The panel for a square: its jumps, its action and its label. All that a drag can do can be typed here.

import { bringIntoSight, drawing, focusSquare } from "./canvas.js";
import { all, find, input, keepingFocus, onClick, onFiles, part, reveal } from "./dom.js";
import { fill, inLatinDigits, onSettled, settleFields, squareIn } from "./fields.js";
import { translate } from "./language.js";
import { tell } from "./notices.js";
import { addPhoto } from "./state/commands.js";
import { actionAt, includes, jumpsAt, labelAt, same } from "./state/draft.js";
import { replaceJump, setAction, setLabel, setPin } from "./state/edits.js";
import { act, addressOf, select, store } from "./store.js";
import { say } from "./text.js";
import { jumpName } from "./worlds.js";

/** @import { Jump } from "./state/draft.js" */
/** @typedef {{element: HTMLFieldSetElement, jump: Jump, key: string}} Row one jump's fields */

/** @type {Record<string, number>} The number that each action has when it is first chosen. */
const FIRST_AMOUNTS = { forward: 2, back: 2, "go to": 1, miss: 1 };

/** The part of a label that each field holds. */
const LABEL_FIELDS = /** @type {const} */ ([["label", "text"], ["emoji", "emoji"], ["answer", "answer"]]);

const actionField = find("action", HTMLSelectElement);

/** @type {Row[]} */
let rows = [];

/** @type {(row: Row, name: string) => HTMLInputElement} */
const fieldOf = ({ element }, name) => /** @type {HTMLInputElement} */ (element.elements.namedItem(name));

const focusHeading = () => part("square-name").focus();

/**
 * @param {number} square
 * @param {boolean} takesFocus not for a tap, after which a phone's keyboard would cover the board
 */
export function openSquare(square, takesFocus) {
  select(square);
  part("squares").children[square - 1]?.scrollIntoView({ block: "nearest" });
  const fields = all("#inspector :is(input, select)");
  if (takesFocus) fields.find((field) => field.getClientRects().length)?.focus();
  bringIntoSight();
}

/**
 * Adds, moves or removes a jump, which is then the one that is held.
 * @type {(old: Jump | undefined, jump: Jump | undefined, view?: {selected: number}, typedIn?: string) => void}
 */
export function changeJump(old, jump, view, typedIn) {
  // In one step with the change, or the panel would lose the field that is being typed in.
  store.view = { ...store.view, ...view, held: jump, isPicking: false };
  act(replaceJump, old, jump, typedIn);
}

/** @type {(row: Row, isFinal: boolean) => void} */
function moveJump(row, isFinal) {
  const [from, to] = ["from", "to"].map((name) => squareIn(fieldOf(row, name)));
  if (!from || to === undefined || from === to) {
    if (!isFinal) return;
    store.refresh();
    return tell(say("needs-square"));
  }
  const { selected } = store.view;
  const old = row.jump;
  row.jump = [from, to];
  // The panel follows the jump. An end that is half typed may not be on the board, so then it goes by the start.
  changeJump(old, row.jump, { selected: row.jump.includes(selected) ? selected : from }, row.key);
}

/** @type {(jump: Jump) => Row} */
function makeRow(jump) {
  const template = find("jump-template", HTMLTemplateElement).content.children[0];
  const element = /** @type {HTMLFieldSetElement} */ (document.importNode(template, true));
  const row = { element, jump, key: `jump ${jump}` };
  for (const name of ["from", "to"]) onSettled(fieldOf(row, name), (isFinal) => moveJump(row, isFinal));
  fieldOf(row, "pin").addEventListener("change", () => act(setPin, row.jump, fieldOf(row, "pin").checked));
  fieldOf(row, "delete").addEventListener("click", () => changeJump(row.jump, undefined));
  row.element.addEventListener("focusin", () => store.look({ held: row.jump }));
  translate(row.element);
  part("jumps").append(row.element);
  return row;
}

/** A jump keeps its own row for as long as it is on the square. */
function showJumps() {
  const { board, pins } = store.entry.draft;
  const spare = [...rows];
  rows = jumpsAt(board, store.view.selected).map((jump) => {
    const index = spare.findIndex((row) => same(row.jump, jump));
    return index < 0 ? makeRow(jump) : spare.splice(index, 1)[0];
  });
  keepingFocus(part("jumps"), () => spare.forEach((row) => row.element.remove()), focusHeading);
  for (const row of rows) {
    row.element.children[0].textContent = jumpName(row.jump, board);
    fill(fieldOf(row, "from"), row.jump[0]);
    fill(fieldOf(row, "to"), row.jump[1]);
    fieldOf(row, "pin").checked = includes(pins, row.jump);
  }
}

/** A square does one thing, so it is offered no second. One that has two shows both, to be mended. */
function offerOneThing() {
  const hasJump = rows.some(({ jump }) => jump[0] === store.view.selected);
  const hasAction = actionAt(store.entry.draft.board, store.view.selected).kind !== "";
  reveal(part("add"), !hasJump && !hasAction, focusHeading);
  reveal(part("action-fields"), hasAction || !hasJump, focusHeading);
}

function showAction() {
  const { kind, amount } = actionAt(store.entry.draft.board, store.view.selected);
  fill(actionField, kind);
  fill(input("amount"), amount);
  part("amount-name").textContent = say("amount", { action: kind.replace(" ", "-") });
  reveal(part("amount-field"), kind in FIRST_AMOUNTS, focusHeading);
}

function showLabel() {
  const { entry, view } = store;
  const label = labelAt(entry.draft.board, view.selected);
  const file = label.image && store.picturesFor(entry, [entry.draft.board])[label.image];
  const photo = find("photo", HTMLImageElement);
  if (file && !photo.src.endsWith(file)) photo.src = addressOf(file);
  photo.hidden = !file;
  for (const [id, name] of LABEL_FIELDS) fill(input(id), label[name]);
  reveal(part("label-more"), Object.keys(label).length > 0, focusHeading);
  reveal(part("emoji-field"), !label.image, focusHeading);
  reveal(part("remove-photo"), Boolean(label.image), () => part("choose-photo").focus());
}

export function showSquare() {
  reveal(part("inspector"), store.view.selected > 0 && !store.view.isPicking, focusSquare);
  reveal(part("picking"), store.view.isPicking, focusSquare);
  if (!store.view.selected) return;
  const square = store.view.selected;
  const printed = square * (Number(store.entry.draft.board.count_by) || 1);
  part("square-name").textContent = say(printed === square ? "square" : "square-printed", { square, printed });
  showJumps();
  showAction();
  showLabel();
  offerOneThing();
}

/** @param {boolean} isPicking */
function pick(isPicking) {
  store.look({ isPicking });
  if (isPicking) part("sheet").scrollIntoView({ block: "nearest" });
}

/** @param {number} step */
function stepSquare(step) {
  const last = drawing.corners.length || Infinity;
  openSquare(Math.max(1, Math.min(store.view.selected + step, last)), false);
}

function addJump() {
  const { selected } = store.view;
  const to = squareIn(input("add-to"));
  if (!input("add-to").value.trim()) return;
  input("add-to").value = "";
  if (to === undefined || to === selected) tell(say("needs-square"));
  else changeJump(undefined, [selected, to]);
}

onSettled(input("add-to"), addJump, { waitsForEnd: true });
part("add").addEventListener("submit", (event) => {
  event.preventDefault();
  settleFields();
});

actionField.addEventListener("change", () => {
  const kind = actionField.value;
  act(setAction, store.view.selected, `${kind} ${FIRST_AMOUNTS[kind] ?? ""}`.trim());
});

onSettled(input("amount"), () => {
  const amount = inLatinDigits(input("amount").value).trim() || FIRST_AMOUNTS[actionField.value];
  act(setAction, store.view.selected, `${actionField.value} ${amount}`, "amount");
});

onFiles("photo-file", ([file]) => addPhoto(store, store.view.selected, file));

for (const [id, name] of LABEL_FIELDS) {
  input(id).addEventListener("input", () => act(setLabel, store.view.selected, { [name]: input(id).value }, id));
}

onClick("remove-photo", () => act(setLabel, store.view.selected, { image: "" }));
onClick("choose-photo", () => input("photo-file").click());
onClick("add-pick", () => pick(true));
onClick("picking-cancel", () => pick(false));
onClick("square-back", () => stepSquare(-1));
onClick("square-on", () => stepSquare(1));
onClick("square-close", () => select(0));
part("inspector").addEventListener("keydown", (event) => event.key === "Escape" && select(0));
