import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";

const RUNS = 7;

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]].map((time) => time.toFixed(1));
  console.log(`${name}: median ${median} ms, first ${times[0].toFixed(1)} ms, worst ${worst} ms`);
}

/** Gives a function that times an action in CPU time of the page's thread, up to the frame that draws its result. */
async function stopwatch(page: Page): Promise<(action: () => Promise<unknown>) => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  return async (action) => {
    const before = await busy();
    await action();
    return (await busy()) - before;
  };
}

function go(page: Page, route: string): Promise<unknown> {
  return page.evaluate((route) => {
    location.hash = route;
    return new Promise((arrived) => addEventListener("hashchange", () => arrived(true), { once: true }));
  }, route);
}

test("bowling with 10,000 games stored", async ({ page }) => {
  const command = "run --quiet --release --package oraksil-bench --bin bowling-season -- --backup";
  const backup = execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1e8 });
  await open(page, "#/bowling/bowlers");
  await page.evaluate((backup) => {
    for (const [key, value] of Object.entries(JSON.parse(backup).values)) localStorage.setItem(key, value as string);
  }, backup);
  await page.reload();
  await expect(page.getByText("PJS")).toBeVisible();

  const time = await stopwatch(page);
  for (const [name, route, selector] of [
    ["statistics", "#/bowling/stats", ".leaves"],
    ["history", "#/bowling/history", "[data-testid=bowling-history] li"],
    ["set-up", "#/bowling", ".setup"],
  ]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(await time(() => go(page, route)));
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
  await expect(page.getByTestId("result")).toContainText("190");
  report("A ball, with eight players", times);
});
