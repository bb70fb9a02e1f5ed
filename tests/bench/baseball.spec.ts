import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { chooseRules, codes, enter, score } from "../support/baseball";

const GAMES = 10;
const TURNS = 3;

/** A fixed stream of choices (Park and Miller), so that every run times the same positions. */
function chooser(): (from: string[]) => string {
  let state = 20270102;
  return (from) => from[(state = (state * 48271) % 2147483647) % from.length] ?? "";
}

/** Milliseconds from the next press of `key` until `selector` matches a new element that stays. */
async function timeUntil(page: Page, key: string, selector: string): Promise<number> {
  const watch = await page.evaluateHandle((selector) => {
    const old = new Set(document.querySelectorAll(selector));
    let start = 0;
    addEventListener("keydown", () => (start = performance.now()), { once: true, capture: true });
    const time = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        const found = [...document.querySelectorAll(selector)].find((element) => !old.has(element));
        const elapsed = performance.now() - start;
        // The last answer is drawn once more, and removed before it could be painted.
        setTimeout(() => {
          if (!found?.isConnected) return;
          observer.disconnect();
          resolve(elapsed);
        });
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return { time };
  }, selector);
  await page.keyboard.press(key);
  return watch.evaluate(({ time }) => time);
}

function summary(times: number[]): string {
  times.sort((a, b) => a - b);
  return `median ${times[times.length >> 1]?.toFixed(1)} ms, slowest ${times.at(-1)?.toFixed(1)} ms`;
}

for (const length of [3, 4, 5]) {
  test(`advice for ${length} of 0-9`, async ({ page }) => {
    const [all, choose] = [codes(length, "0123456789"), chooser()];
    const times = [];
    await open(page, "#/baseball/helper");
    for (let game = 0; game < GAMES; game++) {
      await chooseRules(page, length, true);
      const secret = choose(all);
      for (let turn = 0; turn < TURNS; turn++) {
        const guess = choose(all);
        if (guess === secret) break;
        await expect(page.getByTestId("advice")).toBeVisible();
        await enter(page, guess);
        const [strikes, balls] = score(guess, secret);
        await page.keyboard.press(String(strikes));
        times.push(await timeUntil(page, String(balls), "[data-testid=advice]"));
      }
    }
    console.log(`Advice for ${length} of 0-9, from key to page, ${times.length} positions: ${summary(times)}`);
  });
}

test("a guess", async ({ page }) => {
  await open(page, "#/baseball/challenge/a01bf176d284");
  const times = [];
  for (const guess of codes(3, "123456").slice(0, 50)) {
    await page.getByTestId("guess").fill(guess);
    times.push(await timeUntil(page, "Enter", "[data-testid=turn]"));
  }
  console.log(`A guess, from key to page, in a game of ${times.length}: ${summary(times)}`);
});
