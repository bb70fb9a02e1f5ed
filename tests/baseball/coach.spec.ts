import { confirm, expect, expectAccessible, open, test } from "../support/app";
import { button, CHALLENGE, enter, link, turns } from "../support/baseball";

test("the memo grid survives a reload, and is not help", async ({ page }) => {
  await open(page, CHALLENGE);
  await page.keyboard.type("m477");
  await page.getByRole("radio", { name: "1st" }).check();
  await button(page, "1").click();
  await expectAccessible(page);
  const row = (digit: number) => page.getByTestId("memo").locator(`[data-digit="${digit}"]`);
  for (const place of [1, 2]) await row(7).getByRole("cell").nth(place).click();
  await row(5).getByRole("rowheader").click();
  await page.reload();
  for (const name of ["4, out", "5, out", "1, not in place 1"]) await expect(button(page, name)).toBeVisible();
  await expect(row(7).getByRole("cell")).toHaveText(["here", "not here", "not here"]);
  await expect(page.locator("#stage")).not.toContainText("Practice");
});

test("hints give the facts that are not on the memo grid, and then the best guess", async ({ page }) => {
  await open(page, CHALLENGE);
  await enter(page, "123");
  await enter(page, "456");
  await page.keyboard.type("m4m");
  await button(page, "Coach").click();
  await confirm(page);
  const hint = page.getByTestId("hint");
  await expect(hint).toContainText("456 was an out, so 5 and 6 are out.");
  await expect(turns(page).nth(1)).toHaveClass(/cited/);
  await expect(button(page, "Best guess")).toBeHidden();
  await expectAccessible(page);
  await button(page, "Note it").click();
  await expect(page.getByTestId("advice")).toContainText(/18 possible secrets.*Its results split the 18 secrets/);
  await expectAccessible(page);
  await button(page, "Details").click();
  await expect(page.locator(".secrets li")).toHaveCount(18);
  await expect(page.locator(".chances tbody tr").first().locator("td")).toHaveText(["33.3%", "16.7%", "16.7%"]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Use it").click();
  await page.keyboard.press("Enter");
  await expect(turns(page)).toHaveCount(3);
  await expect(hint).toBeHidden();
  await enter(page, "714");
  await expect(page.getByTestId("ruled-out")).toHaveText(
    "714 cannot be the secret. 137 holds every digit of the secret, so 3 is in.",
  );
  await enter(page, "713");
  await expect(page.getByTestId("won")).toContainText("Practice");
});

test("the review leads with skill and luck, and explains a wasted guess", async ({ page }) => {
  await open(page, CHALLENGE);
  for (const guess of ["123", "456", "654"]) await enter(page, guess);
  await expect(page.getByTestId("ruled-out")).toBeEmpty();
  await enter(page, "713");
  await link(page, "Review").click();
  await expect(page.getByTestId("review")).toHaveText(/^Skill\d+ \/ 100Luck\d+ \/ 100Inning 3 cost you the most, and/);
  await expect(page.getByTestId("verdict").nth(2)).toContainText(/18 → 18.*Skill 0 · Better.*456 was an out/);
  await expectAccessible(page);
});
