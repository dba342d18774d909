// A list as the core reads it: a table that can be edited, with a choice over each column.

import { ask, newest, Refusal } from "./core.js";
import { find, input, make, makeButton, onClick, part, place, rebuild } from "./dom.js";
import { fill, onSettled, settleFields } from "./fields.js";
import { listed } from "./notices.js";
import { choosePicture, shownAs } from "./finding.js";
import { setWishes } from "./state/settings.js";
import { guessAgain, isCorrected, listIn, ROLES, setLabelEach, setRoles, setTable, tableOf } from "./state/table.js";
import { act, store } from "./store.js";
import { language, say } from "./text.js";

/** @import { Diagnostic } from "./core.js" */
/** @import { Role, TableReply } from "./replies.js" */
/** @import { Table } from "./state/table.js" */

/** More would make typing slow. The rest are changed in the text. */
const MOST_ROWS = 200;

const grid = find("list-table", HTMLTableElement);
const each = find("list-each", HTMLSelectElement);

/** @type {TableReply | null} */
let reading = null;
/** @type {Diagnostic[]} */
let diagnostics = [];
/** @type {Table} The reading, with any edits that the core has yet to read. */
let table = { headings: null, roles: [], rows: [] };

const askTable = newest((/** @type {TableReply | Refusal | null} */ answer) => {
  reading = answer instanceof Refusal ? null : answer;
  diagnostics = answer?.diagnostics ?? [];
  if (reading) table = withFoundColumns(reading);
  part("list-reading").setAttribute("aria-busy", "false");
  store.refresh();
});

/**
 * Answers that were worked out, and pictures that were found, are in no column of the text. They get one here.
 * @type {(reply: TableReply) => Table}
 */
function withFoundColumns(reply) {
  /** @type {Partial<Record<Role, unknown>>} */
  const has = { answer: reply.rows.some(({ answer }) => answer), picture: store.entry.list.find_pictures };
  const found = ROLES.filter((role) => has[role] && !reply.roles.includes(role));
  return { ...tableOf(reply), roles: [...reply.roles, ...found] };
}

/** @type {(changes: Partial<Table>) => void} */
function change(changes) {
  table = { ...table, ...changes };
  act(setTable, table);
}

/** @type {(row: number, column: number, text: string) => void} */
function setCell(row, column, text) {
  const cells = table.roles.map((_, each) => (each === column ? text : (table.rows[row]?.[each] ?? "")));
  if (text !== (table.rows[row]?.[column] ?? "")) change({ rows: table.rows.toSpliced(row, 1, cells) });
}

/**
 * Whether the text has the table's own columns. It has not if they were added, or if it has a column for each group.
 * @type {(width: number) => boolean}
 */
const isAsTyped = (width) =>
  reading?.label_each === "row" && reading.roles.length === width && !reading.roles.includes("group");

/**
 * The column that had the role gets this one's in exchange.
 * @type {(column: number, role: Role | null) => void}
 */
function giveRole(column, role) {
  const roles = table.roles.map((own, each) =>
    (each === column ? role : own && own === role ? table.roles[column] : own));
  table = { ...table, roles };
  act(setRoles, table, isAsTyped(roles.length));
}

/** @type {(role: Role | null, column: number) => HTMLElement} */
function head(role, column) {
  const options = [...ROLES, null].map((each) =>
    new Option(say(`list-role-${each ?? "none"}`), each ?? "", false, each === role));
  const choice = make("select", "", ...options);
  choice.ariaLabel = say("list-column", { column: column + 1 });
  choice.addEventListener("change", () => giveRole(column, ROLES.find((each) => each === choice.value) ?? null));
  const cell = make("th", role ?? "unused", choice, make("span", "hint"));
  cell.scope = "col";
  return cell;
}

/** @type {(row: number, column: number) => HTMLElement} */
function field(row, column) {
  const typed = make("input", "");
  place(typed, { dir: "auto", spellcheck: false, autocapitalize: "none", enterkeyhint: "next" });
  onSettled(typed, () => setCell(row, column, typed.value), { waitsForEnd: true });
  typed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // It would send the form, and design the boards.
    event.preventDefault();
    settleFields();
    grid.tBodies[0].rows[row + 1]?.cells[column].querySelector("input")?.focus();
  });
  return typed;
}

/** @type {(row: number, column: number) => HTMLElement} */
const pictureButton = (row, column) =>
  makeButton("", () => choosePicture(reading?.rows[row]?.text ?? "", (picture) => setCell(row, column, picture)));

/** @type {(row: number) => HTMLElement} */
function line(row) {
  const cells = table.roles.map((role, column) => {
    const control = role === "picture" ? pictureButton(row, column) : field(row, column);
    control.ariaLabel = say(role === "picture" ? "list-picture" : "list-cell", { row: row + 1, column: column + 1 });
    return make("td", role ?? "unused", control);
  });
  const remove = makeButton("×", () => change({ rows: table.rows.toSpliced(row, 1) }), "icon");
  remove.ariaLabel = say("list-remove-row", { row: row + 1 });
  return make("tr", "", ...cells, make("td", "remove", remove));
}

/** Rows are filled in place, and never built again, so that no typing or focus is lost. The last is for a new word. */
function showRows() {
  const body = grid.tBodies[0];
  const count = Math.min(table.rows.length + 1, MOST_ROWS);
  while (body.rows.length > count) body.deleteRow(-1);
  while (body.rows.length < count) body.append(line(body.rows.length));
  for (const [row, { cells, classList }] of [...body.rows].entries()) {
    const read = reading?.rows[row];
    const isNew = row === table.rows.length;
    classList.toggle("new", isNew);
    for (const [column, role] of table.roles.entries()) {
      const control = cells[column].children[0];
      const picture = read?.image ?? read?.emoji ?? "";
      if (control instanceof HTMLInputElement) {
        fill(control, table.rows[row]?.[column]);
        const invitation = isNew && role === "word" ? say("list-new-row") : "";
        control.placeholder = role === "answer" ? (read?.answer ?? "") : invitation;
      } else rebuild(control, [picture, store.entry.pictures[picture]], () => [shownAs(picture)]);
    }
  }
}

function showGrid() {
  const heads = grid.rows[0];
  const focused = [...heads.querySelectorAll("select")].findIndex((choice) => choice === document.activeElement);
  rebuild(heads, table.roles, () => {
    grid.tBodies[0].replaceChildren();
    return [...table.roles.map(head), make("td", "remove")];
  });
  heads.querySelectorAll("select")[focused]?.focus({ preventScroll: true });
  heads.querySelectorAll(".hint").forEach((hint, column) => (hint.textContent = table.headings?.[column] ?? ""));
  showRows();
  const more = table.rows.length - MOST_ROWS;
  part("list-more").textContent = more > 0 ? say("list-more-rows", { count: more }) : "";
}

/** @type {() => Role | undefined} */
const missingRole = () => ROLES.find((role) => role !== "picture" && !table.roles.includes(role));

export function showTable() {
  const { list, listFile, draft } = store.entry;
  const question = { ...listIn(list), language: draft.board.language ?? language.code };
  const isEmpty = Boolean(list.sums) || (!list.words.trim() && !list.pictures?.length);
  const asking = async () => (isEmpty ? null : ask("table", question));
  if (askTable(isEmpty || [question, language.code], asking)) part("list-reading").setAttribute("aria-busy", "true");
  const said = [...(listFile?.words === list.words ? listFile.diagnostics : []), ...diagnostics];
  rebuild(part("list-warnings"), said, () => said.map((one) => place(listed(one, []), { class: one.severity })));
  part("list-reading").hidden = part("list-choices").hidden = !reading;
  part("list-guess").hidden = !isCorrected(list) || isEmpty;
  if (!reading) return;
  rebuild(part("list-sentence"), reading.sentence, () => [reading?.sentence ?? ""]);
  fill(each, list.label_each || reading.label_each);
  input("list-headings").checked = list.headings ? list.headings === "yes" : Boolean(reading.headings);
  part("list-add-column").hidden = !missingRole();
  showGrid();
}

each.addEventListener("change", () => act(setLabelEach, each.value));
input("list-headings").addEventListener("change", () =>
  act(setWishes, { headings: input("list-headings").checked ? "yes" : "no" }));
onClick("list-guess", () => act(guessAgain));
onClick("list-add-column", () => change({ roles: [...table.roles, missingRole() ?? null] }));
