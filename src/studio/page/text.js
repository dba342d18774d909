// The page's sentences, from each language's Fluent catalogue.

import { FluentBundle, FluentResource } from "./vendor/fluent.js";

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{code: string, name: string, right_to_left: boolean, source: string}} Language */

/** @type {Language[]} English is first. */
export let languages = [];
/** @type {Language} */
export let language = { code: "en", name: "", right_to_left: false, source: "" };

/** @type {Map<Language, FluentBundle>} */
const bundles = new Map();

/** The page's fields take Latin digits, so its sentences have them too. */
const localeOf = ({ code } = language) => `${code}-u-nu-latn`;

/** @type {(all: Language[], chosen: Language) => void} */
export function speak(all, chosen) {
  [languages, language] = [all, chosen];
}

/** @param {Language} spoken */
function bundleOf(spoken) {
  const known = bundles.get(spoken);
  if (known) return known;
  // A name in Latin letters must not reorder the sentence round it.
  const bundle = new FluentBundle(localeOf(spoken), { useIsolating: spoken.right_to_left });
  bundle.addResource(new FluentResource(spoken.source));
  bundles.set(spoken, bundle);
  return bundle;
}

/**
 * Any message, by its whole id. One that a language lacks is in English.
 * @type {(id: string, values?: Values, spoken?: Language) => string | undefined}
 */
export function message(id, values = {}, spoken = language) {
  const bundle = [spoken, languages[0] ?? spoken].map(bundleOf).find((each) => each.getMessage(id)?.value);
  return bundle?.formatPattern(bundle.getMessage(id)?.value, { where: "page", ...values }, []);
}

/**
 * One of the `page-` messages.
 * @type {(id: string, values?: Values) => string}
 */
export const say = (id, values) => message(`page-${id}`, values) ?? id;

/** @type {(value: number) => string} */
export const written = (value) => value.toLocaleString(localeOf());

/**
 * It claims 0 or 100 only when that is so.
 * @type {(chance: number) => number}
 */
export const percentOf = (chance) => (chance % 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance);

/**
 * The order of day and month goes by country, which only the browser's own language names.
 * @param {number} time
 */
export function when(time) {
  const locale = navigator.languages.find((each) => each.split("-")[0] === language.code) ?? language.code;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short", numberingSystem: "latn" });
}
