import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/app";
import { boardLink, cell, cellsIn, drawn, expectStatus, grid, start, tool } from "../support/minesweeper";

/** Opening the top left shows 1 1 2 1 1 above five closed cells. */
const PATTERN = [".....", ".....", ".*.*."];
/** Opening row 0, column 2 leaves a 50/50 in the corner, and 2 mines in the 30 cells beyond a wall. */
const TOSS_UP = ["*...*....", "....*.*..", "*****....", ".........", "..*......"];
const COIN_TOSS = ["..*", "..."];

const hint = (page: Page) => page.getByTestId("hint");
const marked = (page: Page, mark: string) => page.locator(`[data-mark=${mark}]`);

async function opened(page: Page, rows: string[]): Promise<void> {
  await start(page, boardLink(rows));
  await cell(page, 0, 0).click();
}

test("a hint comes in steps, and goes with the next move", async ({ page }) => {
  await opened(page, PATTERN);
  await tool(page, "Hint").click();
  await expect(hint(page)).toHaveText("There is a safe move.");
  await expect(page.locator("[data-mark]")).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(marked(page, "clue").first()).toHaveAttribute("data-state", "open");
  await expect(marked(page, "safe")).toHaveCount(0);
  await tool(page, "More").click();
  await expect(marked(page, "safe").first()).toHaveAttribute("data-state", "closed");
  await expect(hint(page)).toHaveText(/^The 1 needs 1 mine in the striped cells. That fills the 1 too./);
  for (const mark of ["clue", "partner"]) {
    const look = (element: Element) =>
      `${getComputedStyle(element).color} ${getComputedStyle(element, "::after").border.replace(/^\S+/, "")}`;
    expect(await hint(page).locator(`[data-sign=${mark}]`).first().evaluate(look)).toBe(
      await marked(page, mark).evaluate(look),
    );
  }
  await expect(page.getByRole("link", { name: /1-1/ })).toHaveAttribute("href", "#/learn/minesweeper/lesson/1-1");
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

test("a guess comes with its rivals' chances of winning, and a true 50/50 is marked", async ({ page }) => {
  await start(page, boardLink(TOSS_UP));
  await cell(page, 0, 2).click();
  await page.keyboard.press("h");
  await tool(page, "More").click();
  await expect(hint(page).getByRole("row", { name: /^Risk/ })).toHaveText("Risk50%6.7%6.7%");
  await expect(hint(page).getByRole("row", { name: /^Wins/ }).getByRole("cell")).toHaveText([/%/, /%/, /%/]);
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/a true 50\/50/);
  await expectAccessible(page);
});

test("the cells that touch no number share one figure", async ({ page }) => {
  await start(page, boardLink(TOSS_UP));
  await cell(page, 0, 2).click();
  await page.keyboard.press("o");
  await expect(page.getByTestId("status")).toHaveText("All other cells: 6.7%");
  await expect(page.locator('[data-odds="7"]')).toHaveCount(30);
  await expect(page.locator('[data-odds="7"]:not([data-unlabelled])')).toHaveCount(1);
});

/** Takes every step of a hint, and checks that nothing hides a marked cell. */
async function expectMarksInView(page: Page): Promise<void> {
  await page.keyboard.press("h");
  await expect(hint(page)).not.toBeEmpty();
  const isOnTop = (cell: Element) => {
    const { left, top, right, bottom } = cell.getBoundingClientRect();
    const middle = (left + right) / 2;
    return [top + 2, bottom - 2].every((y) => document.elementFromPoint(middle, y) === cell);
  };
  while (await tool(page, "More").isVisible()) {
    await tool(page, "More").click();
    await expect(page.locator("[data-mark]").first()).toBeAttached();
    expect(await page.getByTestId("map").getAttribute("class")).not.toContain("moving");
    for (const cell of await page.locator("[data-mark]:not([data-mark=support])").all())
      await expect.poll(() => cell.evaluate(isOnTop)).toBe(true);
  }
  await expect(marked(page, "safe").or(marked(page, "candidate")).first()).toBeInViewport();
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("a hint never covers its own marks", async ({ page }) => {
    await start(page, "#/minesweeper?mbf=HhAABAEAAAEBARwI");
    await cell(page, 8, 15).tap();
    await expectMarksInView(page);
  });

  test("a hint on a board that is zoomed out to its map shows its cells", async ({ page }) => {
    await start(page, boardLink(drawn(120, 120, (row, col) => row === 100 && col % 3 === 1)));
    await cell(page, 0, 0).tap();
    for (let step = 0; step < 12; step++) await page.keyboard.press("-");
    await expect(page.getByRole("gridcell")).toHaveCount(0);
    await expectMarksInView(page);
  });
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
  await expect(page.getByTestId("result-card")).toContainText("You won!");
  await expect(page.getByTestId("status")).toContainText("With help");
  await expect(page.getByTestId("against-best")).toHaveCount(0);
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
