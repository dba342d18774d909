// Class sets. All the boards of one have one title, each with its own ending.

import { membersOf, placeOf, withMembers } from "./draft.js";
import { amend } from "./history.js";

/** @import { Board, Draft, Entry, Jump } from "./draft.js" */

/** @type {(board: Board) => string} */
const looksOfTitle = ({ theme, language }) => JSON.stringify([theme, language]);

/**
 * The whole words that all of a set's titles begin with, short of any group's name.
 * @type {(boards: Board[]) => string}
 */
function sharedStart(boards) {
  const names = boards.map(({ name = "", list }, place) =>
    (list?.name ? name.replace(`(${list.name})`, `${place}`) : name));
  const words = names[0].split(" ").slice(0, -1);
  while (words.length && !names.every((name) => name.startsWith(`${words.join(" ")} `))) words.pop();
  return words.join(" ");
}

/**
 * One board, or a class set of several that the core has numbered.
 * @type {(boards: Board[], title: string | undefined, pins?: Jump[][]) => Draft}
 */
export function draftOf(boards, title, pins = []) {
  if (boards.length === 1) return { board: { ...boards[0], name: title }, pins: pins[0] ?? [] };
  const start = title?.trim() || sharedStart(boards);
  const members = boards.map((board, index) => {
    const tag = start && board.name?.startsWith(`${start} `) ? board.name.slice(start.length) : undefined;
    return { board, pins: pins[index] ?? [], tag };
  });
  const usual = title ? undefined : { text: start, looks: looksOfTitle(boards[0]) };
  return withMembers({ ...members[0], set: { place: 0, drafts: [], title, usual } }, members);
}

/**
 * The boards of a file, whose titles are a person's own.
 * @type {(boards: Board[], pins?: Jump[][]) => Draft}
 */
export const openedDraft = (boards, pins) =>
  draftOf(boards, boards.length > 1 ? sharedStart(boards) : boards[0].name, pins);

/** @type {(draft: Draft, changes: Pick<NonNullable<Draft["set"]>, "title" | "usual">) => Draft} */
function renamed(draft, changes) {
  if (!draft.set) return draft;
  const { title, usual = { text: "", looks: "" } } = { ...draft.set, ...changes };
  const members = membersOf(draft).map((member, index) => {
    const name = `${title?.trim() || usual.text}${member.tag ?? ` ${index + 1}`}`.trim();
    return { ...member, board: { ...member.board, name } };
  });
  return withMembers({ ...draft, set: { ...draft.set, title, usual } }, members);
}

/** @type {(draft: Draft, title: string | undefined) => Draft} */
export const withTitle = (draft, title) =>
  (draft.set ? renamed(draft, { title }) : { ...draft, board: { ...draft.board, name: title } });

/**
 * Whether a set with no title of its own has since been given another world or language.
 * @type {(draft: Draft) => boolean}
 */
export const needsUsualTitle = ({ board, set }) =>
  Boolean(set?.usual && !set.title?.trim() && set.usual.looks !== looksOfTitle(board));

/** @type {(entry: Entry, text: string) => Entry} */
export const takeUsualTitle = (entry, text) =>
  amend(entry, renamed(entry.draft, { usual: { text, looks: looksOfTitle(entry.draft.board) } }));

/**
 * Looking at another of its boards changes nothing in a set, so this makes no step of history.
 * @type {(entry: Entry, step: number) => Entry}
 */
export function turnTo(entry, step) {
  const members = membersOf(entry.draft);
  const place = (placeOf(entry.draft) + step + members.length) % members.length;
  return { ...entry, draft: withMembers(entry.draft, members, place), typedIn: undefined };
}
