// What release 0.1.0 stored opens whole.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { enter } from "../support/baseball";
import { recordCounts, winMinesweeper } from "../support/games";
import { cell, expectStatus } from "../support/minesweeper";
import { idOf, line, replaysOnShelf, sealed, storeLogs, storeResults, varint } from "../support/results";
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

for (const first of ["this release", "that release"]) {
  test(`games that it left under way have one result each, when ${first} ends them first`, async ({
    page,
    context,
  }) => {
    const { values } = JSON.parse(readFileSync("crates/records/tests/releases/0.1.0-under-way.json", "utf8"));
    const slots = ["oraksil.slot.minesweeper.v1", "oraksil.slot.baseball.v1"];
    const [old, baseball] = [await context.newPage(), await context.newPage()];
    // It stands for that release, so it must not run this one's front page, which would settle the games.
    await old.route("**/*.wasm", () => {});
    await old.goto("./");
    await old.evaluate(
      (slots) => Object.assign(localStorage, slots) && null,
      Object.fromEntries(slots.map((key) => [key, values[key]])),
    );
    await open(page, "#/minesweeper");
    await open(baseball, "#/baseball");

    const finishHere = async () => {
      await cell(page, 1, 1).click();
      await expectStatus(page, "lost");
      await enter(baseball, "286");
      await expect(baseball.getByTestId("won")).toBeVisible();
    };
    // The ring of eight cells around one mine, with a corner opened, and the secret 286 with the guess 123.
    const abandonThere = async () => {
      const [practice, abandoned, gaveUp] = [2, 2, 1];
      await storeLogs(old, {
        minesweeper: [line(0, Date.now(), [3, 3, 1, practice, abandoned, 0, 0, 8, 1, 1, 0])],
        baseball: [line(1, Date.now(), [12, ...varint(1286), 0, 1, ...varint(1123), gaveUp, 0])],
      });
      const [layout, rules, events] = [
        [3, 3, 2, 16, 0],
        [0, 1],
        [2, 1, 16, 16, 2, 0, 0],
      ];
      await replaysOnShelf(old, [idOf(0)], sealed([...layout, ...rules, ...events]));
      await old.evaluate((slots) => slots.forEach((key) => localStorage.removeItem(key)), slots);
    };
    for (const end of first === "this release" ? [finishHere, abandonThere] : [abandonThere, finishHere]) await end();

    if (first === "that release") {
      // The result card must not count both, so the old one is already marked as gone beside the new one.
      await expect(page.getByTestId("measures")).toBeVisible();
      const keys = await page.evaluate(() => Object.keys(localStorage));
      expect(keys.filter((key) => key.startsWith("oraksil.log.minesweeper.v2."))).toHaveLength(2);
    }
    expect(await recordCounts(page)).toEqual([1, 1, 0]);
    await open(page, "#/records");
    await expect(page.getByTestId("past-game")).not.toContainText("Abandoned");
  });
}
