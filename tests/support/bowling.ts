// Setting a bowling game up, and reading its card.
import type { Locator, Page } from "@playwright/test";
import { expect, open } from "./app";

export function frame(page: Page, player: string, number: number): Locator {
  return page.locator(`[data-player=${player}][data-frame="${number}"]`);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function alert(page: Page): Locator {
  return page.locator("#stage [role=alert]").last();
}

export async function addPlayers(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await page.getByTestId("player-name").fill(name);
    await page.getByTestId("player-name").press("Enter");
  }
}

export async function start(page: Page, ...names: string[]): Promise<void> {
  await open(page, "#/bowling");
  await addPlayers(page, ...names);
  await page.getByTestId("start").click();
}

export async function expectFrames(
  page: Page,
  player: string,
  marks: string[],
  scores: (number | "")[],
): Promise<void> {
  const read = (name: string) =>
    page.locator(`[data-player=${player}]`).evaluateAll((all, name) => all.map((it) => it.getAttribute(name)), name);
  const padded = (values: (number | string)[]) => Array.from({ length: 10 }, (_, at) => String(values[at] ?? ""));
  await expect.poll(() => read("data-marks")).toEqual(padded(marks));
  await expect.poll(() => read("data-score")).toEqual(padded(scores));
}

export async function enterWhole(page: Page, player: string, kind: "Marks" | "Total", typed: string): Promise<void> {
  await button(page, player).click();
  await page.getByRole("radio", { name: kind }).check();
  await page.getByRole("textbox", { name: kind }).fill(typed);
  await button(page, "Save").click();
}

/** Follows one of the header's four links. */
export async function goTo(page: Page, part: string): Promise<void> {
  await page.locator("#parts").getByRole("link", { name: part }).click();
}

export const result = (page: Page) => page.getByTestId("result-card").getByRole("status");

/** Goes to a route, and waits for `selector` without polling, which would count as the page's work. */
export function arrive(page: Page, route: string, selector: string): Promise<unknown> {
  return page.evaluate(
    ([route, selector]) =>
      new Promise((arrived) => {
        const observer = new MutationObserver(() => document.querySelector(selector) && arrived(observer.disconnect()));
        observer.observe(document.body, { childList: true, subtree: true });
        location.hash = route;
      }),
    [route, selector],
  );
}
