// Work under way, with a way to cancel it, and why the last search found nothing.

import { find, make, makeButton, onClick, part, rebuild, reveal } from "./dom.js";
import { offersFor } from "./fixes.js";
import { listed } from "./notices.js";
import { begin, cancel, DESIGN, giveUp, jobsInSight } from "./state/work.js";
import { store } from "./store.js";
import { say } from "./text.js";

const TICK_MILLISECONDS = 100;

const bar = find("search-progress", HTMLProgressElement);
let timer = 0;

function showShare() {
  const [job] = jobsInSight(store);
  if (job?.share) bar.value = job.share;
  else bar.removeAttribute("value");
  clearTimeout(timer);
  if (job) timer = setTimeout(showShare, TICK_MILLISECONDS);
}

/** @type {(failure: import("./state/work.js").Failure) => HTMLElement[]} */
function explained({ wanted, diagnostics }) {
  // What is wrong with the board itself is on the screen already.
  const news = diagnostics.filter(({ message }) => !part("faults").textContent.includes(message));
  const isWorthRetrying = diagnostics.every(({ code }) => code === "page");
  const { before, entry } = store.desk;
  /** @type {[boolean, string, () => unknown][]} */
  const ways = [
    [isWorthRetrying, "try-again", () => begin(store, wanted)],
    [wanted !== DESIGN, "dismiss", () => giveUp(store)],
    [wanted === DESIGN && !entry.draft.design?.isUnmade, "keep-board", () => giveUp(store)],
    [Boolean(before && entry.draft.design?.isUnmade), "go-back", () => before && store.show(before)],
  ];
  return [
    make("ul", "diagnostics", ...news.map((each) => listed(each, offersFor(each, { isOfBoard: false })))),
    make("div", "row", ...ways.filter(([isOpen]) => isOpen).map(([, id, run]) => makeButton(say(id), run, "quiet"))),
  ];
}

export function showWork() {
  const [job] = jobsInSight(store);
  const { failure } = store;
  if (job) part("search-name").textContent = say(job.name);
  reveal(part("search"), Boolean(job));
  // The verdict's own buttons would only start another search, or disagree with the one that failed.
  reveal(part("remedies"), !job && !failure, () => (job ? part("search-cancel") : part("sentence")).focus());
  if (job) part("remedies").classList.add("outdated");
  rebuild(part("failure"), failure && [failure.asked, failure.diagnostics], () => (failure ? explained(failure) : []));
  showShare();
}

onClick("search-cancel", () => cancel(store));
