// A move in each game, on a phone, with the usual records stored and with ten times as many.
import type { Page } from "@playwright/test";
import { expect, open, PHONE, test } from "../support/app";
import { button, storeGames, turns } from "../support/baseball";
import { addPlayers } from "../support/bowling";
import { crack } from "../support/games";
import { boardLink, cell, drawn, start } from "../support/minesweeper";
import { timeMoves } from "../support/moves";
import { expectOutcome, solution } from "../support/puzzles";
import { seed } from "../support/timing";

test.use(PHONE);

/** Lets the screen finish what it does after opening, which is another benchmark's subject. */
async function settle(page: Page, longTasks: number[]): Promise<void> {
  await page.waitForTimeout(2500);
  longTasks.splice(0);
}

for (const [amount, options, baseballGames] of [
  ["the usual", ["--usual"], 500],
  ["ten times the usual", [], 5_000],
] as const) {
  test(`Minesweeper with ${amount} stored`, async ({ page, longTasks }) => {
    await page.goto("./#/settings");
    await seed(page, "records-storage", ...options);
    const rows = drawn(16, 16, (row, col) => (row * row * 7 + col * col * 3 + row * col) % 13 < 2);
    await start(page, boardLink(rows));
    await settle(page, longTasks);
    const safeCell = (cells: HTMLElement[], rows: string[]) =>
      cells
        .map(({ dataset }) => [Number(dataset.row), Number(dataset.col)])
        .find(([row, col]) => rows[row][col] === ".");
    const [closed, won] = [page.locator("[data-state=closed]"), page.locator("[data-status=won]")];
    await timeMoves(page, `An intermediate board, ${amount}`, async (player) => {
      const name = async () => ((await won.count()) ? "the winning tap" : "a tap");
      for (let next; (next = await closed.evaluateAll(safeCell, rows));)
        await player.tap(cell(page, next[0], next[1]), name);
    });
    await expect(page.getByTestId("result-card")).toBeVisible();
  });

  test(`number baseball with ${amount} stored`, async ({ page, longTasks }) => {
    await storeGames(page, baseballGames);
    await open(page, "#/baseball");
    await settle(page, longTasks);
    const key = (name: string) => page.locator(`.keypad [aria-label="${name}"]`);
    await timeMoves(page, `Number baseball, ${amount}`, async (player) => {
      for (let game = 0; game < 5; game++) {
        await crack(async (code, index) => {
          const result = () =>
            turns(page)
              .nth(index)
              .evaluate(({ dataset }) => `${dataset.strikes},${dataset.balls}`);
          for (const digit of code) await player.tap(key(digit), "a digit");
          await player.tap(key("Enter"), async () => ((await result()) === "3,0" ? "a winning guess" : "a guess"));
          return result();
        });
        await button(page, "New game").press("Enter");
      }
    });
  });

  test(`bowling with ${amount} stored`, async ({ page, longTasks }) => {
    await open(page, "#/bowling/bowlers");
    await seed(page, "bowling-season", ...options);
    await page.reload();
    await open(page, "#/bowling");
    await addPlayers(page, ...[..."ABCDEFGH"].map((letter) => `PJ${letter}`));
    await page.getByTestId("start").tap();
    await expect(page.locator(".frame")).toHaveCount(80);
    await settle(page, longTasks);
    const marks = [..."9/X81".repeat(24), ..."9/9".repeat(8)];
    await timeMoves(page, `Eight bowlers, ${amount}`, async (player) => {
      for (const [index, mark] of marks.entries()) {
        const key = page.locator(".keypad").getByText(mark, { exact: true });
        await player.tap(key, index + 1 < marks.length ? "a ball" : "the last ball");
      }
    });
    await expect(page.getByTestId("result-card")).toBeVisible();
  });
}

test("puzzles", async ({ page, longTasks }) => {
  await open(page, "#/learn/minesweeper/puzzles?theme=reduction");
  await settle(page, longTasks);
  await timeMoves(page, "A puzzle", async (player) => {
    for (let taps = 0; taps < 60;) {
      await expectOutcome(page, "open");
      const { certain } = await solution(page);
      for (const [index, { row, col, isMine }] of certain.entries()) {
        await page.getByRole("radio", { name: isMine ? "Mine" : "Safe" }).tap();
        await player.tap(cell(page, row, col), index + 1 < certain.length ? "a tap" : "the solving tap");
      }
      taps += certain.length;
      await expectOutcome(page, "solved");
      await page.getByTestId("next").press("Enter");
    }
  });
});

test("a club's grid of 100 bowlers, with 10,000 games stored", async ({ page, longTasks }) => {
  await open(page, "#/bowling/sheets");
  await seed(page, "bowling-club");
  await page.reload();
  await open(page, `#/bowling/evening?league=${encodeURIComponent("화요 리그")}&date=2026-06-23`);
  await page.getByText("Add a game").tap();
  await settle(page, longTasks);
  await timeMoves(page, "A club's grid", async (player) => {
    for (const [name, column] of [
      ["the last digit of a new score", 4],
      ["the last digit of a correction", 0],
    ] as const) {
      await page.locator(`[data-cell="0 ${column}"]`).tap();
      for (let row = 0; row < 20; row++) {
        for (const digit of "10") await player.key(digit, "an earlier digit");
        await player.key(String(row % 10), name);
        await player.key("Enter", "going to the next field");
      }
      await expect(page.locator(`[data-cell="19 ${column}"]`)).toHaveValue("109");
    }
  });
});
