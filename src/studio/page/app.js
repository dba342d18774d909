// Starts the page, and chooses the board that it opens with.

import { paint } from "./canvas.js";
import { asRefusal, connect } from "./core.js";
import "./dock.js";
import { all, find, part } from "./dom.js";
import "./dropping.js";
import { letterPage, restoreFonts } from "./fonts.js";
import "./gestures.js";
import { showHistory } from "./history.js";
import { showSquare } from "./inspector.js";
import { showTypedJumps } from "./jumps.js";
import { offerLanguages, startLanguage } from "./language.js";
import "./library.js";
import { showList } from "./lists.js";
import { offerLooks, showLooks } from "./looks.js";
import { showMaking } from "./making.js";
import { complain, hush, warnOfStorage } from "./notices.js";
import { showFile } from "./opening.js";
import { showPlaying } from "./playing.js";
import { showPortraits } from "./portraits.js";
import { showWork } from "./progress.js";
import "./saving.js";
import { offerSettings, showSettings } from "./settings.js";
import { showStickers } from "./shorten.js";
import { firstEntry, offerBuiltIn, withGameKnown } from "./starters.js";
import { followLanguage } from "./state/designs.js";
import { migrate } from "./state/migrate.js";
import { act, askForSetup, setup, shelf, store } from "./store.js";
import { showTable } from "./table.js";
import { language } from "./text.js";
import { askAfresh, showVerdict } from "./verdict.js";
import { showWishes } from "./wishes.js";
import { offerWorlds, showWorlds } from "./worlds.js";

/** Each builds some of the page's choices, at the start and for each new language. */
const OFFERS = [
  offerWorlds, offerSettings,
  offerLooks,
  offerBuiltIn,
];

/** Each shows one part of the state, after every change. */
const VIEWS = [
  showWorlds, askAfresh,
  paint,
  showSquare,
  showSettings,
  showPlaying,
  showLooks,
  showPortraits,
  showMaking,
  showWishes,
  showList,
  showTable,
  showTypedJumps,
  showStickers,
  showWork,
  showVerdict,
  showHistory,
];

async function showFirstBoard() {
  const { entry, isSameRun } = await store.resume();
  await store.show(entry ? withGameKnown(entry) : await firstEntry());
  if (setup.board && !isSameRun) await showFile({ boards: setup.set, pictures: setup.pictures });
}

/** @param {boolean} isInert nothing can be changed until there is a board to change */
function freeze(isInert) {
  for (const element of all("header, #group, #desk .row, #panels, #verdict")) element.inert = isInert;
}

/** @param {string} before the code of the language that was left */
async function changeLanguage(before) {
  hush();
  act(followLanguage, before, language.code);
  part("panels").setAttribute("aria-busy", "true");
  await askForSetup().catch(complain);
  part("panels").removeAttribute("aria-busy");
  for (const offer of OFFERS) offer();
  store.refresh();
}

/** @param {import("./core.js").Link} link */
export async function start(link) {
  connect(link);
  freeze(true);
  try {
    await startLanguage(changeLanguage);
    offerLanguages(find("board-language", HTMLSelectElement));
    const storage = shelf.check().then(() => migrate(shelf)).catch(warnOfStorage);
    await askForSetup();
    // The system's lettering will do if this fails.
    letterPage().catch(() => {});
    await Promise.all([storage, restoreFonts()]);
    for (const offer of OFFERS) offer();
    for (const view of VIEWS) store.watch(view);
    await showFirstBoard();
    freeze(false);
  } catch (error) {
    const [{ message, help }] = asRefusal(error).diagnostics;
    part("undrawn").textContent = `${message} ${help}`;
  }
}

// A picture that is still being read, or work that the browser will not store, is all that leaving can lose.
addEventListener("beforeunload", (event) => {
  const isReading = store.jobs.some(({ name }) => name.startsWith("reading"));
  if (isReading || (store.hasUnstored && !part("unkept").hidden)) event.preventDefault();
});
