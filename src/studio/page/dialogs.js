// Dialogs. On a phone one fills the screen and looks like a page, so Back closes it.

import { all } from "./dom.js";

/** Ends when the browser has taken the last dialog's step out of its history. */
let leaving = Promise.resolve();

export const openedDialog = () => /** @type {HTMLDialogElement | undefined} */ (all("dialog[open]").at(-1));

export const closeDialog = () => openedDialog()?.close();

function stepBack() {
  if (!history.state?.isDialog || openedDialog()) return;
  leaving = new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
  history.back();
}

/** @param {HTMLDialogElement} dialog */
export async function openDialog(dialog) {
  await leaving;
  if (!history.state?.isDialog) history.pushState({ isDialog: true }, "");
  dialog.addEventListener("close", stepBack, { once: true });
  dialog.showModal();
  dialog.scrollTo(0, 0);
}

addEventListener("popstate", closeDialog);
// A reload has closed any dialog, but left its step.
if (history.state?.isDialog) history.replaceState(null, "");
