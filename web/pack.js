// Packs the page and the compiled core as a static site, and as one file. `web/build` runs it.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { firstBoards, licences, OUT, parts, ROOT, wasm, words } from "./contents.js";

const SITE = path.join(OUT, "site");

/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(path.join(ROOT, file), "utf8");

/** @type {(contents: string | Buffer, encoding: "hex" | "base64") => string} */
const digest = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);

/** @type {(contents: string | Buffer) => string} */
const fingerprint = (contents) => digest(contents, "hex").slice(0, 12);

/** @type {(entry: string, alias?: Record<string, string>) => Promise<string>} */
async function bundled(entry, alias) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    alias,
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome110", "firefox115", "safari16.6"],
  });
  return outputFiles[0].text;
}

/** @type {(text: string, old: string, replacement: string) => string} */
function swapped(text, old, replacement) {
  if (!text.includes(old)) throw new Error(`index.html no longer has ${old}`);
  return text.replace(old, () => replacement);
}

/**
 * Hosts treat a name that ends in .gz or .wasm in ways of their own, so each file ends in .bin.
 * @type {(name: string, contents: Uint8Array) => {name: string, bytes: Buffer, file: string}}
 */
function packed(name, contents) {
  const bytes = gzipSync(contents, { level: 9 });
  return { name, bytes, file: `${path.parse(name).name}-${fingerprint(bytes)}.bin` };
}

/** @type {(part: {name: string}, attributes: string, text?: string) => string} */
const holder = ({ name }, attributes, text = "") =>
  `<script id="packed-${name}" type="text/plain"${attributes}>${text}</script>`;

/** @type {(part: {name: string, bytes: Buffer}) => string} */
const inPage = (part) => holder(part, "", part.bytes.toString("base64"));

/** @type {(part: {name: string, bytes: Buffer, file: string}) => string} */
const byAddress = (part) => holder(part, ` data-address="${part.file}" data-bytes="${part.bytes.length}"`);

const script = await bundled("web/page/main.js");
const style = await bundled("web/page/studio.css");
const worker = await bundled("web/workers/core.js", { "rungs-core": path.join(OUT, "bound/core.js") });
const icon = read("src/studio/page/icon.svg");

/** @type {(files: Record<string, Uint8Array>) => ReturnType<typeof packed>[]} */
const allPacked = (files) => Object.entries(files).map((file) => packed(...file));
const needed = allPacked({ words, core: wasm });
const optional = allPacked(parts);
const pictures = allPacked(firstBoards);

/**
 * The policy lets the page run only its own script, and reach no other site.
 * @type {(parts: {own: string, head: string, holders: string[]}) => string}
 */
function page({ own, head, holders }) {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest(script, "base64")}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${digest(style, "base64")}'`,
    `worker-src blob: ${own}`,
    `img-src blob: data: ${own}`,
    `connect-src ${own || "'none'"}`,
    `manifest-src ${own || "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const swaps = {
    "<title>": `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">\n  <title>`,
    'href="icon.svg"': `href="data:image/svg+xml,${encodeURIComponent(icon)}"`,
    '<link rel="stylesheet" href="studio.css">': `<style>${style}</style>`,
    '<script type="module" src="main.js"></script>': head,
    "</body>": [
      `<script id="worker" type="text/plain">${worker}</script>`,
      ...holders,
      `<script>${script}</script>`,
      `<script id="licences" type="text/plain">${licences}</script>`,
      "</body>",
    ].join("\n"),
  };
  return Object.entries(swaps).reduce((text, swap) => swapped(text, ...swap), read("src/studio/page/index.html"));
}

/** @type {(parts: {file: string, bytes: Buffer}[]) => Record<string, Buffer>} */
const asFiles = (parts) => Object.fromEntries(parts.map(({ file, bytes }) => [file, bytes]));

const atFirst = {
  "index.html": page({
    own: "'self'",
    head: '<link rel="manifest" href="manifest.json">\n  <link rel="apple-touch-icon" href="icon.png">',
    holders: [...needed, ...optional, ...pictures].map(byAddress),
  }),
  "manifest.json": read("web/manifest.json"),
  "icon.svg": icon,
  "icon.png": fs.readFileSync(path.join(ROOT, "web/icon.png")),
  ...asFiles(needed),
};
const kept = { ...atFirst, ...asFiles(optional) };
const about = path.join(OUT, "bound/site.json");
const files = Object.keys(kept).map((name) => (name === "index.html" ? "./" : name));
fs.writeFileSync(about, JSON.stringify({ files, version: fingerprint(Object.values(kept).map(fingerprint).join()) }));
const offline = await bundled("web/workers/offline.js", { "rungs-site": about });

fs.rmSync(SITE, { recursive: true, force: true });
fs.mkdirSync(SITE);
for (const [name, contents] of Object.entries({ ...kept, ...asFiles(pictures), "offline.js": offline })) {
  fs.writeFileSync(path.join(SITE, name), contents);
}

const oneFile = page({ own: "", head: "", holders: [...needed, ...optional].map(inPage) });
fs.writeFileSync(path.join(OUT, "rungs.html"), oneFile);

/** @type {(contents: (string | Buffer)[]) => string} */
const megabytes = (contents) => (contents.reduce((sum, each) => sum + Buffer.byteLength(each), 0) / 1e6).toFixed(2);
const later = megabytes(optional.map(({ bytes }) => bytes));
console.log(`Wrote target/web/site/ (${megabytes(Object.values(atFirst))} MB, and ${later} MB in the background).`);
console.log(`Wrote target/web/rungs.html (${megabytes([oneFile])} MB).`);
