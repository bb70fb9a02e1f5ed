import type { Page } from "@playwright/test";
import { expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import {
  boardLink,
  cell,
  cellsIn,
  centre,
  drawn,
  expectState,
  expectStatus,
  Fingers,
  start,
  tool,
} from "../support/minesweeper";
import { expectLayoutFits, expectOutcome, miss, puzzleLink, seen, solution, solve } from "../support/puzzles";

/** Five 1s along a wall: only the middle cell of the wall is certain. */
const ONE_ONE = ["ooooo", "*..*.", "..*.."];
const DAY = 86_400_000;

const next = (page: Page) => page.getByTestId("next").click();
const remark = (page: Page) => page.getByTestId("remark");
const rating = async (page: Page) => Number(/\d+/.exec(await page.getByTestId("rating").innerText())?.[0]);

test("the first lesson is offered once, is remembered, and ends in a no-guess game", async ({ page }) => {
  await open(page, "#/minesweeper");
  await page.getByRole("link", { name: "Take a lesson" }).click();
  await expect(page.getByRole("heading", { name: "What a number means" })).toBeVisible();
  await expect(page.getByTestId("next")).toBeDisabled();
  await expectAccessible(page);
  for (const step of [1, 2, 3]) {
    await expect(page.getByTestId("step")).toHaveText(`${step} of 3`);
    await solve(page);
    await expectOutcome(page, "solved");
    if (step < 3) await next(page);
  }
  await page.getByRole("link", { name: "Play a no-guess beginner game" }).click();
  await expectStatus(page, "ready");
  await expect(page.getByTestId("status")).toContainText("No guessing");
  await page.reload();
  await expectStatus(page, "ready");
  await expect(page.getByRole("link", { name: "Take a lesson" })).toHaveCount(0);

  await open(page, "#/learn");
  await expect(page.getByTestId("lessons-done")).toHaveText("1 of 12 done");
  await expect(page.getByRole("link", { name: "Next lesson: Flags" })).toBeVisible();
  await expectAccessible(page);
});

test("the chording lesson wants a chord, and the guessing lesson the least risk", async ({ page }) => {
  await open(page, "#/learn/minesweeper/lesson/chording");
  await cell(page, 0, 3).click();
  await expect(remark(page)).toContainText("by pressing a number beside it");
  await cell(page, 1, 2).click();
  await expectOutcome(page, "solved");

  await open(page, "#/learn/minesweeper/lesson/guess");
  await expectOutcome(page, "open");
  await cell(page, 0, 3).click();
  await next(page);
  await expectOutcome(page, "open");
  await cell(page, 0, 1).click();
  await expect(remark(page)).toContainText("is 37.5%. There is one at 9.1%");
  await cell(page, 3, 4).click();
  await expectOutcome(page, "completed");
});

test("a chain is explained by supposing the opposite", async ({ page }) => {
  await open(page, "#/learn/minesweeper/lesson/chain");
  await tool(page, "Hint").click();
  await expect(remark(page)).toHaveText("Suppose the marked cell were a mine.");
  await tool(page, "Next step").click();
  await expect(remark(page)).toHaveText(/^In that case, the 1 needs/);
});

test("a wrong answer is shown a layout that fits, even when it happens to be true", async ({ page }) => {
  await open(page, puzzleLink(ONE_ONE));
  await cell(page, 1, 1).click();
  await expectState(page, 1, 1, "exploded");
  expectLayoutFits(await seen(page), 3);
  await expectAccessible(page);
  await tool(page, "Try again").click();

  await cell(page, 1, 0).click({ button: "right" });
  await expectState(page, 1, 0, "wrong-flag");
  expectLayoutFits(await seen(page), 3);
  await tool(page, "Try again").click();

  await tool(page, "Hint").click();
  await expect(remark(page).locator(".sample-cell").first()).toHaveText("1");
  await expect(cell(page, 1, 2)).toHaveAttribute("data-mark", "safe");
  await cell(page, 1, 2).click();
  await expectOutcome(page, "completed");
  await expect(page.getByTestId("rating")).toHaveText("Rating 600?");
});

test("the rating rises and falls once a puzzle, and outlives a reload", async ({ page }) => {
  await open(page, "#/learn/minesweeper/puzzles?theme=1-2-1");
  await solve(page);
  await expect(page.getByTestId("about")).toContainText("The 1-2-1 pattern");
  const won = await rating(page);
  expect(won).toBeGreaterThan(600);
  await next(page);
  await miss(page);
  const lost = await rating(page);
  expect(lost).toBeLessThan(won);
  await tool(page, "Try again").click();
  await tool(page, "Hint").click();
  await page.reload();
  expect(await rating(page)).toBe(lost);
});

test("a copied link opens the same puzzle, and a damaged one says so", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/learn/minesweeper/puzzles?theme=chain");
  const board = await seen(page);
  await tool(page, "Share this puzzle").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await context.newPage();
  await other.goto(link);
  expect(await seen(other)).toEqual(board);
  await other.goto(link.slice(0, -3));
  await expect(other.getByRole("alert")).toContainText("cut short");
  await open(page, "#/learn/minesweeper/puzzles?theme=3-3");
  await expect(page.getByRole("alert")).toContainText("does not lead to a page");
});

test("keys alone solve one puzzle after another", async ({ page }) => {
  await open(page, "#/learn/minesweeper/puzzles?theme=reduction");
  for (let round = 0; round < 2; round++) {
    await expectOutcome(page, "open");
    await expect(page.getByRole("grid")).toBeFocused();
    for (const { row, col, isMine } of (await solution(page)).certain) {
      const steps = [...Array<string>(row).fill("ArrowDown"), ...Array<string>(col).fill("ArrowRight")];
      for (const key of ["Home", "PageUp", ...steps, isMine ? "f" : "Enter"]) await page.keyboard.press(key);
    }
    await expectOutcome(page, "solved");
    await expect(page.getByTestId("next")).toBeFocused();
    await page.keyboard.press("Enter");
  }
});

test("a rush ends with its lives or its time, and its best is kept", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/learn/minesweeper/rush");
  await tool(page, "Start").click();
  await solve(page);
  await expect(page.getByTestId("rush")).toContainText("Solved1");
  for (let life = 0; life < 3; life++) {
    await miss(page);
    await next(page);
  }
  await expect(page.getByTestId("result-card")).toContainText("1 puzzleYour first record!");
  await expectAccessible(page);
  await tool(page, "Go again").click();
  await expectOutcome(page, "open");
  await page.clock.fastForward(180_000);
  await expect(page.getByTestId("result-card")).toContainText("0 puzzlesYour best is 1 puzzle");
  await open(page, "#/learn");
  await expect(page.getByText("Best: 1")).toBeVisible();
});

test("a loss is drilled cropped, with fresh puzzles, and comes back after 1, 3 and 7 days", async ({ page }) => {
  let now = Date.parse("2027-03-01T03:00:00Z");
  await page.clock.setFixedTime(now);
  // All but the far corner of an expert board opens in one click.
  await start(page, boardLink(drawn(30, 16, (row, col) => row === 15 && [26, 28].includes(col))));
  await cell(page, 0, 0).click();
  await cell(page, 15, 26).click();
  await expectStatus(page, "lost");
  await tool(page, "Review").click();
  await expect(page).toHaveURL(/review/);
  await page.goto(page.url().replace("#/review", "#/learn/minesweeper/drill"));
  await expect(remark(page)).toContainText("outlined numbers");
  expect((await seen(page)).length).toBeLessThan(30);
  await expectAccessible(page);
  for (const wait of [1, 3, 7]) {
    for (let step = 0; step < 3; step++) {
      if (wait === 3 && step === 1) await page.reload();
      await expect(page.getByTestId("step")).toHaveText(`${step + 1} of 3`);
      await expectOutcome(page, "open");
      await solve(page);
      await next(page);
    }
    await expect(page.getByTestId("none-due")).toContainText(`due in ${wait} day`);
    await page.clock.setFixedTime((now += wait * DAY));
    await open(page, "#/learn");
    await page.getByRole("link", { name: "1 due" }).click();
  }
});

test("the review draws a layout against a guess", async ({ page }) => {
  await start(page, boardLink(["*.", "..", ".."]));
  await cell(page, 2, 1).click();
  await cell(page, 0, 0).click();
  await tool(page, "Review").click();
  await page.getByRole("button", { name: "Show a counterexample" }).click();
  await expect(page.getByRole("dialog")).toContainText("has a mine there");
  expectLayoutFits(await seen(page, "dialog"), 1);
  await expectAccessible(page);
});

test("the drill's old address leads to the new one", async ({ page }) => {
  await open(page, "#/review/drill");
  await expect(page.getByTestId("none-due")).toContainText("Nothing is due");
});

test.describe("on a phone, in Korean", () => {
  test.use({ ...PHONE, ...KOREAN });

  test("a tap, a long press and the switch all mark cells", async ({ page }) => {
    await open(page, puzzleLink(["ooooo", ".*.*.", ".*...", "...*."]));
    await cell(page, 1, 0).tap();
    await expect(cell(page, 1, 0)).toHaveAttribute("data-mark", "safe");
    const fingers = await Fingers.on(page);
    await fingers.land([1, await centre(page, 1, 1)]);
    await expectState(page, 1, 1, "flag");
    await fingers.lift();
    await page.getByRole("radio", { name: "지뢰" }).tap();
    await cell(page, 1, 3).tap();
    await expect(cellsIn(page, "flag")).toHaveCount(2);
    await expectAccessible(page);
    await cell(page, 0, 3).tap();
    await expect(remark(page)).toHaveText("모두 맞혔습니다!");
  });
});

test("Back from a question returns to the same puzzle, which is rated only once", async ({ page }) => {
  const askAndGoBack = async () => {
    await page.getByTestId("ask-about").click();
    await expect(page.getByRole("heading", { name: "Ask a question" })).toBeVisible();
    await page.goBack();
    await expectOutcome(page, "open");
  };
  await open(page, "#/learn/minesweeper/puzzles");
  const dealt = await seen(page);
  await askAndGoBack();
  expect(await seen(page)).toEqual(dealt);
  await miss(page);
  const lowered = await rating(page);
  expect(lowered).toBeLessThan(600);
  await askAndGoBack();
  expect(await seen(page)).toEqual(dealt);
  await solve(page);
  await expectOutcome(page, "solved");
  expect(await rating(page)).toBe(lowered);

  await open(page, "#/learn/minesweeper/lesson/numbers");
  await expect(page.getByTestId("step")).toHaveText("1 of 3");
  await solve(page);
  await next(page);
  await askAndGoBack();
  await expect(page.getByTestId("step")).toHaveText("2 of 3");
  await open(page, "#/learn");
  await page.getByRole("link", { name: /^First lesson/ }).click();
  await expect(page.getByTestId("step")).toHaveText("1 of 3");
});
