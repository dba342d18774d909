// How the board looks and speaks. The core lists the values of each setting that is chosen from pictures.

import { markChoice, offerChoices, redrawChoices } from "./chooser.js";
import { all, find, input, onClick, onFiles } from "./dom.js";
import { fill } from "./fields.js";
import { setPath } from "./state/commands.js";
import { same, settingOf } from "./state/draft.js";
import { setSettings } from "./state/settings.js";
import { work } from "./state/work.js";
import { act, setup, store } from "./store.js";
import { message, say, written } from "./text.js";

/** Small, so that its parts can be made out in a small picture. */
const SAMPLE = { squares: 12, columns: 3, ladders: [[3, 9]], snakes: [[11, 4]], instructions: " " };
/** A trail needs a few more squares to wind. */
const WINDING = { squares: 18, ladders: [[3, 10]], snakes: [[16, 8]], instructions: " " };
/** A picture of the numbers shows a few squares, and nothing else. */
const NUMBERED = { squares: 9, columns: 3, theme: undefined, world: undefined, path: "zigzag" };

const holders = all("[data-look]").map((holder) => ({ holder, key: holder.dataset.look ?? "" }));
const languageField = find("board-language", HTMLSelectElement);
const ownLanguage = find("own-language", HTMLOptionElement);

/** @type {Map<string, object>} What the pictures of each setting show now. */
const pictured = new Map();

/** @type {(key: string) => unknown[]} */
const valuesOf = (key) => Reflect.get(setup.looks, key);

/** @type {(key: string) => boolean} */
const isOfNumbers = (key) => key === "numbers" || key === "count_by";

/**
 * Each picture shows the other looks as they are chosen.
 * @type {(key: string, value?: unknown) => object}
 */
function sampleFor(key, value) {
  const { theme, world, path, colour, language, digits, catalogue } = store.entry.draft.board;
  const looks = { theme, world, path, colour, language, digits, catalogue, [key]: value };
  return { ...looks, ...(isOfNumbers(key) ? NUMBERED : looks.path === "trail" ? WINDING : SAMPLE) };
}

/** @type {(key: string, value: unknown) => string} */
function nameOf(key, value) {
  if (typeof value === "string") return message(`setting-${key}-choice`, { choice: value }) ?? value;
  if (typeof value !== "number") return say(value ? "colour-true" : "colour-false");
  return `${(value < 10 ? [1, 2, 3] : [1, 2]).map((step) => written(step * value)).join(", ")}…`;
}

export function offerLooks() {
  for (const { holder, key } of holders) {
    offerChoices(holder, valuesOf(key).map((value) => ({
      name: nameOf(key, value),
      isCropped: isOfNumbers(key),
      drawn() {
        const board = /** @type {import("./state/draft.js").Board} */ (sampleFor(key, value));
        return { board, pictures: store.picturesFor(store.entry, [board]), orientation: "portrait" };
      },
      choose: () => (key === "path" ? setPath(store, value) : act(setSettings, { [key]: value })),
    })));
  }
}

function showLanguage() {
  const { language = "en", catalogue } = store.entry.draft.board;
  Object.assign(ownLanguage, { value: catalogue ? language : "", text: language, hidden: !catalogue });
  fill(languageField, language);
}

/** The first value of each is its default. */
export function showLooks() {
  for (const { holder, key } of holders) {
    const values = valuesOf(key);
    const chosen = settingOf(store.entry.draft.board, key) ?? values[0];
    markChoice(holder, values.findIndex((value) => value === chosen));
    if (!same(pictured.get(key), sampleFor(key))) redrawChoices(holder);
    pictured.set(key, sampleFor(key));
  }
  showLanguage();
}

languageField.addEventListener("change", () => {
  act(setSettings, { language: languageField.value, catalogue: undefined });
});
onClick("choose-language", () => input("language-file").click());
onFiles("language-file", ([file]) => work(store, "reading-files", () => file.text(), (catalogue, desk) => {
  store.actOn(desk, setSettings, { language: file.name, catalogue });
}));
