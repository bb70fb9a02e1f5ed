import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, PHONE, test } from "../support/app";
import { bowlPerfectGame } from "../support/games";

const HOUR = 60 * 60 * 1000;
/** 11 in the evening, in the tests' time zone. */
const LATE = Date.UTC(2027, 0, 2, 14);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const title = (page: Page) => page.locator(".card-title");

test.beforeEach(({ page }) => page.clock.setFixedTime(LATE));

test("a series goes on past midnight, but not into next week", async ({ page }) => {
  await bowlPerfectGame(page);
  await page.clock.setFixedTime(LATE + 2 * HOUR);
  await page.reload();
  await button(page, "Next game").click();
  await expect(title(page)).toHaveText("Jan 2, 2027 · Game 2");

  await page.clock.setFixedTime(LATE + 7 * 24 * HOUR);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await button(page, "Same as last time").click();
  await page.getByTestId("start").click();
  await expect(title(page)).toHaveText("Jan 9, 2027 · Game 1");
});

test("coming back after midnight keeps the players and an open file, and moves the date", async ({ page }) => {
  const comeBack = async (time: number) => {
    await page.clock.setFixedTime(time);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  };
  await open(page, "#/bowling");
  await page.getByTestId("player-name").fill("PJS");
  await page.keyboard.press("Enter");
  await expect(button(page, "Remove PJS")).toBeVisible();
  await comeBack(LATE + 2 * HOUR);
  await page.getByTestId("start").click();
  await expect(title(page)).toHaveText("Jan 3, 2027 · Game 1");

  await open(page, "#/bowling/sheets");
  await page.locator("[type=file]").setInputFiles("crates/bowling-sheets/tests/inputs/five-a-side.csv");
  await expect(button(page, /^Import \d/)).toBeInViewport();
  await comeBack(LATE + 26 * HOUR);
  await button(page, /^Import \d/).click();
  await expect(button(page, "Undo import")).toBeVisible();
});

test("the set-up form waits while the bowlers are looked at, and after Back", async ({ page }) => {
  await page.goto("./");
  await open(page, "#/bowling");
  await page.getByTestId("player-name").fill("PJS");
  await page.keyboard.press("Enter");
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText("ten frames");
  await page.goBack();
  await expect(page.getByTestId("start")).toBeHidden();
  await page.goForward();
  await expect(button(page, "Remove PJS")).toBeVisible();
  await page.reload();
  for (const tab of ["Bowlers", "Scoreboard"]) {
    await page.getByRole("link", { name: tab }).click();
    await expect(page.locator(".tabs [aria-current]")).toHaveText(tab);
  }
  await page.getByTestId("start").click();
  await expect(page.locator("[data-player=PJS]")).toHaveCount(10);
  await button(page, "New game").click();
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(button(page, "Remove PJS")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the date, league and handicap can be corrected in the middle of a series", async ({ page }) => {
    await bowlPerfectGame(page);
    await button(page, "Next game").click();
    await expect(title(page)).toContainText("Game 2");
    await page.keyboard.type("xxx");
    await title(page).getByRole("button").tap();
    await page.getByRole("radio", { name: "League" }).check();
    await button(page, "Save").tap();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Enter the name of the league");
    await expectAccessible(page);
    await page.getByLabel("Name of the league").fill("Tuesday");
    await page.getByLabel("Date", { exact: true }).fill("2026-12-29");
    await page.getByLabel("Handicap", { exact: true }).fill("20");
    await button(page, "Save").tap();
    await expect(title(page)).toHaveText("Dec 29, 2026 · Tuesday · Game 2");

    await page.reload();
    await expect(page.locator("[data-player=PJS][data-frame='1']")).toHaveAttribute("data-score", "30");
    await page.keyboard.type("x".repeat(9));
    await open(page, "#/bowling/history");
    await expect(page.getByTestId("bowling-history").getByRole("link")).toHaveText([
      "Dec 29, 2026 · Tuesday",
      "300",
      "300 +20",
    ]);
  });
});
