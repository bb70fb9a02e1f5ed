// A double tap never acts on what its first half has put under the finger.
import type { Locator, Page } from "@playwright/test";
import { expect, open, PHONE, test } from "../support/app";
import { startBowling } from "../support/games";
import { cell, cellsIn, expectStatus, start } from "../support/minesweeper";

test.use(PHONE);

/** The taps carry their own times, a tenth of a second apart, however slow the machine is. */
async function doubleTap(page: Page, target: Locator): Promise<void> {
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.includes("double-tap")),
  );
  const box = (await target.boundingBox())!;
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const [browser, began] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const timestamp of [began, began + 0.1]) {
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

test("a double tap on Resume digs nothing", async ({ page }) => {
  await start(page, "#/minesweeper?size=9x9&mines=60");
  await cell(page, 0, 0).tap();
  await page.keyboard.press("p");
  await expectStatus(page, "paused");
  await doubleTap(page, page.locator(".veil button"));
  await expectStatus(page, "playing");
  await expect(cellsIn(page, "open")).toHaveCount(1);
});

test("a keypad takes both taps, but a game's last ball presses nothing else", async ({ page }) => {
  await startBowling(page);
  const strike = page.locator(".keypad").getByRole("button", { name: "X" });
  const frame = (number: number) => page.locator(`[data-player=PJS][data-frame='${number}']`);
  await doubleTap(page, strike);
  await expect(frame(2)).toHaveAttribute("data-marks", /X/);
  await page.keyboard.type("x".repeat(9));
  await doubleTap(page, strike);
  await expect(frame(10)).toHaveAttribute("data-score", "300");
});

test("a double tap removes one bowler from a line-up", async ({ page }) => {
  await open(page, "#/bowling/evening?league=Tuesday&date=2026-03-05");
  for (const name of ["Ann", "Bob", "Cat"]) {
    await page.getByLabel("Add a bowler").fill(name);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("radio", { name: "Line-up" }).tap();
  await doubleTap(page, page.getByRole("button", { name: "Remove Ann" }));
  await expect(page.getByTestId("grid").getByRole("rowheader")).toHaveText(["Bob", "Cat"]);
});
