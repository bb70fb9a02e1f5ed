import type { Page } from "@playwright/test";
import { expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { boardLink, cell, expectState, expectStatus, start, tool } from "../support/minesweeper";
import { dropFile, ONE_TWO_ONE, pickFile, rawvf, zip } from "../support/replays";
import { type Result, storeResults } from "../support/results";

/** The opening, a click that changes nothing, and after nine seconds the cell that the 1-2-1 proves. */
const SLOW_WIN = rawvf(ONE_TWO_ONE, [
  [0, 2, 0],
  [1, 2, 2],
  [10, 0, 1],
]);

const spent = (page: Page, name: string) => page.getByTestId("spending").getByRole("row", { name });
const pickFiles = (page: Page, files: Record<string, string | Buffer>) =>
  page
    .locator("input[multiple]")
    .setInputFiles(
      Object.entries(files).map(([name, bytes]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) })),
    );

test.beforeEach(({ page }) => open(page, "#/review"));

test("a game's time is divided among its moves, and a pattern links to its puzzles", async ({ page }) => {
  await pickFile(page, "game.rawvf", SLOW_WIN);
  await tool(page, "Time").click();
  await expect(spent(page, "1-2-1")).toContainText("8.9 s");
  await expect(spent(page, "Wasted clicks")).toContainText("0.9 s");
  await expect(spent(page, "Whole game")).toContainText("10.0 s");
  await expect(spent(page, "1-2-1").getByRole("link")).toHaveAttribute("href", /puzzles\?theme=1-2-1$/);
  await expectAccessible(page);
});

test("a hesitation names what its move needed, and marks the nearest safe cell", async ({ page }) => {
  const rows = [".*..", "*.*.", "...*", "...."];
  await pickFile(
    page,
    "game.rawvf",
    rawvf(rows, [
      [0, 3, 0],
      [9, 0, 3],
      [10, 0, 2],
      [11, 1, 3],
    ]),
  );
  await page.getByRole("button", { name: /Hesitated for 9\.0 s, then guessed/ }).click();
  await expect(page.getByTestId("hesitation")).toContainText("The nearest safe cell is ticked");
  await expect(page.locator("[data-mark=safe]").first()).toBeVisible();
});

test("the shortest way plays move by move, and a lost click can be looked at", async ({ page }) => {
  await pickFile(page, "game.rawvf", SLOW_WIN);
  await tool(page, "Clicks").click();
  await expect(page.getByTestId("fewest")).toContainText("cleared in 2 clicks, and it is proved");
  await expect(page.getByTestId("lost-clicks")).toContainText("Clicks lost: 1 of 3");
  await expectAccessible(page);

  await tool(page, "See it move by move").click();
  await expect(page.getByTestId("replay-time")).toHaveText("1/2 Open");
  await expectState(page, 2, 0, "closed");
  await page.keyboard.press("ArrowRight");
  await expectState(page, 2, 0, "open");
  await expect(cell(page, 0, 1)).toHaveAttribute("data-mark", "safe");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("replay-time")).toHaveText("Cleared");

  await page.getByRole("button", { name: /Changed nothing/ }).click();
  await expect(page.getByTestId("replay-time")).toHaveText("1.0 s");
  await expect(cell(page, 2, 2)).toHaveAttribute("data-mark", "guess");
});

test("the pointer's trail is off until it is asked for", async ({ page }) => {
  await pickFile(page, "game.rawvf", SLOW_WIN);
  await page.getByRole("slider").fill("1500");
  await expect(page.locator(".trail path").first()).not.toBeVisible();
  await tool(page, "Trail").click();
  await expect(page.locator(".trail path").first()).toHaveAttribute("d", /^M[\d ]+L/);
});

test("the keys work after a click on the board, and the game is still there after Analyse", async ({ page }) => {
  await start(page, boardLink(ONE_TWO_ONE));
  await cell(page, 2, 1).click();
  await cell(page, 0, 0).click();
  await expectStatus(page, "lost");
  await tool(page, "Review").click();
  const verdict = page.getByTestId("verdict");
  await expect(verdict).toContainText("Move 2 of 2");
  await cell(page, 1, 1).click();
  await page.keyboard.press("ArrowLeft");
  await expect(verdict).toContainText("Move 1 of 2");

  await tool(page, "Analyse").click();
  await page.locator(".tabs").getByRole("link", { name: "Replays" }).click();
  await expect(verdict).toContainText("Move 1 of 2");
  await page.locator(".tabs").getByRole("link", { name: "Replays" }).click();
  await expect(page.getByTestId("past-game")).toHaveCount(1);
});

test("insights take replays and ZIPs, list what they could not read, and store nothing", async ({ page }) => {
  await open(page, "#/review/insights");
  await expect(page.getByText("There is no game to measure yet.")).toBeVisible();
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  await page.getByLabel("Files", { exact: true }).check();
  await pickFiles(page, { "one.rawvf": SLOW_WIN });
  await expect(page.getByTestId("finding")).toContainText("too few games to tell");

  const games = Object.fromEntries([1, 2, 3, 4].map((number) => [`old/${number}.rawvf`, SLOW_WIN]));
  // The padding takes the ZIP past the size of one part.
  const season = zip({ "<b>notes</b>.txt": "x".repeat(600_000), ...games });
  await pickFiles(page, { "one.rawvf": SLOW_WIN, "season.zip": season, "cut.zip": "PK" });
  await expect(page.getByTestId("finding")).toContainText("“The 1-2-1 pattern”: it takes 8.9 s a game");
  await expect(page.getByRole("link", { name: /^Puzzles/ })).toHaveAttribute("href", /theme=1-2-1$/);
  await expect(page.getByTestId("not-read").getByRole("listitem")).toContainText([
    "season.zip/<b>notes</b>.txt",
    "cut.zip: The file is damaged",
  ]);
  await expectAccessible(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(stored);
});

test("insights measure the player's own games", async ({ page }) => {
  await start(page, "#/minesweeper?size=3x3&mines=8");
  await cell(page, 1, 1).click();
  await expectStatus(page, "won");
  await tool(page, "Review").click();
  await tool(page, "Time").click();
  await page.getByRole("link", { name: "Insights from many games" }).click();
  await expect(page.getByText("1 game: too few to compare")).toBeVisible();
});

test.describe("on a phone, in Korean", () => {
  test.use({ ...PHONE, ...KOREAN });

  test("a dropped ZIP goes to the insights", async ({ page }) => {
    await dropFile(page, "empty.zip", "PK\x05\x06" + "\0".repeat(18));
    await expect(page.getByText("리플레이를 하나도 찾지 못했습니다.")).toBeVisible();
    await expectAccessible(page);
  });
});

test("practice from an imported replay never enters the history", async ({ page }) => {
  await pickFile(
    page,
    "game.rawvf",
    rawvf(ONE_TWO_ONE, [
      [0, 2, 0],
      [1, 0, 0],
    ]),
  );
  await tool(page, "Try from here").click();
  await expectStatus(page, "playing");
  await cell(page, 0, 1).click();
  await expectStatus(page, "won");
  await open(page, "#/records");
  await expect(page.getByText("You have not finished a game yet.")).toBeVisible();
});

test("records round no loss away, label averages, and rank one board at a time", async ({ page }) => {
  const wins = Array.from({ length: 200 }, (_, index): Result => ({ millis: 9000 + index }));
  await storeResults(page, [{ level: "expert", millis: 100 }, { ending: "lost" }, ...wins]);
  await open(page, "#/records");
  await expect(page.getByTestId("progress")).toContainText("99.5%");
  await expect(page.getByText("Time of each win (averages of 2)")).toBeVisible();
  await page.getByRole("radio", { name: "Fastest" }).check();
  await expect(page.getByTestId("past-game").first()).toContainText("9.000 s");
  await page.locator("#parts").getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".drop-zone")).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("past-game").first()).toContainText("9.000 s");
});
