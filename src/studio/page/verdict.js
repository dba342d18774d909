// The drawing, the verdict and the faults, which follow every change.

import { drawing, mark, showDrawing } from "./canvas.js";
import { ask, newest, Refusal } from "./core.js";
import { input, make, makeButton, part, rebuild, reveal } from "./dom.js";
import { offerOf, offersFor, squaresOf } from "./fixes.js";
import { listed } from "./notices.js";
import { showPlay } from "./play.js";
import { markFields } from "./settings.js";
import { isBehind, isOwn, playable, printOf, remarksOf } from "./state/draft.js";
import { squaresNeeded } from "./state/edits.js";
import { DESIGN } from "./state/work.js";
import { store } from "./store.js";
import { language, say } from "./text.js";

/** @import { Diagnostic, Fix } from "./core.js" */
/** @import { DrawReply, FiguresReply } from "./replies.js" */
/** @import { Board } from "./state/draft.js" */

/** @type {{figures: FiguresReply | null, ofBoard: Diagnostic[], ofPage: Diagnostic[]}} */
export const latest = { figures: null, ofBoard: [], ofPage: [] };

/** @type {WeakMap<import("./state/store.js").Desk, Board>} Each board as it was when it last worked. */
const sound = new WeakMap();

const NOT_YET = { diagnostics: [] };

const isBusy = (/** @type {string} */ id) => part(id).getAttribute("aria-busy") === "true";

const askFigures = newest((/** @type {FiguresReply | Refusal} */ answer) => {
  Object.assign(latest, { figures: "curve" in answer ? answer : null, ofBoard: answer.diagnostics });
  part("verdict").setAttribute("aria-busy", "false");
  if (!store.search) part("remedies").classList.remove("outdated");
  store.refresh();
});

const askDrawing = newest((/** @type {DrawReply | Refusal} */ answer) => {
  const page = "svg" in answer ? answer : (answer.drawing ?? null);
  if (page) input("title").placeholder = page.title;
  latest.ofPage = answer.diagnostics;
  showDrawing(page);
  part("sheet").setAttribute("aria-busy", "false");
  store.refresh();
});

/**
 * While the number of squares is wrong, the board is drawn at the size that it had.
 * @type {(page: {board: Board}, squares: unknown) => Promise<DrawReply>}
 */
const drawn = (page, squares) => ask("draw", page).catch(async (error) => {
  if (error instanceof Refusal && !error.drawing && squares && squares !== page.board.squares) {
    error.drawing = await ask("draw", { ...page, board: { ...page.board, squares } }).catch((next) => next.drawing);
  }
  throw error;
});

export function askAfresh() {
  const { entry, view, desk } = store;
  const board = playable(entry.draft.board);
  const isUnmade = entry.draft.design?.isUnmade;
  if (askFigures([board, language.code], async () => (isUnmade ? NOT_YET : ask("figures", { board })))) {
    part("verdict").setAttribute("aria-busy", "true");
  }
  const page = { board, ...printOf(entry), kit: undefined, kit_each: undefined };
  const whole = () => ({ ...page, pictures: store.picturesFor(entry, [board]) });
  const subject = [page, entry.pictures, view.fonts, language.code];
  if (askDrawing(subject, async () => (isUnmade ? NOT_YET : drawn(whole(), sound.get(desk)?.squares)))) {
    part("sheet").setAttribute("aria-busy", "true");
  }
  part("sheet").classList.toggle("outdated", isBehind(entry.draft));
}

/** @type {(hasFaults: boolean) => {mood: string, heading: string, reasons: string}} */
function verdictOf(hasFaults) {
  const { entry, failure } = store;
  const { figures } = latest;
  if (failure?.wanted === DESIGN) {
    const hasReason = failure.diagnostics.length > 0;
    return { mood: hasReason ? "fault" : "", heading: say(hasReason ? "cannot-make" : "not-made"), reasons: "" };
  }
  if (hasFaults) return { mood: "fault", heading: say("not-working"), reasons: "" };
  if (entry.isSkill) return { mood: "suits", heading: say("skill"), reasons: say("skill-because") };
  // A verdict on the old board, for the new group, would mislead.
  if (!figures || isBehind(entry.draft)) return { mood: "", heading: "", reasons: "" };
  return { mood: figures.mood, heading: figures.heading, reasons: figures.reason };
}

/**
 * Someone who has the board already needs stickers for it, before any other board.
 * @type {(fixes: Fix[]) => Fix[]}
 */
function stickersFirst(fixes) {
  if (!fixes.length || !isOwn(store.entry.draft)) return fixes;
  return [{ label: say("fix-shorten"), task: "shorten" }, ...fixes.filter(({ task }) => task !== "shorten")];
}

/** @type {(id: string, diagnostics: Diagnostic[]) => void} */
function showList(id, diagnostics) {
  const { board } = store.entry.draft;
  const context = { sound: sound.get(store.desk) };
  const subject = diagnostics.length && [diagnostics, squaresNeeded(board), board.squares, store.entry.id];
  rebuild(part(id), subject, () => diagnostics.map((each) => listed(each, offersFor(each, context))));
}

export function showVerdict() {
  const { figures, ofBoard, ofPage } = latest;
  const { entry, failure } = store;
  const said = [...ofBoard, ...ofPage, ...remarksOf(entry.draft).diagnostics];
  const diagnostics = [...new Map(said.map((each) => [each.message, each])).values()];
  const errors = diagnostics.filter((each) => each.severity === "error");
  if (!errors.length && !isBusy("verdict") && !isBusy("sheet")) sound.set(store.desk, entry.draft.board);

  const { mood, heading, reasons } = verdictOf(errors.length > 0);
  part("verdict").dataset.mood = mood;
  rebuild(part("sentence"), [heading, reasons], () => [make("b", "", heading), reasons && ` ${reasons}`]);
  const remedies = errors.length || entry.isSkill ? [] : stickersFirst(figures?.fixes ?? []);
  rebuild(part("remedies"), remedies, () => remedies.map(offerOf).map(({ label, run }) => makeButton(label, run)));
  reveal(part("print"), !errors.length && failure?.wanted !== DESIGN);
  showList("faults", errors);
  showList("warnings", diagnostics.filter((each) => each.severity === "warning"));
  markFields(errors.flatMap(({ keys }) => keys), failure?.diagnostics.flatMap(({ keys }) => keys) ?? []);
  // A jump is marked at its start, or at its end if only that is on the board.
  const inSight = (/** @type {number[]} */ squares) => squares.find((each) => each <= drawing.corners.length) ?? 0;
  const faulty = errors.flatMap(({ squares, places }) => [...squares, ...places.map(squaresOf).map(inSight)]);
  mark({ faulty, visits: figures?.visits.slice(1) ?? [] });
  showPlay(entry.isSkill ? null : figures);
}
