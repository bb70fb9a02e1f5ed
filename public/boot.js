// The page around the screens: applies the language and theme before the first paint, loads the program of the
// screen that the hash names, and says so when one cannot run. `src/shell/boot.rs` is the other side of `oraksil`.
"use strict";

(() => {
  const root = document.documentElement;
  const release = new URL(root.dataset.release ?? "", location.href);
  const arrival = location.href;
  // "wv" marks any Android app's own browser.
  const isInApp = /KAKAOTALK|NAVER\(inapp|DaumApps|BAND\/| Line\/|Instagram|FBAV|; wv\)/i.test(navigator.userAgent);
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const SCREENS = ["minesweeper", "learn", "review", "baseball", "bowling", "qna", "records", "settings"];
  /** These share the program "study". Each other screen has a program of its own name. */
  const STUDY = ["learn", "review", "records", "qna"];
  /** What fills in the front page. */
  const FRONT = "today";
  /** Each game's Play, Learn, Review and Records, in the order of the header's links. */
  const PLACES = [
    ["minesweeper", "learn", "review", "records"],
    ["baseball", "learn/baseball", "baseball/review", "records/baseball"],
    ["bowling", "bowling/practice", "bowling/stats", "records/bowling"],
  ];

  /** @type {Map<string, string>} */
  const unsaved = new Map();
  /** @type {Map<string, Promise<void>>} */
  const programs = new Map();
  /** @type {Map<string, HTMLLinkElement>} */
  const styles = new Map();
  /** @type {Map<string, (rebuild: boolean) => void>} */
  const followers = new Map();
  /** The id of the message that stands in for a program's screens. @type {Map<string, string>} */
  const failures = new Map();
  /** @type {Set<string>} */
  const warned = new Set();
  /** @type {Promise<boolean> | undefined} */
  let persisting;
  let toastTimer = 0;
  let failedDownloads = 0;

  /** @param {string} selector @param {ParentNode} within */
  const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));
  /** @param {string} name */
  const asset = (name) => new URL(name, release).href;
  /** @param {string} hash */
  const pathOf = (hash) => hash.replace(/^#\/*|\?.*/g, "").split("/");
  const currentScreen = () => pathOf(location.hash)[0];
  const shownScreen = () => currentScreen() || FRONT;
  /** @param {string} screen */
  const programOf = (screen) => (STUDY.includes(screen) ? "study" : screen);
  /** @param {string} program */
  const screensOf = (program) => [...SCREENS, FRONT].filter((screen) => programOf(screen) === program);
  /** @param {string} selector */
  const findAll = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  /** @param {HTMLElement} link */
  const nameOf = (link) => find(`[lang=${root.lang}]`, link).textContent;

  /** @param {string} name @param {string[]} choices */
  function setting(name, choices) {
    const key = `oraksil.setting.${name}.v1`;
    try {
      const stored = unsaved.get(key) ?? localStorage.getItem(key);
      return choices.find((choice) => choice === stored);
    } catch {
      return undefined; // Storage is blocked, which each screen reports.
    }
  }

  function applySettings() {
    const before = root.lang;
    root.lang = setting("language", ["ko", "en"]) ?? (/^ko\b/i.test(navigator.language) ? "ko" : "en");
    root.dataset.theme = setting("theme", ["light", "dark", "classic"]) ?? (prefersDark.matches ? "dark" : "light");
    if (root.lang !== before && "screen" in root.dataset) queueMicrotask(translate);
  }

  /** The screen is built again, so the focus goes back to the control that stands where it was. */
  function translate() {
    const controls = () => findAll("#stage :is(a, button, input, select, textarea)");
    const focused = controls().findIndex((control) => control === document.activeElement);
    show(true);
    controls()[focused]?.focus();
  }

  /** A style sheet applies only while its screen is shown. @param {string} screen */
  function addStyle(screen) {
    const style = document.createElement("link");
    Object.assign(style, { rel: "stylesheet", href: asset(`style/${screen}.css`) });
    style.media = screen === shownScreen() ? "all" : "not all";
    styles.set(screen, style);
    return new Promise((onload, onerror) => document.head.append(Object.assign(style, { onload, onerror })));
  }

  /** @param {string} program */
  async function start(program) {
    const styled = Promise.all(screensOf(program).map(addStyle));
    // A browser remembers that an address could not be imported, so each further try has a new one.
    const script = import(asset(`${program}.js${failedDownloads ? `?${failedDownloads}` : ""}`));
    const [glue, wasm] = await Promise.all([script, fetch(asset(`${program}_bg.wasm`)), styled, parsed]);
    if (!wasm.ok) throw new Error(wasm.statusText);
    await glue.default({ module_or_path: wasm });
    import(asset("double-tap.js")).catch(() => {});
  }

  /** @param {string} screen */
  function load(screen) {
    const program = programOf(screen);
    const failed = async (/** @type {Error} */ error) => {
      await parsed;
      const isRefused = typeof WebAssembly !== "object" || /^(Compile|Link|Eval)Error$/.test(error.name);
      if (isRefused) return fail(program, "no-wasm");
      failedDownloads += 1;
      programs.delete(program);
      for (const screen of screensOf(program)) styles.get(screen)?.remove();
      if (program === programOf(currentScreen())) fail(program, "not-loaded");
    };
    if (!programs.has(program)) programs.set(program, start(program).catch(failed));
    return programs.get(program);
  }

  /** A pointer or finger reaches a link a while before it clicks. @param {string} screen */
  function prepare(screen) {
    if (SCREENS.includes(screen) && !failures.has(programOf(screen))) void load(screen);
  }

  /** @param {string} program @param {string} message */
  function fail(program, message) {
    if (!failures.has(program)) failures.set(program, message);
    for (const screen of screensOf(program)) followers.delete(screen);
    if (program !== programOf(currentScreen())) return;
    find("#stage").replaceChildren();
    show(false);
  }

  /** The address of the header's link that leads here: one of `PLACES`, or else the screen's own. */
  function currentPart() {
    const [screen, page] = pathOf(location.hash);
    // A past bowling game is opened from the records, though the bowling screen shows it.
    const path = `${screen}/${page}`.replace(/^bowling\/game$/, "records/bowling");
    return PLACES.flat().includes(path) ? path : screen;
  }

  /** Marks the link to `path` among `links` as current, and gives its name. @param {string} links @param {string} path */
  function markCurrent(links, path) {
    const current = findAll(links).find((link) => link.getAttribute("href") === `#/${path}`);
    for (const link of findAll(links)) link.ariaCurrent = link === current ? "page" : null;
    return current && nameOf(current);
  }

  /** Points the header at the game and the part of it that the address is in, and names the page. */
  function showPlace() {
    const here = currentPart();
    const parts = PLACES.find((parts) => parts.includes(here)) ?? [];
    const [play = here] = parts;
    find("#parts").hidden = parts.length === 0;
    parts.forEach((path, index) => findAll("#parts a")[index].setAttribute("href", `#/${path}`));

    const brand = nameOf(find(".brand"));
    const title = markCurrent("#games a, .top .tool", play) ?? brand;
    const part = markCurrent("#parts a", here);
    find("#title").textContent = title;
    document.title = [here !== play && part, title, title !== brand && brand].filter(Boolean).join(" · ");
  }

  /** @param {boolean} rebuild */
  function show(rebuild) {
    const [screen, shown] = [currentScreen(), shownScreen()];
    const exists = SCREENS.includes(screen);
    const message = exists ? (failures.get(programOf(screen)) ?? "") : screen && "bad-link";
    const moved = screen !== (root.dataset.screen ?? screen);

    // The screen being left saves its game before the next one reads anything.
    for (const [name, follow] of followers) if (name !== shown) follow(false);
    root.dataset.screen = screen;
    for (const [name, style] of styles) style.media = name === shown ? "all" : "not all";
    for (const id of ["bad-link", "no-wasm", "not-loaded", "crashed"]) find(`#${id}`).hidden = id !== message;
    find("#loading").hidden = !screen || message !== "";
    showPlace();
    if (moved) find("#title").focus({ preventScroll: true });
    if (exists ? !message : moved && !screen) void load(shown);
    followers.get(shown)?.(rebuild);
  }

  /** How far down each step of the history was left. @type {Map<number, number>} */
  const scrolled = new Map();
  let step = 0;

  /** Gives the step of the history that the page is on a name, and says where it was left if it has been here before. */
  function takeStep() {
    scrolled.set(step, scrollY);
    step = history.state ?? Math.random();
    history.replaceState(step, "");
    return scrolled.get(step) ?? 0;
  }

  /** A screen may take some frames to grow to its height. @param {number} top */
  function scrollBack(top, frames = 60, wanted = step) {
    if (step !== wanted) return;
    scrollTo(0, top);
    if (scrollY < top - 1 && frames > 0) requestAnimationFrame(() => scrollBack(top, frames - 1, wanted));
  }

  /** Moves the current screen's games under way to where unreadable data is kept. */
  function startAfresh() {
    const game = currentScreen() === "review" ? "minesweeper" : currentScreen();
    const kinds = currentScreen() === "review" ? "drawings" : "games|offered|duels|assisted|drafts";
    const underWay = new RegExp(`^oraksil\\.(slot\\.${currentScreen()}|log\\.${game}-(${kinds})\\.)`);
    for (const key of Object.keys(localStorage).filter((key) => underWay.test(key))) {
      const aside = `${key.replace(/\.(slot|log)\./, ".damaged.")}.${Date.now()}`;
      localStorage.setItem(aside, localStorage.getItem(key) ?? "");
      localStorage.removeItem(key);
    }
    history.replaceState(null, "", `#/${currentScreen()}`);
    location.reload();
  }

  function warnIfInApp() {
    if (isInApp) void import(asset("in-app.js")).then((module) => module.showNotice(arrival));
    return isInApp;
  }

  const oraksil = {
    warnIfInApp,
    asset,
    applySettings,
    stage: () => find("#stage"),
    unsaved: () => unsaved,
    /** @param {boolean} isBlocked */
    showUnsaved(isBlocked) {
      find("#storage-blocked").hidden = !isBlocked;
      find("#storage-full").hidden = isBlocked || unsaved.size === 0;
      // A page that always listens for this cannot be kept for the Back button.
      onbeforeunload = unsaved.size > 0 ? (event) => (event.returnValue = true) : null;
    },
    askToPersist: () => void (persisting ??= navigator.storage?.persist?.()),
    /** @param {string} screen @param {(rebuild: boolean) => void} follow */
    onNavigation: (screen, follow) => void followers.set(screen, follow),
    /** @param {string} screen @param {string} cause */
    crashed(screen, cause) {
      // One panic may cause others.
      if (!failures.has(programOf(screen))) find("#crashed code").textContent = cause;
      fail(programOf(screen), "crashed");
    },
    /** @param {string} korean @param {string} english */
    warn(korean, english) {
      if (warned.has(english)) return;
      warned.add(english);
      const template = /** @type {HTMLTemplateElement} */ (find("#warning"));
      const notice = find(".notice", document.importNode(template.content, true));
      find("p [lang=ko]", notice).textContent = korean;
      find("p [lang=en]", notice).textContent = english;
      find("button", notice).onclick = () => notice.remove();
      find("#warnings").append(notice);
    },
    /** @param {string} message */
    toast(message) {
      find("#toast").textContent = message;
      clearTimeout(toastTimer);
      toastTimer = window.setTimeout(() => find("#toast").replaceChildren(), 2500);
    },
    /** @param {string} question @param {string} action @param {() => void} proceed */
    confirm(question, action, proceed) {
      const dialog = /** @type {HTMLDialogElement} */ (find("#confirm"));
      find("#question").textContent = question;
      const button = find("[value=proceed]", dialog);
      button.textContent = action;
      button.onclick = () => {
        dialog.close();
        proceed();
      };
      dialog.showModal();
    },
  };
  Object.assign(window, { oraksil });

  applySettings();
  // On a slow line, the rest of this page is still on its way.
  if (SCREENS.includes(currentScreen())) void load(currentScreen());
  prefersDark.addEventListener("change", applySettings);
  addEventListener("storage", applySettings);
  addEventListener("hashchange", () => {
    /** @type {HTMLDialogElement} */ (find("#confirm")).close();
    // The next visit to a screen tries its download again.
    for (const [program, message] of failures) if (message === "not-loaded") failures.delete(program);
    const top = takeStep();
    // Scrolling the new screen would make the browser lay it out before it is whole.
    scrollTo(0, 0);
    show(false);
    if (top > 0) scrollBack(top);
  });
  // Unlike `:focus-visible`, this is off on a phone that has only been reloaded.
  addEventListener("keydown", () => root.toggleAttribute("data-keyed", true), true);
  addEventListener("pointerdown", () => root.removeAttribute("data-keyed"), true);
  addEventListener("pointerover", ({ target }) => {
    const link = target instanceof Element && target.closest("a[href^='#/']");
    if (link instanceof HTMLAnchorElement) prepare(pathOf(link.hash)[0]);
  });
  addEventListener("DOMContentLoaded", () => {
    for (const button of document.querySelectorAll("[data-action]")) {
      const afresh = button.matches("[data-action=start-afresh]");
      button.addEventListener("click", afresh ? startAfresh : () => location.reload());
    }
    history.scrollRestoration = "manual";
    takeStep();
    show(false);
    warnIfInApp();
  });
  // Once the first view is up: a first board, and only then the rest, so that it never shares a slow line.
  addEventListener("load", async () => {
    await (programs.get(programOf(currentScreen())) ?? load("minesweeper"));
    if (!currentScreen()) await load(FRONT);
    setTimeout(() => import(asset("offline.js")).catch(() => {}), 1500);
  });
})();
