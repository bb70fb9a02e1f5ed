import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../support/app";
import {
  RING,
  WALL,
  boardLink,
  cell,
  cellSide,
  drawn,
  expectState,
  expectStatus,
  grid,
  start,
} from "../support/minesweeper";

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function expectCursor(page: Page, name: string): Promise<void> {
  await expect(page.locator(`#${await grid(page).getAttribute("aria-activedescendant")}`)).toHaveAccessibleName(name);
}

test("the whole game can be played by keys, and is spoken", async ({ page }) => {
  await start(page, boardLink(WALL));
  await expect(grid(page)).toBeFocused();
  await press(page, "ArrowLeft ArrowUp");
  await expectCursor(page, "Closed, row 1, column 1");
  await press(page, "Enter");
  await expect(page.getByTestId("spoken")).toHaveText("12 cells opened");
  await press(page, "End ArrowRight Space ArrowLeft f");
  await expect(page.getByTestId("spoken")).toHaveText("Flag. 2 mines left");
  await press(page, "ArrowDown f ArrowUp ArrowRight c");
  await press(page, "ArrowDown");
  await expectCursor(page, "3, row 2, column 6");
  await press(page, "p");
  await expectStatus(page, "paused");
  await press(page, "p PageDown ArrowLeft f ArrowUp ArrowRight Enter");
  await expectStatus(page, "won");
  await press(page, "n");
  await expectStatus(page, "ready");
});

test("keys work under a Korean layout", async ({ page }) => {
  await start(page, boardLink(RING));
  await press(page, "Enter ArrowDown");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ㄹ", code: "KeyF" });
  await expectState(page, 1, 0, "flag");
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Process", code: "KeyP" });
  await expectStatus(page, "paused");
});

test("the board is one tab stop", async ({ page }) => {
  await start(page, boardLink(RING));
  await press(page, "Tab");
  await expect(page.getByRole("button", { name: "Hint" })).toBeFocused();
  await press(page, "Shift+Tab Shift+Tab");
  await expect(page.getByRole("button", { name: "How to play" })).toBeFocused();
});

test("? lists the keys, and the game waits meanwhile", async ({ page }) => {
  await start(page, boardLink(RING));
  await press(page, "Enter ?");
  await expect(page.getByRole("dialog")).toContainText("Open, or chord on a number");
  await expectStatus(page, "paused");
  await expectAccessible(page);
  await press(page, "Escape");
  await expectStatus(page, "playing");
  await expect(grid(page)).toBeFocused();
});

test("a huge board draws only what is in view, and follows the cursor", async ({ page }) => {
  await start(page, boardLink(drawn(255, 255, (row, col) => row + col === 0)));
  expect(await page.locator("[role=gridcell]").count()).toBeLessThan(1500);
  await page.getByTestId("map").click();
  await expect(cell(page, 127, 127)).toBeInViewport();
  await press(page, "End");
  await expect(cell(page, 0, 254)).toBeInViewport();
  await page.mouse.move(600, 400);
  await page.mouse.wheel(0, 20_000);
  await expect(cell(page, 254, 254)).toBeInViewport();
  await cell(page, 254, 254).click();
  await expectStatus(page, "won");
  await press(page, "+");
  expect(await cellSide(page)).toBe(40);
});

test("every number stands out from its cell, in each theme and in forced colours", async ({ page }) => {
  const around = [0, 1, 2, 3, 5, 6, 7, 8];
  const isMine = (row: number, col: number) => around.slice(0, Math.floor(col / 3) + 1).includes(row * 3 + (col % 3));
  await start(page, boardLink(drawn(24, 3, isMine)));
  for (let number = 1; number <= 8; number++) await cell(page, 1, 3 * number - 2).click();

  const contrasts = () =>
    page.locator("[data-number]").evaluateAll((cells) => {
      const linear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      const luminance = (colour: string) =>
        [0.2126, 0.7152, 0.0722].reduce(
          (sum, weight, at) => sum + weight * linear(Number(colour.match(/\d+/g)?.[at]) / 255),
          0.05,
        );
      return cells.map((cell) => {
        const { color, backgroundColor } = getComputedStyle(cell);
        return Math.exp(Math.abs(Math.log(luminance(color) / luminance(backgroundColor))));
      });
    });
  await expect(page.locator("[data-number]")).toHaveText([..."12345678"]);
  for (const theme of ["light", "dark", "classic"]) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    expect(Math.min(...(await contrasts())), theme).toBeGreaterThanOrEqual(4.5);
  }
  await page.emulateMedia({ forcedColors: "active" });
  expect(Math.min(...(await contrasts()))).toBeGreaterThanOrEqual(7);
});
