// Opening boards, and saving them.

import { button, find, input, make, part, tell } from "./dom.js";
import { ask, inWords, Refusal, send } from "./server.js";
import { keepPicture, state, withPictures } from "./store.js";

/** @import { Board } from "./store.js" */

const dialog = find("open", HTMLDialogElement);

/** @type {(file: File, name: string) => Promise<void>} */
export const uploadPicture = async (file, name) => keepPicture(name, (await ask("picture", file)).png);

/**
 * @param {{name: string, about: string, text: string}[]} shelf the built-in boards
 * @param {(board: Board) => void} begin
 */
export function offerBoards(shelf, begin) {
  /** @type {(file: Blob, beside?: File[]) => Promise<void>} */
  async function open(file, beside = []) {
    try {
      const { board, diagnostics } = await ask("open", file);
      for (const label of /** @type {any[]} */ (Object.values(board.labels ?? {}))) {
        const picture = beside.find((each) => each.name === label.image?.split(/[\\/]/).pop());
        if (picture) await uploadPicture(picture, label.image);
      }
      dialog.close();
      begin(board);
      tell(inWords(diagnostics));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const lines = error.diagnostics.map((each) => (each.line ? { ...each, message: `Line ${each.line}: ${each.message}` } : each));
      part("open-error").textContent = inWords(lines);
    }
  }

  part("shelf").replaceChildren(...shelf.map(({ name, about, text }) => {
    const choice = make("button", "", make("b", "", name), make("span", "hint", about));
    choice.addEventListener("click", () => open(new Blob([text])));
    return choice;
  }));
  button("open-pasted").addEventListener("click", () => open(new Blob([find("open-text", HTMLTextAreaElement).value])));
  input("open-file").addEventListener("change", async () => {
    const files = [...(input("open-file").files ?? [])];
    if (files.length) await open(files.find((file) => !file.type.startsWith("image/")) ?? files[0], files);
    input("open-file").value = "";
  });
}

for (const id of ["show-open", "welcome-open"]) {
  button(id).addEventListener("click", () => {
    part("open-error").textContent = "";
    dialog.showModal();
  });
}
button("open-close").addEventListener("click", () => dialog.close());

/** @type {(format: string) => Promise<void>} */
async function download(format) {
  if (!state.draft) return;
  const response = await send("download", { ...withPictures(state.draft.board), ...state.print, format });
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? `board.${format}`);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

for (const format of ["pdf", "svg", "yaml"]) {
  button(`save-${format}`).addEventListener("click", () => download(format).catch((error) => tell(error.message)));
}
