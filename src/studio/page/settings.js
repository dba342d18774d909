// The fields for the board's settings, each named by its key in the file, and those for printing. Most are built
// from the core's table of settings. Those in index.html need more than a plain field, and take their place.

import { all, find, input, make, onClick, part, rebuild, reveal } from "./dom.js";
import { fill, inLatinDigits, isTick, onSettled, settleFields } from "./fields.js";
import { shortKeyOf } from "./fixes.js";
import { settingOf, titleOf } from "./state/draft.js";
import { setPrint, setSettings } from "./state/settings.js";
import { act, setup, store } from "./store.js";
import { message, say, written } from "./text.js";

/** @import { Field } from "./fields.js" */
/** @typedef {import("./replies.js").StartReply["settings"][number]} Setting */

const POSTERS = ["1x1", "2x1", "1x2", "2x2", "3x2", "2x3", "3x3", "4x4", "5x5", "6x6"];
/** A number with no more values than this is chosen from a list. */
const FEW = 4;
const SETTING_FIELDS = "[data-key], [data-print]";

const fieldsNow = () => /** @type {Field[]} */ (all(SETTING_FIELDS));

/** @type {(setting: Setting, suffix?: string, choice?: string) => string | undefined} */
const wordsFor = ({ key }, suffix = "", choice = "") =>
  message(`setting-${key.replaceAll("_", "-")}${suffix}`, { choice });

/** @type {(setting: Setting) => string[]} */
function choicesOf({ kind, choices, least, most }) {
  if (kind === "choice") return choices;
  const count = kind === "number" ? Number(most) - Number(least) + 1 : 0;
  return count <= FEW ? Array.from({ length: count }, (_, index) => String(Number(least) + index)) : [];
}

/** @type {(setting: Setting) => Field} */
function controlFor(setting) {
  const { kind, default: usual } = setting;
  const choices = choicesOf(setting);
  if (kind === "switch") return Object.assign(make("input", ""), { type: "checkbox" });
  if (choices.length) {
    const options = choices.map((choice) => new Option(wordsFor(setting, "-choice", choice) ?? choice, choice));
    const select = make("select", "", ...(usual === null ? [new Option(say("chains-unset"), "")] : []), ...options);
    select.dataset.usual = String(usual ?? "");
    return select;
  }
  if (kind === "text" && setting.most) {
    const words = Object.assign(setting.most > 100 ? make("textarea", "") : make("input", ""), { dir: "auto" });
    words.dataset.words = "";
    return words;
  }
  const unset = typeof usual === "number" ? written(usual) : say(kind === "number" ? "to-suit" : "any");
  const placeholder = wordsFor(setting, "-example") ?? unset;
  const inputMode = kind === "number" ? "decimal" : "";
  return Object.assign(make("input", ""), { placeholder, inputMode });
}

/** @type {(setting: Setting) => HTMLElement} */
function plainField(setting) {
  const { key, section, kind } = setting;
  const field = controlFor(setting);
  if (section === "print") field.dataset.print = key;
  else field.dataset.key = section === "top" ? key : `${section}.${key}`;
  listenTo(field);
  const name = make("span", "", wordsFor(setting) ?? key);
  const isWide = "words" in field.dataset || (kind === "choice" && (name.textContent ?? "").length > 20);
  if (kind === "switch") return make("label", "tick wide", field, " ", name);
  return make("label", isWide ? "wide" : "", name, " ", field);
}

/** An element that stands for settings, but is no field, lists their keys in `data-has`. */
export function offerSettings() {
  const holders = all("[data-panel]");
  for (const holder of holders) holder.replaceChildren();
  const made = all(`${SETTING_FIELDS}, [data-look], [data-has]`)
    .flatMap((each) => shortKeyOf(each) ?? each.dataset.look ?? each.dataset.has?.split(" "));
  for (const holder of holders) {
    const isHere = (/** @type {Setting} */ { panel }) => holder.dataset.panel?.split(" ").includes(panel);
    holder.append(...setup.settings.filter((each) => isHere(each) && !made.includes(each.key)).map(plainField));
  }
}

/** The minutes that the core's table suggests for the age. */
function usualMinutes() {
  const age = parseFloat(String(store.entry.draft.board.group?.age));
  return setup.ages.findLast((row) => row.age <= age)?.minutes;
}

/** @type {(field: Field, value: unknown) => void} */
function showValue(field, value) {
  if (isTick(field)) field.checked = Boolean(value);
  // A die with the one face 4 is not the die `4`.
  else if (Array.isArray(value)) fill(field, value.length === 1 ? `[${value}]` : value.join(", "));
  else fill(field, value ?? field.dataset.usual);
}

/** @param {string} chosen may be a size that the core suggested */
function offerPosters(chosen) {
  const sizes = [...new Set([...POSTERS, chosen])];
  rebuild(find("poster", HTMLSelectElement), sizes, () => sizes.map((size) => {
    const [across, down] = size.split("x").map(Number);
    const sheets = across * down;
    return new Option(say(sheets > 1 ? "poster-size" : "poster-none", { sheets, across, down }), size);
  }));
}

/** @type {(selector: string, isShown: boolean) => void} */
function revealField(selector, isShown) {
  const label = document.querySelector(selector)?.closest("label");
  if (label) reveal(label, isShown);
}

export function showSettings() {
  const { draft, print, isSkill } = store.entry;
  const { group, rules, language = "en", digits, catalogue } = draft.board;
  const usual = usualMinutes();
  offerPosters(print.poster ?? POSTERS[0]);
  /** The suggested minutes are only shown, never stored, so they follow the age. */
  const shown = { ...draft.board, name: titleOf(draft), group: { ...group, minutes: group?.minutes ?? usual } };
  for (const field of fieldsNow()) {
    showValue(field, field.dataset.key ? settingOf(shown, field.dataset.key) : print[field.dataset.print ?? ""]);
  }
  if (usual) part("usual-minutes").textContent = say("usual-minutes", { minutes: usual });
  const isUnusual = usual !== undefined && Number(shown.group.minutes) !== usual;
  reveal(part("usual-minutes"), isUnusual, () => all("#minutes + button")[0].focus());

  revealField('[data-print="kit"]', !isSkill);
  revealField('[data-print="kit_each"]', !isSkill && print.kit && Boolean(draft.set));
  const hasOwnDigits = Boolean(catalogue) || setup.native_digits.includes(language);
  revealField('[data-key="digits"]', hasOwnDigits || digits === "native");
  for (const key of ["rival_steps", "rival_faces"]) {
    revealField(`[data-key="rules.${key}"]`, Boolean(rules?.together || rules?.rival_steps));
  }
}

/**
 * @param {string[]} ofBoard the settings that have a fault, without the group that they are in
 * @param {string[]} ofWishes those that a search has refused
 */
export function markFields(ofBoard, ofWishes) {
  for (const field of all(`${SETTING_FIELDS}, [data-wish]`)) {
    const keys = field.dataset.wish ? ofWishes : [...ofBoard, ...ofWishes.filter((key) => key !== "squares")];
    field.setAttribute("aria-invalid", String(keys.includes(shortKeyOf(field) ?? "")));
  }
}

/** @type {(field: Field) => unknown} */
function valueOf(field) {
  if (isTick(field)) return field.checked || undefined;
  if ("words" in field.dataset) return field.value || undefined;
  const text = inLatinDigits(field.value).trim();
  if (!text) return undefined;
  // Anything but a plain number goes as it was typed, for the core to read or explain.
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** @type {(field: Field) => boolean} */
const isTypedIn = (field) => !isTick(field) && !(field instanceof HTMLSelectElement);

/** @type {(field: Field) => void} */
function take(field) {
  const { key, print = "" } = field.dataset;
  if (!key) act(setPrint, { [print]: isTick(field) ? field.checked : inLatinDigits(field.value) });
  else if (field.required && !field.value.trim()) store.refresh();
  else act(setSettings, { [key]: valueOf(field) }, isTypedIn(field) ? key : undefined);
}

/** @param {Field} field */
function listenTo(field) {
  if ("words" in field.dataset) field.addEventListener("input", () => take(field));
  else if (isTypedIn(field)) onSettled(field, () => take(field));
  else field.addEventListener("change", () => take(field));
}

fieldsNow().forEach(listenTo);

for (const stepper of all(".stepper")) {
  const field = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
  field.addEventListener("focus", () => field.select());
  for (const button of stepper.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      settleFields();
      const step = Number(button.dataset.step);
      const now = parseFloat(field.value.replace(",", ".") || field.placeholder) || 0;
      const next = (step > 0 ? Math.floor(now) : Math.ceil(now)) + step;
      field.value = String(Math.max(next, Number(field.dataset.least)));
      take(field);
    });
  }
}

onClick("usual-minutes", () => act(setSettings, { "group.minutes": undefined }));
input("heat").addEventListener("change", () => store.look({ heat: input("heat").checked }));
