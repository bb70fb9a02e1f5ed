// Installs the service worker, and offers each new release that it has downloaded. The offer shows only outside the
// games, and nothing changes until it is accepted or every tab is closed.

const offer = /** @type {HTMLElement} */ (document.querySelector("#update"));
const registration = await navigator.serviceWorker.register("sw.js");

function offerIfWaiting() {
  if (registration.waiting && navigator.serviceWorker.controller) offer.hidden = false;
}

function watchInstalling() {
  registration.installing?.addEventListener("statechange", offerIfWaiting);
}

offer.querySelector("button")?.addEventListener("click", () => {
  // Another tab may have accepted already.
  if (!registration.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
});
registration.addEventListener("updatefound", watchInstalling);
// An installed app may stay open for weeks. Offline, the check fails and the next one will do.
document.addEventListener("visibilitychange", () => void (document.hidden || registration.update().catch(() => {})));
watchInstalling();
offerIfWaiting();

export {};
