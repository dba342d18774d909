// Messages about what has just happened. Each goes at the next change, so none outlives its cause.

import { asRefusal } from "./core.js";
import { find, keepingFocus, make, makeButton, onClick, part, place, reveal } from "./dom.js";
import { listeners, store } from "./store.js";
import { say } from "./text.js";

/** @import { Diagnostic } from "./core.js" */
/** @typedef {{label: string, run: () => unknown}} Offer */

const MOST_SHOWN = 4;
const library = find("library", HTMLDialogElement);
let isJustTold = false;

/** @type {(offers: Offer[]) => HTMLElement} */
export const buttonRow = (offers) => make("div", "row", ...offers.map(({ label, run }) => makeButton(label, run)));

/** @type {(text: string) => (Node | string)[]} A fault in a file quotes what is typed there between backticks. */
const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? make("code", "", part) : part));

/** @type {(diagnostic: Diagnostic, offers: Offer[]) => HTMLElement} */
export const listed = ({ message, help, note = help }, offers) => make(
  "li", "", make("p", "", ...withCode(message)), make("p", "help", ...withCode(offers.length ? note : help)),
  buttonRow(offers),
);

/** @param {Node[]} contents */
function announce(contents) {
  hush();
  // Behind the open library, a notice would go unseen.
  if (library.open) return part("library-notice").replaceChildren(...contents);
  reveal(part("notice"), true);
  part("notice-body").replaceChildren(...contents);
}

/** @type {(message: string, ...offers: Offer[]) => void} */
export function tell(message, ...offers) {
  announce([make("p", "", message), ...(offers.length ? [buttonRow(offers)] : [])]);
  isJustTold = true;
  setTimeout(() => (isJustTold = false));
}

/**
 * Faults go under a notice that the same action raised, and otherwise take the place of any.
 * @type {(diagnostics: Diagnostic[]) => void}
 */
export function report(diagnostics) {
  const shown = part("faults").textContent + part("warnings").textContent;
  const news = diagnostics.filter(({ message }) => !shown.includes(message)).slice(0, MOST_SHOWN);
  const told = isJustTold ? [...(library.open ? part("library-notice") : part("notice-body")).children] : [];
  if (news.length) announce([...told, make("ul", "diagnostics", ...news.map((each) => listed(each, [])))]);
}

/** @type {(error: unknown) => void} */
export const complain = (error) => report(asRefusal(error).diagnostics);

export function hush() {
  reveal(part("notice"), false);
  part("notice-body").replaceChildren();
  const inLibrary = part("library-notice");
  keepingFocus(inLibrary, () => inLibrary.replaceChildren(), () => part("library-close").focus());
}

/**
 * This warning stays for as long as it is true.
 * @param {unknown} error null when storing works
 */
export function warnOfStorage(error) {
  const isNews = error !== null && part("unkept").hidden;
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const id = isFull ? "no-room-to-keep" : "storage-blocked";
  const message = say(id);
  place(part("unkept-text"), { "data-say": id }).textContent = message;
  reveal(part("unkept"), error !== null);
  if (isNews && part("unkept").getBoundingClientRect().top < 0) tell(message);
}

/** @type {Set<string>} */
const shelved = new Set();

/** Without this, a browser that is short of room may clear the shelf. It may say no now, and yes for a later board. */
function askForLastingStorage() {
  const { id } = store.entry;
  if (!shelved.has(id)) navigator.storage?.persist?.().catch(() => {});
  shelved.add(id);
}

listeners.push(({ id, values, faults, storage }) => {
  if (id) tell(say(id, values));
  else if (faults) report(faults);
  else if (storage === undefined) hush();
  else warnOfStorage(storage);
  if (storage === null) askForLastingStorage();
});

onClick("notice-close", hush);
