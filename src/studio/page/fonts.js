// The page's own lettering, and the font files that people give for letters that Rungs lacks.

import { ask, builtInFile } from "./core.js";
import { onFiles } from "./dom.js";
import { complain, hush, warnOfStorage } from "./notices.js";
import { shelf, store } from "./store.js";

/** The page is set in the type of the boards, which the core holds already. */
export async function letterPage() {
  for (const [file, weight] of [["regular.ttf", "400"], ["bold.ttf", "700"]]) {
    document.fonts.add(new FontFace("Andika", await builtInFile(file), { weight }));
  }
}

/** A font that no longer works is passed over, and its letters are then asked for again. */
export async function restoreFonts() {
  for (const bytes of await shelf.everything("fonts")) await ask("font", new Blob([bytes])).catch(() => {});
}

onFiles("font-file", async ([file]) => {
  try {
    await ask("font", file);
  } catch (error) {
    return complain(error);
  }
  await shelf.put("fonts", `${file.name} ${file.size}`, await file.arrayBuffer()).catch(warnOfStorage);
  hush();
  store.look({ fonts: store.view.fonts + 1 });
});
