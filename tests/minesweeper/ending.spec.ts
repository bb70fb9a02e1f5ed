import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, open, test } from "../support/app";
import { boardLink, cell, cellsIn, expectState, expectStatus, grid, start, tool } from "../support/minesweeper";

/** Opening the top left shows 1 1 2 1 1 above five closed cells. */
const PATTERN = [".....", ".....", ".*.*."];
/** The corner shows 2, so its three neighbours are far riskier than the rest. */
const CROWDED_CORNER = [".*.......", "*........", ".........", "....*....", ".........", ".......*."];

const verdict = (page: Page) => page.getByTestId("verdict");
const status = (page: Page) => page.getByTestId("status");
const practice = (page: Page) => page.getByRole("link", { name: "Practise this" });
const figure = (page: Page, name: string) =>
  page.getByTestId("measures").getByText(name, { exact: true }).locator("+ dd");

async function play(page: Page, link: string, ...cells: [number, number][]): Promise<void> {
  await start(page, link);
  for (const [row, col] of cells) await cell(page, row, col).click();
}

test("an avoidable loss marks its clues, says why, and offers practice", async ({ page }) => {
  await play(page, boardLink(PATTERN), [0, 0], [2, 1]);
  await expect(verdict(page)).toContainText("Avoidable");
  await expect(page.locator("[data-mark=clue]").first()).toHaveAttribute("data-state", "open");
  await expect(practice(page)).toHaveAttribute("href", /^#\/learn\/minesweeper\/drill\?game=./);
  await expect(figure(page, "3BV")).toHaveText("1 / 4");
  await expect(grid(page)).toBeFocused();
  await expectAccessible(page);

  await tool(page, "Why?").click();
  await expect(verdict(page)).toContainText("is a mine");
  await expect(cellsIn(page, "mine")).toHaveCount(0);
  await tool(page, "Got it").click();
  await expectState(page, 2, 1, "exploded");
  await page.keyboard.press("n");
  await expect(verdict(page).or(page.getByTestId("measures"))).toHaveCount(0);
});

test("a poor guess is named, and the better cell is marked", async ({ page }) => {
  await play(page, boardLink(CROWDED_CORNER), [0, 0], [0, 1]);
  await expect(verdict(page)).toContainText("A poor guess: you took a risk of 66.7% when 4% was on offer.");
  await expect(page.locator("[data-mark=guess]")).toHaveCount(1);
  await expect(practice(page)).toHaveAttribute("href", "#/learn/minesweeper/lesson/guess");
});

test("a first click that ignores the marked start is judged by what the start shows", async ({ page }) => {
  await play(page, `${boardLink(PATTERN)}&start=0,0`, [2, 1]);
  await expect(verdict(page)).toContainText("Avoidable");
  await expectState(page, 0, 0, "open");
});

test("wins are ranked and averaged, and a beginner asks for those figures", async ({ page }) => {
  await start(page, "#/minesweeper?size=4x4&mines=0");
  for (let game = 1; game <= 5; game++) {
    await page.keyboard.press("F2");
    await cell(page, 0, 0).click();
    await expect(figure(page, "Clicks")).toHaveText("1");
  }
  await expect(page.getByTestId("latest").getByRole("listitem")).toHaveCount(5);
  await expect(figure(page, "Rank")).toBeHidden();
  await tool(page, "More figures").click();
  await expect(figure(page, "Rank")).toHaveText("5 of 5");
  await expect(figure(page, "Last 5 wins")).toBeVisible();
  await expect(figure(page, "Last 12 wins")).toHaveCount(0);
  await expectAccessible(page);
});

test("results that take long to read still reach the card and the menu", async ({ page }) => {
  await start(page, "#/minesweeper?size=4x4&mines=0");
  await cell(page, 0, 0).click();
  await expect(page.getByTestId("against-best")).toHaveText("Your first record!");
  // Every slice of the reading then seems long enough to pause after.
  await page.addInitScript("{ let now = 0; performance.now = () => (now += 20); }");
  await page.reload();
  await expect(page.getByTestId("against-best")).toHaveText("Your first record!");
  await page.getByTestId("level").click();
  await expect(page.getByRole("dialog")).toContainText("Daily puzzle");
  await tool(page, "Start").click();
  await expect(grid(page)).toBeFocused();
  await expectStatus(page, "ready");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("latest").getByRole("listitem")).toHaveCount(2);
});

test("a game that is given up can be taken back, and a question about it stops the clock", async ({ page }) => {
  await play(page, boardLink(PATTERN), [0, 0], [2, 0]);
  await page.keyboard.press("n");
  await page.keyboard.press("n");
  await tool(page, "Back to last game").click();
  await expect(cellsIn(page, "open")).toHaveCount(11);
  await page.reload();
  await expect(cellsIn(page, "open")).toHaveCount(11);

  await open(page, "#/minesweeper?level=expert");
  await expectStatus(page, "paused");
  await page.keyboard.press("Escape");
  await expectStatus(page, "playing");
});

test("a deal that is chosen during a game holds for the next, and Evil keeps its own", async ({ page }) => {
  await play(page, "#/minesweeper?size=4x4&mines=0", [0, 0]);
  await page.keyboard.press("l");
  await page.getByLabel("No guessing").check();
  await page.keyboard.press("Escape");
  await page.reload();
  await tool(page, "Next").click();
  await expect(status(page)).toContainText("No guessing");

  await page.keyboard.press("l");
  await page.getByLabel("Pairs").check();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Evil/ }).click();
  await cell(page, 3, 3).click();
  await expectStatus(page, "playing");
  await page.keyboard.press("n");
  await expect(status(page)).toHaveText("No guessing, needs a chain");
  await expect(page.getByTestId("mines-left")).toHaveText("130");
  await page.keyboard.press("l");
  await page.getByRole("button", { name: /^Beginner 9/ }).click();
  await expect(status(page)).toHaveText("No guessing, needs pairs");
});

test.describe("the daily puzzle", () => {
  test.beforeEach(({ page }) => page.clock.setFixedTime("2027-01-05T12:00"));

  test("of a date is that day's board, and asks before an undo makes it practice", async ({ page }) => {
    await open(page, "#/minesweeper?daily=beginner&date=2027-01-01");
    await expect(status(page)).toContainText("Daily puzzle of Jan 1, 2027");
    await expect(cell(page, 3, 6)).toHaveAttribute("data-mark", "start");
    await cell(page, 0, 3).click();
    await tool(page, "Undo").click();
    await expect(page.locator("#confirm")).toContainText("will not solve the daily puzzle");
    await confirm(page);
    await expect(status(page)).toHaveText("Practice");
  });

  test("refuses a date that does not exist or has not come", async ({ page }) => {
    for (const [date, cause] of [
      ["2027-02-30", "real date"],
      ["2027-01-09", "not out yet"],
    ]) {
      await open(page, `#/minesweeper?daily=beginner&date=${date}`);
      await expect(page.locator("#stage").getByRole("alert")).toContainText(cause);
    }
  });
});
