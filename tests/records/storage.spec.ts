import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, open, test } from "../support/app";
import { ONE_CLICK_WIN, playEveryGame, recordCounts, startBowling, winMinesweeper } from "../support/games";
import { boardLink, cell, expectState, expectStatus, RING, start } from "../support/minesweeper";
import { answer, ask, join } from "../support/qna";
import { storeResults } from "../support/results";
import { fillStorage, makeRoom, restore, used } from "../support/storage";

const stored = (page: Page): Promise<Record<string, string>> => page.evaluate(() => ({ ...localStorage }));
const warning = (page: Page) => page.locator("#warnings [role=alert]");

test("records are there the next day, under our own prefix", async ({ page, context }) => {
  await playEveryGame(page);
  await page.close();
  const tomorrow = await context.newPage();
  await tomorrow.clock.setSystemTime(Date.now() + 86_400_000);
  expect(await recordCounts(tomorrow)).toEqual([1, 1, 1]);
  expect(Object.keys(await stored(tomorrow)).filter((key) => !key.startsWith("oraksil."))).toEqual([]);
});

test("two tabs that finish games together keep every record", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (let round = 0; round < 3; round++) {
    for (const tab of tabs) await start(tab, ONE_CLICK_WIN);
    await Promise.all(tabs.map((tab) => cell(tab, 0, 0).click()));
    for (const tab of tabs) await expectStatus(tab, "won");
  }
  expect(await recordCounts(page)).toEqual([6, 0, 0]);
});

test("with storage blocked every game plays, and says that it is not saved", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  });
  await playEveryGame(page);
  await expect(page.getByText("your games are not being saved")).toBeVisible();
  expect(await recordCounts(page)).toEqual([1, 1, 1]);
});

test("with storage full old records stay, and new ones can still be backed up", async ({ page, browser }) => {
  await winMinesweeper(page);
  await page.goto("./");
  await page.reload();
  await fillStorage(page);
  await playEveryGame(page);
  await expect(page.getByText("Storage is full")).toBeVisible();

  await open(page, "#/settings");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a backup" }).click();
  const elsewhere = await browser.newPage();
  await open(elsewhere, "#/settings");
  await elsewhere.getByLabel("Restore a backup").setInputFiles(await (await download).path());
  await expect(elsewhere.getByText(/^Restored/)).toBeVisible();
  expect(await recordCounts(elsewhere)).toEqual([2, 1, 1]);
  await elsewhere.close();
});

test("what does not fit is shown as unsaved, guarded, and written once there is room", async ({ page }) => {
  await open(page, "#/qna");
  await join(page, "Mina");
  await ask(page, "What is 3BV?", "It is on every result.");
  await fillStorage(page);
  await answer(page, "The fewest clicks without flags, which takes more room than its draft leaves.");
  await expect(page.locator("#toast")).toHaveText(/Not saved yet/);
  const notice = page.getByText("Storage is full");
  await expect(notice).toBeVisible();
  await expectAccessible(page);

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await makeRoom(page);
  await expect(notice).toBeHidden();
  await page.reload();
  await expect(page.getByTestId("answer")).toHaveCount(1);
});

test("deleting from full storage frees space, and nothing comes back", async ({ page }) => {
  await storeResults(page, Array(12).fill({}));
  await fillStorage(page);
  const before = await used(page);
  await open(page, "#/records");
  await page.getByRole("button", { name: "Edit" }).click();
  for (let left = 12; left > 4; left--) {
    await page.getByRole("button", { name: "Delete" }).first().click();
    await confirm(page);
    await expect(page.getByRole("button", { name: "Delete" })).toHaveCount(left - 1);
  }
  await page.close();
  const next = await page.context().newPage();
  expect(await recordCounts(next)).toEqual([4, 0, 0]);
  expect(await used(next)).toBeLessThanOrEqual(before);
});

test("Settings shows what uses the space, and erases one game after offering a backup", async ({ page }) => {
  await storeResults(page, Array(1000).fill({}));
  await playEveryGame(page);
  await open(page, "#/settings");
  const minesweeper = page.getByTestId("space").getByRole("listitem").filter({ hasText: "Minesweeper" });
  await expect(minesweeper).toContainText(/4\d KB/);
  await minesweeper.getByRole("button").click();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a backup first" }).click();
  const file = await (await download).path();
  await page.getByRole("dialog").getByRole("button", { name: "Erase" }).click();
  await expect(minesweeper).toHaveCount(0);
  expect(await recordCounts(page)).toEqual([0, 1, 1]);

  await restore(page, file);
  await expect(minesweeper).toContainText(/4\d KB/);
});

test("with only IndexedDB blocked, only replays are said not to be kept", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await winMinesweeper(page);
  await expect(warning(page)).toHaveText([/not keeping replays/]);
  await page.reload();
  expect(await recordCounts(page)).toEqual([1, 0, 0]);
});

test("a tab killed in the middle of its games loses none of them", async ({ page, context }) => {
  await startBowling(page);
  await page.keyboard.type("x7");
  await start(page, boardLink(RING));
  await cell(page, 0, 0).click();
  await cell(page, 1, 1).click({ button: "right" });
  await page.waitForTimeout(1000);
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const next = await context.newPage();
  await open(next, "#/minesweeper");
  await expectState(next, 0, 0, "open");
  await expectState(next, 1, 1, "flag");
  await open(next, "#/bowling");
  await expect(next.locator("[data-player=PJS][data-frame='2']")).toHaveAttribute("data-marks", /^7/);
});

test("each stored value, damaged in turn, is kept and reported and harms no other", async ({ page, context }) => {
  test.slow();
  await playEveryGame(page);
  await open(page, "#/qna");
  await join(page, "Mina");
  await ask(page, "What is 3BV?", "It is on every result.");
  await open(page, "#/settings");
  await page.getByLabel("Dark").check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const intact = await stored(page);
  await page.close();

  // Any text at all is a profile's name.
  for (const [key, value] of Object.entries(intact).filter(([key]) => !key.includes("qna-profile"))) {
    await test.step(key, async () => {
      const damaged = `${value.slice(0, value.length / 2)}\u{fffd}`;
      const tab = await context.newPage();
      await tab.goto("./");
      await tab.evaluate(
        (values) => {
          localStorage.clear();
          Object.assign(localStorage, values);
        },
        { ...intact, [key]: damaged },
      );
      for (const screen of ["minesweeper", "baseball", "bowling", "qna/ask", "settings"])
        await open(tab, `#/${screen}`);
      const counts = await recordCounts(tab);
      await expect(warning(tab)).toHaveText([/could not be read/]);
      expect(Object.values(await stored(tab))).toContain(damaged);
      const spared = ["minesweeper", "baseball", "bowling"].map((game) => !key.startsWith(`oraksil.log.${game}`));
      expect(counts.filter((_, game) => spared[game])).toEqual(spared.filter(Boolean).map(() => 1));
      await tab.close();
    });
  }
});

test("data from a newer release is reported and left alone", async ({ page }) => {
  await playEveryGame(page);
  const keys = Object.keys(await stored(page)).filter((key) => !key.includes(".setting."));
  const newer = Object.fromEntries(keys.map((key) => [key.replace(".v2", ".v3"), "from the future"]));
  await page.evaluate((values) => Object.assign(localStorage, values) && null, newer);
  await page.reload();
  await winMinesweeper(page);
  expect(await recordCounts(page)).toEqual([2, 1, 1]);
  await expect(warning(page)).toHaveText([/newer release/]);
  expect(await stored(page)).toMatchObject(newer);
});
