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

const SCREENS = [
  ...["#/minesweeper", "#/learn", "#/review", "#/records", "#/baseball", "#/records/baseball"],
  ...["#/bowling", "#/bowling/practice", "#/bowling/stats", "#/records/bowling", "#/qna", "#/settings"],
];
/** Ten times the usual is 50,000 Minesweeper results, 10,000 bowling games and 1,000 questions. */
const AMOUNTS = { nothing: undefined, "the usual": ["--usual"], "ten times the usual": [] };

function forget(log: string): void {
  for (const key of Object.keys(localStorage)) if (key.includes(log)) localStorage.removeItem(key);
}

function timeTap(page: Page, route: string): Promise<number> {
  return page.evaluate(
    async ([route, tapMs]) => {
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: route }));
      link.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
      await new Promise((lifted) => setTimeout(lifted, tapMs));
      const start = performance.now();
      link.click();
      // Layout is forced, since the frame's own comes only after this callback.
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector("#stage > :last-child")?.clientHeight);
      return performance.now() - start;
    },
    [route, TAP_MS] as const,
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
      const [times, tasks, frontTasks]: number[][] = [[], [], []];
      for (let visit = 0; visit < VISITS; visit++) {
        const tab = await context.newPage();
        await tab.goto("./");
        await tab.getByTestId("today").getByRole("link").first().waitFor();
        await tab.waitForTimeout(SETTLE_MS);
        frontTasks.push(Math.max(0, ...longTasks.splice(0)));
        times.push(await timeTap(tab, route));
        await tab.waitForTimeout(SLOWDOWN > 1 ? SETTLE_MS : 0);
        tasks.push(Math.max(0, ...longTasks.splice(0)));
        await tab.close();
      }
      const [time, task, front] = [times, tasks, frontTasks].map((all) => all.sort((a, b) => a - b)[VISITS >> 1]);
      const blocked = SLOWDOWN > 1 ? `; longest task ${task} ms, and ${front} ms on the front page` : "";
      console.log(`${route}, ${amount}: median ${time.toFixed(0)} ms${blocked}`);
    }
  });
}
