// One game open in two tabs is still one game.
import type { Page } from "@playwright/test";
import { confirm, expect, open, test } from "../support/app";
import { enter } from "../support/baseball";
import { recordCounts } from "../support/games";
import { cell, cellsIn, expectStatus, start } from "../support/minesweeper";

async function secondTab(page: Page, route: string): Promise<Page> {
  const other = await page.context().newPage();
  await open(other, route);
  return other;
}

test("a Minesweeper game lost in one tab is lost in the other", async ({ page }) => {
  await start(page, "#/minesweeper?size=9x9&mines=60");
  await cell(page, 4, 4).click();
  await expectStatus(page, "playing");
  const other = await secondTab(page, "#/minesweeper");
  while ((await cellsIn(other, "exploded").count()) === 0) await cellsIn(other, "closed").first().click();

  await expectStatus(page, "lost");
  await page.keyboard.press("F2");
  await expectStatus(page, "ready");
  expect(await recordCounts(page)).toEqual([1, 0, 0]);
});

test("the daily baseball puzzle keeps every guess, and has one result", async ({ page }) => {
  await page.context().clock.setFixedTime(Date.UTC(2027, 0, 2));
  await open(page, "#/baseball/daily");
  const other = await secondTab(page, "#/baseball/daily");
  await enter(page, "1234");
  await expect(other.getByTestId("turn")).toHaveCount(1);
  await enter(other, "5678");
  await expect(page.getByTestId("turn")).toHaveCount(2);

  await page.getByRole("button", { name: "How to play" }).click();
  await expect(page.getByRole("dialog")).toContainText(/4 different digits from 0/);
  await other.getByRole("button", { name: "Give up" }).click();
  await confirm(other);
  await expect(page.getByTestId("guess")).toHaveCount(0);
  expect(await recordCounts(page)).toEqual([0, 1, 0]);
});
