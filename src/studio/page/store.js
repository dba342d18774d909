// This tab's store, joined to the browser. The state itself is in `state/`, which knows nothing of the page.

import { ask, search } from "./core.js";
import { settleFields } from "./fields.js";
import { Shelf } from "./state/shelf.js";
import { Store } from "./state/store.js";
import { follow } from "./state/work.js";

/** @import { StartReply } from "./replies.js" */
/** @import { Entry } from "./state/draft.js" */
/** @import { News } from "./state/store.js" */

/** @type {((news: News) => void)[]} */
export const listeners = [];

export const shelf = new Shelf(() => indexedDB);
export const store = new Store({
  core: { ask, search },
  shelf,
  tab: () => sessionStorage,
  announce: (news) => listeners.forEach((listener) => listener(news)),
});
store.watch(() => follow(store));

/** @type {StartReply} What the core says when the page starts. */
export let setup;

/** Its names and descriptions are in the page's language, so it is asked again when that changes. */
export async function askForSetup() {
  setup = await ask("start");
  store.run = setup.run;
}

/** @type {<Given extends unknown[]>(action: (entry: Entry, ...given: Given) => Entry, ...given: Given) => void} */
export const act = (action, ...given) => store.act(action, ...given);

/** @param {number} square 0 closes the panel */
export function select(square) {
  settleFields();
  store.look({ selected: square, isPicking: false });
}

/** @type {(file: string | undefined) => string} The address of a picture in base64. */
export const addressOf = (file = "") => `data:image/${file.startsWith("/9j/") ? "jpeg" : "png"};base64,${file}`;
