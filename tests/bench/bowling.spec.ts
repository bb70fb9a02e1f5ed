import { expect, open, test } from "../support/app";
import { arrive } from "../support/bowling";
import { go, report, seed, stopwatch } from "../support/timing";

const RUNS = 7;

test("bowling with 10,000 games stored", async ({ page }) => {
  await open(page, "#/bowling/bowlers");
  await seed(page, "bowling-season");
  await page.reload();
  await expect(page.getByText("PJS")).toBeVisible();

  const time = await stopwatch(page);
  for (const [name, route, selector] of [
    ["statistics", "#/bowling/stats", ".leaves"],
    ["what to practise", "#/bowling/practice", ".practise"],
    ["history", "#/records/bowling", "[data-testid=bowling-history] tr"],
    ["set-up", "#/bowling", ".setup"],
  ]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(await time(() => arrive(page, route, selector)));
      await expect(page.locator(selector).first()).toBeVisible();
      await go(page, "#/bowling/bowlers");
    }
    report(`Opening ${name}`, times);
  }
});
