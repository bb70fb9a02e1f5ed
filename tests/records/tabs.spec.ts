// One game open in two tabs is still one game, and no tab replaces another's.
import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, open, test } from "../support/app";
import { enter } from "../support/baseball";
import { bowlPerfectGame, recordCounts, startBowling, winBaseball, winMinesweeper } from "../support/games";
import { boardLink, cell, cellsIn, expectState, expectStatus, RING, start } from "../support/minesweeper";
import { act, ask, join } from "../support/qna";
import { secondTab } from "../support/storage";

const frame = (page: Page, number: number) => page.locator(`[data-player=PJS][data-frame='${number}']`);

async function resumeOther(page: Page): Promise<void> {
  await page.getByTestId("under-way").click();
  await page.locator(".resumable").first().click();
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

test("a game abandoned in one tab and finished in another has one result", async ({ page }) => {
  await start(page, boardLink(RING));
  await cell(page, 0, 0).click();
  const other = await secondTab(page, "#/minesweeper");
  await expectStatus(other, "playing");
  await other.keyboard.press("F2");
  await expectStatus(other, "ready");
  await open(page, "#/minesweeper");
  await cell(page, 1, 1).click();
  await expectStatus(page, "lost");
  expect(await recordCounts(page)).toEqual([1, 0, 0]);
  await expect(async () => {
    await open(page, "#/records");
    await expect(page.locator(".games-played")).not.toContainText("Abandoned");
  }).toPass();
});

test("a move in an old tab leaves a closed tab's game to be resumed", async ({ page }) => {
  await winMinesweeper(page);
  const other = await secondTab(page, boardLink(RING));
  await cell(other, 0, 0).click();
  await expectStatus(other, "playing");
  await other.close();
  await page.getByRole("button", { name: "New game" }).first().click();
  await cell(page, 0, 0).click();
  await expectStatus(page, "won");

  await page.getByTestId("under-way").click();
  await expectAccessible(page);
  await page.locator(".resumable").click();
  await expectStatus(page, "playing");
  await expectState(page, 0, 0, "open");
  await expect(page.getByTestId("under-way")).toBeHidden();
});

test("a new bowling game in one tab keeps the game of another", async ({ page }) => {
  await bowlPerfectGame(page);
  const other = await secondTab(page, "#/bowling");
  await other.getByRole("button", { name: "Next game" }).click();
  await expect(frame(other, 1)).toHaveAttribute("data-score", "");
  await other.keyboard.type("72".repeat(6));
  await expect(frame(other, 6)).toHaveAttribute("data-score", "54");
  await other.close();

  await page.getByRole("button", { name: "New game" }).click();
  await resumeOther(page);
  await expect(frame(page, 6)).toHaveAttribute("data-score", "54");
});

test("corrections to two frames of a past game in two tabs both stand", async ({ page }) => {
  await startBowling(page);
  await page.keyboard.type("72".repeat(10));
  await open(page, "#/records/bowling");
  await page.locator("a[href^='#/bowling/game/']").click();
  const other = await secondTab(page, new URL(page.url()).hash);
  for (const [tab, number, ball] of [
    [page, 1, "5"],
    [other, 5, "3"],
  ] as const) {
    await frame(tab, number).click();
    await tab.keyboard.type(ball);
    await expect(frame(tab, number)).toHaveAttribute("data-marks", `${ball}|2`);
  }
  await page.reload();
  await expect(frame(page, 10)).toHaveAttribute("data-score", "84");
});

test("a baseball game that was not begun is one game in two tabs", async ({ page }) => {
  await open(page, "#/baseball");
  const other = await secondTab(page, "#/baseball");
  await winBaseball(page);
  await expect(other.getByTestId("won")).toBeVisible();
  expect(await recordCounts(other)).toEqual([0, 1, 0]);
});

test("finishing yesterday's puzzle in an old tab keeps today's guesses", async ({ page, context }) => {
  await context.clock.setFixedTime(Date.UTC(2027, 0, 2));
  await open(page, "#/baseball/daily");
  await enter(page, "9876");
  await context.clock.setFixedTime(Date.UTC(2027, 0, 3));
  const other = await secondTab(page, "#/baseball/daily");
  await other.getByRole("button", { name: "Today's puzzle" }).click();
  await enter(other, "1234");
  await enter(other, "5678");
  await expect(other.getByTestId("turn")).toHaveCount(2);
  await other.close();

  // A tab sees the new date within a second, and would then leave a finished puzzle by itself.
  await expect(page.getByRole("button", { name: "Today's puzzle" })).toBeVisible();
  await page.getByRole("button", { name: "Give up" }).click();
  await confirm(page);
  await page.getByRole("button", { name: "Today's puzzle" }).click();
  await expect(page.getByTestId("turn")).toHaveCount(2);
});

test("drafts in two tabs are both kept, and so is an edit that is left", async ({ page }) => {
  await open(page, "#/qna");
  await join(page, "Mina");
  const id = await ask(page, "What is 3BV?", "It is on every result.");
  await act(page, "Edit question");
  await page.getByRole("textbox", { name: "Body" }).fill("Half an edit");
  await open(page, "#/qna/ask");
  const other = await secondTab(page, "#/qna/ask");
  await page.getByRole("textbox", { name: "Title" }).fill("From the first tab");
  await other.getByRole("textbox", { name: "Title" }).fill("From the second tab");
  await other.close();

  await page.reload();
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("From the first tab");
  await resumeOther(page);
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("From the second tab");
  await open(page, `#/qna/${id}`);
  await act(page, "Edit question");
  await expect(page.getByRole("textbox", { name: "Body" })).toHaveValue("Half an edit");
});

test("a bowling game that another tab deletes leaves the scoreboard and its own page", async ({ page }) => {
  await bowlPerfectGame(page);
  const deleting = await secondTab(page, "#/records/bowling");
  await deleting.getByTestId("past-game").click();
  const looking = await secondTab(page, new URL(deleting.url()).hash);
  await expect(frame(looking, 10)).toBeVisible();
  await deleting.getByRole("button", { name: "Delete" }).click();
  await confirm(deleting);
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(looking.getByText("not among the records")).toBeVisible();
});

test("lists show another tab's game with its review, and wait for an open question", async ({ page }) => {
  await winMinesweeper(page);
  const [records, review] = [await secondTab(page, "#/records"), await secondTab(page, "#/review")];
  await records.getByRole("button", { name: "Edit" }).click();
  await records.getByRole("button", { name: "Delete" }).click();
  await start(page, boardLink(RING));
  await cell(page, 0, 0).click();
  await cell(page, 1, 1).click();
  await expect(review.getByTestId("past-game")).toHaveCount(2);
  await confirm(records);
  for (const tab of [records, review]) await expect(tab.getByTestId("past-game")).toHaveText([/Practice.*Review/]);
});

test("Settings follows another tab", async ({ page }) => {
  await open(page, "#/settings");
  const other = await secondTab(page, "#/settings");
  await other.getByRole("radio", { name: "Dark" }).check();
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
});
