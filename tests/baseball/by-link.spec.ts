import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, open, test } from "../support/app";
import { button, chooseRules, enter, turns } from "../support/baseball";

const link = (page: Page) => page.getByTestId("link").inputValue();
const outcome = (page: Page) => page.locator("#stage").getByRole("heading", { level: 2 }).first();

async function invite(page: Page, nickname: string, secret: string): Promise<string> {
  await page.getByLabel("Your nickname").fill(nickname);
  await enter(page, secret);
  return link(page);
}

async function accept(page: Page, invitation: string, nickname: string): Promise<void> {
  await page.goto(invitation);
  await page.getByLabel("Your nickname").fill(nickname);
  await button(page, "Accept").click();
}

async function play(page: Page, guesses: string[]): Promise<void> {
  for (const guess of guesses) await enter(page, guess);
  await expect(page.getByTestId("result-card")).toBeVisible();
}

test("two people play a round and a rematch by link", async ({ page: mina, browser, baseURL }) => {
  const joon = await (await browser.newContext({ baseURL, locale: "en-US" })).newPage();
  await open(mina, "#/baseball/match");
  await expect(mina.getByText("It rests on trust")).toBeVisible();
  await chooseRules(mina, { length: 3, zero: "Not first", innings: 7 });
  await enter(mina, "701");
  await expect(mina.locator(".entry").getByRole("alert")).toContainText("nickname");
  await expectAccessible(mina);
  const invitation = await invite(mina, "<b>Mina</b>", "701");

  await joon.goto(invitation);
  await expect(joon.getByRole("heading", { name: "<b>Mina</b> challenges you" })).toBeVisible();
  await expect(joon.getByText("3 digits · 0–9 · no leading 0 · 7 innings")).toBeVisible();
  expect(await joon.evaluate(() => Object.keys(localStorage).join())).not.toContain("baseball");
  await expectAccessible(joon);
  await accept(joon, invitation, "준");
  await enter(joon, "123");
  await joon.goto(invitation);
  await expect(turns(joon)).toHaveCount(1);
  await expect(button(joon, "Coach")).toHaveCount(0);
  await play(joon, ["701"]);
  await enter(joon, "450");
  const reply = await link(joon);

  await mina.goto(reply);
  await expect(mina.locator(".title")).toContainText("준: 2 tries");
  await play(mina, ["123", "321", "450"]);
  await mina.goto(reply);
  await joon.goto(await link(mina));
  for (const [page, score] of [
    [mina, "<b>Mina</b> 0 : 1 준"],
    [joon, "준 1 : 0 <b>Mina</b>"],
  ] as const) {
    await expect(outcome(page)).toHaveText("Round 1: 준 wins!");
    await expect(page.getByTestId("score")).toHaveText(score);
    await expect(turns(page.getByTestId("side"))).toHaveCount(5);
    await expect(page.getByTestId("skill")).toHaveText([/Skill \d+$/, /Skill \d+$/]);
  }
  await expectAccessible(mina);

  await button(mina, "Rematch").click();
  await enter(mina, "987");
  await expect(outcome(mina)).toHaveText("Send this link to 준");
  await joon.goto(await link(mina));
  await button(joon, "Play round 2").click();
  await button(joon, "Give up").click();
  await confirm(joon);
  await expect(joon.getByTestId("result-card")).toHaveText(/^Gave upYour best is 2 triesThe secret was 987/);
  await enter(joon, "120");
  await mina.goto(await link(joon));
  await play(mina, ["120"]);
  await expect(mina.getByTestId("score")).toContainText("1 : 1");
  await expect(mina.getByTestId("against-best")).toHaveText("A new best, by 2 tries!");
  expect((await link(mina)).length).toBeLessThan(300);

  for (const old of [invitation, reply]) {
    await mina.goto(old);
    await expect(outcome(mina)).toHaveText("Round 2: <b>Mina</b> wins!");
  }
  await open(mina, "#/records/baseball");
  await expect(mina.getByTestId("match")).toHaveText([/Match with 준.*1 won, 0 drawn, 1 lost/]);
  await mina.getByTestId("match").getByRole("link").click();
  await expect(outcome(mina)).toContainText("Round 2");
  await joon.context().close();
});

test("a cut link is refused, and a link in a file opens", async ({ page }) => {
  await open(page, "#/baseball/match");
  const invitation = await invite(page, "Mina", "713");
  await page.goto(invitation.slice(0, -3));
  await expect(page.locator("#stage").getByRole("alert")).toContainText("cut short or damaged");
  await open(page, "#/baseball/match");
  await page.getByTestId("match").getByRole("link").click();
  await button(page, "Delete this match").click();
  await confirm(page);
  await expect(page.getByLabel("Your nickname")).toBeVisible();
  await expect(page.getByTestId("match")).toHaveCount(0);
  const file = { name: "match.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${invitation}\r\n`) };
  await page.getByLabel("Open a file that was sent").setInputFiles(file);
  await expect(page.getByRole("heading", { name: "Mina challenges you" })).toBeVisible();
});
