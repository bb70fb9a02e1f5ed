import type { Page } from "@playwright/test";
import { expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { CHALLENGE, codes, enter, turns } from "../support/baseball";
import { findSecret, startBowling } from "../support/games";
import { boardLink, cell, cellsIn, start, WALL } from "../support/minesweeper";

const tasks = (page: Page) => page.getByTestId("today").getByRole("link");
const goHome = (page: Page) => page.locator(".brand").click();

test("games under way are offered first, and each opens where it was left", async ({ page }) => {
  await start(page, boardLink(WALL));
  await cell(page, 0, 0).click();
  await open(page, CHALLENGE);
  await enter(page, "987");
  await startBowling(page);
  await page.keyboard.type("72");
  await goHome(page);
  await expect(tasks(page)).toHaveText([
    /Resume Minesweeper.*3 cells to go/,
    /Resume number baseball1 inning played/,
    /Resume bowlingPJS 9/,
    /Daily Minesweeper/,
    /Daily baseball/,
    /Minesweeper lesson/,
    /Baseball lesson/,
  ]);
  await expectAccessible(page);

  await tasks(page).first().click();
  await expect(cellsIn(page, "open")).toHaveCount(12);
  await goHome(page);
  await tasks(page).nth(1).click();
  await expect(turns(page)).toHaveCount(1);
});

test("a solved puzzle shows its streak, and is open again after midnight", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-01-02T23:00+09:00"));
  await page.goto("./");
  const puzzle = tasks(page).filter({ hasText: "Daily baseball" });
  await puzzle.click();
  await findSecret(page, codes(4, "0123456789"));
  await goHome(page);
  await expect(puzzle).toContainText("Solved · 1-day streak");

  await page.clock.setFixedTime(new Date("2027-01-03T07:00+09:00"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(puzzle).toContainText("Not solved yet · 1-day streak");

  // The page is in sight all the while.
  await page.clock.setFixedTime(new Date("2027-01-04T00:00+09:00"));
  await expect(puzzle).not.toContainText("streak");
});

for (const [name, device] of Object.entries({ desktop: {}, phone: { ...PHONE, ...KOREAN } })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("nothing moves when the list arrives", async ({ page }) => {
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      await page.route("**/today_bg.wasm", (route) => released.then(() => route.continue()));
      await page.goto("./");
      const shown = await page.locator("body *:visible:not(main, #front)").elementHandles();
      const boxes = () => Promise.all(shown.map((element) => element.boundingBox()));
      const before = await boxes();
      release();
      await expect(tasks(page)).toHaveCount(4);
      expect(await boxes()).toEqual(before);
    });
  });
}
