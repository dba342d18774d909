// Where the squares lie on the page. They may be in rows or along any path: only their places are used.

/**
 * In millimetres.
 * @typedef {object} Drawing
 * @property {string} svg
 * @property {number[]} size
 * @property {number} side
 * @property {number[][]} corners
 * @property {number[] | null} [start] the middle of the place where tokens wait, if that is off the board
 * @property {Record<string, number[][]>} ends the two tips of each jump
 */

/** A tap this many sides from a square's middle still means that square, which covers its corners. */
const REACH = 0.75;
/** In millimetres: the picture at the start is large, however small the squares. */
const START_REACH = 20;
/** An arrow key would rather go far than stray sideways. */
const COST_OF_STRAYING = 3;

/** @type {(drawing: Drawing, square: number) => number[] | undefined} */
export const middleOf = ({ corners, side, start }, square) =>
  (square ? corners[square - 1]?.map((corner) => corner + side / 2) : (start ?? undefined));

/** @type {(one: number[], other: number[]) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * The square whose middle costs least, or 0 if none costs under `most`.
 * @type {(drawing: Drawing, cost: (middle: number[]) => number, most: number) => number}
 */
function cheapest({ corners, side }, cost, most) {
  const costs = corners.map(([x, y]) => cost([x + side / 2, y + side / 2]));
  const least = Math.min(...costs);
  return least < most ? costs.indexOf(least) + 1 : 0;
}

/**
 * The square at a point, or 0.
 * @type {(drawing: Drawing, point: number[]) => number}
 */
export const squareAt = (drawing, point) => cheapest(drawing, (at) => distance(at, point), REACH * drawing.side);

/** @type {(drawing: Drawing, point: number[]) => boolean} */
export const isAtStart = ({ start, side }, point) =>
  Boolean(start && distance(start, point) < Math.max(side, START_REACH));

/**
 * The next square in a direction, or 0.
 * @type {(drawing: Drawing, square: number, direction: number[]) => number}
 */
export function squareTowards(drawing, square, [right, down]) {
  const [x, y] = middleOf(drawing, square) ?? [0, 0];
  /** @type {(middle: number[]) => number} */
  const cost = ([otherX, otherY]) => {
    const ahead = (otherX - x) * right + (otherY - y) * down;
    const aside = Math.abs((otherX - x) * down - (otherY - y) * right);
    return ahead > drawing.side / 4 && aside < 2 * ahead ? ahead + COST_OF_STRAYING * aside : Infinity;
  };
  return cheapest(drawing, cost, Infinity);
}

/**
 * Where one end of a jump is drawn. One that has just been moved is not in the drawing yet.
 * @type {(drawing: Drawing, jump: number[], end: number) => number[] | undefined}
 */
export const tipOf = (drawing, jump, end) => drawing.ends[String(jump)]?.[end] ?? middleOf(drawing, jump[end]);
