// A teacher's list: its files and pictures, and dealing it over the board on the screen.

import { find, input, make, makeButton, onClick, onFiles, part, place, rebuild } from "./dom.js";
import { settleFields } from "./fields.js";
import { addToList, deal } from "./state/commands.js";
import { setWishes } from "./state/settings.js";
import { guessAgain, putListBack } from "./state/table.js";
import { act, addressOf, shelf, store } from "./store.js";
import { say } from "./text.js";

/** @type {(name: string) => HTMLElement} */
function thumbnail(name) {
  const remove = () => act(setWishes, { pictures: store.entry.list.pictures?.filter((each) => each !== name) });
  const button = makeButton("", remove, "thumbnail");
  const src = addressOf(shelf.pictures.get(store.entry.pictures[name]));
  button.setAttribute("aria-label", say("remove-picture", { name }));
  button.append(place(make("img", ""), { src, alt: "" }));
  return button;
}

export function showList() {
  const { pictures, list, listFile, draft } = store.entry;
  const listed = list.pictures ?? [];
  part("own-list").hidden = Boolean(list.sums);
  part("up-to-field").hidden = !list.sums;
  part("tables-field").hidden = !["times", "divide"].includes(list.sums ?? "");
  part("list-back").hidden = !listFile?.former || listFile.words !== list.words;
  part("deal").textContent = say(draft.set ? "deal-set" : "deal");
  rebuild(part("list-pictures"), listed.map((name) => [name, pictures[name]]), () => listed.map(thumbnail));
}

part("list-words").addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData ?? new DataTransfer();
  // A spreadsheet offers a picture of its cells along with their text.
  if (files.length && !types.includes("text/plain")) addToList(store, [...files]);
});

// Corrections that were made for one list would misread the next.
const text = find("list-words", HTMLTextAreaElement);
text.addEventListener("beforeinput", () => {
  if (text.selectionEnd - text.selectionStart >= text.value.trim().length) act(guessAgain);
});

onClick("list-back", () => act(putListBack));
onClick("list-files", () => input("list-file").click());
onFiles("list-file", (files) => addToList(store, files));
onClick("deal", () => {
  settleFields();
  deal(store);
  part("sheet").scrollIntoView({ block: "nearest" });
});
