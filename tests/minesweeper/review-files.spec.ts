import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { cell, cellsIn, expectState, grid, tool } from "../support/minesweeper";
import { type Click, COIN_TOSS, dropFile, ONE_TWO_ONE, pickFile, rawvf } from "../support/replays";

/** The left side opens at once. The 1-2-1 there proves row 1, column 2 safe, but the player guesses further right. */
const ROWS = ["..*..", "....*", "..*.."];
const CLICKS: Click[] = [
  [0, 0, 0],
  [1, 0, 0],
  [2, 0, 4],
  [3, 1, 2],
  [20, 1, 4],
];

async function exported(page: Page, choice: string): Promise<Buffer> {
  await tool(page, "Export").click();
  const download = page.waitForEvent("download");
  await tool(page, choice).click();
  return readFileSync(await (await download).path());
}

test.beforeEach(({ page }) => open(page, "#/review"));

test("a replay can be stepped, scrubbed and played, with each move judged", async ({ page }) => {
  await expectAccessible(page);
  await pickFile(page, "game.rawvf", rawvf(ROWS, CLICKS, "Player: <b>Kim</b>"));
  const [verdict, time] = [page.getByTestId("verdict"), page.getByTestId("replay-time")];
  await expect(verdict).toContainText("Hit a mine");
  await expect(page.getByText("<b>Kim</b>")).toBeVisible();
  await expect(page.getByText("1 wasted click")).toBeVisible();
  await expect(page.getByRole("button", { name: /Hesitated for 17\.0 s/ })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press("ArrowLeft");
  await expect(verdict).toContainText("Proven safe");
  await tool(page, "Previous move").click();
  await expect(verdict).toContainText("Needless guess");
  await expect(cell(page, 1, 2)).toHaveAttribute("data-mark", "safe");
  await expect(cell(page, 0, 4)).toHaveAttribute("data-mark", "guess");
  await tool(page, "Odds").click();
  await expect(cell(page, 0, 2)).toHaveAttribute("data-odds", "100");
  await expect(cell(page, 0, 4)).toHaveAttribute("data-odds", "17");

  await page.getByRole("slider").click();
  await expect(time).toHaveText(/^(9|10)\.\d s$/);
  await expect(cell(page, 0, 3)).toHaveAttribute("data-odds", "0");
  await expect(page.locator(".pointer")).toBeVisible();

  await page.getByLabel("Speed").selectOption("8×");
  await tool(page, "Play").click();
  await expectState(page, 1, 4, "exploded");
  await expect(time).toHaveText("20.0 s");
  await page.getByLabel("Speed").selectOption("¼×");
  await tool(page, "Play").click();
  await tool(page, "Pause").click();
  await expect(cellsIn(page, "exploded")).toHaveCount(0);
});

test("a dropped file is reviewed, and stays out of the records", async ({ page }) => {
  await dropFile(
    page,
    "toss.rawvf",
    rawvf(COIN_TOSS, [
      [0, 2, 0],
      [1, 0, 0],
    ]),
  );
  await expect(page.getByTestId("headline")).toContainText(/Bad luck.*50%/);
  await expect(page.locator(".measures > div", { hasText: /^3BV\d/ })).toHaveText(/^3BV2The fewest left clicks/);
  await open(page, "#/records");
  await expect(page.getByText("You have not finished a game yet.")).toBeVisible();
});

test("each export opens again", async ({ page }) => {
  await pickFile(
    page,
    "game.rawvf",
    rawvf(ONE_TWO_ONE, [
      [0, 2, 1],
      [2, 0, 0],
    ]),
  );
  await expect(page.getByTestId("headline")).toContainText("Avoidable");
  const evf = await exported(page, "Replay (EVF)");
  const mbf = await exported(page, "Mine layout (MBF)");
  expect(String(await exported(page, "This position (.mine)"))).toBe("3x3x2\nHHH\n121\n000\n");

  await pickFile(page, "board.mbf", mbf);
  await expect(tool(page, "Play this board")).toBeVisible();
  await expect(page.getByTestId("fewest")).toContainText("cleared in 2 clicks");
  await expect(grid(page)).toHaveCount(0);
  await tool(page, "See it move by move").click();
  await expect(page.getByTestId("replay-time")).toHaveText("1/2 Open");
  await expectAccessible(page);
  const modeByte = 9;
  await pickFile(page, "game.evf", evf.fill(8, modeByte, modeByte + 1));
  await expect(page.getByTestId("headline")).toContainText("luck is not judged");
  await expect(page.getByTestId("replay-time")).toHaveText("2.0 s");
});

test("a refused file is named with its cause, and the review on screen stays", async ({ page }) => {
  const game = rawvf(ROWS, CLICKS);
  await pickFile(page, "first.rawvf", rawvf(COIN_TOSS, [[0, 2, 0]]));
  await expect(page.getByTestId("headline")).toContainText("unfinished");
  await pickFile(page, "game.rawvf", game);
  await expect(page.getByTestId("verdict")).toContainText("Hit a mine");
  const refusals: [string, string | Buffer, RegExp][] = [
    ["cut.rawvf", game.slice(0, -3), /cut\.rawvf: The file is truncated/],
    ["notes.txt", "Dear diary", /not a Minesweeper file/],
    ["huge.avf", Buffer.alloc(16_000_001), /too large: the limit is 16 MB/],
    ["auto.rawvf", `Autoflag: On\n${game}`, /other rules: automatic flags/],
  ];
  for (const [name, contents, cause] of refusals) {
    await pickFile(page, name, contents);
    await expect(page.getByRole("alert").first()).toContainText(cause);
  }
  await tool(page, "Next move").click();
  await expect(grid(page)).toHaveCount(1);
  await expectState(page, 1, 4, "exploded");
});

test.describe("on a Korean phone", () => {
  test.use({ ...PHONE, ...KOREAN, viewport: { width: 320, height: 640 } });

  test("a review fits, and steps by touch", async ({ page }) => {
    await pickFile(page, "game.rawvf", rawvf(ROWS, CLICKS));
    await expect(page.getByTestId("verdict")).toContainText("지뢰를 밟음");
    await expectAccessible(page);
    await tool(page, "다음 수").tap();
    await expectState(page, 1, 4, "exploded");
  });
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 667, height: 375 },
]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("the board and the replay's controls are all in view", async ({ page }) => {
      await pickFile(page, "game.rawvf", rawvf(ROWS, CLICKS));
      await expect(page.getByTestId("headline")).toHaveAttribute("data-judged");
      for (const part of [".board", ".transport"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      await expectAccessible(page);
    });
  });
}
