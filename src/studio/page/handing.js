// Handing a file to the person: as a download, or through the device's share sheet.

import { trouble } from "./core.js";
import { make } from "./dom.js";
import { complain, tell } from "./notices.js";
import { say } from "./text.js";
import { zipped } from "./zip.js";

/** @typedef {{name: string, files: Uint8Array<ArrayBuffer>[], pages: number}} Made */

/** @type {Record<string, string>} */
const TYPES = {
  pdf: "application/pdf", svg: "image/svg+xml", png: "image/png", yaml: "application/yaml", txt: "text/plain",
};

/** From an iPhone's Home Screen, a download may do nothing. */
const isOnHomeScreen = () => Boolean(Reflect.get(navigator, "standalone"));

/** @type {(what: Made, format: string) => File} */
function asOneFile({ name, files }, format) {
  if (files.length === 1) return new File(files, `${name}.${format}`, { type: TYPES[format] });
  const named = files.map((bytes, index) => ({ name: `${name}-${index + 1}.${format}`, bytes }));
  return new File(zipped(named), `${name}.zip`, { type: "application/zip" });
}

/** @param {File} file */
function download(file) {
  const link = Object.assign(make("a", ""), { download: file.name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Chrome says that it can share YAML and ZIP, and then refuses. It takes a board file as plain text.
 * @type {(file: File) => File | null}
 */
function shareable(file) {
  const isRefused = file.type === "application/zip" && "userAgentData" in navigator;
  const plain = file.type === TYPES.yaml ? new File([file], `${file.name}.txt`, { type: TYPES.txt }) : file;
  return !isRefused && navigator.canShare?.({ files: [plain] }) ? plain : null;
}

/** @type {(file: File) => Promise<void>} */
const share = (file) => navigator.share({ files: [file] }).catch((error) => {
  // Closing the sheet is no fault.
  if (error.name !== "AbortError") complain(trouble("not-shared"));
});

/** @type {(what: Made, format: string) => void} */
export function hand(what, format) {
  const file = asOneFile(what, format);
  const shared = shareable(file);
  // On a phone, the share sheet is the way to a printer.
  const offers = shared ? [{ label: say("share"), run: () => share(shared) }] : [];
  if (shared && isOnHomeScreen()) {
    tell(say("ready-to-share", { name: file.name }), ...offers, { label: say("download"), run: () => download(file) });
    // The sheet opens only soon after a tap. If the file took longer than that, the button is there.
    if (navigator.userActivation?.isActive) share(shared);
    return;
  }
  download(file);
  tell(say(format === "pdf" ? "ready-to-print" : "saved", { name: file.name, pages: what.pages }), ...offers);
}
