import { readFileSync } from "node:fs";
import type { JSHandle } from "@playwright/test";
import { open, PHONE, test } from "../support/app";
import { drawn } from "../support/minesweeper";
import { type Click, rawvf } from "../support/replays";
import { timeMoves } from "../support/moves";
import { reportLongestTask, SLOWDOWN } from "../support/slow-phone";
import { dragged, report, stopwatch } from "../support/timing";

if (SLOWDOWN > 1) test.use(PHONE);

const RUNS = SLOWDOWN > 1 ? 3 : 9;
const REAL_GAMES = ["avf52_exp_hiscore.avf", "avf49_exp.avf", "rmv1_exp.rmv", "evf4_custom_60x36.evf"];

/** A win by opening every safe cell in reading order, which leaves the coach many needless guesses to explain. */
function recklessWin(width: number, height: number): Buffer {
  let state = 1;
  const rows = drawn(width, height, () => (state = (state * 48271) % 2147483647) % 480 < 99);
  const safe = rows.flatMap((line, row) => [...line].flatMap((cell, col) => (cell === "*" ? [] : [[row, col]])));
  return Buffer.from(
    rawvf(
      rows,
      safe.map(([row, col], index): Click => [index / 4, row, col]),
    ),
  );
}

/** From dropping a file until the frame after its verdict is shown. */
function timeReview(file: JSHandle<DataTransfer>): Promise<number> {
  return file.evaluate(async (dataTransfer) => {
    document.querySelector("[data-judged]")?.removeAttribute("data-judged");
    const start = performance.now();
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector("[data-judged]"));
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  });
}

test("a whole review, from the drop to the verdict", async ({ page, longTasks }) => {
  const data = process.env.ORAKSIL_DATA;
  const games: [string, Buffer][] = [
    ...(data ? REAL_GAMES : []).map((name): [string, Buffer] => [name, readFileSync(`${data}/replays/${name}`)]),
    ["reckless-30x16.rawvf", recklessWin(30, 16)],
    ["reckless-100x50.rawvf", recklessWin(100, 50)],
  ];
  for (const [name, file] of games) {
    await page.goto("about:blank");
    await open(page, "#/review");
    const [time, replay] = [await stopwatch(page), await dragged(page, name, file)];
    const [waited, busy]: number[][] = [[], []];
    await reportLongestTask(page, longTasks, name, async () => {
      for (let run = 0; run < RUNS; run++) busy.push(await time(async () => waited.push(await timeReview(replay))));
    });
    report(`${name}, by the clock`, waited);
    report(`${name}, of which on the page's thread`, busy);

    await timeMoves(page, name, async (player) => {
      for (let step = 0; step < 9; step++) await player.key("ArrowLeft", "a step back");
    });
  }
});

test("insights over a thousand replays, and the longest task meanwhile", async ({ page }) => {
  const data = process.env.ORAKSIL_DATA;
  test.skip(!data, "needs ORAKSIL_DATA");
  await open(page, "#/review/insights");
  await page.getByLabel("Files", { exact: true }).check();
  const longTasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const observer = new PerformanceObserver((tasks) => durations.push(...tasks.getEntries().map((it) => it.duration)));
    observer.observe({ type: "longtask" });
    return durations;
  });
  const [time, start] = [await stopwatch(page), Date.now()];
  const busy = await time(async () => {
    await page.locator("input[multiple]").setInputFiles(Array<string>(13).fill(`${data}/replays/season.zip`));
    await page.getByTestId("finding").waitFor({ timeout: 0 });
  });
  console.log(
    `1,040 replays in 13 ZIPs: ${Date.now() - start} ms by the clock, ${busy.toFixed(0)} on the page's thread`,
  );
  console.log(`Tasks over 50 ms: ${(await longTasks.jsonValue()).join(", ") || "none"}`);
});
