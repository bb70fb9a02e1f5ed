import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { go, report, seed } from "../support/timing";
import { named, traced, untilShown, work } from "../support/trace";

const RUNS = 7;
const LEAGUE = `league=${encodeURIComponent("화요 리그")}`;
const EVENING = `#/bowling/evening?${LEAGUE}&date=2026-06-23`;

/** Going to `route`, or a click on the choice at `index`, draws `count` rows. */
type Opening = { by: { route: string } | { index: number }; rows: string; count: number };

function openAndMark({ by, rows, count }: Opening): Promise<void> {
  return new Promise((done) => {
    const observer = new MutationObserver(() => {
      const drawn = document.querySelectorAll(rows).length;
      if (drawn > 0) console.timeStamp("rows");
      if (drawn === count) done(observer.disconnect());
    });
    observer.observe(document.body, { childList: true, subtree: true });
    console.timeStamp("start");
    if ("route" in by) location.hash = by.route;
    else document.querySelectorAll<HTMLElement>(".choice input")[by.index].click();
  });
}

async function timeOpening(page: Page, name: string, opening: Opening, leave: () => Promise<unknown>): Promise<void> {
  const [first, whole]: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const slices = await traced(page, () => page.evaluate(openAndMark, opening));
    const marks = named(slices, "TimeStamp").filter(({ args }) => args.data?.message !== "page");
    first.push(work(untilShown(slices, marks.slice(0, 2))));
    whole.push(work(untilShown(slices, marks)));
    await leave();
  }
  report(`Opening ${name}, to its first screenful`, first);
  report(`Opening ${name}, to its last row`, whole);
}

test("a club of 100 bowlers with 10,000 games", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await seed(page, "bowling-club");
  await page.reload();
  await expect(page.locator(".tabs")).toBeVisible();

  const leave = () => go(page, "#/bowling/sheets");
  const season = { by: { route: `#/bowling/season?${LEAGUE}` }, rows: ".season tbody tr", count: 100 };
  await timeOpening(page, "the season table", season, leave);
  const grid = { by: { route: EVENING }, rows: ".score-grid tbody tr", count: 100 };
  await timeOpening(page, "an evening's grid", grid, leave);

  const showGrid = () => page.evaluate(openAndMark, { ...grid, by: { index: 1 } });
  await page.evaluate(openAndMark, grid);
  await timeOpening(page, "its standings", { by: { index: 2 }, rows: ".ranked tbody tr", count: 120 }, showGrid);
});
