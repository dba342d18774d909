// Actions on the players' photos and on the goal. Neither changes the game, so a designed board stays as it is.

import { isBehind, labelAt, membersOf, only, withMembers } from "./draft.js";
import { commit } from "./history.js";
import { setSettings } from "./settings.js";

/** @import { Board, Entry, Label, Seat } from "./draft.js" */

const USUAL_PLAYERS = 2;
const MOST_PLAYERS = 40;

/** @type {<T extends object>(parts: T) => T} */
const withoutBlanks = (parts) => /** @type {any} */ (only({ ...parts }, (key) => Boolean(Reflect.get(parts, key))));

/**
 * A seat for each player, whether or not the board names them.
 * @type {(board: Board) => Seat[]}
 */
export function everySeat({ group }) {
  const players = Math.min(Math.trunc(Number(group?.players)) || USUAL_PLAYERS, MOST_PLAYERS);
  return group?.seats?.length ? group.seats : Array.from({ length: players }, () => ({}));
}

/** @type {(entry: Entry, place: number, changes: Pick<Seat, "picture" | "crop">, typedIn?: string) => Entry} */
export function setPortrait(entry, place, changes, typedIn) {
  const { board, design } = entry.draft;
  const seats = everySeat(board).map((seat, each) => (each === place ? withoutBlanks({ ...seat, ...changes }) : seat));
  const areNeeded = seats.some((seat) => Object.keys(seat).length);
  const changed = setSettings(entry, { "group.seats": areNeeded ? seats : undefined }, typedIn);
  if (!design || isBehind(entry.draft) || changed.draft === entry.draft) return changed;
  return { ...changed, draft: { ...changed.draft, design: { ...design, group: changed.draft.board.group } } };
}

/** @type {(board: Board) => Label} */
export const goalOf = (board) => labelAt(board, String(board.squares));

/** @type {(board: Board, goal: Label) => Board} */
export function withGoal(board, goal) {
  const [last, parts] = [String(board.squares), withoutBlanks(goal)];
  const labels = only({ ...board.labels, [last]: parts }, (key) => key !== last || Object.keys(parts).length > 0);
  return { ...board, labels: Object.keys(labels).length ? labels : undefined };
}

/**
 * Every board of a class set leads to the same place.
 * @type {(entry: Entry, changes: Label, typedIn?: string) => Entry}
 */
export function setGoal(entry, changes, typedIn) {
  const { draft } = entry;
  if (!draft.board.squares) return entry;
  const goal = { ...goalOf(draft.board), ...changes };
  const members = membersOf(draft).map((member) => ({ ...member, board: withGoal(member.board, goal) }));
  return commit(entry, withMembers(draft, members), typedIn);
}
