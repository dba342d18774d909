// Fetches all of the site's files in the background and keeps them, so that it works with no network after one visit.

import { files, version } from "rungs-site";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites may share this origin, and other copies of this one. */
const FAMILY = `rungs ${worker.registration.scope} `;
const CACHE = FAMILY + version;
/** What the page had downloaded already. See `page/packed.js`. */
const ARRIVED = "rungs arrived";

/** Its name changes with its contents, so any copy of it is right. */
const isPacked = (/** @type {string} */ address) => address.endsWith(".bin");

/** One at a time, to leave most of a slow line for what the page asks for. */
async function keepFiles() {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    const kept = isPacked(file) ? await caches.match(file) : undefined;
    if (kept) await cache.put(file, kept);
    else await cache.add(new Request(file, { cache: isPacked(file) ? "force-cache" : "reload" }));
  }
  await worker.skipWaiting();
}

/** The last version stays, since a page of it may be open and may yet want a font or a world. */
async function dropOldFiles() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all([ARRIVED, ...old.slice(0, -1)].map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, isPacked(address) ? {} : { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
