// Actions on the way of playing, and on who wins how often.

import { takeFound } from "./commands.js";
import { rewish } from "./designs.js";
import { playable } from "./draft.js";
import { seatsOf, withoutHeadStarts } from "./seats.js";
import { applySettings, setSettings, setWishes } from "./settings.js";
import { begin } from "./work.js";

/** @import { Board, Entry, Seat } from "./draft.js" */
/** @import { Store } from "./store.js" */

/** How often a team beats the sun, in per cent, until someone chooses. The core's designs take the same. */
export const USUAL_TEAM_WINS = "80";

/**
 * A design chooses its own finish. Any other board must let any roll win, or its last square could not be matched.
 * @type {(entry: Entry, move: "count" | "match") => Entry}
 */
export function setMove(entry, move) {
  const needsFinish = move === "match" && !entry.draft.design;
  return setSettings(entry, { "rules.move": move, ...(needsFinish && { "rules.finish": "any" }) });
}

/** @type {(entry: Entry, place: number, changes: Seat, typedIn?: string) => Entry} */
export function setSeat(entry, place, changes, typedIn) {
  const seats = seatsOf(entry.draft.board.group);
  const changed = setSettings(entry, { "group.seats": seats.with(place, { ...seats[place], ...changes }) }, typedIn);
  return "head_start" in changes ? withWins(changed, "") : changed;
}

/** @type {(entry: Entry, place: number) => Entry} */
export const removeSeat = (entry, place) =>
  setSettings(entry, { "group.seats": seatsOf(entry.draft.board.group).toSpliced(place, 1) });

/**
 * The first seat is the one that is helped, so the others give up any head start that it had.
 * @type {(entry: Entry, place: number) => Entry}
 */
export function goFirst(entry, place) {
  const seats = seatsOf(withoutHeadStarts(entry.draft.board.group ?? {}));
  return setSettings(entry, { "group.seats": [seats[place], ...seats.toSpliced(place, 1)] });
}

/** @type {(entry: Entry, wins: string) => Entry} */
function withWins(entry, wins) {
  const { design } = entry.draft;
  const wished = setWishes(entry, { wins });
  return design ? { ...wished, draft: { ...entry.draft, design: { ...design, wins } } } : wished;
}

/**
 * What was set to make someone win more often: the head starts, and the sun.
 * @type {(board: Board) => import("./draft.js").Settings}
 */
const noHelp = ({ group = {} }) => ({
  ...(group.seats && { "group.seats": withoutHeadStarts(group).seats }),
  "rules.rival_steps": undefined,
  "rules.rival_faces": undefined,
});

/** @type {(entry: Entry, found: Board) => Entry} */
function takeHelp(entry, { group, rules }) {
  const starts = group?.seats?.map((seat) => seat.head_start);
  const seats = seatsOf(entry.draft.board.group).map((seat, place) => ({ ...seat, head_start: starts?.[place] }));
  const sun = { "rules.rival_steps": rules?.rival_steps, "rules.rival_faces": rules?.rival_faces };
  return applySettings(entry, { ...sun, ...(starts && { "group.seats": seats }) });
}

/**
 * A designed board is designed again. Any other keeps its squares, and is given a head start or a sun.
 * @type {(store: Store, wins: string) => void}
 */
export function wishToWin(store, wins) {
  store.act((entry) => withWins(applySettings(entry, noHelp(entry.draft.board)), wins));
  if (store.entry.draft.design) return store.act(rewish, { wins });
  begin(store, {
    route: "wins",
    name: "finding-odds",
    isQuick: true,
    question: ({ draft, list }) => (list.wins ? { board: playable(draft.board), wins: list.wins } : null),
    found({ board, diagnostics }) {
      takeFound(store, takeHelp, board);
      if (diagnostics.length) store.ports.announce({ faults: diagnostics });
    },
  });
}

/** @type {(store: Store, together: boolean) => void} */
export function setTogether(store, together) {
  const { board, design } = store.entry.draft;
  if (together === Boolean(board.rules?.together)) return store.act(setSettings, { "rules.together": together });
  store.act((entry) => withWins(setSettings(entry, { ...noHelp(board), "rules.together": together }), ""));
  if (together && !design) wishToWin(store, USUAL_TEAM_WINS);
}
