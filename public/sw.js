// Keeps one whole release for use offline. `scripts/stamp` puts RELEASE and FILES above this line.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Sites of one owner share their caches, so ours carry the scope.
const PREFIX = `oraksil ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function download() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The host is between two releases.");
  const cache = await caches.open(CACHE);
  // One at a time, to leave the line free for the player.
  for (const file of FILES) await cache.add(file);
  await cache.put("./", page);
}

async function takeOver() {
  await worker.clients.claim();
  // A tab that is still on an older release needs that release's files.
  if ((await worker.clients.matchAll()).length > 1) return;
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  // Every other file has its release in its path, so any cache that has it is right.
  const kept = (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
