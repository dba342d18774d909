// The library: the boards on the shelf, and those that were deleted.

import { offerChoices } from "./chooser.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { find, input, make, makeButton, onClick, onFiles, part } from "./dom.js";
import { settleFields } from "./fields.js";
import { newBoard } from "./making.js";
import { complain, hush, tell } from "./notices.js";
import { openFiles } from "./opening.js";
import { firstEntry, withGameKnown } from "./starters.js";
import { membersOf, playable } from "./state/draft.js";
import { copy, remove, rename, setDeleted } from "./state/library.js";
import { shelf, store } from "./store.js";
import { say, when } from "./text.js";
import { usualTitle } from "./worlds.js";

/** @import { Choice } from "./chooser.js" */
/** @import { Entry } from "./state/draft.js" */

/** @type {(entry: Entry) => string} */
const nameOf = ({ label, draft: { board } }) =>
  label ?? board.name ?? usualTitle(board);

/** @type {(entry: Entry) => string} */
function aboutOf({ draft, time, isPrinted }) {
  const { squares, group = {} } = draft.board;
  const ages = [group.age, ...(group.seats ?? []).map(({ age }) => age)].map(Number).filter(Boolean);
  const players = Number(group.seats?.length || group.players) || 2;
  const size = draft.set ? say("card-boards", { boards: membersOf(draft).length }) : say("card-squares", {
    squares: Number(squares) || 0,
  });
  const whom = say(ages.length ? "card-age" : "card-players", { age: Math.min(...ages), players });
  return [whom, draft.design?.isUnmade ? say("not-made") : size, say(isPrinted ? "card-printed" : "card-changed", {
    when: when(time),
  })].join("\n");
}

/** @type {(entry: Entry, isDeleted: boolean) => Promise<void>} */
async function move(entry, isDeleted) {
  if (isDeleted) await remove(store, entry, firstEntry);
  else await shelf.loadPictures(entry).then(() => store.actOn(store.deskFor(entry), setDeleted, false));
  const now = (await showMine()).find(({ id }) => id === entry.id);
  hush();
  if (!isDeleted || !now) return;
  tell(say("removed", { title: nameOf(entry) }), { label: say("bring-back"), run: () => move(now, false) });
  part("library-notice").querySelector("button")?.focus();
}

/**
 * Puts a field in place of a card's buttons. The name is the shelf's own, so a printed board stays as it was.
 * @type {(entry: Entry, button: HTMLElement) => void}
 */
function askForName(entry, button) {
  const field = Object.assign(make("input", ""), { value: nameOf(entry), dir: "auto", ariaLabel: say("shelf-name") });
  const form = make("form", "rename", field);
  const finish = () => {
    field.onblur = null;
    if (field.value !== nameOf(entry)) store.actOn(store.deskFor(entry), rename, field.value);
    showMine();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish();
  });
  button.parentElement?.replaceWith(form);
  field.onblur = finish;
  field.focus();
  field.select();
}

/** @type {(entry: Entry) => Choice} */
function choiceOf(entry) {
  const board = playable(entry.draft.board);
  /** @type {(id: string, action: (button: HTMLElement) => unknown) => HTMLElement} */
  const button = (id, action) => {
    const made = makeButton(say(id), () => action(made), "quiet");
    made.setAttribute("aria-label", say("action-on", { action: say(id), title: nameOf(entry) }));
    return made;
  };
  const buttons = entry.isDeleted ? [button("bring-back", () => move(entry, false))] : [
    button("rename", (made) => askForName(entry, made)),
    button("copy", () => (copy(store, entry), showMine())),
    button("delete", () => move(entry, true)),
  ];
  return {
    name: nameOf(entry),
    about: aboutOf(entry),
    isChosen: entry.id === store.entry.id,
    buttons,
    async drawn() {
      await shelf.loadPictures(entry);
      return { board, pictures: store.picturesFor(entry, [board]) };
    },
    async choose() {
      if (entry.isDeleted) return move(entry, false);
      closeDialog();
      await store.show(withGameKnown(entry));
      scrollTo(0, 0);
    },
  };
}

async function showMine() {
  const entries = await store.entries();
  const hadFocus = ["mine", "bin"].some((id) => part(id).contains(document.activeElement));
  const [mine, deleted] = [false, true].map((wanted) => entries.filter(({ isDeleted }) => !!isDeleted === wanted));
  part("mine-title").hidden = !mine.length;
  part("bin").hidden = !deleted.length;
  offerChoices(part("mine"), mine.map(choiceOf));
  offerChoices(part("deleted"), deleted.map(choiceOf));
  if (hadFocus) (part("mine").querySelector("button") ?? part("new")).focus();
  return entries;
}

async function openLibrary() {
  settleFields();
  await showMine();
  hush();
  await openDialog(find("library", HTMLDialogElement));
}

// The second tap of two would land on whichever card has moved into its place.
part("mine").addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });

onClick("show-library", openLibrary);
onClick("choose-owned", () => openLibrary().then(() => part("built-in").scrollIntoView({ block: "center" })));
onClick("library-close", closeDialog);
onClick("choose-file", () => input("board-file").click());
onClick("empty-bin", () => store.emptyBin().catch(complain).then(hush).then(showMine));
onClick("new", () => {
  closeDialog();
  newBoard();
});
onClick("open-pasted", () => openFiles([new File([find("pasted", HTMLTextAreaElement).value], "")]));
onFiles("board-file", openFiles);
