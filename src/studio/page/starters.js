// The boards to start from: the built-in ones, a blank one, and the first that a new visitor sees.

import { offerChoices } from "./chooser.js";
import { ask } from "./core.js";
import { closeDialog } from "./dialogs.js";
import { part } from "./dom.js";
import { complain } from "./notices.js";
import { localPaper } from "./paper.js";
import { fromBuiltIn } from "./state/designs.js";
import { newEntry, PLAIN_PRINT } from "./state/draft.js";
import { setup, store } from "./store.js";
import { language, languages, message, say } from "./text.js";

/** @import { Board, Entry } from "./state/draft.js" */

const BLANK = { squares: 30, ladders: [], snakes: [] };
/** The first screen shows this board, which is there at once, while a design would take a moment. */
const FIRST_BOARD = "age-3";
const GAME_OF_SKILL = "adders";

/** @type {(board: Board) => Board} */
const inPageLanguage = (board) => (language.code === "en" ? board : { ...board, language: language.code });

/**
 * In another language, a board's English instructions give way to the usual rules. But Adders has no usual rules.
 * @type {(name: string) => Promise<Board>}
 */
async function builtIn(name) {
  const { text = "", title = "" } = setup.boards.find((each) => each.name === name) ?? {};
  const { board } = await ask("open", new Blob([text]));
  if (language.code === "en") return board;
  const instructions = name === GAME_OF_SKILL ? say("skill-rules") : undefined;
  return inPageLanguage({ ...board, name: board.name && title, instructions });
}

/**
 * A board file cannot say that it is for the game of skill, except by having its rules.
 * @type {(board: Board) => boolean}
 */
export function isForSkill({ instructions }) {
  const opening = (text = "") => text.split("\n")[0];
  return Boolean(instructions) &&
    languages.some((each) => opening(message("page-skill-rules", {}, each)) === opening(instructions));
}

/**
 * An earlier release did not store which game an entry is for.
 * @type {(entry: Entry) => Entry}
 */
export const withGameKnown = (entry) => ({ ...entry, isSkill: entry.isSkill ?? isForSkill(entry.draft.board) });

/** @type {() => Promise<Entry>} */
export async function firstEntry() {
  const ready = await builtIn(FIRST_BOARD);
  const group = { ...ready.group, minutes: undefined };
  const board = { ...ready, name: undefined, group };
  const print = { ...PLAIN_PRINT, paper: localPaper(setup.paper) };
  return newEntry({ board, pins: [], design: { group, path: board.path, seed: 1 } }, { print });
}

/** @param {Board} board */
function startFrom(board) {
  closeDialog();
  store.showAtOnce({ ...fromBuiltIn(store.entry, board), isSkill: isForSkill(board) });
  scrollTo(0, 0);
}

/** @param {number} squares */
export const startBlank = (squares = BLANK.squares) => startFrom(inPageLanguage({ ...BLANK, squares }));

/** @type {(one: {name: string}, other: {name: string}) => number} */
const agesFirst = (one, other) => Number(other.name.startsWith("age-")) - Number(one.name.startsWith("age-"));

export function offerBuiltIn() {
  const choices = setup.boards.toSorted(agesFirst).map(({ name, title, about }) => ({
    name: title,
    about,
    drawn: async () => ({ board: await builtIn(name) }),
    choose: () => builtIn(name).then(startFrom).catch(complain),
  }));
  const drawn = () => ({ board: inPageLanguage(BLANK) });
  const blank = { name: say("blank"), about: say("about-blank"), drawn, choose: () => startBlank() };
  offerChoices(part("built-in"), [blank, ...choices]);
}
