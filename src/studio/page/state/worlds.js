// A world of one's own, made of pictures.

import { withPicture } from "./edits.js";
import { setSettings } from "./settings.js";
import { PHOTO, work } from "./work.js";

/** @import { Board, Entry } from "./draft.js" */
/** @import { Store } from "./store.js" */

/** The core takes these as they are. Any other picture is shrunk first. */
const TEXT_FILES = /\.(svg|ya?ml)$/i;

/** @type {(file: File) => boolean} */
export const isForWorld = ({ name, type }) =>
  !name.startsWith(".") && (type.startsWith("image/") || /^world\.ya?ml$/i.test(name));

/**
 * The board's own world, or else the last that it had, so that trying another does not lose it.
 * @type {(entry: Entry) => Board | undefined}
 */
export const lastOwnWorld = ({ past, draft }) => [...past, draft].findLast(({ board }) => board.world)?.board;

/** @type {(contents: Blob | string) => Promise<string>} */
async function inBase64(contents) {
  const bytes = new Uint8Array(await new Blob([contents]).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * The files that the board's own world would have in a folder, in base64.
 * @type {(store: Store) => Promise<Record<string, string>>}
 */
async function filesSoFar(store) {
  const { board } = store.entry.draft;
  if (!board.world) return {};
  const { pictures = [], drawings = {}, ...settings } = board.world;
  const kept = store.picturesFor(store.entry, [board]);
  const files = Object.fromEntries(pictures.map((path) => [path.slice(path.lastIndexOf("/") + 1), kept[path]]));
  for (const [name, text] of Object.entries({ ...drawings, "world.yaml": JSON.stringify(settings) })) {
    files[name] = await inBase64(text);
  }
  return files;
}

/** @type {(store: Store, dropped: File[]) => Promise<import("../replies.js").WorldReply>} */
async function worldOf(store, dropped) {
  const { core } = store.ports;
  const { theme, world } = store.entry.draft.board;
  const files = await filesSoFar(store);
  for (const file of dropped) {
    const isText = TEXT_FILES.test(file.name);
    const contents = isText ? await inBase64(file) : (await core.ask("photo", file)).file;
    // A phone gives every photo that it takes the same name.
    const wanted = isText ? file.name : file.name.replace(/(\.(png|jpe?g))?$/i, (ending) => ending || ".jpg");
    let name = wanted;
    const isTaken = () => !isText && Object.hasOwn(files, name);
    for (let number = 2; isTaken(); number += 1) name = wanted.replace(/\.[^.]*$/, `_${number}$&`);
    files[name] = contents;
  }
  return core.ask("world", { name: world ? theme : "", files });
}

/**
 * Adds pictures to the board's own world, or begins one with them.
 * @type {(store: Store, files: File[]) => Promise<unknown>}
 */
export function addToWorld(store, files) {
  const earlier = store.jobs.filter(({ name }) => name === PHOTO).map(({ ended }) => ended);
  const read = () => Promise.all(earlier).then(() => worldOf(store, files.filter(isForWorld)));
  return work(store, PHOTO, read, ({ board, pictures }, desk) => store.actOn(desk, (before) => {
    let entry = before;
    const names = Object.entries(pictures).map(([wanted, file]) => {
      const [withFile, name] = withPicture(entry, wanted, store.ports.shelf.keyOf(file));
      entry = withFile;
      return name;
    });
    const { theme, world } = /** @type {Board} */ (board);
    return setSettings(entry, { theme, world: { ...world, ...(names.length && { pictures: names }) } });
  }));
}
