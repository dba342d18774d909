// Actions on designs. None runs a search: each says what is wished for, and `follow` in `work.js` then catches up.

import {
  boardsOf, isBehind, membersOf, newEntry, NO_WISHES, only, pictureNames, printOf, same, titleOf, withMembers,
  withSettings,
} from "./draft.js";
import { goalOf, withGoal } from "./goal.js";
import { amend, commit, commitFound } from "./history.js";
import { withoutHeadStarts, youngestIn } from "./seats.js";
import { draftOf, withTitle } from "./sets.js";
import { applySettings, ofKinds, setWishes, whoPlays } from "./settings.js";

/** @import { Board, Design, Entry, Group, Settings, Wishes } from "./draft.js" */

/** A design chooses these for the age, unless they were chosen by hand. */
const CHOSEN_BY_DESIGN = ["theme", "path"];
/** These go with a person to a board that is made from no form. */
const LASTING_WISHES = ["wins"];
const USUAL_AGE = 4;
/** A child under this age starts on a game with no counting and no loser. */
const COUNTING_AGE = 3;

/** @type {(wishes: Partial<Wishes>) => boolean} */
const hasLesson = ({ words, sums, pictures }) => Boolean(words || sums || pictures?.length);

/** @type {(group?: Group) => unknown[]} */
const agesIn = (group) => [group?.age, ...(group?.seats ?? []).map(({ age }) => age)];

/**
 * The settings of a board that outlast a new design of it.
 * @type {(entry: Entry) => Settings}
 */
function dressing({ draft, choices }) {
  const settings = ofKinds(draft.board, "words", "language", "look");
  return only(settings, (key) => key !== "name" &&
    (!CHOSEN_BY_DESIGN.includes(key) || key in choices || (key === "theme" && Boolean(draft.board.world))));
}

/**
 * Who plays. The time for a lesson's tasks is the core's to choose, unless it was typed.
 * @type {(entry: Entry, board: Board) => Board}
 */
function withOwnLesson({ choices }, board) {
  const typed = only(board.group ?? {}, (key) => `group.${key}` in choices);
  return { ...board, group: { ...whoPlays(board), ...typed } };
}

/**
 * The die for one longer game was chosen for one age, and goes with it.
 * @type {(design: Design, board: Board) => Design}
 */
const forThisAge = (design, board) =>
  (design.keepsRules || same(agesIn(design.group), agesIn(board.group)) ? design : { ...design, rules: undefined });

/**
 * What to ask the core, if the board is not yet the one that is wished for.
 * @type {(entry: Entry) => object | null}
 */
export function designQuestion(entry) {
  const { draft } = entry;
  if (!draft.design || !isBehind(draft)) return null;
  const design = forThisAge(draft.design, draft.board);
  const isForToddlers = youngestIn(draft.board.group) < COUNTING_AGE && !design.keepsRules;
  // A lesson's labels need the room that shapes would take.
  const usual = isForToddlers ? { move: hasLesson(design) ? "count" : "match", together: true } : {};
  const given = { ladders: [], snakes: [], rules: { ...usual, ...design.rules } };
  const { rules, squares } = withSettings(given, design.settings ?? {});
  return {
    ...only(design, (key) => !["path", "settings", "remarks", "isWanted", "isUnmade"].includes(key)),
    ...(squares !== undefined && { squares: String(squares) }),
    // The core numbers a set's titles. A title that is typed meanwhile is put on afterwards.
    name: undefined,
    group: withOwnLesson(entry, draft.board).group,
    rules,
    looks: ofKinds(dressing(entry), "language", "look"),
    // Only labels make the size of a board depend on its paper.
    print: hasLesson(design) ? printOf(entry) : only(entry.print, (key) => key === "square_mm"),
  };
}

/**
 * Takes the boards that were designed, with all that was typed and chosen meanwhile.
 * @type {(entry: Entry, result: NonNullable<Design["remarks"]> & {boards: Board[]}) => Entry}
 */
export function takeDesign(entry, { boards, diagnostics, fixes }) {
  const { board, design } = entry.draft;
  if (!design) return entry;
  const sizes = ofKinds(design.settings ?? {}, "squares");
  const dressed = boards.map((each) => {
    // The group stays as it was typed, but for what the design has added to it.
    const added = only(each.group ?? {}, (key) => key === "seats" || !(key in whoPlays(each)));
    const played = { ...withGoal(each, goalOf(board)), group: { ...whoPlays(board), ...added } };
    return withSettings(played, { ...sizes, ...dressing(entry) });
  });
  const { group, path } = dressed[0];
  const made = { group, path, remarks: { diagnostics, fixes }, isWanted: undefined, isUnmade: undefined };
  return amend(entry, { ...titledDraft(dressed, entry), design: { ...forThisAge(design, board), ...made } });
}

/** @type {(boards: Board[], entry: Entry, pins?: number[][][]) => import("./draft.js").Draft} */
function titledDraft(boards, { draft }, pins) {
  const title = titleOf(draft);
  return title ? withTitle(draftOf(boards, undefined, pins), title) : draftOf(boards, undefined, pins);
}

/** @type {(entry: Entry, changes: Partial<Design>) => Entry} */
function wishAgain(entry, changes) {
  const { design } = entry.draft;
  return design ? commit(entry, { ...entry.draft, design: { ...design, ...changes, isWanted: true } }) : entry;
}

/**
 * A board that was made from the forms is made from them again, as they are now.
 * @type {(entry: Entry, seed: number) => Entry}
 */
export function wishAnother(entry, seed) {
  const { design, set } = entry.draft;
  const isOfForms = design && (set || hasLesson(design));
  const count = entry.list.count || design?.count;
  return { ...wishAgain(entry, { ...(isOfForms && { ...entry.list, count }), seed }), seed };
}

/** @type {(entry: Entry, rules: Board["rules"]) => Entry} */
export const wishLonger = (entry, rules) =>
  wishAgain(entry, { rules: { ...entry.draft.design?.rules, ...rules }, group: entry.draft.board.group });

/**
 * Changes the forms, and has a designed board follow them at once.
 * @type {(entry: Entry, changes: Partial<Wishes>) => Entry}
 */
export const rewish = (entry, changes) => wishAgain(setWishes(entry, changes), changes);

/**
 * A designed board goes along with the page's language, if it was in that. So does what the core said of it.
 * @type {(entry: Entry, before: string, language: string) => Entry}
 */
export function followLanguage(entry, before, language) {
  const { board, design } = entry.draft;
  if (!design || entry.isPrinted || (board.language ?? "en") !== before) return entry;
  const translated = applySettings(entry, { language });
  const hasRemarks = design.remarks?.diagnostics.length || design.remarks?.fixes.length;
  return hasRemarks && !entry.draft.isFound ? wishAgain(translated, {}) : translated;
}

/**
 * Gives up on a design, and makes do with the board as it is.
 * @type {(entry: Entry) => Entry}
 */
export function stopWishing(entry) {
  const { board, design } = entry.draft;
  if (!design || design.isUnmade || !isBehind(entry.draft)) return entry;
  const { group, path } = board;
  const settled = { ...forThisAge(design, board), group, path, isWanted: undefined, remarks: undefined };
  return amend(entry, { ...entry.draft, design: settled });
}

/**
 * What goes with a person from one board to the next: how they print, their choices, and their players' pictures.
 * @type {(entry: Entry, board: Board) => Partial<Entry>}
 */
export function belongings({ print, choices, pictures, list }, board) {
  const named = pictureNames({ ladders: [], snakes: [], group: board.group, world: board.world });
  named.push(.../** @type {Board["world"]} */ (choices.world)?.pictures ?? []);
  return {
    print,
    choices: { group: choices.group, ...ofKinds(choices, "look", "play") },
    pictures: only(pictures, (name) => named.includes(name)),
    list: { ...NO_WISHES, ...only(list, (key) => LASTING_WISHES.includes(key)) },
  };
}

/** @type {(entry: Entry, settings: Settings, wishes: Partial<Design> & {seed: number}) => Entry} */
function unmade(entry, settings, wishes) {
  const who = withoutHeadStarts(whoPlays(entry.draft.board));
  const group = who.minutes || agesIn(who).some(Boolean) ? who : { ...who, age: USUAL_AGE };
  const chosen = { ...ofKinds(entry.choices, "look", "play"), ...settings };
  const board = withSettings({ ladders: [], snakes: [], group }, chosen);
  const rest = belongings(entry, board);
  const design = { ...rest.list, ...wishes, group, settings: ofKinds(chosen, "play"), isWanted: true, isUnmade: true };
  return newEntry({ board, pins: [], design }, { ...rest, seed: wishes.seed });
}

/**
 * A new entry for the same players. It has no squares until it is designed, but takes a title or a rule at once.
 * @type {(entry: Entry, language: string, seed: number) => Entry}
 */
export const newBoard = (entry, language, seed) =>
  unmade(entry, { language: language === "en" ? undefined : language }, { seed });

/**
 * The same, from the forms. A title, a note or a language that was given along with them goes too.
 * @type {(entry: Entry, language: string) => Entry}
 */
export function newFromForms(entry, language) {
  const { draft, list, choices } = entry;
  const { design } = draft;
  const rules = list.keepsRules ? draft.board.rules : undefined;
  if (design?.isUnmade) return wishAgain(entry, { ...list, rules: design.rules });
  const given = only(ofKinds(choices, "words", "language", "lesson"), (key) => key !== "instructions");
  const isAgain = design && Object.entries(list).every(([key, value]) => same(design[key] ?? "", value));
  const settings = { language: language === "en" ? undefined : language, ...given };
  const made = unmade(entry, settings, { ...list, rules, seed: isAgain ? design.seed + 1 : 1 });
  const pictures = { ...made.pictures, ...only(entry.pictures, (name) => Boolean(list.pictures?.includes(name))) };
  return { ...made, list, pictures, choices: { ...made.choices, ...given } };
}

/**
 * A built-in board, for the group that was last set by hand. With no such group, the board's own is the better guess.
 * @type {(entry: Entry, board: Board) => Entry}
 */
export function fromBuiltIn(entry, board) {
  const mine = /** @type {Group | undefined} */ (entry.choices.group);
  const lesson = only(board.group ?? {}, (key) => !(key in whoPlays(board)));
  const isItsOwn = !mine && Object.keys(whoPlays(board)).length > 0;
  const who = isItsOwn ? whoPlays(board) : withoutHeadStarts(mine ?? whoPlays(entry.draft.board));
  const ours = { ...board, group: { ...who, ...lesson } };
  return newEntry({ board: ours, pins: [] }, belongings(entry, ours));
}

/** @type {(entry: Entry) => object} */
export function dealQuestion(entry) {
  const boards = boardsOf(entry.draft).map((board) => ({ ...withOwnLesson(entry, board), name: undefined }));
  return { ...entry.list, board: boards[0], boards, seed: entry.seed };
}

/**
 * Takes the labels that were dealt over every board, and any more boards that the list needed.
 * @type {(entry: Entry, dealt: {boards: Board[], sources: number[]}) => Entry}
 */
export function takeDeal(entry, { boards: dealt, sources }) {
  const members = membersOf(entry.draft);
  const boards = dealt.map(({ labels, list, name, group: timed = {} }, place) => {
    const { board } = members[sources[place]];
    const group = { ...whoPlays(board), ...only(timed, (key) => !(key in whoPlays(dealt[place]))) };
    return withGoal({ ...board, name, labels, list, group }, goalOf(board));
  });
  const draft = titledDraft(boards, entry, sources.map((source) => members[source].pins));
  const old = entry.draft.design;
  const design = old && { ...old, ...entry.list, count: old.count, group: boards[0].group, remarks: undefined };
  return commitFound(entry, { ...withMembers(draft, membersOf(draft), entry.draft.set?.place), design });
}
