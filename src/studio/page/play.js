// What a board is like to play: how long it lasts, its ups and downs, and the practice that it gives.

import { plot } from "./curve.js";
import { make, part, rebuild } from "./dom.js";
import { offerOf } from "./fixes.js";
import { buttonRow } from "./notices.js";
import { remarksOf } from "./state/draft.js";
import { store } from "./store.js";
import { percentOf, say } from "./text.js";

/** @typedef {import("./replies.js").FiguresReply} Figures */

/** @type {(number: number) => number} */
const tenths = (number) => Math.round(10 * number) / 10;

/** @type {(figures: Figures) => string} */
function practiceOf({ practice, different_labels: all }) {
  if (!practice) return "";
  const [tasks, met] = [practice.tasks_per_player, practice.distinct_per_player ?? 0].map(Math.round);
  return say("practice", { tasks, met, all });
}

/** @type {(figures: Figures) => string[]} */
function factsOf(figures) {
  const { jumps, no_climb: noClimb, halfway, games_in_budget: games } = figures;
  const [climbs, slides] = [figures.climbs_per_player, figures.slides_per_player].map(tenths);
  return [
    jumps.length && say("ups-and-downs", { climbs, slides }),
    climbs && noClimb !== null && say("no-climb", { percent: percentOf(noClimb) }),
    halfway && say("leader-loses", { percent: percentOf(halfway.leader_loses) }),
    games && games > 1 && say("games-fit", { games }),
  ].filter((fact) => typeof fact === "string");
}

/** @param {Figures | null} figures */
export function showPlay(figures) {
  part("figures").hidden = !figures;
  part("practice").textContent = figures ? practiceOf(figures) : "";
  if (!figures) return;
  part("typical").textContent = say("about-minutes", { minutes: figures.typical_minutes });
  part("long").textContent = say("about-minutes", { minutes: figures.long_minutes });
  part("caveat").textContent = say("caveat", { seconds: figures.minutes.seconds_per_roll });
  plot(figures.curve, figures.verdict?.budget_minutes);
  const facts = factsOf(figures);
  rebuild(part("facts"), facts, () => facts.map((fact) => make("li", "", fact)));
  const { fixes } = remarksOf(store.entry.draft);
  rebuild(part("longer"), fixes, () => (fixes.length ? [buttonRow(fixes.map(offerOf))] : []));
}
