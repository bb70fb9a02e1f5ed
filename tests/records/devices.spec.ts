// A game that travels between devices in backups is still one game.
import { confirm, expect, open, test } from "../support/app";
import { enter } from "../support/baseball";
import { playEveryGame, recordCounts, startBowling } from "../support/games";
import { boardLink, cell, expectState, expectStatus, RING, start } from "../support/minesweeper";
import { backUp, mergeBothWays, restore, secondDevice } from "../support/storage";

test("a 300 finished on one device beats its beginning, ended on another", async ({ page, browser }) => {
  await startBowling(page);
  await page.keyboard.type("xxx");
  const other = await secondDevice(browser, page);
  await open(other, "#/bowling");
  await other.keyboard.type("x".repeat(9));
  await open(page, "#/bowling");
  await page.getByRole("button", { name: "New game" }).click();
  await confirm(page);

  await mergeBothWays(page, other);
  for (const device of [page, other]) {
    expect(await recordCounts(device)).toEqual([0, 0, 1]);
    await expect(device.getByTestId("bowling-history")).toContainText("300");
  }
  await other.close();
});

test("games ended elsewhere get no second result from the next game here", async ({ page, browser }) => {
  await start(page, boardLink(RING));
  await cell(page, 0, 0).click();
  await open(page, "#/baseball/daily");
  await enter(page, "1234");
  const other = await secondDevice(browser, page);
  await open(other, "#/minesweeper");
  await cell(other, 1, 1).click();
  await expectStatus(other, "lost");
  await open(other, "#/baseball/daily");
  await other.getByRole("button", { name: "Give up" }).click();
  await confirm(other);

  await restore(page, await backUp(other));
  await start(page, "#/minesweeper?level=expert");
  await open(page, "#/baseball/daily");
  await expect(page.getByTestId("guess")).toHaveCount(0);
  expect(await recordCounts(page)).toEqual([1, 1, 0]);
  await other.close();
});

test("a day's puzzle played on two devices has one result", async ({ page, browser }) => {
  const other = await browser.newPage();
  for (const [device, guess] of [
    [page, "1234"],
    [other, "5678"],
  ] as const) {
    await device.clock.setFixedTime(Date.UTC(2027, 0, 2));
    await open(device, "#/baseball/daily");
    await enter(device, guess);
    await device.getByRole("button", { name: "Give up" }).click();
    await confirm(device);
  }
  await mergeBothWays(page, other);
  expect([await recordCounts(page), await recordCounts(other)]).toEqual([
    [0, 1, 0],
    [0, 1, 0],
  ]);
  await other.close();
});

test("games under way arrive on a device whose screens hold finished games", async ({ page, browser }) => {
  const other = await browser.newPage();
  await start(other, boardLink(RING));
  await cell(other, 0, 0).click();
  await startBowling(other);
  await other.keyboard.type("72");
  await playEveryGame(page);
  await restore(page, await backUp(other));

  await open(page, "#/minesweeper");
  await expectStatus(page, "playing");
  await expectState(page, 0, 0, "open");
  await open(page, "#/bowling");
  await expect(page.locator("[data-player=PJS][data-frame='1']")).toHaveAttribute("data-score", "9");
  await other.close();
});
