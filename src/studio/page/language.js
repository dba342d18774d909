// Chooses the page's language, and puts its sentences where index.html names them.

import { ask } from "./core.js";
import { all, find } from "./dom.js";
import { language, languages, say, speak } from "./text.js";

/** @import { Language } from "./text.js" */

const KEY = "rungs-studio-language";
const ATTRIBUTES = { sayLabel: "aria-label", sayTitle: "title", sayEmpty: "placeholder", sayAlt: "alt" };

const field = find("page-language", HTMLSelectElement);

/** @param {ParentNode} within */
export function translate(within) {
  for (const element of within.querySelectorAll("*")) {
    if (!(element instanceof HTMLElement || element instanceof SVGElement)) continue;
    if (element.dataset.say) element.textContent = say(element.dataset.say);
    for (const [name, attribute] of Object.entries(ATTRIBUTES)) {
      const id = element.dataset[name];
      if (id) element.setAttribute(attribute, say(id));
    }
  }
}

/**
 * @param {string[]} wanted such as `pt-BR`, the best first
 * @param {Language[]} among
 */
function use(wanted, among = languages) {
  const codes = [...wanted, "en"].map((each) => each.toLowerCase().split("-")[0]);
  speak(among, codes.flatMap((code) => among.filter((each) => each.code === code))[0]);
  Object.assign(document.documentElement, { lang: language.code, dir: language.right_to_left ? "rtl" : "ltr" });
  document.title = `Rungs: ${say("tagline")}`;
  for (const note of all(".if-translated")) note.hidden = language.code === "en";
  translate(document);
}

/** @type {() => string} */
function remembered() {
  try {
    return localStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

/** @type {(select: HTMLSelectElement) => void} */
export function offerLanguages(select) {
  select.prepend(...languages.map(({ code, name }) => Object.assign(new Option(name, code), { lang: code })));
}

/** @param {(before: string) => void} whenChanged gets the code of the language that was left */
export async function startLanguage(whenChanged) {
  use([remembered(), ...navigator.languages], await ask("catalogues"));
  offerLanguages(field);
  field.value = language.code;
  field.addEventListener("change", () => {
    const before = language.code;
    use([field.value]);
    whenChanged(before);
    try {
      localStorage.setItem(KEY, language.code);
    } catch {
      // The page says already that this browser keeps nothing.
    }
  });
}
