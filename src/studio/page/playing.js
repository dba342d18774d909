// How the game is played, and by whom: the pictures on the first screen, and the list of players with their chances.

import { all, find, make, makeButton, onClick, part, place, rebuild, reveal } from "./dom.js";
import { fill, inLatinDigits, onSettled, settleFields } from "./fields.js";
import { isBehind } from "./state/draft.js";
import { goFirst, removeSeat, setMove, setSeat, setTogether, USUAL_TEAM_WINS, wishToWin } from "./state/playing.js";
import { seatsOf } from "./state/seats.js";
import { setSettings } from "./state/settings.js";
import { act, store } from "./store.js";
import { percentOf, say } from "./text.js";
import { latest } from "./verdict.js";

/** @import { Seat } from "./state/draft.js" */

const FIRST_SEAT_WINS = ["", "50", "60", "70", "80", "90"];
const TEAM_WINS = ["50", "65", USUAL_TEAM_WINS, "90", "100"];

const winsField = find("wins", HTMLSelectElement);

/** @type {Record<string, {choose: () => void, isChosen: (rules: Record<string, unknown>) => boolean}>} */
const WAYS = {
  count: { choose: () => act(setMove, "count"), isChosen: ({ move }) => move !== "match" },
  match: { choose: () => act(setMove, "match"), isChosen: ({ move }) => move === "match" },
  race: { choose: () => setTogether(store, false), isChosen: ({ together }) => !together },
  together: { choose: () => setTogether(store, true), isChosen: ({ together }) => Boolean(together) },
};

/** @type {(seat: Seat, index: number) => string} */
const nameOf = ({ name }, index) => name || say("player", { number: index + 1 });

/** @type {(index: number, key: "name" | "age" | "head_start") => HTMLElement} */
function seatField(index, key) {
  const field = make("input", "");
  field.dataset.seat = key;
  if (key === "name") {
    Object.assign(field, { dir: "auto", maxLength: 40, placeholder: nameOf({}, index), autocomplete: "off" });
    field.addEventListener("input", () => act(setSeat, index, { name: field.value || undefined }, `seat-${index}`));
  } else {
    Object.assign(field, { inputMode: "decimal", placeholder: key === "age" ? say("grown-up") : "–" });
    onSettled(field, () => {
      const typed = inLatinDigits(field.value).trim();
      act(setSeat, index, { [key]: typed ? Number(typed) || typed : undefined });
    });
  }
  return make("label", key, make("span", "", say(`seat-${key.replace("_", "-")}`)), " ", field);
}

/** @type {(index: number, isAlone: boolean) => HTMLElement} */
function seatRow(index, isAlone) {
  /** @type {(action: typeof goFirst) => () => void} */
  const on = (action) => () => {
    settleFields();
    act(action, index);
  };
  const remove = Object.assign(makeButton("×", on(removeSeat), "icon"), { hidden: isAlone });
  place(remove, { "aria-label": say("remove-player", { number: index + 1 }) });
  const order = index ? makeButton(say("go-first"), on(goFirst), "quiet") : make("span", "hint", say("goes-first"));
  const odds = make("div", "odds", make("meter", ""), make("output", ""));
  odds.firstElementChild?.setAttribute("aria-hidden", "true");
  const fields = /** @type {const} */ (["name", "age", "head_start"]).map((key) => seatField(index, key));
  return make("li", "seat", make("div", "fields", ...fields, remove), make("div", "row", odds, order));
}

/** @type {(row: Element, seat: Seat, chance: number | undefined) => void} */
function showSeat(row, seat, chance) {
  for (const field of row.querySelectorAll("input[data-seat]")) {
    if (field instanceof HTMLInputElement) fill(field, Reflect.get(seat, field.dataset.seat ?? ""));
  }
  const [meter, words] = [row.querySelector("meter"), row.querySelector("output")];
  if (meter) meter.value = chance ?? 0;
  if (words) words.textContent = chance === undefined ? "" : say("seat-wins", { percent: percentOf(chance) });
}

/** @type {(isTeam: boolean, first: string, wins: string) => void} */
function showWins(isTeam, first, wins) {
  const usual = isTeam ? TEAM_WINS : FIRST_SEAT_WINS;
  const chosen = wins || (isTeam ? USUAL_TEAM_WINS : "");
  const choices = [...new Set([...usual, chosen])];
  const id = isTeam ? "team-wins-choice" : "seat-wins-choice";
  rebuild(winsField, choices, () => choices.map((each) => new Option(say(id, { percent: Number(each) }), each)));
  fill(winsField, chosen);
  part("wins-question").textContent = say(isTeam ? "team-wins-question" : "seat-wins-question", { name: first });
}

export function showPlaying() {
  const { draft, list } = store.entry;
  // What was chosen shows at once, though its board is still being designed.
  const { "rules.move": move, "rules.together": together } = draft.design?.settings ?? {};
  const rules = { move: move ?? draft.board.rules?.move, together: together ?? draft.board.rules?.together };
  for (const [name, { isChosen }] of Object.entries(WAYS)) {
    place(part(`way-${name}`), { "aria-pressed": isChosen(rules) });
  }

  const isTeam = Boolean(rules.together);
  const seats = seatsOf(draft.board.group);
  const figures = isBehind(draft) ? null : latest.figures;
  part("seats").classList.toggle("team", isTeam);
  rebuild(part("seats"), seats.length, () => seats.map((_, index) => seatRow(index, seats.length < 2)));
  all("#seats > li").forEach((row, index) => showSeat(row, seats[index], figures?.win_chance_by_seat[index]));
  const chance = figures?.team?.win_chance;
  part("team-chance").textContent = chance === undefined ? "" : say("team-wins", { percent: percentOf(chance) });
  reveal(part("seats-simulated"), figures?.method === "simulated");
  reveal(part("wins-field"), isTeam || seats.length > 1);
  showWins(isTeam, nameOf(seats[0] ?? {}, 0), String(list.wins ?? ""));
}

for (const [name, { choose }] of Object.entries(WAYS)) {
  onClick(`way-${name}`, () => {
    settleFields();
    choose();
  });
}
onClick("add-player", () => {
  settleFields();
  act(setSettings, { "group.seats": [...seatsOf(store.entry.draft.board.group), {}] });
  all("#seats [data-seat=name]").at(-1)?.focus();
});
winsField.addEventListener("change", () => wishToWin(store, winsField.value));
