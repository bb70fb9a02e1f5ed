// Installs the service worker, and offers each new release that it has downloaded. The offer shows only outside the
// games, and nothing changes until it is accepted or every tab is closed.

const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 300_000;

const workers = navigator.serviceWorker;
const offer = /** @type {HTMLElement} */ (document.querySelector("#update"));
const ready = /** @type {HTMLElement} */ (document.querySelector("#offline-ready"));
// `sw.js` names its caches in the same way.
const prefix = `oraksil ${new URL("./", location.href)} `;
const ownCache = prefix + new URL(import.meta.url).pathname.split("/").at(-2);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let retryMs = FIRST_RETRY_MS;
let retry = 0;

function showState() {
  ready.hidden = !workers.controller;
  if (registration?.waiting && workers.controller) offer.hidden = false;
}

function retryLater() {
  clearTimeout(retry);
  retry = window.setTimeout(download, retryMs);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

/** @param {ServiceWorker | null | undefined} worker */
function watch(worker) {
  if (!worker) return;
  worker.onstatechange = () => (worker.state === "redundant" ? retryLater() : showState());
}

/** Looks for a release that is not yet kept. A first download that fails takes its registration with it. */
async function download() {
  try {
    registration = await workers.register("sw.js");
    registration.onupdatefound = () => watch(registration?.installing);
    watch(registration.installing);
    showState();
    if (registration.active) await registration.update();
  } catch {
    retryLater();
  }
}

/** Each tab holds a lock on its release, so an older release is deleted as soon as its last tab is gone. */
async function dropOlderReleases() {
  const oldestFirst = (await caches.keys()).filter((name) => name.startsWith(prefix));
  for (const name of oldestFirst.slice(0, Math.max(0, oldestFirst.indexOf(ownCache)))) {
    void navigator.locks.request(name, async () => {
      // A release that was withdrawn and published again may be coming back into that cache.
      if (!registration?.installing && !registration?.waiting) await caches.delete(name);
    });
  }
}

offer.querySelector("button")?.addEventListener("click", () => {
  // Another tab may have accepted already.
  if (!registration?.waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
});
workers.addEventListener("controllerchange", showState);
addEventListener("online", download);
// An installed app may stay open for weeks.
document.addEventListener("visibilitychange", () => void (document.hidden || download()));

void navigator.locks.request(ownCache, { mode: "shared" }, () => new Promise(() => {}));
showState();
await download();
if (workers.controller) await dropOlderReleases();
