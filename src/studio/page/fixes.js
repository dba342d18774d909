// What one tap can do about a diagnostic. The first button cures it, and the last goes to where it is.

import { all, input, unfold } from "./dom.js";
import { settleFields } from "./fields.js";
import { openSquare } from "./inspector.js";
import { applyFix } from "./state/commands.js";
import { settingOf } from "./state/draft.js";
import { removeLabel, replaceJump, setAction, squaresNeeded, trim } from "./state/edits.js";
import { setPrint, setSettings } from "./state/settings.js";
import { act, store } from "./store.js";
import { say } from "./text.js";
import { jumpName } from "./worlds.js";

/** @import { Diagnostic, Fix } from "./core.js" */
/** @import { Offer } from "./notices.js" */
/** @import { Board } from "./state/draft.js" */
/** @typedef {Diagnostic["places"][number]} Place */

const MOST_SQUARES = 1000;
const USUAL_SQUARES = 30;

/** @type {Record<string, () => unknown>} What the core may ask of the page by name. Each module adds its own. */
export const tasks = { font: () => input("font-file").click() };

/** @type {(fix: Fix) => Offer} */
export const offerOf = (fix) => ({
  // An earlier release stored some fixes with a name alone.
  label: fix.label ?? say(`fix-${fix.name}`, { amount: fix.amount ?? 0 }),
  run() {
    settleFields();
    applyFix(store, fix);
    if (fix.list) unfold(fieldFor(Object.keys(fix.list)[0])?.closest("details")?.id ?? "class");
    tasks[fix.task ?? ""]?.();
  },
});

/**
 * The core names a setting without the group that it is in.
 * @type {(field: HTMLElement) => string | undefined}
 */
export const shortKeyOf = ({ dataset }) => (dataset.key ?? dataset.print ?? dataset.wish)?.split(".").at(-1);

/** @type {(key: string, among?: string) => HTMLElement | undefined} */
const fieldFor = (key, among = "[data-wish], [data-print]") => all(among).find((field) => shortKeyOf(field) === key);

/** @type {(place: Place) => number[]} */
export const squaresOf = (place) =>
  ("jump" in place ? place.jump : "action" in place ? [place.action] : "label" in place ? [place.label] : []);

/**
 * Puts a setting back as it was when the board last worked, or else to its default.
 * @type {(key: string, sound?: Board) => Offer[]}
 */
function puttingBack(key, sound) {
  const full = fieldFor(key, "[data-key]")?.dataset.key;
  if (!full) {
    const isOfPrint = Boolean(fieldFor(key, "[data-print]"));
    return isOfPrint ? [{ label: say("use-usual"), run: () => act(setPrint, { [key]: undefined }) }] : [];
  }
  const { board } = store.entry.draft;
  const usual = full === "squares" ? Math.max(USUAL_SQUARES, squaresNeeded(board)) : undefined;
  const former = sound && settingOf(sound, full);
  const value = former === undefined || former === settingOf(board, full) ? usual : former;
  if (value === settingOf(board, full)) return [];
  return [{ label: say(value === usual ? "use-usual" : "put-back"), run: () => act(setSettings, { [full]: value }) }];
}

/** @type {(place: Place, sound?: Board) => Offer[]} */
function removing(place, sound) {
  if ("key" in place) return puttingBack(place.key, sound);
  if ("jump" in place) {
    const label = say("remove-jump", { jump: jumpName(place.jump, store.entry.draft.board) });
    return [{ label, run: () => act(replaceJump, place.jump, undefined) }];
  }
  const [square] = squaresOf(place);
  const run = "action" in place ? () => act(setAction, square, "") : () => act(removeLabel, square);
  return [{ label: say("action" in place ? "remove-action" : "remove-label", { square }), run }];
}

/**
 * However many things lie off the board, each of these cures them all.
 * @type {(board: Board) => Offer[]}
 */
function makingRoom(board) {
  const squares = squaresNeeded(board);
  const grow = { label: say("make-room", { squares }), run: () => act(setSettings, { squares }) };
  return [...(squares <= MOST_SQUARES ? [grow] : []), { label: say("trim"), run: () => act(trim) }];
}

/** @type {(diagnostic: Diagnostic, isOfBoard: boolean) => Offer[]} */
function goingThere({ places, squares, severity }, isOfBoard) {
  const last = Number(store.entry.draft.board.squares);
  const square = [...places.flatMap(squaresOf), ...squares].find((each) => each >= 1 && each <= last);
  if (square) return [{ label: say("edit-square", { square }), run: () => openSquare(square, true) }];
  const [key] = places.flatMap((place) => ("key" in place ? place.key : []));
  const field = (!isOfBoard && fieldFor(key)) || fieldFor(key, "[data-key], [data-print]");
  const panel = field?.closest("details");
  if (!field || !panel || severity !== "error") return [];
  const run = () => {
    panel.open = true;
    field.focus();
  };
  return [{ label: say("show-field"), run }];
}

/**
 * @param {Diagnostic} diagnostic
 * @param {{isOfBoard?: boolean, sound?: Board}} [context] whether it is a fault of the board, and that board when it
 *   last worked
 * @returns {Offer[]}
 */
export function offersFor(diagnostic, { isOfBoard = true, sound } = {}) {
  const { code, severity, places = [], fixes = [] } = diagnostic;
  const { board } = store.entry.draft;
  const isFault = isOfBoard && severity === "error";
  const isCramped = ["off-board", "jump-on-finish"].includes(code) && squaresNeeded(board) > Number(board.squares);
  const cures = isFault && isCramped ? makingRoom(board) : fixes.map(offerOf);
  const isUncured = isFault && (!cures.length || code === "missing-glyph");
  const fallback = isUncured ? places.flatMap((place) => removing(place, sound)).slice(0, 1) : [];
  return [...cures, ...fallback, ...goingThere({ ...diagnostic, places }, isOfBoard)];
}
