// Files and folders that are dropped. They are taken anywhere, since the browser would leave the page to show them.

import { drawing } from "./canvas.js";
import { openedDialog } from "./dialogs.js";
import { part, unfold } from "./dom.js";
import { squareAt } from "./geometry.js";
import { onPage } from "./gestures.js";
import { complain } from "./notices.js";
import { holdsBoard, openFiles } from "./opening.js";
import { addPhoto, addToList } from "./state/commands.js";
import { store } from "./store.js";

/** @type {(folder: FileSystemDirectoryEntry) => Promise<File[]>} */
async function filesInFolder(folder) {
  const reader = folder.createReader();
  /** @type {File[]} */
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return files;
    for (const each of /** @type {FileSystemFileEntry[]} */ (batch.filter(({ isFile }) => isFile))) {
      files.push(await new Promise((resolve, reject) => each.file(resolve, reject)));
    }
  }
}

/** @type {(file: File) => boolean} */
const isPicture = ({ name, type }) => type.startsWith("image/") && !name.startsWith(".");

/**
 * Of a folder, only the pictures are taken.
 * @type {(item: DataTransferItem) => Promise<File | File[]>}
 */
async function filesOf(item) {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return item.getAsFile() ?? [];
  return (await filesInFolder(/** @type {FileSystemDirectoryEntry} */ (entry))).filter(isPicture);
}

/** @type {(dropped: DataTransfer, square: number) => Promise<unknown>} */
async function take({ items }, square) {
  const files = (await Promise.all([...items].filter(({ kind }) => kind === "file").map(filesOf))).flat();
  if (!files.length) return;
  if (openedDialog() || (await Promise.all(files.map(holdsBoard))).includes(true)) return openFiles(files);
  if (square && files.length === 1 && isPicture(files[0])) return addPhoto(store, square, files[0]);
  unfold("class");
  return addToList(store, files);
}

/** @type {(event: DragEvent) => boolean} */
const hasFiles = ({ dataTransfer }) => Boolean(dataTransfer?.types.includes("Files"));

addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer || !hasFiles(event)) return;
  event.preventDefault();
  const isOnSheet = event.target instanceof Node && part("sheet").contains(event.target);
  const square = isOnSheet ? squareAt(drawing, onPage(event)) : 0;
  if (!part("panels").inert) take(event.dataTransfer, square).catch(complain);
});
