import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, open, test } from "../support/app";
import {
  RING,
  WALL,
  boardLink,
  cell,
  cellSide,
  cellsIn,
  drawn,
  expectState,
  expectStatus,
  grid,
  start,
  tool,
} from "../support/minesweeper";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const result = (page: Page) => page.getByTestId("result-card");

async function shared(page: Page): Promise<string> {
  await tool(page, "Share").click();
  await expect(page.locator("#toast")).toHaveText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Stops the page's clocks, so that only `runFor` moves them. */
async function freeze(page: Page): Promise<void> {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
}

test("links and the menu start each kind of game", async ({ page }) => {
  for (const [query, cells, mines] of [
    ["level=beginner", 81, 10],
    ["level=intermediate", 256, 40],
    ["level=expert", 480, 99],
    ["size=40x30&mines=200", 1200, 200],
  ] as const) {
    await start(page, `#/minesweeper?${query}`);
    await expect(cellsIn(page, "closed")).toHaveCount(cells);
    await expect(page.getByTestId("mines-left")).toHaveText(String(mines));
  }
  await page.getByTestId("level").click();
  await page.getByLabel("Opening").check();
  await page.getByLabel("Width").fill("5");
  await page.getByLabel("Height").fill("4");
  await tool(page, "Start").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("This board has room for at most 11 mines.");
  await expectAccessible(page);
  await page.getByLabel("Mines", { exact: true }).fill("11");
  await tool(page, "Start").click();
  await cell(page, 2, 2).click();
  await expect(cellsIn(page, "open")).toHaveCount(9);
});

test("a bad link gets a message naming the cause, and the game is kept", async ({ page }) => {
  await start(page, boardLink(WALL));
  await cell(page, 0, 0).click();
  for (const [link, cause] of [
    ["#/minesweeper?level=hard", "The level must be"],
    ["#/minesweeper?level=expert&deal=lucky", "The deal must be"],
    ["#/minesweeper?size=300x2&mines=1", "from 1 to 255"],
    ["#/minesweeper?size=9x9", "a number of mines"],
    ["#/minesweeper?size=3x3&mines=9", "at most 8 mines"],
    ["#/minesweeper?mbf=!", "damaged"],
    [boardLink(WALL).slice(0, -2), "cut short"],
    [`${boardLink(RING)}&start=1,1`, "not a safe cell"],
    ["#/minesweeper?practice=1", "Choose the position again"],
    ["#/minesweeper/nowhere", "does not lead to a page"],
  ]) {
    await open(page, link);
    await expect(page.locator("#stage").getByRole("alert")).toContainText(cause);
  }
  await expect(cellsIn(page, "open")).toHaveCount(12);
});

test("a game survives a reload and a change of screen, and a link asks before replacing it", async ({ page }) => {
  await start(page, "#/minesweeper?level=expert");
  await cell(page, 0, 0).click({ button: "right" });
  await page.reload();
  await expectState(page, 0, 0, "flag");
  await cell(page, 8, 8).click();
  await expectStatus(page, "playing");
  const opened = await cellsIn(page, "open").count();
  await page.reload();
  await expectStatus(page, "playing");
  await page.locator(".brand").click();
  await open(page, "#/minesweeper?level=beginner");
  await tool(page, "Cancel").click();
  await expect(cellsIn(page, "open")).toHaveCount(opened);
  await open(page, "#/minesweeper?level=beginner");
  await confirm(page);
  await expect(cellsIn(page, "closed")).toHaveCount(81);
});

test("a large game resumes where it was left", async ({ page }) => {
  await start(page, boardLink(drawn(100, 100, (row, col) => (row + col) % 2 === 1)) + "&start=60,60");
  await cell(page, 60, 60).click();
  await page.reload();
  await expect(cell(page, 60, 60)).toBeInViewport();
  await expectState(page, 60, 60, "open");
});

test("a tab that is only open does not overwrite another's game", async ({ page, context }) => {
  await start(page, boardLink(RING));
  const other = await context.newPage();
  await start(other, boardLink(WALL));
  await cell(other, 0, 0).click();
  await other.reload();
  await page.reload();
  await expect(cellsIn(page, "open")).toHaveCount(12);
});

test("the clock counts playing time only, to the millisecond", async ({ page }) => {
  await page.clock.install();
  await start(page, boardLink(WALL));
  await freeze(page);
  await cell(page, 0, 4).click({ button: "right" });
  await page.clock.runFor(5000);
  await cell(page, 0, 0).click();
  await page.clock.runFor(1200);
  await expect(page.getByTestId("timer")).toHaveText("1");

  await tool(page, "Pause").click();
  await expect(cellsIn(page, "closed")).toHaveCount(18);
  await page.clock.runFor(60_000);
  await tool(page, "Resume").click();
  await page.clock.setSystemTime(new Date("2001-01-01"));
  await page.clock.runFor(1145);
  for (const row of [0, 1, 2]) await cell(page, row, 5).click();
  await page.clock.runFor(5000);
  await expect(result(page)).toContainText("2.345 s");
  await expect(page.getByTestId("timer")).toHaveText("2");
});

test("hiding the tab pauses and saves", async ({ page, context }) => {
  await page.clock.install();
  await start(page, boardLink(WALL));
  await cell(page, 0, 0).click();
  await page.clock.fastForward(100_000);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectStatus(page, "paused");
  const later = await context.newPage();
  await open(later, "#/minesweeper");
  await expectStatus(later, "playing");
  await expect(later.getByTestId("timer")).toHaveText(/^1\d\d$/);
});

test("only a dealt board sets a best time, and a new best tells its margin", async ({ page }) => {
  await page.clock.install();
  // The middle of this board shows 1, and either end then wins or loses.
  await start(page, "#/minesweeper?size=3x1&mines=1");
  await freeze(page);
  const winIn = async (millis: number) => {
    do {
      await page.keyboard.press("F2");
      await expectStatus(page, "ready");
      await cell(page, 0, 1).click();
      await page.clock.runFor(millis);
      await cell(page, 0, 0).click();
      await expect(grid(page)).toHaveAttribute("data-status", /won|lost/);
    } while ((await grid(page).getAttribute("data-status")) === "lost");
    await page.clock.runFor(100);
  };
  for (const [millis, words] of [
    [3000, "Your first record!"],
    [1750, "A new best, by 1.250 s!"],
    [1750, "Level with your best"],
    [2000, "Your best is 1.750 s"],
  ] as const) {
    await winIn(millis);
    await expect(page.getByTestId("against-best")).toHaveText(words);
  }
  await tool(page, "Retry").click();
  await cell(page, 0, 0).click();
  await page.clock.runFor(100);
  await expect(result(page)).toContainText("You won!0.000 s");
  await expect(page.getByTestId("against-best")).toHaveCount(0);
  await expect(page.getByTestId("status")).toContainText("Practice");
});

test("after a loss: undo, retry, share and review", async ({ page }) => {
  await start(page, boardLink(WALL));
  await cell(page, 1, 0).click();
  await cell(page, 0, 4).click();
  await expectAccessible(page);
  await tool(page, "Undo").click();
  await expectStatus(page, "playing");
  await expect(cellsIn(page, "open")).toHaveCount(12);
  await cell(page, 1, 4).click();
  expect(await shared(page)).toBe(page.url().replace("#/minesweeper", `${boardLink(WALL)}&start=1,0`));
  await tool(page, "Retry").click();
  await expect(cell(page, 1, 0)).toHaveAccessibleName("Closed, start here, row 2, column 1");
  await cell(page, 2, 4).click();
  await tool(page, "Review").click();
  await expect(page).toHaveURL(/#\/review\?game=[0-9a-f]{16}$/);
});

test("the daily puzzle goes by the local date, and keeps a streak", async ({ page }) => {
  // Already the first of January in Seoul.
  await page.clock.setFixedTime(new Date("2026-12-31T15:30:00Z"));
  await start(page, "#/minesweeper?daily=beginner");
  await expect(cell(page, 3, 6)).toHaveAttribute("data-mark", "start");
  const mines = [3, 11, 22, 52, 55, 59, 66, 69, 70, 71];
  await cell(page, 3, 6).click();
  await page.getByTestId("level").click();
  await page.getByRole("group", { name: "Daily puzzle" }).getByRole("button", { name: "Beginner" }).click();
  await expectStatus(page, "playing");
  for (let index = 0; index < 81; index++) {
    const next = cell(page, Math.floor(index / 9), index % 9);
    if (!mines.includes(index) && (await next.getAttribute("data-state")) === "closed") await next.click();
  }
  await expect(result(page)).toContainText("1-day streak");
  expect(await shared(page)).toMatch(
    /Jan 1, 2027 · Beginner\n[\d.]+ s · 1 attempt · 1-day streak\n.*\?daily=beginner&date=2027-01-01$/,
  );
});

test("options change the rules and the cells, even in the middle of a game", async ({ page }) => {
  await start(page, boardLink(drawn(4, 4, (row, col) => row === 1 && col === 1)));
  await cell(page, 0, 0).click();
  await open(page, "#/settings");
  await page.getByLabel("Question marks after flags").check();
  await page.getByLabel("Cell size").selectOption("24");
  await open(page, "#/minesweeper");
  await cell(page, 1, 1).click({ button: "right", clickCount: 2 });
  await page.reload();
  await expectState(page, 1, 1, "question");
  expect(await cellSide(page)).toBe(24);
});

test("a game plays with storage blocked, and says that it is not saved", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await start(page, boardLink(["..*"]));
  await cell(page, 0, 0).click();
  await expectStatus(page, "won");
  await expect(page.locator("#storage-blocked")).toBeVisible();
});
