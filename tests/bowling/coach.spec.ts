import { expect, expectAccessible, open, test } from "../support/app";
import { addPlayers, button, enterWhole, frame, goTo, result, start } from "../support/bowling";

test("a result is compared with the bowler's best", async ({ page }) => {
  await start(page, "PJS");
  for (const [total, words] of [
    ["150", "Your first record!"],
    ["162", "A new best, by 12!"],
    ["140", "Your best is 162"],
  ]) {
    await enterWhole(page, "PJS", "Total", total);
    await expect(result(page)).toHaveText(`Game over${total}${words}`);
    await button(page, "Next game").click();
  }
  await button(page, "New game").click();
  await addPlayers(page, "PJS", "KYJ");
  await page.getByTestId("start").click();
  await enterWhole(page, "PJS", "Total", "170");
  await enterWhole(page, "KYJ", "Total", "200");
  await page.reload();
  await expect(result(page)).toHaveText("KYJ wins with 200!");
  await expect(page.locator(".result-card .best")).toHaveText(["PJS: A new best, by 8!"]);
  await expectAccessible(page);
});

test("a strike moves and sounds, and other balls do not", async ({ page }) => {
  await page.addInitScript(() => (OscillatorNode.prototype.start = () => void (window.name = "heard")));
  await open(page, "#/settings");
  await page.getByRole("switch", { name: "Sound" }).check();
  await start(page, "PJS");
  await page.keyboard.type("7/");
  await expect(frame(page, "PJS", 1)).toHaveAttribute("data-marks", "7|/");
  expect(await page.evaluate(() => window.name)).toBe("");
  await expect(page.locator(".struck")).toHaveCount(0);
  await page.keyboard.type("x");
  await expect(frame(page, "PJS", 2).locator(".struck")).toHaveCSS("animation-name", /pop/);
  expect(await page.evaluate(() => window.name)).toBe("heard");
});

test("Learn explains scoring to a newcomer, and then what their own games say", async ({ page }) => {
  await open(page, "#/bowling/practice");
  await expect(page.getByTestId("examples").locator(".frame:first-child .running")).toHaveText(["9", "18", "19"]);
  await expect(page.locator(".tabs")).toBeHidden();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Start a game" }).click();
  await addPlayers(page, "PJS", "KYJ");
  await page.getByTestId("start").click();
  await enterWhole(page, "PJS", "Marks", "9- 72 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5");
  await enterWhole(page, "KYJ", "Marks", "X".repeat(12));
  await goTo(page, "Learn");
  await expect(page.getByTestId("spares").locator(".cost")).toHaveText([
    "One pin costs 8.0 pins a game",
    "Several pins costs 6.0 pins a game",
  ]);
  await expectAccessible(page);
  await page.getByLabel("Bowler").selectOption({ label: "KYJ" });
  await expect(page.getByText("You did not miss a single spare.")).toBeVisible();
});

test("Learn and Review stay with the bowler who was chosen", async ({ page }) => {
  await start(page, "PJS", "KYJ");
  for (const name of ["PJS", "KYJ"]) await enterWhole(page, name, "Marks", "9- ".repeat(10));
  await goTo(page, "Learn");
  await page.getByLabel("Bowler").selectOption({ label: "KYJ" });
  await goTo(page, "Review");
  await expect(page.locator(".statistics").getByLabel("Bowler").locator(":checked")).toHaveText("KYJ");
});
