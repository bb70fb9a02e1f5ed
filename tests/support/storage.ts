// Backups, and storage that is full.
import type { Browser, Page } from "@playwright/test";
import { expect, open } from "./app";

export async function backUp(page: Page): Promise<string> {
  await open(page, "#/settings");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a backup" }).click();
  return (await download).path();
}

export async function offerBackup(page: Page, file: string): Promise<void> {
  await open(page, "#/settings");
  await page.locator("input[type=file]").setInputFiles(file);
}

export async function restore(page: Page, file: string): Promise<void> {
  await open(page, "#/settings");
  await page.reload();
  await offerBackup(page, file);
  await expect(page.getByText(/^Restored \d+ item|nothing new/)).toBeVisible();
}

/** Another browser profile, holding a copy of what `page` has stored. */
export async function secondDevice(browser: Browser, page: Page): Promise<Page> {
  const other = await browser.newPage();
  await restore(other, await backUp(page));
  return other;
}

export async function mergeBothWays(first: Page, second: Page): Promise<void> {
  await restore(second, await backUp(first));
  await restore(first, await backUp(second));
}

export async function secondTab(page: Page, route: string): Promise<Page> {
  const other = await page.context().newPage();
  await open(other, route);
  return other;
}

/** Has another site of the same owner take all the room that is left. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size > 0; index++) {
      try {
        localStorage.setItem(`another-site-${index}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

export function makeRoom(page: Page): Promise<void> {
  return page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.startsWith("another-site") && localStorage.removeItem(key)),
  );
}

/** The characters under our own keys. */
export function used(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("oraksil."))
        .flat()
        .join("").length,
  );
}
