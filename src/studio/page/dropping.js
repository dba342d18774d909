// Files and folders that are dropped. They are taken anywhere, since the browser would leave the page to show them.

import { drawing } from "./canvas.js";
import { openedDialog } from "./dialogs.js";
import { part, unfold } from "./dom.js";
import { squareAt } from "./geometry.js";
import { onPage } from "./gestures.js";
import { complain } from "./notices.js";
import { holdsBoard, openFiles } from "./opening.js";
import { addPhoto, addToList } from "./state/commands.js";
import { addToWorld, isForWorld } from "./state/worlds.js";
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
 * Of a folder, only the pictures are taken, and a world's own file.
 * @type {(item: DataTransferItem, isWanted: (file: File) => boolean) => Promise<File | File[]>}
 */
async function filesOf(item, isWanted) {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return item.getAsFile() ?? [];
  return (await filesInFolder(/** @type {FileSystemDirectoryEntry} */ (entry))).filter(isWanted);
}

/** @type {(dropped: DataTransfer, square: number, isOnWorlds: boolean) => Promise<unknown>} */
async function take({ items }, square, isOnWorlds) {
  const dropped = [...items].filter(({ kind }) => kind === "file");
  const files = (await Promise.all(dropped.map((item) => filesOf(item, isOnWorlds ? isForWorld : isPicture)))).flat();
  if (!files.length) return;
  if (isOnWorlds && files.some(isForWorld)) return addToWorld(store, files);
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
  const isOnWorlds = event.target instanceof Node && part("world-chooser").contains(event.target);
  if (!part("panels").inert) take(event.dataTransfer, square, isOnWorlds).catch(complain);
});
