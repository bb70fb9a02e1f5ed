import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/app";
import { boardLink, cell, cellsIn, expectStatus, grid, start, tool } from "../support/minesweeper";

/** Opening the top left shows 1 1 2 1 1 above five closed cells. */
const PATTERN = [".....", ".....", ".*.*."];
const COIN_TOSS = ["..*", "..."];

const hint = (page: Page) => page.getByTestId("hint");
const marked = (page: Page, mark: string) => page.locator(`[data-mark=${mark}]`);

async function opened(page: Page, rows: string[]): Promise<void> {
  await start(page, boardLink(rows));
  await cell(page, 0, 0).click();
}

test("a hint comes in three steps, and goes with the next move", async ({ page }) => {
  await opened(page, PATTERN);
  await tool(page, "Hint").click();
  await expect(hint(page)).toHaveText("There is a safe move.");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(marked(page, "clue").first()).toHaveAttribute("data-state", "open");
  await expect(marked(page, "safe")).toHaveCount(0);
  await tool(page, "More").click();
  await expect(marked(page, "safe").first()).toHaveAttribute("data-state", "closed");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(cellsIn(page, "open")).toHaveCount(11);
  await expect(hint(page)).toBeEmpty();
});

test("a flag that is provably wrong is pointed out, until it is lifted", async ({ page }) => {
  await opened(page, PATTERN);
  await cell(page, 2, 2).click({ button: "right" });
  await page.keyboard.press("h");
  await expect(hint(page)).toHaveText("One of your flags is wrong.");
  await cell(page, 2, 2).click({ button: "right" });
  await expect(hint(page)).toBeEmpty();
});

test("when nothing is safe, the hint is a guess with its risk", async ({ page }) => {
  await opened(page, COIN_TOSS);
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("you have to guess");
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("50%");
  await expect(marked(page, "candidate").first()).toHaveAttribute("data-col", "2");
});

test("odds lie over the board as numbers, follow the game, and end with it", async ({ page }) => {
  await opened(page, PATTERN);
  await tool(page, "Odds").click();
  const odds = () => page.locator("[data-odds]").evaluateAll((cells) => cells.map((cell) => cell.dataset.odds).join());
  await expect.poll(odds).toBe("0,100,0,100,0");
  await expect(cell(page, 2, 1)).toHaveAccessibleName("Closed, 100% chance of a mine, row 3, column 2");
  await cell(page, 2, 0).click();
  await expect.poll(odds).toBe("100,0,100,0");
  await page.keyboard.press("F2");
  await expect(tool(page, "Odds")).toHaveAttribute("aria-pressed", "false");
  await expect.poll(odds).toBe("");
});

test("a no-guess board is cleared by safe moves alone, and help costs its best time", async ({ page }) => {
  await start(page, "#/minesweeper?size=8x8&mines=18&deal=no-guess");
  await cell(page, 0, 0).click();
  await expect(cell(page, 1, 1)).toHaveAttribute("data-state", "open");
  await page.keyboard.press("o");
  const safe = page.locator('[data-odds="0"], [data-status=won]').first();
  while ((await safe.getAttribute("role")) === "gridcell") await safe.click();
  await expect(page.getByTestId("status")).toContainText("Practice");
});

test("a no-guess board that cannot be made gets a message, and no board", async ({ page }) => {
  await start(page, "#/minesweeper?size=2x20&mines=33&deal=no-guess");
  await cell(page, 0, 0).click();
  await expect(page.locator("#stage").getByRole("alert")).toContainText("guess");
  await expectStatus(page, "ready");
  await expect(cellsIn(page, "closed")).toHaveCount(40);
});

test("a new game during a slow deal is not disturbed by its answer", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.context().route("**/minesweeper-worker_bg.wasm", (route) => held.then(() => route.continue()));
  await start(page, "#/minesweeper?level=beginner&deal=no-guess");
  await cell(page, 0, 0).click();
  await expectStatus(page, "dealing");
  await page.keyboard.press("F2");
  release();
  await cell(page, 8, 8).click();
  await expect(grid(page)).toHaveAttribute("data-status", /playing|won/);
  await expect(cell(page, 8, 8)).toHaveAccessibleName(/^Empty/);
});
