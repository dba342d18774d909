// Choosing a word's picture: an emoji that is searched for by name, or one of the list's own.

import { ask, newest, Refusal } from "./core.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { find, input, make, makeButton, onClick, part, place } from "./dom.js";
import { NO_PICTURE } from "./state/table.js";
import { addressOf, shelf, store } from "./store.js";
import { language, say } from "./text.js";

/** @type {(picture: string) => void} */
let take = () => {};

/**
 * An emoji, or a picture by its name. A file that has not been added is a question mark.
 * @type {(picture: string) => Node}
 */
export function shownAs(picture) {
  const file = shelf.pictures.get(store.entry.pictures[picture]);
  if (file) return place(make("img", ""), { src: addressOf(file), alt: "" });
  return make("span", picture ? "emoji" : "hint", /\.\w+$/.test(picture) ? "?" : picture || "+");
}

/** @param {string} picture */
function pick(picture) {
  take(picture);
  closeDialog();
}

/** @type {(picture: string, name: string) => HTMLElement} */
function offer(picture, name) {
  const button = makeButton("", () => pick(picture), "choice");
  button.append(place(make("span", "face", shownAs(picture)), { "aria-hidden": true }), make("span", "hint", name));
  return button;
}

const askMatches = newest((/** @type {import("./replies.js").EmojiSearchReply | Refusal} */ answer) => {
  const found = answer instanceof Refusal ? [] : answer.matches.map(({ emoji, name }) => offer(emoji, name));
  const own = (store.entry.list.pictures ?? []).map((name) => offer(name, name));
  const isFruitless = !found.length && input("finding-name").value.trim();
  part("finding-matches").replaceChildren(...found, ...own);
  const status = isFruitless ? say("finding-nothing") : "";
  part("finding-status").textContent = answer instanceof Refusal ? answer.message : status;
  part("finding-matches").setAttribute("aria-busy", "false");
});

function search() {
  const question = { text: input("finding-name").value, language: store.entry.draft.board.language ?? language.code };
  const isNew = askMatches([question, store.entry.list.pictures], () => ask("emoji-search", question));
  if (isNew) part("finding-matches").setAttribute("aria-busy", "true");
}

/** @type {(word: string, use: (picture: string) => void) => void} */
export function choosePicture(word, use) {
  take = use;
  input("finding-name").value = word;
  search();
  openDialog(find("finding", HTMLDialogElement));
}

input("finding-name").addEventListener("input", search);
onClick("finding-none", () => pick(NO_PICTURE));
onClick("finding-close", closeDialog);
