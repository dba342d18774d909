// The shapes of a board, a draft and an entry on the shelf, and plain questions about them. None is ever changed in
// place. They are stored as they are, so a new field must be optional.

import { nameless } from "./seats.js";

/** @import { Diagnostic, Fix } from "../core.js" */

/** @typedef {number[]} Jump its start and its end; no other name tells two on one square apart */
/** @typedef {{text?: string, image?: string, emoji?: string, answer?: string}} Label */
/** @typedef {number | string} Typed a number, or whatever was typed in its place */
/** @typedef {{name?: string, age?: Typed, picture?: string, crop?: Crop, head_start?: Typed}} Seat */
/** @typedef {{x: number, y: number, zoom: number}} Crop */
/** @typedef {{seats?: Seat[]} & Record<string, unknown>} Group */
/** @typedef {Record<string, unknown>} Settings values by keys such as `squares` and `rules.finish` */

/**
 * @typedef {object} World
 * @property {string} [up]
 * @property {string} [down]
 * @property {Record<string, string>} [name]
 * @property {Record<string, string>} [title]
 * @property {string[]} [pictures]
 * @property {Record<string, string>} [drawings]
 */

/**
 * A board file, with its jumps as pairs. A setting holds whatever was typed, right or wrong.
 * @typedef {object} Board
 * @property {number | string} [squares]
 * @property {string} [name]
 * @property {string} [instructions]
 * @property {string} [theme]
 * @property {World} [world] a world of one's own, which `theme` then names
 * @property {string} [path]
 * @property {boolean} [colour]
 * @property {number | string} [count_by]
 * @property {string} [language]
 * @property {string} [catalogue] the text of a translation of one's own
 * @property {string} [digits]
 * @property {Record<string, unknown>} [rules]
 * @property {Jump[]} ladders
 * @property {Jump[]} snakes
 * @property {number[]} [miss_a_turn]
 * @property {Record<string, string>} [actions]
 * @property {Record<string, string | Label>} [labels]
 * @property {{name?: string, order?: number[]}} [list] the group that its labels are for, and their order
 * @property {Group} [group]
 */

/**
 * What the forms ask of a design. Each field with `data-wish` adds its text.
 * @typedef {{words: string, sums?: string, pictures?: string[], keepsRules?: boolean} & Record<string, unknown>} Wishes
 */

/**
 * The wishes that a board was designed from, and what else went into it.
 * @typedef {object} Basis
 * @property {number} seed
 * @property {Group} [group] that it was designed for
 * @property {string} [path] that it was designed for
 * @property {Board["rules"]} [rules] another board's, with `keepsRules`; otherwise those for one longer game
 * @property {Settings} [settings] the rules and sizes that were set by hand
 * @property {boolean} [isWanted] whether to design it again, even for the same group
 * @property {boolean} [isUnmade] whether it is yet to have any squares
 * @property {{diagnostics: Diagnostic[], fixes: Fix[]}} [remarks] what the core said of it
 * @typedef {Partial<Wishes> & Basis} Design
 */

/**
 * @typedef {object} Member one board of a class set
 * @property {Board} board
 * @property {Jump[]} pins the jumps that a search must keep
 * @property {string} [tag] what follows the set's title in its own, such as " 2"
 */

/**
 * @typedef {object} ClassSet
 * @property {number} place of the board on the screen
 * @property {Member[]} drafts the other boards
 * @property {string} [title] as it was typed
 * @property {{text: string, looks: string}} [usual] the title when none is typed, and the looks that it is for
 */

/**
 * One step of history. With neither `design` nor `isFound`, its squares are a person's own.
 * @typedef {Member & {design?: Design, isFound?: boolean, set?: ClassSet}} Draft
 */

/** @typedef {{paper: string, orientation: string, poster: string, kit: boolean} & Record<string, unknown>} Print */

/**
 * A board or a class set on the shelf.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string[]} stamps a random mark for each of its latest changes; none until it is first kept
 * @property {number} time of its last change
 * @property {Draft} draft
 * @property {Draft[]} past
 * @property {Draft[]} future
 * @property {Record<string, string>} pictures the key of each picture, by the name that the board gives it
 * @property {Print} print
 * @property {{words: string, diagnostics: Diagnostic[], former?: Partial<Wishes>}} [listFile] the last list that came
 *   from a file, what the core said of that, and the list that it replaced
 * @property {Wishes} list
 * @property {number} seed the last that was used
 * @property {Settings} choices what the person has chosen, which goes with them to their next board
 * @property {string} [typedIn] the field that made the last step of history, which more typing there joins
 * @property {string} [label] its name on the shelf, if that is not its title
 * @property {string} [source] the file that it began as
 * @property {boolean} [isSkill] whether it is for Adders, which has no dice
 * @property {boolean} [isPrinted]
 * @property {boolean} [isDeleted]
 */

/** @type {Wishes} */
export const NO_WISHES = { words: "" };
/** @type {Print} */
export const PLAIN_PRINT = { paper: "a4", orientation: "auto", poster: "1x1", kit: false };

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {() => string} */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {<T>(all: Record<string, T>, isWanted: (key: string) => boolean) => Record<string, T>} */
export const only = (all, isWanted) => Object.fromEntries(Object.entries(all).filter(([key]) => isWanted(key)));

/** @type {(draft: Draft, rest?: Partial<Entry>) => Entry} */
export const newEntry = (draft, rest) => ({
  id: randomKey(), stamps: [], time: 0, draft, past: [], future: [], pictures: {},
  print: PLAIN_PRINT, list: NO_WISHES, seed: 1, choices: {}, ...rest,
});

/** @type {(board: Board) => Jump[]} */
export const jumpsOf = (board) => [...board.ladders, ...board.snakes];

/** @type {(jumps: Jump[], jump: Jump | undefined) => boolean} */
export const includes = (jumps, jump) => jumps.some((each) => same(each, jump));

/**
 * The jumps that start on a square, and then those that end there.
 * @type {(board: Board, square: number) => Jump[]}
 */
export function jumpsAt(board, square) {
  const jumps = jumpsOf(board);
  return [...jumps.filter(([from]) => from === square), ...jumps.filter(([from, to]) => from !== to && to === square)];
}

/** The longest first, where one begins with another. */
const ACTIONS = ["back to start", "forward", "back", "go to", "miss", "roll again"];

/** @type {(board: Board, square: number) => {kind: string, amount: string}} */
export function actionAt(board, square) {
  const action = board.actions?.[square] ?? (board.miss_a_turn?.includes(square) ? "miss 1" : "");
  const kind = ACTIONS.find((each) => action === each || action.startsWith(`${each} `)) ?? "";
  return { kind, amount: action.slice(kind.length + 1) };
}

/** @type {(board: Board, square: number | string) => Label} */
export function labelAt(board, square) {
  const label = board.labels?.[square] ?? {};
  return typeof label === "string" ? { text: label } : label;
}

/** @type {(board: Board) => string[]} */
export const pictureNames = (board) => [
  ...Object.keys(board.labels ?? {}).flatMap((square) => labelAt(board, square).image ?? []),
  ...(board.group?.seats ?? []).flatMap(({ picture }) => picture ?? []),
  ...(board.world?.pictures ?? []),
];

/** @type {(board: Board, key: string) => unknown} */
export const settingOf = (board, key) => key.split(".").reduce((/** @type {any} */ within, at) => within?.[at], board);

/** @type {(board: Board, settings: Settings) => Board} */
export const withSettings = (board, settings) => Object.entries(settings).reduce((sofar, [key, given]) => {
  const [outer, inner] = key.split(".");
  const value = given ?? undefined;
  return { ...sofar, [outer]: inner ? { ...Reflect.get(sofar, outer), [inner]: value } : value };
}, board);

/** @type {(draft: Draft) => number} */
export const placeOf = (draft) => draft.set?.place ?? 0;

/**
 * Every board of a class set, in order, or else the one.
 * @type {(draft: Draft) => Member[]}
 */
export const membersOf = ({ board, pins, tag, set }) =>
  (set?.drafts ?? []).toSpliced(set?.place ?? 0, 0, { board, pins, tag });

/** @type {(draft: Draft, members: Member[], place?: number) => Draft} */
export function withMembers(draft, members, place = Math.min(placeOf(draft), members.length - 1)) {
  const { board, pins, tag } = members[place];
  const set = members.length > 1 ? { ...draft.set, place, drafts: members.toSpliced(place, 1) } : undefined;
  return { ...draft, board, pins, tag, set };
}

/**
 * A board as the core takes it. An answer whose word has been erased waits here for a new word, and is left out.
 * @type {(board: Board) => Board}
 */
export function playable(board) {
  const isShown = (/** @type {string} */ square) => Object.keys(labelAt(board, square)).join() !== "answer";
  return board.labels ? { ...board, labels: only(board.labels, isShown) } : board;
}

/** @type {(draft: Draft) => Board[]} */
export const boardsOf = (draft) => membersOf(draft).map(({ board }) => playable(board));

/** @type {(draft: Draft) => string | undefined} */
export const titleOf = ({ board, set }) => (set ? set.title : board.name);

/** @type {(draft: Draft) => boolean} */
export const isOwn = ({ design, isFound }) => !design && !isFound;

/**
 * Whether a designed board is not yet the one that is wished for.
 * @type {(draft: Draft) => boolean}
 */
export const isBehind = ({ design, board }) => Boolean(design && (
  design.isWanted || !same(nameless(design.group), nameless(board.group))
  || (design.path ?? "zigzag") !== (board.path ?? "zigzag")));

/** @type {(draft: Draft) => NonNullable<Design["remarks"]>} */
export const remarksOf = (draft) => (!isBehind(draft) && draft.design?.remarks) || { diagnostics: [], fixes: [] };

/** @type {(entry: Entry) => Print} */
export const printOf = ({ print, isSkill }) => (isSkill ? { ...print, kit: false, kit_each: false } : print);
