import type { Locator, Page } from "@playwright/test";
import { line, storeLogs, varint } from "./results";

/** Three digits from 1 to 9, with the secret 713. */
export const CHALLENGE = "#/baseball/challenge/a01bf176d284";

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string | RegExp): Locator =>
  page.locator("#stage").getByRole("link", { name, exact: true });
export const turns = (within: Page | Locator): Locator => within.getByTestId("turn");

export type Score = [strikes: number, balls: number];

export function score(guess: string, secret: string): Score {
  const strikes = [...guess].filter((digit, place) => digit === secret[place]).length;
  return [strikes, [...guess].filter((digit) => secret.includes(digit)).length - strikes];
}

export function codes(length: number, digits: string): string[] {
  if (length === 0) return [""];
  return [...digits].flatMap((first) => codes(length - 1, digits.replace(first, "")).map((rest) => first + rest));
}

export async function enter(page: Page, typed: string): Promise<void> {
  await page.getByTestId("guess").fill(typed);
  await page.keyboard.press("Enter");
}

type Rules = { length: number; zero?: "Never" | "Not first" | "Anywhere"; innings?: number; threeOuts?: boolean };

/** Starts a new game from the rules dialog, in English. */
export async function chooseRules(page: Page, { length, zero = "Never", innings, threeOuts }: Rules): Promise<void> {
  await page.getByRole("button", { name: /^Rules/ }).click();
  await page.getByRole("radio", { name: String(length), exact: true }).check();
  await page.getByRole("radio", { name: zero }).check();
  if (innings) await page.getByRole("combobox", { name: "Innings" }).selectOption({ label: String(innings) });
  if (threeOuts) await page.getByRole("switch", { name: "Lose at the third out" }).check();
  await page.getByRole("button", { name: "Start" }).click();
}

const STORED_CODES = codes(3, "123456789").map((code) => varint(Number(`1${code}`)));

function wonInFive(index: number): number[] {
  const guesses = [1, 2, 3, 4, 5].map((turn) => STORED_CODES[(index + 97 * turn) % STORED_CODES.length]);
  const [rules, randomSecret, gaveUp, helped] = [4 * 3, 0, 0, 0];
  return [rules, ...guesses[4], randomSecret, guesses.length, ...guesses.flat(), gaveUp, helped];
}

/** Stores finished games under the default rules. */
export function storeGames(page: Page, count: number): Promise<void> {
  const from = Date.now() - count;
  return storeLogs(page, {
    baseball: Array.from({ length: count }, (_, index) => line(index, from + index, wonInFive(index))),
  });
}
