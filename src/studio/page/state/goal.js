// Actions on the goal, which is the last square's label. It changes no figure, so a designed board stays one.

import { labelAt, membersOf, only, withMembers } from "./draft.js";
import { commit } from "./history.js";

/** @import { Board, Entry, Label } from "./draft.js" */

/** @type {(board: Board) => Label} */
export const goalOf = (board) => labelAt(board, String(board.squares));

/** @type {(board: Board, goal: Label) => Board} */
export function withGoal(board, goal) {
  const [last, parts] = [String(board.squares), only(goal, (key) => Boolean(Reflect.get(goal, key)))];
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
