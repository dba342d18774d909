// Searches on the server, with progress and a way to cancel. The board stays editable meanwhile.

import { button, find, part, tell } from "./dom.js";
import { ask, inWords, send } from "./server.js";
import { commit, state } from "./store.js";

/** @import { Board } from "./store.js" */

/** @type {{cancelled: boolean} | null} */
let running = null;

/**
 * @param {"design" | "fit"} kind
 * @param {object} wish
 * @returns {Promise<Board | null>} null if it was cancelled or found nothing, which it then tells
 */
export async function search(kind, wish) {
  if (running) running.cancelled = true;
  const mine = (running = { cancelled: false });
  const bar = find("search-progress", HTMLProgressElement);
  bar.value = 0;
  part("search").hidden = false;
  tell("");
  try {
    const { id } = await ask(kind, wish);
    while (!mine.cancelled) {
      const { share, result } = await ask(`jobs/${id}`);
      bar.value = share;
      if (result && !mine.cancelled) {
        tell(inWords(result.diagnostics));
        return result.board;
      }
      await new Promise((resolve) => setTimeout(resolve, 80));
    }
    await send(`jobs/${id}`, undefined, "DELETE");
  } catch (error) {
    if (!mine.cancelled && error instanceof Error) tell(error.message);
  } finally {
    if (running === mine) part("search").hidden = true;
  }
  return null;
}

/** Places the jumps that are not pinned, and leaves all else as it is. */
async function fit() {
  if (!state.draft) return;
  const found = await search("fit", { board: state.draft.board, keep: state.draft.pins, seed: state.seed });
  // Whatever else was edited during the search is kept.
  if (found) commit({ ...state.draft, board: { ...state.draft.board, ladders: found.ladders, snakes: found.snakes } });
}

button("fit").addEventListener("click", fit);
button("another").addEventListener("click", () => {
  state.seed += 1;
  fit();
});
button("search-cancel").addEventListener("click", () => {
  if (running) running.cancelled = true;
});
