// What release 0.1.0 stored opens whole.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { recordCounts, winMinesweeper } from "../support/games";
import { expectStatus } from "../support/minesweeper";
import { storeResults } from "../support/results";
import { fillStorage, restore } from "../support/storage";

const RELEASE = "crates/records/tests/releases/0.1.0.json";

async function expectAllOfIt(page: Page): Promise<void> {
  expect(await recordCounts(page)).toEqual([2, 1, 1]);
  await open(page, "#/minesweeper");
  await expectStatus(page, "playing");
  await open(page, "#/baseball/helper");
  await expect(page.getByTestId("turn")).toHaveCount(1);
  await open(page, "#/bowling");
  await expect(page.locator("[data-player=PJS][data-frame='2']")).toHaveAttribute("data-marks", /^7/);
  await open(page, "#/qna");
  await expect(page.getByTestId("question")).toContainText("3BV가 뭔가요?");
  await expect(page.locator("#warnings")).toBeEmpty();
}

test("its storage opens when full, and its backup then adds no second copy", async ({ page }) => {
  const values: Record<string, string> = JSON.parse(readFileSync(RELEASE, "utf8")).values;
  const local = Object.entries(values).filter(([key]) => !key.includes(".shelf."));
  await page.goto("./");
  await page.evaluate((local) => local.forEach(([key, value]) => localStorage.setItem(key, value)), local);
  await fillStorage(page);
  await restore(page, RELEASE);
  await expectAllOfIt(page);
});

test("its backup opens, twice over", async ({ page }) => {
  await restore(page, RELEASE);
  await restore(page, RELEASE);
  await expect(page.getByText("nothing new")).toBeVisible();
  await expectAllOfIt(page);
});

test("a tab of that release can go on adding results", async ({ page, context }) => {
  const old = await context.newPage();
  await storeResults(old, [{}]);
  await winMinesweeper(page);
  expect(await recordCounts(page)).toEqual([2, 0, 0]);
  await storeResults(old, [{}, {}]);
  expect(await recordCounts(page)).toEqual([3, 0, 0]);
});
