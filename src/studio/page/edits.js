// Changes to the draft's jumps and squares. Whether the result works is for the server to say.

import { edit } from "./store.js";

/** @import { Board, Draft } from "./store.js" */

/** @type {(board: Board) => number[][]} */
export const jumpsOf = (board) => [...board.ladders, ...board.snakes];

/**
 * The jump that starts on a square, or else one that ends there.
 * @type {(board: Board, square: number) => number[] | undefined}
 */
export const jumpAt = (board, square) => jumpsOf(board).find(([from]) => from === square) ?? jumpsOf(board).find(([, to]) => to === square);

/** @type {(board: Board, jump: number[]) => string} */
export function nameOf(board, [from, to]) {
  const down = board.theme === "slides" ? "Slide" : "Snake";
  return `${to > from ? "Ladder" : down} from ${from} to ${to}`;
}

/**
 * Adds, moves or removes a jump. A pin moves with it.
 * @param {number[] | undefined} old
 * @param {number[] | undefined} jump
 */
export function replaceJump(old, jump) {
  edit((draft) => {
    const { board } = draft;
    const list = [board.ladders, board.snakes].find((jumps) => jumps.some((each) => String(each) === String(old)));
    list?.splice(list.map(String).indexOf(String(old)), 1);
    if (jump) (jump[1] > jump[0] ? board.ladders : board.snakes).push(jump);
    draft.pins = draft.pins.flatMap((pin) => (pin !== old?.[0] ? [pin] : (jump?.slice(0, 1) ?? [])));
  });
}

/** @type {(squares: number[], square: number, wanted: boolean) => number[]} */
export const toggled = (squares, square, wanted) => squares.filter((each) => each !== square).concat(wanted ? [square] : []);

/**
 * @param {number} square
 * @param {string | {image: string}} label an empty one removes it
 */
export function setLabel(square, label) {
  edit(({ board }) => {
    board.labels = { ...board.labels, [square]: label };
    if (!label) delete board.labels[square];
  }, typeof label === "string" ? `label ${square}` : "");
}

/** Removes whatever a smaller board has left behind. */
export function trim() {
  edit((draft) => {
    const { board } = draft;
    /** @type {(square: number) => boolean} */
    const exists = (square) => square >= 1 && square <= board.squares;
    board.ladders = board.ladders.filter((jump) => jump.every(exists));
    board.snakes = board.snakes.filter((jump) => jump.every(exists));
    board.miss_a_turn = board.miss_a_turn?.filter(exists);
    board.labels = Object.fromEntries(Object.entries(board.labels ?? {}).filter(([square]) => exists(Number(square))));
    draft.pins = draft.pins.filter((pin) => jumpsOf(board).some(([from]) => from === pin));
  });
}
