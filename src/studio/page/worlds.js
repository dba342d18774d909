// The worlds, as one screen of pictures. Files that are dropped there, or chosen, make a world of one's own.

import { markChoice, offerChoices } from "./chooser.js";
import { input, onClick, onFiles, part } from "./dom.js";
import { setSettings } from "./state/settings.js";
import { addToWorld, lastOwnWorld } from "./state/worlds.js";
import { act, setup, store } from "./store.js";
import { language, message, say } from "./text.js";

/** @import { Board } from "./state/draft.js" */
/** @typedef {Pick<Board, "theme" | "world">} Chosen */

/** @type {Chosen | undefined} The world of one's own that is on offer. */
let offered;

/** @type {(board: Chosen) => import("./replies.js").BuiltInWorld} */
const builtIn = ({ theme }) => setup.worlds.find((each) => each.theme === theme) ?? setup.worlds[0];

/** @type {(jump: number[], board: Chosen) => string} */
export function jumpName([from, to], board) {
  const { up = "", down = "" } = board.world ?? builtIn(board);
  return say("jump", { way: say(to > from ? "way-up" : "way-down", { up, down }), from, to });
}

/** @type {(board: Chosen) => string} What a board with no name of its own is called. */
export function usualTitle(board) {
  const titles = (board.world ? board.world.title : builtIn(board).titles) ?? {};
  return titles[language.code] ?? titles.any ?? message("title") ?? "";
}

/** @type {(name: string, chosen: Chosen) => import("./chooser.js").Choice} */
function choice(name, { theme, world }) {
  const board = { squares: 4, ladders: [], snakes: [], theme, world };
  return {
    name,
    route: "world-card",
    drawn: () => ({ board, pictures: store.picturesFor(store.entry, [board]) }),
    choose: () => act(setSettings, { theme, world }),
  };
}

export function offerWorlds() {
  const choices = setup.worlds.map(({ theme, names }) => choice(names[language.code] ?? theme, { theme }));
  const names = offered?.world?.name ?? {};
  if (offered) choices.push(choice(names[language.code] ?? names.any ?? say("own-world"), offered));
  offerChoices(part("worlds"), choices);
}

export function showWorlds() {
  const own = lastOwnWorld(store.entry);
  if (own?.world !== offered?.world) {
    offered = own;
    offerWorlds();
  }
  const { board } = store.entry.draft;
  markChoice(part("worlds"), board.world ? setup.worlds.length : setup.worlds.indexOf(builtIn(board)));
}

onClick("choose-world-files", () => input("world-files").click());
onFiles("world-files", (files) => addToWorld(store, files));
