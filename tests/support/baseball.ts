import type { Page } from "@playwright/test";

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

/** Starts a new game from the rules dialog, in English. */
export async function chooseRules(page: Page, length: number, zero = false, nineInnings?: boolean): Promise<void> {
  await page.getByRole("button", { name: /^Rules/ }).click();
  await page.getByRole("radio", { name: String(length), exact: true }).check();
  await page.getByRole("switch", { name: "Allow zero" }).setChecked(zero);
  if (nineInnings) await page.getByRole("switch", { name: "Only nine innings" }).check();
  await page.getByRole("button", { name: "Start" }).click();
}
