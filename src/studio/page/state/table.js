// Actions on a teacher's list. The core reads its text as a table, and a table that is edited becomes its text again.

import { only } from "./draft.js";
import { setWishes } from "./settings.js";

/** @import { Diagnostic } from "../core.js" */
/** @import { Role, TableReply } from "../replies.js" */
/** @import { Entry, Wishes } from "./draft.js" */
/** @typedef {{headings: string[] | null, roles: (Role | null)[], rows: string[][]}} Table */

/** @type {Role[]} */
export const ROLES = ["word", "answer", "picture", "group"];
/** In a column of pictures, it keeps one from being found. */
export const NO_PICTURE = "-";

const COLUMNS = ROLES.map((role) => `${role}_column`);
const CORRECTIONS = ["label_each", "headings", ...COLUMNS];

/** @type {(keys: string[]) => Record<string, string>} */
const cleared = (keys) => Object.fromEntries(keys.map((key) => [key, ""]));

/** @type {(list: Wishes) => Partial<Wishes>} What the core needs, to read the list. */
export const listIn = (list) =>
  only(list, (key) => ["words", "pictures", "find_pictures", ...CORRECTIONS].includes(key));

/** @type {(list: Wishes) => boolean} */
export const isCorrected = (list) => CORRECTIONS.some((key) => list[key]);

/** @type {(entry: Entry) => Entry} */
export const guessAgain = (entry) => setWishes(entry, cleared(CORRECTIONS));

/** @type {(entry: Entry, each: string) => Entry} */
export const setLabelEach = (entry, each) => setWishes(entry, { ...cleared(COLUMNS), label_each: each });

/** @type {(reply: TableReply) => Table} */
export const tableOf = ({ headings, roles, rows }) => ({ headings, roles, rows: rows.map(({ cells }) => cells) });

/** @type {(roles: Table["roles"]) => Record<string, string>} */
const columnsOf = (roles) =>
  Object.fromEntries(ROLES.map((role) => [`${role}_column`, `${roles.indexOf(role) + 1 || "none"}`]));

/** @type {(cell?: string) => string} */
const quoted = (cell = "") => (/["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/**
 * A table as the fields of a list. A last tab shows the core a column that is empty, or alone.
 * @type {(table: Table, keepsLines?: boolean) => Partial<Wishes> & {words: string}}
 */
function written({ headings, roles, rows }, keepsLines = false) {
  const filled = rows.filter((cells) => cells.some((cell) => cell?.trim()));
  const isLines = keepsLines && roles.length === 1;
  const needsTab = !isLines && (roles.length === 1 || !filled.some((cells) => cells[roles.length - 1]));
  const line = (/** @type {string[]} */ cells) =>
    roles.map((_, column) => quoted(cells[column])).join("\t") + (needsTab ? "\t" : "");
  const top = headings?.some(Boolean) ? [headings] : [];
  if (!filled.length) return { words: "", ...cleared(CORRECTIONS) };
  const words = [...top, ...filled].map(line).join("\n");
  return { words, label_each: isLines ? "line" : "row", headings: top.length ? "yes" : "no", ...columnsOf(roles) };
}

/**
 * Every picture has a row, so one that no cell names any more has been taken off the list.
 * @type {(entry: Entry, table: Table) => Entry}
 */
export function setTable(entry, table) {
  const named = new Set(table.rows.flat().map((cell) => cell?.split(/[/\\]/).at(-1)?.toLowerCase()));
  const pictures = entry.list.pictures?.filter((name) => named.has(name.toLowerCase()));
  return setWishes(entry, { ...written(table, entry.list.label_each === "line"), pictures });
}

/**
 * Takes new roles for a table's columns. Its text stays as it was typed, if it has those columns.
 * @type {(entry: Entry, table: Table, isAsTyped: boolean) => Entry}
 */
export const setRoles = (entry, table, isAsTyped) =>
  (isAsTyped && !entry.list.pictures?.length ? setWishes(entry, columnsOf(table.roles)) : setTable(entry, table));

/**
 * Several files are one list, with a group for each.
 * @type {(files: {name: string, table: Table}[]) => Partial<Wishes> & {words: string}}
 */
export function asGroups(files) {
  const roles = ROLES.filter((role) => role === "group" || files.some(({ table }) => table.roles.includes(role)));
  const rows = files.flatMap(({ name, table }) => table.rows.map((cells) => {
    const group = name.replace(/\.\w+$/, "").replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());
    const used = roles.map((role) => cells[table.roles.indexOf(role)] || (role === "group" ? group : ""));
    return [...used, ...cells.filter((cell, column) => cell && !table.roles[column])];
  }));
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), roles.length);
  return written({ headings: null, roles: Array.from({ length: width }, (_, column) => roles[column] ?? null), rows });
}

/**
 * A file takes the list's place. The old list can be put back until the new one is changed.
 * @type {(entry: Entry, list: Partial<Wishes> & {words: string}, diagnostics: Diagnostic[]) => Entry}
 */
export function replaceList(entry, list, diagnostics) {
  const old = only(entry.list, (key) => ["words", ...CORRECTIONS].includes(key));
  const former = entry.list.words.trim() && entry.list.words !== list.words ? old : undefined;
  const listFile = { words: list.words, diagnostics, former };
  return { ...setWishes(guessAgain(entry), { ...list, sums: "" }), listFile };
}

/** @type {(entry: Entry) => Entry} */
export const putListBack = (entry) =>
  ({ ...setWishes(guessAgain(entry), entry.listFile?.former ?? {}), listFile: undefined });
