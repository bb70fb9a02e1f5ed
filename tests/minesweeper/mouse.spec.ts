import type { Page } from "@playwright/test";
import { expect, test } from "../support/app";
import {
  RING,
  WALL,
  boardLink,
  cell,
  cellsIn,
  centre,
  choose,
  expectState,
  expectStatus,
  start,
} from "../support/minesweeper";

async function over(page: Page, row: number, col: number): Promise<void> {
  const { x, y } = await centre(page, row, col);
  await page.mouse.move(x, y);
}

/** The ring with its top middle open and, if asked, its mine flagged. */
async function ring(page: Page, flag?: [number, number]): Promise<void> {
  await start(page, boardLink(RING));
  await cell(page, 0, 1).click();
  if (flag) await cell(page, ...flag).click({ button: "right" });
  await over(page, 0, 1);
}

test("a game is won by opening every safe cell", async ({ page }) => {
  await start(page, boardLink(WALL));
  await cell(page, 0, 0).click();
  await expect(cellsIn(page, "open")).toHaveCount(12);
  await expect(cell(page, 0, 0)).toHaveText("");
  await expect(cell(page, 1, 3)).toHaveText("3");
  for (const row of [0, 1, 2]) await cell(page, row, 5).click();
  await expectStatus(page, "won");
  await expect(page.getByTestId("result-card")).toContainText(/You won!\d+\.\d{3} s/);
  await expect(page.getByTestId("mines-left")).toHaveText("0");
});

test("a loss marks the exploded mine, the others and wrong flags, and nothing moves", async ({ page }) => {
  await start(page, boardLink(WALL));
  const before = await cell(page, 0, 0).boundingBox();
  await cell(page, 0, 5).click({ button: "right" });
  await cell(page, 2, 4).click({ button: "right" });
  await cell(page, 0, 4).click();
  await expectStatus(page, "lost");
  await expectState(page, 0, 4, "exploded");
  await expectState(page, 1, 4, "mine");
  await expectState(page, 2, 4, "flag");
  await expectState(page, 0, 5, "wrong-flag");
  await expect(page.getByTestId("spoken")).toHaveText("You hit a mine");
  expect(await cell(page, 0, 0).boundingBox()).toEqual(before);
});

test("a held cell looks pressed, follows the pointer and opens on release", async ({ page }) => {
  await start(page, boardLink(RING));
  await over(page, 1, 1);
  await page.mouse.down();
  await expectState(page, 1, 1, "pressed");
  await over(page, 0, 0);
  await expectState(page, 1, 1, "closed");
  await page.mouse.up();
  await expectState(page, 0, 0, "open");

  await over(page, 1, 1);
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  await expect(cellsIn(page, "closed")).toHaveCount(8);
});

test("flags go down with the button, protect their cell, and may outnumber the mines", async ({ page }) => {
  await start(page, boardLink(RING));
  await over(page, 1, 1);
  await page.mouse.down({ button: "right" });
  await expectState(page, 1, 1, "flag");
  await over(page, 2, 2);
  await page.mouse.up({ button: "right" });
  await cell(page, 1, 1).click();
  await cell(page, 0, 0).click({ modifiers: ["Control"] });
  await expect(page.getByTestId("mines-left")).toHaveText("-1");
  await expectStatus(page, "ready");
});

for (const [first, second] of [
  ["left", "right"],
  ["right", "left"],
] as const) {
  test(`${first} then ${second} chords on the first release, and the other does nothing`, async ({ page }) => {
    await choose(page, "minesweeper-click-chords", "false");
    await ring(page, [1, 1]);
    await page.mouse.down({ button: first });
    await page.mouse.down({ button: second });
    await expect(cellsIn(page, "pressed")).toHaveCount(4);
    await page.mouse.up({ button: "right" });
    await expect(cellsIn(page, "open")).toHaveCount(5);
    await over(page, 2, 2);
    await page.mouse.up();
    await expectState(page, 2, 2, "closed");
  });
}

test("the 1.5 click, the middle button and Shift chord; a plain click need not", async ({ page }) => {
  await choose(page, "minesweeper-click-chords", "false");
  await ring(page);
  await over(page, 1, 1);
  await page.mouse.down({ button: "right" });
  await over(page, 0, 1);
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: "right" });
  await expect(cellsIn(page, "open")).toHaveCount(5);
  await cell(page, 1, 0).click();
  await expect(cellsIn(page, "open")).toHaveCount(5);
  await cell(page, 1, 0).click({ button: "middle" });
  await expect(cellsIn(page, "open")).toHaveCount(7);
  await cell(page, 1, 2).click({ modifiers: ["Shift"] });
  await expectStatus(page, "won");
});

test("a click on a number chords, and loses on a wrong flag", async ({ page }) => {
  await ring(page);
  await cell(page, 0, 1).click();
  await expect(cellsIn(page, "open")).toHaveCount(1);
  await cell(page, 0, 0).click({ button: "right" });
  await cell(page, 0, 1).click();
  await expectState(page, 1, 1, "exploded");
});

test("no cell stays pressed after focus is lost", async ({ page }) => {
  await start(page, boardLink(RING));
  await over(page, 1, 1);
  await page.mouse.down();
  await expectState(page, 1, 1, "pressed");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.mouse.up();
  await expect(cellsIn(page, "closed")).toHaveCount(9);
});

test("the face and F2 restart at once", async ({ page }) => {
  for (const restart of [
    () => page.getByRole("button", { name: "New game" }).click(),
    () => page.keyboard.press("F2"),
  ]) {
    await ring(page, [1, 1]);
    await restart();
    await expect(cellsIn(page, "closed")).toHaveCount(9);
    await expectStatus(page, "ready");
  }
});

test("the page does not tell a closed mine from a closed safe cell", async ({ page }) => {
  const pages = [];
  for (const rows of [
    ["..*.", "...."],
    ["....", "..*."],
  ]) {
    await start(page, boardLink(rows));
    await page.reload();
    await cell(page, 0, 1).click();
    await expectStatus(page, "playing");
    pages.push(await page.locator(".minefield").innerHTML());
    await page.keyboard.press("F2");
  }
  expect(pages[0]).toBe(pages[1]);
});
