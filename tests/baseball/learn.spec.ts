import { expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { button, codes, enter, score } from "../support/baseball";

const LESSONS = {
  outs: ["123", "582", "8"],
  counting: ["789", "789", "369"],
  changes: ["4", "8", "49"],
  places: ["312", "465", "978"],
  splitting: ["178", "785"],
};

test("every lesson can be finished", async ({ page }) => {
  for (const [name, answers] of Object.entries(LESSONS)) {
    await open(page, `#/learn/baseball/lesson/${name}`);
    for (const [index, answer] of answers.entries()) {
      if (index > 0) await page.getByTestId("next").click();
      await expect(page.getByTestId("remark")).toBeEmpty();
      if (["places", "splitting"].includes(name)) await enter(page, answer);
      else await page.keyboard.type(answer);
      await expect(page.getByTestId("remark")).toHaveClass(/good/);
    }
  }
  await open(page, "#/learn/baseball");
  await expect(page.locator(".lessons .done")).toHaveCount(5);
});

test("a wrong answer is shown failing", async ({ page }) => {
  await open(page, "#/learn/baseball/lesson/outs");
  await button(page, "7").click();
  await expect(page.getByTestId("remark")).toHaveText("That is not certain: 457 fits every inning, and has the 7.");
  await expectAccessible(page);
  await open(page, "#/learn/baseball/lesson/splitting");
  await enter(page, "127");
  await expect(page.getByTestId("remark")).toHaveText("If it got 2 strikes, both 128 and 129 would still be left.");
  await open(page, "#/learn/baseball/puzzles?puzzle=12-123.03-231.03");
  await enter(page, "132");
  await expect(page.getByTestId("remark")).toContainText(
    "132 cannot be the secret. 123 has no strike, so 1 is not first",
  );
  await open(page, "#/learn/baseball/puzzles?puzzle=12-123.03");
  await expect(page.locator("#stage")).toContainText("This puzzle link is damaged");
});

test.describe("on a Korean phone", () => {
  test.use({ ...PHONE, ...KOREAN });

  test("a puzzle has one answer, and solving it raises the rating", async ({ page }) => {
    await open(page, "#/learn/baseball/puzzles");
    const [, ...innings] = ((await page.locator("[data-code]").getAttribute("data-code")) ?? "").split("-");
    const fits = (secret: string) =>
      innings.every((turn) => score(turn.slice(0, 3), secret).join("") === turn.slice(4));
    const secrets = codes(3, "123456789").filter(fits);
    expect(secrets).toHaveLength(1);
    await expectAccessible(page);
    await enter(page, secrets.join());
    await expect(page.getByTestId("rating")).toContainText("+");
  });
});
