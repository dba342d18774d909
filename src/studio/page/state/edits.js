// Actions on a board's squares. Whether the result works is for the core to say.

import { actionAt, includes, jumpsOf, labelAt, membersOf, only, placeOf, same, withMembers } from "./draft.js";
import { commit, commitFound } from "./history.js";

/** @import { Board, Entry, Jump, Label, Member } from "./draft.js" */

/**
 * A change by hand, after which the board is never designed again unasked.
 * @type {(entry: Entry, change: (member: Member) => Partial<Member>, typedIn?: string, place?: number) => Entry}
 */
export function edit(entry, change, typedIn, place = placeOf(entry.draft)) {
  const members = membersOf(entry.draft);
  const at = Math.min(place, members.length - 1);
  const changed = { ...members[at], ...change(members[at]) };
  if (same(changed, members[at])) return entry;
  const draft = withMembers(entry.draft, members.with(at, changed));
  return commit(entry, { ...draft, design: undefined, isFound: undefined }, typedIn);
}

/** @type {(board: Board, pins: Jump[]) => Member} */
const withPinsThatHold = (board, pins) => ({ board, pins: jumpsOf(board).filter((jump) => includes(pins, jump)) });

/** @type {(board: Board, jumps: Jump[]) => Board} */
const withJumps = (board, jumps) =>
  ({ ...board, ladders: jumps.filter(([from, to]) => to > from), snakes: jumps.filter(([from, to]) => to <= from) });

/**
 * Adds, moves or removes a jump. Its pin goes with it.
 * @type {(entry: Entry, old: Jump | undefined, jump: Jump | undefined, typedIn?: string) => Entry}
 */
export const replaceJump = (entry, old, jump, typedIn) => edit(entry, ({ board, pins }) => {
  const jumps = jumpsOf(board);
  const index = jumps.findIndex((each) => same(each, old));
  const changed = jumps.toSpliced(index < 0 ? jumps.length : index, 1, ...(jump ? [jump] : []));
  return withPinsThatHold(withJumps(board, changed), pins.map((pin) => (same(pin, old) && jump) || pin));
}, typedIn);

/** @type {(entry: Entry, jumps: Jump[], place?: number) => Entry} */
export const setJumps = (entry, jumps, place) =>
  edit(entry, ({ board, pins }) => withPinsThatHold(withJumps(board, jumps), pins), undefined, place);

/** @type {(entry: Entry, jump: Jump, isPinned: boolean) => Entry} */
export const setPin = (entry, jump, isPinned) =>
  edit(entry, ({ pins }) => ({ pins: pins.filter((pin) => !same(pin, jump)).concat(isPinned ? [jump] : []) }));

/**
 * A copy with one square's value set, or removed if it is empty.
 * @type {<T>(bySquare: Record<string, T> | undefined, square: number, value: T) => Record<string, T> | undefined}
 */
function withSquare(bySquare, square, value) {
  const copy = only({ ...bySquare, [square]: value }, (key) => Boolean(value) || key !== String(square));
  return Object.keys(copy).length ? copy : undefined;
}

/**
 * Changes some parts of a label. One that has only its text is written as that.
 * @type {(entry: Entry, square: number, changes: Label, typedIn?: string, place?: number) => Entry}
 */
export const setLabel = (entry, square, changes, typedIn, place) => edit(entry, ({ board }) => {
  const parts = Object.entries({ ...labelAt(board, square), ...changes }).filter(([, value]) => value);
  /** @type {Label} */
  const label = Object.fromEntries(parts);
  const isPlain = parts.every(([name]) => name === "text");
  return { board: { ...board, labels: withSquare(board.labels, square, isPlain ? (label.text ?? "") : label) } };
}, typedIn && `${typedIn} ${square}`, place);

/** @type {(entry: Entry, square: number) => Entry} */
export const removeLabel = (entry, square) =>
  edit(entry, ({ board }) => ({ board: { ...board, labels: withSquare(board.labels, square, "") } }));

/** @type {(entry: Entry, square: number, action: string, typedIn?: string) => Entry} */
export const setAction = (entry, square, action, typedIn) => edit(entry, ({ board }) => {
  const missed = board.miss_a_turn?.filter((each) => each !== square);
  return { board: { ...board, miss_a_turn: missed, actions: withSquare(board.actions, square, action) } };
}, typedIn && `${typedIn} ${square}`);

/** @type {(board: Board) => number[]} */
const actionSquares = (board) => [...Object.keys(board.actions ?? {}).map(Number), ...(board.miss_a_turn ?? [])];

/** @type {(board: Board, square: number) => number} */
function endOfAction(board, square) {
  const { kind, amount } = actionAt(board, square);
  return (kind === "go to" ? Number(amount) : kind === "forward" ? square + Number(amount) : square) || square;
}

/**
 * The fewest squares that hold all that is on a board. Nothing may start on the last.
 * @type {(board: Board) => number}
 */
export const squaresNeeded = (board) => Math.max(
  ...jumpsOf(board).flatMap(([from, to]) => [from + 1, to]),
  ...actionSquares(board).flatMap((square) => [square + 1, endOfAction(board, square)]),
  ...Object.keys(board.labels ?? {}).map(Number),
);

/**
 * Removes what a smaller size has left behind.
 * @type {(entry: Entry) => Entry}
 */
export const trim = (entry) => edit(entry, ({ board, pins }) => {
  const last = Number(board.squares);
  /** @type {(from: number, to: number) => boolean} */
  const fits = (from, to) => from >= 1 && from < last && to >= 0 && to <= last;
  /** @type {(square: number | string) => boolean} */
  const actionFits = (square) => fits(Number(square), endOfAction(board, Number(square)));
  return withPinsThatHold({
    ...withJumps(board, jumpsOf(board).filter(([from, to]) => fits(from, to))),
    miss_a_turn: board.miss_a_turn?.filter(actionFits),
    actions: board.actions && only(board.actions, actionFits),
    labels: board.labels && only(board.labels, (square) => Number(square) >= 1 && Number(square) <= last),
  }, pins);
});

/**
 * No token rests where a jump starts, so a label that a jump has just covered goes to the nearest free square.
 * @type {(old: Board, board: Board) => Board}
 */
function withLabelsClear(old, board) {
  if (!board.labels) return board;
  const labels = { ...board.labels };
  const [before, now] = [old, board].map((each) => jumpsOf(each).map(([from]) => from));
  const plain = Array.from({ length: Number(board.squares) - 1 }, (_, index) => index + 1)
    .filter((square) => !now.includes(square) && !actionSquares(board).includes(square));
  for (const square of now.filter((each) => each in labels && !before.includes(each))) {
    const free = plain.filter((each) => !(each in labels) && each > Number(board.rules?.start ?? 0));
    const [nearest] = free.sort((one, other) => Math.abs(one - square) - Math.abs(other - square));
    if (!nearest) break;
    labels[nearest] = labels[square];
    delete labels[square];
  }
  return { ...board, labels };
}

/**
 * Takes a board that a search found, in place of the one on the screen.
 * @type {(entry: Entry, board: Board) => Entry}
 */
export const takeBoard = (entry, board) =>
  commitFound(entry, { ...entry.draft, ...withPinsThatHold(board, entry.draft.pins), design: undefined });

/**
 * Takes only the jumps that a search found.
 * @type {(entry: Entry, found: Board) => Entry}
 */
export function takeJumps(entry, { ladders, snakes }) {
  const { board, pins, design } = entry.draft;
  const placed = withLabelsClear(board, { ...board, ladders, snakes });
  if (same(placed, board)) return entry;
  const remarkless = design && { ...design, remarks: undefined };
  return commitFound(entry, { ...entry.draft, ...withPinsThatHold(placed, pins), design: remarkless });
}

/**
 * Gives an entry a picture, under a name that none of its others has, so that undo can bring any back.
 * @type {(entry: Entry, wanted: string, key: string) => [Entry, string]}
 */
export function withPicture(entry, wanted, key) {
  let name = wanted;
  const isTaken = () => Object.hasOwn(entry.pictures, name) && entry.pictures[name] !== key;
  for (let number = 2; isTaken(); number += 1) name = wanted.replace(/(\.[^.]*)?$/, `-${number}$1`);
  return [{ ...entry, pictures: { ...entry.pictures, [name]: key } }, name];
}
