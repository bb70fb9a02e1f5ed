import { expect, open, test } from "../support/app";
import { arrive } from "../support/bowling";
import { go, report, seed, stopwatch } from "../support/timing";

const RUNS = 7;
const LEAGUE = `league=${encodeURIComponent("화요 리그")}`;
const EVENING = `#/bowling/evening?${LEAGUE}&date=2026-06-23`;

test("a club of 100 bowlers with 10,000 games", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await seed(page, "bowling-club");
  await page.reload();
  await expect(page.locator(".tabs")).toBeVisible();

  const time = await stopwatch(page);
  const repeat = async (name: string, action: (run: number) => Promise<unknown>, after: () => Promise<unknown>) => {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(await time(() => action(run)));
      await after();
    }
    report(name, times);
  };
  for (const [name, route, selector] of [
    ["the season table", `#/bowling/season?${LEAGUE}`, ".season tbody tr"],
    ["an evening's grid", EVENING, ".score-grid tbody tr"],
  ]) {
    await repeat(
      `Opening ${name}`,
      () => arrive(page, route, selector),
      async () => {
        await expect(page.locator(selector)).toHaveCount(100);
        await go(page, "#/bowling/sheets");
      },
    );
  }

  await arrive(page, EVENING, ".score-grid");
  const show = (index: number) =>
    page.evaluate((index) => document.querySelectorAll<HTMLElement>(".choice input")[index].click(), index);
  await repeat(
    "Opening its standings",
    () => show(2),
    async () => {
      await expect(page.locator(".ranked tbody tr")).toHaveCount(120);
      await show(1);
    },
  );
});
