// Opening each screen by a tap, for the first time in a visit, with the app in the cache and every game's records stored.
import type { Page } from "@playwright/test";
import { test } from "../support/app";
import { SLOWDOWN } from "../support/slow-phone";
import { seed } from "../support/timing";

const VISITS = 3;
/** How long a finger rests on a link. */
const TAP_MS = 80;
/** Long enough for what a screen does after its first frame, such as freeing space. */
const SETTLE_MS = 800;

/** Each screen that reads a long log, with what it shows once it has. The others are whole in their first frame. */
const FILLED: Record<string, string> = {
  "#/records": ".best-times",
  "#/records/baseball": "#stage :is(.empty, [data-testid=past-game])",
  "#/bowling": ".setup",
  "#/bowling/practice": ".practice",
  "#/bowling/stats": "#stage :is(.empty, .statistics)",
  "#/records/bowling": "#stage :is(.empty, [data-testid=past-game])",
  "#/qna": ".questions",
};
const SCREENS = [
  ...["#/minesweeper", "#/learn", "#/review", "#/records", "#/baseball", "#/records/baseball"],
  ...["#/bowling", "#/bowling/practice", "#/bowling/stats", "#/records/bowling", "#/qna", "#/settings"],
];
/** Ten times the usual is 50,000 Minesweeper results, 10,000 bowling games and 1,000 questions. */
const AMOUNTS = { nothing: undefined, "the usual": ["--usual"], "ten times the usual": [] };

function forget(log: string): void {
  for (const key of Object.keys(localStorage)) if (key.includes(log)) localStorage.removeItem(key);
}

/** Gives the time to the first frame that shows the screen, and to the one in which it is filled in. */
function timeTap(page: Page, route: string): Promise<number[]> {
  return page.evaluate(
    async ([route, filled, tapMs]) => {
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: route }));
      link.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
      await new Promise((lifted) => setTimeout(lifted, tapMs));
      const start = performance.now();
      link.click();
      // Layout is forced, since the frame's own comes only after this callback.
      const isShown = () => document.querySelector("#stage > :last-child")?.clientHeight;
      do await new Promise(requestAnimationFrame);
      while (!isShown());
      const firstFrame = performance.now() - start;
      while (!(document.querySelector(filled) && isShown())) await new Promise(requestAnimationFrame);
      return [firstFrame, performance.now() - start];
    },
    [route, FILLED[route] ?? "#stage", TAP_MS] as const,
  );
}

for (const [amount, options] of Object.entries(AMOUNTS)) {
  test(`opening each screen with ${amount} stored`, async ({ page, context, longTasks }) => {
    await page.goto("./");
    for (const benchmark of options ? ["records-storage", "bowling-season", "qna-board"] : []) {
      await seed(page, benchmark, ...(options ?? []));
      // With a cause for each of 33,000 losses as well, a browser would have no room for the rest.
      if (options?.length === 0) await page.evaluate(forget, "minesweeper-causes");
    }
    await page.close();
    for (const route of SCREENS) {
      const [times, fills, tasks, frontTasks]: number[][] = [[], [], [], []];
      for (let visit = 0; visit < VISITS; visit++) {
        const tab = await context.newPage();
        await tab.goto("./");
        await tab.getByTestId("today").getByRole("link").first().waitFor();
        await tab.waitForTimeout(SETTLE_MS);
        frontTasks.push(Math.max(0, ...longTasks.splice(0)));
        const [firstFrame, filled] = await timeTap(tab, route);
        times.push(firstFrame);
        fills.push(filled);
        await tab.waitForTimeout(SLOWDOWN > 1 ? SETTLE_MS : 0);
        tasks.push(Math.max(0, ...longTasks.splice(0)));
        await tab.close();
      }
      const [time, fill, task, front] = [times, fills, tasks, frontTasks].map(
        (all) => all.sort((a, b) => a - b)[VISITS >> 1],
      );
      const blocked = SLOWDOWN > 1 ? `; longest task ${task} ms, and ${front} ms on the front page` : "";
      console.log(`${route}, ${amount}: median ${time.toFixed(0)} ms, filled in after ${fill.toFixed(0)} ms${blocked}`);
    }
  });
}
