// Actions on settings, and the one table of what each setting belongs to.

import { isBehind, membersOf, only, placeOf, same, settingOf, withMembers, withSettings } from "./draft.js";
import { commit } from "./history.js";
import { withSeatsInStep } from "./seats.js";
import { withTitle } from "./sets.js";

/** @import { Board, Draft, Entry, Print, Settings, Wishes } from "./draft.js" */

/** Any other key is of the `group` or the `rules`, as it says, or else of the `look`. */
const KINDS = {
  squares: [
    "squares", "columns", "ladders", "snakes", "actions", "miss_a_turn", "labels", "list", "pictures", "format",
  ],
  words: ["name", "note", "instructions", "highlight"],
  language: ["language", "catalogue", "digits"],
  lesson: ["group.seconds_per_task", "group.repeats"],
  play: ["rules.move", "rules.together"],
};

/** @typedef {keyof typeof KINDS | "group" | "rules" | "look"} Kind */

/** @type {(key: string) => Kind} */
function kindOf(key) {
  const listed = Object.entries(KINDS).find(([, keys]) => keys.includes(key))?.[0];
  return /** @type {Kind} */ (listed ?? /^(group|rules)(\.|$)/.exec(key)?.[1] ?? "look");
}

/** @type {(settings: Settings, ...kinds: Kind[]) => Settings} */
export const ofKinds = (settings, ...kinds) => only(settings, (key) => kinds.includes(kindOf(key)));

/**
 * A designed board stays one, and remembers what was set, unless its own squares were changed.
 * @type {(draft: Draft, settings: Settings) => Pick<Draft, "design" | "isFound">}
 */
function originAfter(draft, settings) {
  const { design, isFound } = draft;
  const has = (/** @type {Kind[]} */ ...kinds) => Object.keys(ofKinds(settings, ...kinds)).length > 0;
  if (has("squares") && !isBehind(draft)) return { design: undefined, isFound: undefined };
  if (!design || !has("play", "rules", "squares")) return { design, isFound };
  const wished = { ...design.settings, ...ofKinds(settings, "play", "rules", "squares") };
  return { design: { ...design, settings: wished, remarks: undefined, isWanted: design.isWanted || has("play") } };
}

/**
 * Sets what a person did not choose, but follows from what they did. A class set shares all but its boards' squares.
 * @type {(entry: Entry, settings: Settings, typedIn?: string) => Entry}
 */
export function applySettings(entry, settings, typedIn) {
  const { draft } = entry;
  const untitled = only(withSeatsInStep(draft.board.group, settings), (key) => key !== "name");
  const shared = only(untitled, (key) => kindOf(key) !== "squares");
  const members = membersOf(draft).map((member, place) =>
    ({ ...member, board: withSettings(member.board, place === placeOf(draft) ? untitled : shared) }));
  const set = withMembers(draft, members);
  const titled = "name" in settings ? withTitle(set, settings.name ? String(settings.name) : undefined) : set;
  if (same(titled, withMembers(draft, membersOf(draft))) && !isBehind(draft)) return entry;
  return commit(entry, { ...titled, ...originAfter(draft, settings) }, typedIn);
}

/** @type {(entry: Entry, settings: Settings, typedIn?: string) => Entry} */
export function setSettings(entry, settings, typedIn) {
  const changed = applySettings(entry, settings, typedIn);
  const choices = { ...entry.choices, ...ofKinds(settings, "words", "language", "look", "lesson", "play") };
  if (Object.keys(ofKinds(settings, "group")).length) choices.group = whoPlays(changed.draft.board);
  return { ...changed, choices, label: "name" in settings ? undefined : changed.label };
}

/**
 * A board's group, without the time for its lesson.
 * @type {(board: Board) => NonNullable<Board["group"]>}
 */
export const whoPlays = ({ group = {} }) => only(group, (key) => kindOf(`group.${key}`) === "group");

/** @type {(entry: Entry, changes: Partial<Print>) => Entry} */
export const setPrint = (entry, changes) => ({ ...entry, print: { ...entry.print, ...changes } });

/**
 * Fills in the forms, which changes no board.
 * @type {(entry: Entry, changes: Partial<Wishes>) => Entry}
 */
export const setWishes = (entry, changes) => ({ ...entry, list: { ...entry.list, ...changes } });

/**
 * An entry as an earlier release stored it. That kept only the keys of what was chosen.
 * @type {(stored: Entry & {chosen?: string[]}) => Entry}
 */
export function upgraded(stored) {
  if (stored.choices) return stored;
  const { board } = stored.draft;
  const chosen = Object.fromEntries((stored.chosen ?? []).map((key) => [key, settingOf(board, key)]));
  const choices = ofKinds(chosen, "words", "language", "look", "lesson");
  if (Object.keys(ofKinds(chosen, "group")).length) choices.group = whoPlays(board);
  /** @type {(draft: Draft) => Draft} */
  const titled = (draft) => {
    const title = draft.design?.name;
    return draft.set && typeof title === "string" ? { ...draft, set: { ...draft.set, title } } : draft;
  };
  const [past, future] = [stored.past, stored.future].map((drafts) => drafts.map(titled));
  return { ...stored, choices, draft: titled(stored.draft), past, future };
}
