import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, open, PHONE, test } from "../support/app";
import { boardLink, cell, expectState, expectStatus, start, tool } from "../support/minesweeper";
import { COIN_TOSS, ONE_TWO_ONE } from "../support/replays";
import { idOf, replaysOnShelf, type Result, storeResults } from "../support/results";

/** Opens the bottom row, and then the mine at the top left. */
async function lose(page: Page, rows: string[]): Promise<void> {
  await start(page, boardLink(rows));
  await cell(page, 2, 1).click();
  await cell(page, 0, 0).click();
  await expectStatus(page, "lost");
}

const stat = (page: Page, name: string) => page.locator(`.stats dt:text-is("${name}") + dd`);
const causeKeys = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("causes")));

test("a loss is one tap from its review, and can be tried again from before the mistake", async ({ page }) => {
  await lose(page, ONE_TWO_ONE);
  await tool(page, "Review").click();
  await expect(page.getByTestId("headline")).toContainText("Avoidable");
  await expect(page.getByTestId("verdict")).toContainText("Mistake");
  await tool(page, "Try from here").click();
  await expectStatus(page, "playing");
  await expectState(page, 1, 1, "open");
  await cell(page, 0, 1).click();
  await expectStatus(page, "won");
});

test("Review opens on an example for a new player, and then on their latest games", async ({ page }) => {
  await open(page, "#/review");
  await tool(page, "See an example").click();
  await expect(page.getByTestId("verdict")).toContainText("1-2-1");
  await expect(page.getByText("ZiNi", { exact: true })).toBeHidden();
  await page.getByText("More measures").click();
  await expect(page.getByText("ZiNi", { exact: true })).toBeVisible();

  await lose(page, COIN_TOSS);
  await lose(page, ONE_TWO_ONE);
  await expect.poll(() => replaysOnShelf(page)).toHaveLength(2);
  await open(page, "#/review");
  await expect(page.getByTestId("past-game")).toContainText(["3×3", "2×3"]);
  await expectAccessible(page);
  await page.getByTestId("past-game").last().getByRole("link").click();
  await expect(page.getByTestId("headline")).toContainText("Bad luck");
});

test("a question about a review shows the position before the fatal click, and no mine", async ({ page }) => {
  await lose(page, ONE_TWO_ONE);
  await tool(page, "Review").click();
  await expect(page.getByTestId("verdict")).toContainText("Mistake");
  await tool(page, "Next move").click();
  await expectState(page, 0, 0, "exploded");
  await page.getByTestId("ask-about").click();
  const cells = page.getByTestId("exhibit").locator("[role=gridcell]");
  await expect(cells).toHaveText(["", "", "", "1", "2", "1", "", "", ""]);
  await expect(cells.and(page.locator("[data-state=closed]"))).toHaveCount(3);
});

test("losses are judged unopened, and only the avoidable ones are drilled", async ({ page }) => {
  await lose(page, COIN_TOSS);
  await expect.poll(() => causeKeys(page)).toHaveLength(1);
  // As if the tab had closed before the coach answered.
  await page.evaluate((key) => localStorage.removeItem(key), (await causeKeys(page))[0]);
  await lose(page, ONE_TWO_ONE);
  await open(page, "#/records");
  await expect(page.getByTestId("past-game")).toContainText(["Avoidable loss", "Bad luck"]);

  await open(page, "#/learn");
  await expect(page.getByRole("link", { name: "1 due" })).toBeVisible();
});

test("the limit on replays spares a best time and a kept game", async ({ page }) => {
  await lose(page, COIN_TOSS);
  await tool(page, "Review").click();
  await tool(page, "Keep").click();
  await expect(tool(page, "Keep")).toHaveAttribute("aria-pressed", "true");
  const [kept] = await replaysOnShelf(page);

  const results: Result[] = [{ millis: 5000 }, { millis: 6000 }, ...Array<Result>(500).fill({ ending: "lost" })];
  await storeResults(page, results, Date.now());
  await replaysOnShelf(
    page,
    results.map((_, index) => idOf(index)),
  );
  await lose(page, COIN_TOSS);
  await expect.poll(() => replaysOnShelf(page)).not.toContain(idOf(1));
  expect(await replaysOnShelf(page)).toEqual(expect.arrayContaining([kept, idOf(0), idOf(501)]));

  await open(page, `#/review?game=${idOf(1)}`);
  await expect(page.getByRole("alert").last()).toContainText("latest 500 games");
  await open(page, `#/review?game=${idOf(0)}`);
  await expect(page.getByRole("alert").last()).toContainText("cannot be read");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("records add up for each level and deal, and a mistaken one can be deleted", async ({ page }) => {
    await storeResults(page, [
      { level: "expert", deal: "no-guess", millis: 123_456 },
      { millis: 100 },
      { millis: 8000, flags: false },
      { millis: 7000 },
      { ending: "abandoned" },
      { ending: "lost", cause: "avoidable" },
      { ending: "lost", cause: "bad-luck" },
      { millis: 9000 },
    ]);
    await replaysOnShelf(page, [idOf(1)]);
    await open(page, "#/records");
    await expect(page.getByTestId("best-beginner")).toHaveText("0.100 s");
    await expect(page.getByTestId("best-expert")).toBeEmpty();
    await expect(page.getByTestId("bests").getByRole("rowheader")).toHaveText(["Beginner", "Expert"]);
    await expect(page.getByTestId("bests").getByRole("columnheader")).toHaveText(["Classic", "No guessing"]);
    const figures = { "Win rate": "57.1%", Streak: "1", "Best streak": "3", "Median time": "7.500 s" };
    const more = { "Best without flags": "8.000 s", "Avoidable losses": "50%" };
    for (const [name, value] of Object.entries({ ...figures, ...more }))
      await expect(stat(page, name)).toHaveText(value);
    await expect(page.getByRole("img", { name: /3BV\/s of each win/ })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole("radio", { name: "Fastest" }).check();
    await expect(tool(page, "Delete")).toHaveCount(0);
    await tool(page, "Edit").tap();
    await page.getByTestId("past-game").filter({ hasText: "0.100 s" }).getByRole("button", { name: "Delete" }).tap();
    await confirm(page);
    await expect(page.getByTestId("best-beginner")).toHaveText("7.000 s");
    await expect.poll(() => replaysOnShelf(page)).toEqual([]);
    await page.reload();
    await expect(page.getByTestId("best-beginner")).toHaveText("7.000 s");
    await page.getByLabel("Board").selectOption("Expert");
    await page.getByLabel("Deal").selectOption("No guessing");
    await expect(stat(page, "Best time")).toHaveText("123.456 s");
  });
});
