// The result card, sharing, and the review of past games.
import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, open, PHONE, test } from "../support/app";
import { button, CHALLENGE, enter, link, turns } from "../support/baseball";

async function playDaily(page: Page, date: string, guesses: string[]): Promise<void> {
  await page.clock.setFixedTime(`${date}T12:00:00+09:00`);
  await open(page, "#/baseball/daily");
  await expect(turns(page)).toHaveCount(0);
  for (const guess of guesses) await enter(page, guess);
}

test("a result is set against the best before it, and Review opens the latest game", async ({ page }) => {
  await open(page, "#/baseball/review");
  await expect(page.getByTestId("verdict").nth(2)).toContainText("142 cannot be the secret");
  await expectAccessible(page);

  const best = page.getByTestId("against-best");
  await playDaily(page, "2027-01-02", ["1234", "5678", "3981", "3896"]);
  await expect(best).toHaveText("Your first record!");
  await playDaily(page, "2027-01-03", ["1234", "3509"]);
  await expect(best).toHaveText("A new best, by 2 tries!");
  await page.reload();
  await expect(best).toHaveText("A new best, by 2 tries!");
  await playDaily(page, "2027-01-04", ["1234"]);
  await button(page, "Give up").click();
  await confirm(page);
  await expect(best).toHaveText("Your best is 2 tries");

  await open(page, "#/baseball/review");
  await expect(page.getByRole("heading", { name: "Gave up · Daily puzzle" })).toBeVisible();
  await expect(page.getByTestId("past-game")).toHaveText([/^2 tries/, /^4 tries/]);
  await page.getByTestId("past-game").last().getByRole("link").click();
  await expect(page.getByRole("heading", { name: "4 tries · Daily puzzle" })).toBeFocused();
  await expectAccessible(page);
  await open(page, "#/baseball/review/0000000000000001");
  await expect(page.locator("#stage").getByRole("alert")).toHaveText("This game is not in your records.");
  await expect(link(page, /Daily puzzle/)).toHaveCount(3);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a result and a link go to the share sheet", async ({ page }) => {
    const shared: string[] = [];
    await page.exposeFunction("sheet", (text: string) => shared.push(text));
    await page.addInitScript("navigator.canShare = () => true; navigator.share = ({ text }) => sheet(text);");
    await open(page, CHALLENGE);
    for (const guess of ["123", "713"]) await enter(page, guess);
    await expect(page.getByTestId("against-best")).toHaveCount(0);
    await button(page, "Share").tap();
    await expect.poll(() => shared).toEqual([`I found this secret in 2 tries. Can you?\n${page.url()}`]);

    await open(page, "#/baseball/new-challenge");
    await enter(page, "713");
    await button(page, "Share").tap();
    await expect.poll(() => shared[1]).toContain(CHALLENGE);
  });
});
