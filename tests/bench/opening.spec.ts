// Opening each screen from the front page, as a player who has been here before, with ten times the usual records.
import type { Page } from "@playwright/test";
import { test } from "../support/app";
import { codes } from "../support/baseball";
import { line, type Result, storeLogs, storeResults, varint } from "../support/results";
import { go, report, seed } from "../support/timing";

const VISITS = 5;
/** How long a finger rests on a link. */
const TAP_MS = 80;

const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

function result(index: number): Result {
  if (index % 3) return { ending: "lost", cause: index % 2 ? "avoidable" : "bad-luck" };
  return { millis: 5000 + ((index * 7919) % 9000) };
}

const all = codes(3, "123456789").map((code) => varint(Number(`1${code}`)));
const wonInFive = (index: number) => {
  const guesses = [1, 2, 3, 4, 5].map((turn) => all[(index + 97 * turn) % all.length]);
  const [rules, randomSecret, gaveUp, helped] = [4 * 3, 0, 0, 0];
  return [rules, ...guesses[4], randomSecret, guesses.length, ...guesses.flat(), gaveUp, helped];
};

const ofRelease010 = (page: Page) => storeResults(page, times(50_000, result));
const baseball = (page: Page) =>
  storeLogs(page, { baseball: times(50_000, (index) => line(index, Date.now() + index, wonInFive(index))) });
const seeded = (benchmark: string) => (page: Page) => page.goto("./").then(() => seed(page, benchmark));
const nothing = async () => {};

const SCREENS: [name: string, route: string, shown: string, store: (page: Page) => Promise<unknown>][] = [
  ["Minesweeper, 50,000 results", "#/minesweeper", "[role=gridcell]", seeded("records")],
  ["Its records, 50,000 as 0.1.0 stored them", "#/records", ".best-times", ofRelease010],
  ["Its records, 50,000", "#/records", ".best-times", seeded("records")],
  ["And the history below them", "#/records", ".games-played .badge.bad", seeded("records")],
  ["Review", "#/review", ".drop-zone", nothing],
  ["Number baseball, 50,000 games", "#/baseball", "[data-testid=guess]", baseball],
  ["Its records", "#/records/baseball", ".stats", baseball],
  ["Bowling, 10,000 games", "#/bowling", ".setup", seeded("bowling-season")],
  ["Its statistics", "#/bowling/stats", ".leaves", seeded("bowling-season")],
  ["Its history", "#/bowling/history", "[data-testid=bowling-history] tr", seeded("bowling-season")],
  ["Q&A, 1,000 questions", "#/qna", ".questions li", seeded("qna")],
  ["Settings", "#/settings", "[data-testid=last-backup]", nothing],
];

function timeOpening(page: Page, route: string, shown: string): Promise<number> {
  return page.evaluate(
    async ([route, shown]) => {
      const start = performance.now();
      location.hash = route;
      // Layout is forced, since the frame's own comes only after this callback.
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(shown)?.clientHeight);
      return performance.now() - start;
    },
    [route, shown],
  );
}

/** The same screens with nothing stored, when some have only their frame to show. */
const EMPTY = [...new Set(SCREENS.map(([, route]) => route))].map(
  (route): (typeof SCREENS)[number] => [`${route}, nothing stored`, route, "#stage > *", nothing],
);

for (const [name, route, shown, store] of [...SCREENS.filter((screen) => screen[3] !== nothing), ...EMPTY]) {
  test(`opening ${route} to ${shown}: ${name}`, async ({ page, context }) => {
    await store(page);
    await page.goto("./");
    await timeOpening(page, route, shown);
    const [linked, tapped, again]: number[][] = [[], [], []];
    for (let visit = 0; visit < 2 * VISITS; visit++) {
      await context.pages()[0].close();
      const tab = await context.newPage();
      await tab.goto("./", { waitUntil: "networkidle" });
      if (visit % 2) {
        await tab.locator(`.top a[href="${route.split("/", 2).join("/")}"]`).dispatchEvent("pointerenter");
        await tab.waitForTimeout(TAP_MS);
      }
      (visit % 2 ? tapped : linked).push(await timeOpening(tab, route, shown));
      await go(tab, "#/");
      await tab.waitForTimeout(200);
      again.push(await timeOpening(tab, route, shown));
    }
    report(`${name}, first in a visit, by a tap`, tapped);
    report("  by its address", linked);
    report("  again", again);
  });
}
