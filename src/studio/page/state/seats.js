// A group's seats. While it has any, its `players` is their number, and its `age` the youngest's.

/** @import { Group, Seat, Settings } from "./draft.js" */

const USUAL_PLAYERS = 2;
const MOST_PLAYERS = 40;

/** @type {(age: unknown) => number} */
const yearsOf = (age) => parseFloat(String(age).replace(",", "."));

/** @type {(group?: Group) => number} NaN if nobody has an age. */
export function youngestIn({ age, seats = [] } = {}) {
  const ages = [age, ...seats.map((seat) => seat.age)].map(yearsOf).filter(Number.isFinite);
  return ages.length ? Math.min(...ages) : NaN;
}

/**
 * A seat for each player. Whoever has none yet is of the group's age, so that naming them changes no figure.
 * @type {(group?: Group, players?: unknown) => Seat[]}
 */
export function seatsOf({ age, seats = [], players: own } = {}, players = own ?? (seats.length || USUAL_PLAYERS)) {
  const length = Number(players);
  if (!Number.isInteger(length) || length < 1 || length > MOST_PLAYERS) return seats;
  return Array.from({ length }, (_, place) => seats[place] ?? { age: /** @type {Seat["age"]} */ (age) });
}

/**
 * These settings, and whatever must change with them for the seats, the age and the number of players to agree.
 * @type {(group: Group | undefined, settings: Settings) => Settings}
 */
export function withSeatsInStep(group, settings) {
  const given = /** @type {Seat[] | undefined} */ (settings["group.seats"]);
  if (given) {
    const age = youngestIn({ seats: given });
    return { ...settings, "group.players": given.length, ...(!Number.isNaN(age) && { "group.age": age }) };
  }
  if (!group?.seats || !("group.players" in settings || "group.age" in settings)) return settings;
  const age = /** @type {Seat["age"]} */ (settings["group.age"]);
  const oldest = Math.max(youngestIn(group), yearsOf(age) || 0);
  /** @type {(seat: Seat) => Seat} */
  const aged = (seat) => ("group.age" in settings && yearsOf(seat.age) <= oldest ? { ...seat, age } : seat);
  return { ...settings, "group.seats": seatsOf(group, settings["group.players"]).map(aged) };
}

/**
 * A head start belongs to one board, and goes to no other.
 * @type {(group: Group) => Group}
 */
export const withoutHeadStarts = (group) =>
  (group.seats ? { ...group, seats: group.seats.map((seat) => ({ ...seat, head_start: undefined })) } : group);

/**
 * All of a group that a design depends on, so that giving someone a name or a photo keeps the board.
 * @type {(group?: Group) => unknown[]}
 */
export function nameless(group = {}) {
  const { players = group.seats?.length ?? USUAL_PLAYERS, ...rest } = group;
  return [{ ...rest, seats: undefined }, players, seatsOf(group).map(({ age, head_start: start }) => [age, start])];
}
