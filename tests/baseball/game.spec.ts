import type { Locator, Page } from "@playwright/test";
import { confirm, expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { button, CHALLENGE, chooseRules, codes, enter, link, score, turns } from "../support/baseball";

const refusal = (page: Page) => page.locator("#stage").getByRole("alert");

/** Guesses a possible secret until one is right, and returns the guesses. */
async function solve(page: Page, secrets: string[], play = (guess: string) => enter(page, guess)): Promise<string[]> {
  const guess = secrets[0] ?? "";
  const index = await turns(page).count();
  await play(guess);
  const turn = turns(page).nth(index);
  const earned = `${await turn.getAttribute("data-strikes")},${await turn.getAttribute("data-balls")}`;
  const left = secrets.filter((secret) => secret !== guess && String(score(guess, secret)) === earned);
  return earned === `${guess.length},0` ? [guess] : [guess, ...(await solve(page, left, play))];
}

async function challenge(page: Page, secret: string): Promise<string> {
  await link(page, "More").click();
  await link(page, /^Challenge a friend/).click();
  await enter(page, secret);
  return page.getByTestId("link").inputValue();
}

test("a game is won by keyboard, recorded, reviewed and deleted", async ({ page }) => {
  await open(page, "#/baseball");
  await expectAccessible(page);
  const guesses = await solve(page, codes(3, "123456789"), async (guess) => page.keyboard.type(`${guess}\n`));
  await expect(page.getByTestId("won")).toContainText(new RegExp(`Correct!${guesses.length} tr.*Your first record`));
  await page.reload();
  await expect(page.getByTestId("won")).toBeVisible();

  await open(page, "#/records/baseball");
  await expect(page.getByTestId("past-game")).toHaveCount(1);
  await expect(page.locator(".stats dd")).toHaveText(["1 / 1", `${guesses.length}.00`, `${guesses.length}`]);
  await expect(page.getByRole("columnheader", { name: "Perfect play (4.64)" })).toBeVisible();
  await expectAccessible(page);
  await page.getByTestId("past-game").getByRole("link").click();
  await expect(page.getByTestId("verdict")).toHaveCount(guesses.length);
  await button(page, "Delete").click();
  await confirm(page);
  await expect(page.getByRole("heading", { name: "An example review" })).toBeVisible();
  await open(page, "#/records/baseball");
  await expect(page.getByText("There are no games yet.")).toBeVisible();
});

test.describe("on a Korean phone", () => {
  test.use({ ...PHONE, ...KOREAN });

  test("a game is won by touch", async ({ page }) => {
    await open(page, "#/baseball");
    await solve(page, codes(3, "123456789"), async (guess) => {
      for (const key of ["9", "지우기", ...guess, "입력"]) await button(page, key).tap();
    });
    await expect(page.getByTestId("won")).toContainText("정답입니다!");
    await expectAccessible(page);
    await button(page, "새 게임").tap();
    await expect(turns(page)).toHaveCount(0);
  });

  test("bad and repeated guesses cost no try", async ({ page }) => {
    await open(page, CHALLENGE);
    const reasons = {
      "12": "3개가 필요한데 2개",
      "112": "두 번 쓸 수 없습니다",
      "012": "0은 쓸 수",
      "1a2": "숫자가 아닌",
    };
    for (const [typed, reason] of Object.entries(reasons)) {
      await enter(page, typed);
      await expect(refusal(page)).toHaveText(new RegExp(`^올바르지 않은 입력값입니다\\..*${reason}`));
    }
    await enter(page, "１, ２ ３");
    await enter(page, "456");
    await enter(page, "123");
    await expect(refusal(page)).toContainText("1회에 이미");
    await expect(turns(page)).toHaveText([/123 1스트라이크 1볼/, /456 아웃/]);
  });
});

test("a tab that was left behind does not undo a win", async ({ page, context }) => {
  await open(page, CHALLENGE);
  await enter(page, "123");
  const other = await context.newPage();
  await open(other, CHALLENGE);
  await enter(other, "713");
  await expect(other.getByTestId("won")).toBeVisible();
  await expect(page.getByTestId("won")).toBeVisible();
  await expect(button(page, "Give up")).toBeDisabled();
  await open(page, "#/records/baseball");
  await expect(page.getByTestId("past-game")).toHaveText([/2 tries Challenge/]);
});

test("nine innings end a game, and giving up shows the secret", async ({ page }) => {
  await open(page, "#/baseball");
  await chooseRules(page, { length: 5, zero: "Anywhere", innings: 9 });
  await button(page, "Give up").click();
  await confirm(page);
  await expect(page.locator(".finish")).toContainText(/The secret was \d{5}\./);

  const address = await challenge(page, "98760");
  expect(address).not.toContain("98760");
  await expectAccessible(page);
  await page.goto(address);
  await expect(page.locator(".title")).toContainText("9 innings");
  for (const guess of codes(5, "01234").slice(0, 9)) await enter(page, guess);
  await expect(page.locator(".finish")).toContainText(/Out of innings.*The secret was 98760/);
  await open(page, `${CHALLENGE}0`);
  await expect(refusal(page)).toContainText("damaged");
});

test("the daily puzzle follows the local date, and its result holds no digits", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2027-01-02T00:30:00+09:00");
  await open(page, "#/baseball/daily");
  for (const guess of ["3981", "3896"]) await enter(page, guess);
  await button(page, "Share").click();
  await expect(page.locator("#toast")).toHaveText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^Oraksil number baseball, Jan 2, 2027: 2\/9\n●○○· 1S 2B\n●●●● 4S\nhttp.*#\/baseball\/daily$/);
  await page.clock.setFixedTime("2027-01-03T00:30:00+09:00");
  await expect(turns(page)).toHaveCount(0);
  await enter(page, "3509");
  await expect(page.getByTestId("won")).toBeVisible();
});

test("the computer finds a number after wrong answers are corrected", async ({ page }) => {
  await open(page, "#/baseball/computer");
  const call = page.getByTestId("call").locator(".digits");
  for (const played of [1, 2, 3]) {
    await expect(call).toBeVisible();
    await button(page, "Out").click();
    await expect(turns(page)).toHaveCount(played);
  }
  await expect(refusal(page)).toContainText("contradict each other");
  await expectAccessible(page);
  for (const index of [0, 1, 2]) {
    await turns(page).nth(index).getByRole("button").click();
    const guess = (await turns(page).nth(index).locator(".digits").textContent()) ?? "";
    await page.keyboard.type(score(guess, "471").join(""));
  }
  for (let guess = ""; guess !== "471";) {
    guess = (await call.textContent()) ?? "";
    await page.keyboard.type(score(guess, "471").join(""));
  }
  await expect(page.getByTestId("won")).toContainText("The computer found it");
});

test("the helper advises on a game played elsewhere", async ({ page }) => {
  await open(page, "#/baseball/more");
  await expectAccessible(page);
  await link(page, /^Helper/).click();
  await enter(page, "123");
  await button(page, "Out").click();
  await button(page, "Undo").click();
  await enter(page, "123");
  await expectAccessible(page);
  await button(page, "1 strike 1 ball").click();
  await enter(page, "456");
  await button(page, "Out").click();
  await page.reload();
  await expect(page.getByTestId("advice")).toContainText("18 possible secrets");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(page.getByTestId("advice")).toContainText("36 possible secrets");
  await enter(page, "321");
  await expect(page.getByTestId("ruled-out")).toContainText("321 cannot be the secret");
  await button(page, "Undo").click();
  await expect(page.getByTestId("guess")).toBeVisible();
  await expect(turns(page)).toHaveCount(1);
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText("Undo takes back");
  await expect(page.getByRole("dialog")).not.toContainText(/bulb|pencil on/);
});

test("a duel with the ace ends within eight innings", async ({ page }) => {
  await open(page, "#/baseball/duel");
  await chooseRules(page, { length: 5 });
  await page.getByRole("radio", { name: "Ace" }).check();
  await expectAccessible(page);
  await enter(page, "97531");
  const [mine, theirs] = [page.getByRole("log", { name: "You" }), page.getByRole("log", { name: "Ace" })];
  for (const [index, guess] of codes(5, "12345").entries()) {
    await enter(page, guess);
    await expect(turns(theirs)).toHaveCount(index + 1);
    if (await page.locator(".finish").isVisible()) break;
  }
  expect(await turns(mine).count()).toBeLessThanOrEqual(8);
  const found = async (side: Locator) => (await turns(side).last().getAttribute("data-strikes")) === "5";
  const headline = (await found(mine)) ? ((await found(theirs)) ? "draw" : "You win!") : "Ace wins!";
  await expect(page.locator(".finish")).toContainText(headline);
});

test("friends get equal turns in a duel", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "#/baseball/duel");
  await page.getByRole("radio", { name: "Friend" }).check();
  for (const typed of ["123", "456", "789", "321", "456"]) await enter(page, typed);
  await page.reload();
  await expect(page.getByText("Player 1 found it. Last try for Player 2")).toBeVisible();
  await expectAccessible(page);
  await enter(page, "123");
  await expect(page.locator(".finish")).toContainText("It is a draw.");
});

test("giving up a duel between friends asks who, and every duel is recorded", async ({ page }) => {
  await open(page, "#/baseball/duel");
  await chooseRules(page, { length: 3, innings: 5 });
  await page.getByRole("radio", { name: "Friend" }).check();
  for (const typed of ["123", "456", "789"]) await enter(page, typed);
  await expect(page.getByText("Player 2 to guess · 5 innings left")).toBeVisible();
  await button(page, "Give up").click();
  await button(page, "Player 1 gives up").click();
  await expect(page.locator(".finish")).toContainText("Player 2 wins!");
  await button(page, "New game").click();
  for (const typed of ["123", "456", "789"]) await enter(page, typed);
  await chooseRules(page, { length: 3 });
  await open(page, "#/records/baseball");
  await expect(page.getByTestId("duel")).toHaveText([/Unfinished/, /Player 2 wins!/]);
  await page.getByTestId("duel").last().getByRole("link").click();
  await expect(page.getByTestId("side")).toHaveText([/^Player 1 → 456.*Gave up/, /^Player 2 → 123.*Not found/]);
  await expectAccessible(page);
  await button(page, "Delete").click();
  await confirm(page);
  await expect(page.getByRole("heading", { name: "Unfinished" })).toBeVisible();
  await expect(page.getByTestId("duel")).toHaveCount(0);
});

test("the rules travel in a challenge, which is played once", async ({ page }) => {
  await open(page, "#/baseball");
  await chooseRules(page, { length: 3, zero: "Not first", innings: 12, threeOuts: true });
  const address = await challenge(page, "102");
  await page.goto(address);
  await expect(page.locator(".title")).toContainText("no leading 0 · 12 innings · 3 outs");
  for (const guess of ["456", "457", "012"]) await enter(page, guess);
  await expect(refusal(page)).toContainText("Zero may not come first");
  await expect(page.getByText("10 innings left · 2 of 3 outs")).toBeVisible();

  await open(page, CHALLENGE);
  await enter(page, "713");
  await page.getByRole("button", { name: /under way/i }).click();
  await page.locator(".resumable").click();
  await expect(page).toHaveURL(address);
  await enter(page, "458");
  await expect(page.locator(".finish")).toContainText(/Three outs.*The secret was 102/);
  await open(page, CHALLENGE);
  await expect(page.getByTestId("won")).toBeVisible();
  await open(page, "#/records/baseball");
  await expect(page.getByTestId("past-game")).toHaveCount(2);
});
