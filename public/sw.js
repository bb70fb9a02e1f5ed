// Keeps one whole release for use offline. `scripts/stamp` puts RELEASE and FILES above this line.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Sites of one owner share their caches, so ours carry the scope.
const PREFIX = `oraksil ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

// What another app shares waits here, on this device, until the analysis board fetches it.
const SHARED = new URL("shared", worker.registration.scope).href;

async function download() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The host is between two releases.");
  const cache = await caches.open(CACHE);
  // One at a time, to leave the line free for the player. A download that was cut off goes on where it stopped.
  for (const file of FILES) if (!(await cache.match(file))) await cache.add(file);
  await cache.put("./", page);
}

/** @param {Request} request */
async function keepShared(request) {
  const form = await request.formData();
  const picture = form.get("picture");
  const shared = picture instanceof File && picture.size ? picture : [form.get("text"), form.get("url")].join("\n");
  await (await caches.open(SHARED)).put(SHARED, new Response(shared));
  return Response.redirect(`${worker.registration.scope}#/review/board/shared`, 303);
}

async function handOverShared() {
  const shared = await caches.match(SHARED, { cacheName: SHARED });
  await caches.delete(SHARED);
  return shared ?? new Response();
}

/** @param {Request} request */
async function answer(request) {
  if (request.url === SHARED) return request.method === "POST" ? keepShared(request) : handOverShared();
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  // Every other file has its release in its path, so any cache that has it is right.
  const kept = (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
