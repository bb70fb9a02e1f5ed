// A question that shows a position travels to another browser, and the answer comes back.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, open, PHONE, test } from "../support/app";
import { enter } from "../support/baseball";
import { boardLink, cell, RING, start } from "../support/minesweeper";
import { act, answer, ask, join, showActions, switchTo } from "../support/qna";

async function shareLink(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Share by link" }).click();
  const link = await page.getByTestId("link").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

async function post(page: Page, title: string): Promise<void> {
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await page.getByRole("textbox", { name: "Body" }).fill("I am stuck.");
  await page.getByRole("button", { name: "Post question" }).click();
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
}

test("a Minesweeper question is answered by link, with a marked cell", async ({ page, browser }) => {
  await start(page, boardLink(RING));
  await cell(page, 0, 0).click();
  await page.getByRole("button", { name: "Ask about this" }).click();
  await join(page, "Mina");
  await post(page, "Is there a safe cell?");
  await expect(cell(page, 0, 0)).toHaveText("1");
  const link = await shareLink(page);

  const friend = await browser.newPage(PHONE);
  await friend.goto(link);
  await expect(friend.getByText("1 new post")).toBeVisible();
  await expect(cell(friend, 1, 1)).toHaveAttribute("data-state", "closed");
  expect(await friend.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expectAccessible(friend);
  await friend.getByRole("button", { name: "Add to my board" }).click();
  await join(friend, "Mina");
  await cell(friend, 2, 2).tap();
  await answer(friend, "The far corner.");
  await expect(friend.getByRole("dialog")).toContainText("Send this link back");
  const reply = await friend.getByTestId("link").inputValue();
  await friend.keyboard.press("Escape");
  await showActions(friend.getByTestId("question"));
  await expect(friend.getByRole("button", { name: "Edit question" })).toBeHidden();
  await friend.close();

  await page.goto(reply);
  await page.getByRole("button", { name: "Add to my board" }).click();
  await expect(page.getByTestId("answer")).toContainText(["by link"]);
  await expect(page.getByRole("button", { name: "Marks row 3, column 3" })).toBeVisible();
  await expect(cell(page, 2, 2)).toHaveAttribute("data-mark", "guess");
  await showActions(page.getByTestId("answer"));
  await expect(page.getByRole("button", { name: "Edit answer" })).toBeHidden();
  await act(page, "Delete question");
  await expect(page.getByText("someone else has answered")).toBeVisible();
  await expectAccessible(page);

  await page.goto(reply);
  await expect(page.getByText("You already have everything")).toBeVisible();
  await page.goto(reply.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText(/cut short|damaged/);
});

test("a baseball question shows the innings", async ({ page }) => {
  await page.clock.setFixedTime(Date.UTC(2027, 0, 2));
  await open(page, "#/baseball/daily");
  await enter(page, "1234");
  await page.getByRole("button", { name: "Ask about this" }).click();
  await join(page, "Mina");
  await post(page, "What next?");
  await expect(page.getByTestId("exhibit").getByTestId("turn")).toHaveCount(1);
  await expectAccessible(page);
});

test("a thread too long for a link travels as a file", async ({ page, browser }) => {
  await open(page, "#/qna");
  await join(page, "Mina");
  const noise = Array.from({ length: 3000 }, (_, index) =>
    String.fromCodePoint(0xac00 + ((index * index * 31) % 11171)),
  );
  await ask(page, "A long one", noise.join(""));
  await page.getByRole("button", { name: "Share by link" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: /file/ }).click();

  const friend = await browser.newPage();
  await open(friend, "#/qna");
  await friend.locator("input[type=file]").setInputFiles(await (await download).path());
  await expect(friend.getByRole("heading", { name: "A long one" })).toBeVisible();
  await friend.close();
});

test("each profile has its own draft, and keeps its posts when renamed", async ({ page }) => {
  await open(page, "#/qna");
  await join(page, "Joon");
  await join(page, "Mnia");
  await ask(page, "What is 3BV?", "It is on every result.");
  const draft = page.getByRole("textbox", { name: "Your answer" });
  await draft.fill("Mina's thought");
  await switchTo(page, "Joon");
  await expect(draft).toHaveValue("");
  await switchTo(page, "Mnia");

  await page.getByRole("button", { name: "Rename" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Mina");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("question")).toContainText("Mina");
  await expect(draft).toHaveValue("Mina's thought");
  await showActions(page.getByTestId("question"));
  await expect(page.getByRole("button", { name: "Edit question" })).toBeVisible();
});

test("a question from a duel or the helper shows the asker's innings, and no secret", async ({ page }) => {
  const innings = page.locator(".exhibit").getByTestId("turn").locator(".digits");
  await open(page, "#/baseball/duel");
  await page.getByRole("radio", { name: "Friend" }).check();
  for (const typed of ["123", "456", "789", "321", "987"]) await enter(page, typed);
  await page.getByRole("button", { name: "Ask about this" }).click();
  await expect(innings).toHaveText(["321"]);
  await expect(page.locator(".exhibit")).not.toContainText(/123|456/);

  await open(page, "#/baseball/helper");
  await enter(page, "246");
  await page.getByRole("button", { name: "Out", exact: true }).click();
  await page.getByRole("button", { name: "Ask about this" }).click();
  await expect(innings).toHaveText(["246"]);
});
