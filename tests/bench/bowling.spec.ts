import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";

const RUNS = 7;

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]].map((time) => time.toFixed(1));
  console.log(`${name}: median ${median} ms, first ${times[0].toFixed(1)} ms, worst ${worst} ms`);
}

/** From setting the route until its view is in the page and laid out. */
function timeRoute(page: Page, route: string, selector: string): Promise<number> {
  return page.evaluate(
    ([route, selector]) =>
      new Promise<number>((done) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)?.getBoundingClientRect()) return;
          observer.disconnect();
          done(performance.now() - start);
        });
        observer.observe(document.body, { childList: true, subtree: true });
        location.hash = route;
      }),
    [route, selector],
  );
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

  for (const [name, route, selector] of [
    ["statistics", "#/bowling/stats", ".leaves"],
    ["history", "#/bowling/history", "[data-testid=bowling-history] li"],
    ["set-up", "#/bowling", ".setup"],
  ]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      times.push(await timeRoute(page, route, selector));
      await timeRoute(page, "#/bowling/nowhere", ".empty");
    }
    report(`Opening ${name}`, times);
  }

  await timeRoute(page, "#/bowling", ".setup");
  for (const letter of "ABCDEFGH") {
    await page.getByTestId("player-name").fill(`PJ${letter}`);
    await page.keyboard.press("Enter");
  }
  await page.getByTestId("start").click();
  await expect(page.locator(".frame")).toHaveCount(80);
  const times = [];
  for (const key of "9/".repeat(72) + "9/9".repeat(8)) {
    const time = page.evaluate(async (key) => {
      const start = performance.now();
      const changed = new Promise((done) =>
        new MutationObserver((_, observer) => done(observer.disconnect())).observe(document.body, {
          attributeFilter: ["data-marks"],
          subtree: true,
        }),
      );
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await changed;
      // Lets the rest of this ball's effects run.
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
      document.body.getBoundingClientRect();
      return performance.now() - start;
    }, key);
    times.push(await time);
  }
  await expect(page.getByTestId("result")).toContainText("190");
  report("A ball, with eight players", times);
});
