// Each game is one place, with the same four parts.
import { expect, open, PHONE, test } from "../support/app";
import { storeResults } from "../support/results";

const PARTS = ["Play", "Learn", "Review", "Records"];

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  for (const game of ["Minesweeper", "Number baseball", "Bowling"]) {
    test(`every part of ${game} is one tap from the others, and has something to show`, async ({ page }) => {
      await page.goto("./");
      await page.locator(".games a", { hasText: game }).click();
      for (const part of PARTS.toReversed()) {
        const link = page.getByRole("navigation", { name: game }).first().getByRole("link", { name: part });
        await expect(link).toBeInViewport({ ratio: 1 });
        await link.click();
        await expect(link).toHaveAttribute("aria-current", "page");
        await expect(page).toHaveTitle(`${part === "Play" ? "" : `${part} · `}${game} · Oraksil`);
        await expect(page.locator("#stage :is(a, button):visible").first()).toBeVisible();
        await expect(page.locator("#stage")).not.toContainText("does not lead to a page");
      }
    });
  }
});

test("Back returns to the same row of a long list", async ({ page }) => {
  await storeResults(page, Array(200).fill({ millis: 9000 }));
  await open(page, "#/records");
  await page.getByRole("button", { name: /^Show more/ }).click();
  const row = page.getByTestId("past-game").nth(55);
  await row.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await page.evaluate(() => (location.hash = "#/settings"));
  await expect(page.getByTestId("last-backup")).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.goBack();
  await expect(row).toBeInViewport();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(top);
});
