// Starts the page, and switches between the first screen and the editor.

import { paint } from "./canvas.js";
import { button, input, part, tell } from "./dom.js";
import { refresh } from "./figures.js";
import { offerBoards } from "./files.js";
import { showSquare } from "./inspector.js";
import { search } from "./searches.js";
import { ask } from "./server.js";
import { showSettings } from "./settings.js";
import { changed, commit, keepPicture, redo, restore, state, undo, watch } from "./store.js";

/** @param {boolean} editing */
function showEditor(editing) {
  for (const id of ["editor", "tools", "save-pdf"]) part(id).hidden = !editing;
  part("welcome").hidden = editing;
  button("welcome-back").hidden = !state.draft;
}

/** @param {import("./store.js").Board} board the one before it can be had back with Undo */
function begin(board) {
  Object.assign(state, { selected: 1, seed: 1 });
  commit({ board, pins: [] });
  showEditor(true);
}

/** @param {{age: number, minutes: number}[]} ages */
function welcome(ages) {
  const suggestMinutes = () => {
    input("welcome-minutes").value = String((ages.findLast(({ age }) => age <= input("welcome-age").valueAsNumber) ?? ages[0]).minutes);
  };
  suggestMinutes();
  input("welcome-age").addEventListener("input", suggestMinutes);
  input("welcome-minutes").addEventListener("input", () => input("welcome-age").removeEventListener("input", suggestMinutes));
  part("welcome").addEventListener("submit", async (event) => {
    event.preventDefault();
    const group = Object.fromEntries(["age", "players", "minutes"].map((key) => [key, input(`welcome-${key}`).valueAsNumber]));
    const board = await search("design", { group });
    if (board) begin(board);
  });
}

function showHistory() {
  button("undo").disabled = !state.past.length;
  button("redo").disabled = !state.future.length;
}

async function start() {
  const [setup] = await Promise.all([ask("start"), restore()]);
  state.print.paper ||= setup.paper;
  [refresh, paint, showSquare, showSettings, showHistory].forEach(watch);
  welcome(setup.ages);
  offerBoards(setup.boards, begin);
  for (const [name, png] of Object.entries(setup.pictures)) await keepPicture(name, png);
  // The board on the command line opens once. After that, a reload keeps the edits to it.
  if (setup.board && state.given !== JSON.stringify(setup.board)) {
    state.given = JSON.stringify(setup.board);
    begin(setup.board);
  }
  changed();
  showEditor(Boolean(state.draft));
}

button("new").addEventListener("click", () => showEditor(false));
button("welcome-back").addEventListener("click", () => showEditor(true));
button("undo").addEventListener("click", undo);
button("redo").addEventListener("click", redo);
button("notice-close").addEventListener("click", () => tell(""));

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches("input:not([type=checkbox]), textarea");
  if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});

start().catch((error) => tell(error.message));
