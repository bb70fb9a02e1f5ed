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

  await go(page, "#/bowling");
  for (const letter of "ABCDEFGH") {
    await page.getByTestId("player-name").fill(`PJ${letter}`);
    await page.keyboard.press("Enter");
  }
  await page.getByTestId("start").click();
  await expect(page.locator(".frame")).toHaveCount(80);
  const times = [];
  for (const key of "9/".repeat(72) + "9/9".repeat(8)) {
    times.push(await time(() => page.keyboard.press(key)));
  }
  await expect(page.getByTestId("result-card")).toContainText("190");
  report("A ball, with eight players", times);
});
