// The fewest stickers that make a printed board end in time.

import { input, make, makeButton, onClick, part, rebuild, unfold } from "./dom.js";
import { inLatinDigits, settleFields } from "./fields.js";
import { tasks } from "./fixes.js";
import { hand } from "./handing.js";
import { madeFrom } from "./saving.js";
import { startBlank } from "./starters.js";
import { markPrinted, takeFound } from "./state/commands.js";
import { playable, same } from "./state/draft.js";
import { takeBoard } from "./state/edits.js";
import { begin, settled } from "./state/work.js";
import { store } from "./store.js";
import { say } from "./text.js";

/** @import { ShortenReply } from "./replies.js" */
/** @import { Board } from "./state/draft.js" */

const SQUARES_IN_A_SHOP = 100;

/** @type {{ways: ShortenReply, owned: Board, boards: Board[]} | null} The last answer, and the boards that it is of. */
let answer = null;

/** @type {(board: Board) => boolean} */
const isAnswered = (board) => Boolean(answer?.boards.some((each) => same(each, board)));

/** @type {(owned: Board, option: number) => Promise<void>} */
async function printStickers(owned, option) {
  settleFields();
  if (!(await settled(store))) return;
  const board = playable(owned);
  const sheet = { board, option, square_mm: inLatinDigits(input("square-mm").value) };
  const pictures = store.picturesFor(store.entry, [board]);
  begin(store, {
    route: "stickers",
    name: "shortening",
    question: ({ draft, print }) => (isAnswered(draft.board) ? { ...print, ...sheet, pictures } : null),
    found(result) {
      store.actOn(store.desk, markPrinted);
      hand(madeFrom(result), "pdf");
    },
  });
}

/** @type {(ways: ShortenReply, owned: Board, option: number) => HTMLElement} */
function optionItem(ways, owned, option) {
  const way = ways.options[option];
  const print = makeButton(say("print-stickers"), () => printStickers(owned, option), "strong");
  const show = makeButton(say("use-stickers"), () => {
    takeFound(store, takeBoard, way.board);
    part("sheet").scrollIntoView({ block: "nearest" });
  });
  return make("li", "", make("p", "", way.sentence), make("div", "row", print, show));
}

/** The answer stays while its options are tried, and goes with any other change. */
export function showStickers() {
  const { ways, owned } = (isAnswered(store.entry.draft.board) && answer) || {};
  part("square-mm-field").hidden = !ways?.options.length;
  rebuild(part("stickers"), ways, () => (ways && owned ? [
    make("ul", "diagnostics", ...ways.options.map((_, option) => optionItem(ways, owned, option))),
    make("p", "hint", `${say("proof", { proof: ways.proof })} ${say("long-game")}`),
    make("p", "hint", ways.games ? say("simulated", { games: ways.games }) : ""),
  ] : []));
}

async function findStickers() {
  settleFields();
  if (!(await settled(store))) return;
  begin(store, {
    route: "shorten",
    name: "shortening",
    question: ({ draft }) => ({ board: playable(draft.board) }),
    found(/** @type {ShortenReply} */ ways) {
      const owned = store.entry.draft.board;
      answer = { ways, owned, boards: [owned, ...ways.options.map(({ board }) => board)] };
      showStickers();
      unfold("shorten");
    },
  });
}

onClick("find-stickers", findStickers);
onClick("type-owned", () => {
  settleFields();
  startBlank(SQUARES_IN_A_SHOP);
  unfold("rules");
  part("typed-jumps").focus();
});
tasks.shorten = findStickers;
