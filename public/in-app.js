// The notice for a browser inside another app, such as KakaoTalk's. Games play there, but its storage is its own and
// it may ignore downloads, so the notice shows the way to the phone's own browser.

const notice = /** @type {HTMLElement} */ (document.querySelector("#in-app"));
const leave = /** @type {HTMLAnchorElement} */ (notice.querySelector("a"));

/** @param {string} arrival The address that was opened. A screen takes a shared game out of it once that is begun. */
export function showNotice(arrival) {
  const address = arrival.startsWith(location.href) ? arrival : location.href;
  const { protocol, host, pathname, hash } = new URL(address);
  if (/KAKAOTALK/i.test(navigator.userAgent)) {
    leave.href = `kakaotalk://web/openExternal?url=${encodeURIComponent(address)}`;
  } else if (/ Line\//.test(navigator.userAgent)) {
    leave.href = `${protocol}//${host}${pathname}?openExternalBrowser=1${hash}`;
  }
  // Other apps have no such link, only an entry in their menu.
  leave.hidden = !leave.href;
  notice.querySelector(".by-menu")?.toggleAttribute("hidden", !leave.hidden);
  notice.hidden = false;
}

notice.querySelector("button")?.addEventListener("click", () => (notice.hidden = true));
