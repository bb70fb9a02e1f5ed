// The shortest way through each game, for tests of what all games share. Works in either language.
import type { Page } from "@playwright/test";
import { expect, open } from "./app";
import { codes, enter, score } from "./baseball";
import { cell, expectStatus, start } from "./minesweeper";

/** A dealt board whose only safe cell is the first one clicked. */
export const ONE_CLICK_WIN = "#/minesweeper?size=2x2&mines=3";

export async function winMinesweeper(page: Page): Promise<void> {
  await start(page, ONE_CLICK_WIN);
  await cell(page, 0, 0).click();
  await expectStatus(page, "won");
}

/** Guesses secrets that fit every hint so far. `guess` enters one, and gives its strikes and balls. */
export async function crack(
  guess: (code: string, turn: number) => Promise<string>,
  possible = codes(3, "123456789"),
): Promise<void> {
  for (let turn = 0; ; turn++) {
    const code = possible[0];
    const hint = await guess(code, turn);
    if (hint === `${code.length},0`) return;
    possible = possible.filter((secret) => String(score(code, secret)) === hint);
  }
}

export async function winBaseball(page: Page): Promise<void> {
  await open(page, "#/baseball");
  await findSecret(page);
}

/** Wins the number baseball game on the screen. */
export async function findSecret(page: Page, possible?: string[]): Promise<void> {
  await crack(async (code, index) => {
    await enter(page, code);
    const turn = page.getByTestId("turn").nth(index);
    return `${await turn.getAttribute("data-strikes")},${await turn.getAttribute("data-balls")}`;
  }, possible);
  await expect(page.getByTestId("won")).toBeVisible();
}

export async function startBowling(page: Page): Promise<void> {
  await open(page, "#/bowling");
  await page.getByTestId("player-name").fill("PJS");
  await page.keyboard.press("Enter");
  await page.getByTestId("start").click();
  await expect(page.locator("[data-player=PJS][data-frame='1']")).toBeVisible();
}

export async function bowlPerfectGame(page: Page): Promise<void> {
  await startBowling(page);
  await page.keyboard.type("x".repeat(12));
  await expect(page.locator("[data-player=PJS][data-frame='10']")).toHaveAttribute("data-score", "300");
}

export async function playEveryGame(page: Page): Promise<void> {
  await winMinesweeper(page);
  await winBaseball(page);
  await bowlPerfectGame(page);
}

/** How many games the records screen lists for Minesweeper, number baseball and bowling. */
export async function recordCounts(page: Page): Promise<number[]> {
  const counts = [];
  for (const tab of ["#/records", "#/records/baseball", "#/records/bowling"]) {
    await open(page, tab);
    await expect(page.locator("#parts [aria-current]")).toHaveAttribute("href", tab);
    await expect(page.locator("#stage :is(.empty, [data-testid=past-game])").first()).toBeAttached();
    counts.push(await page.getByTestId("past-game").count());
  }
  return counts;
}
