import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { act, answer, answerMany, ask, join, showActions, switchTo } from "../support/qna";

const refusal = (page: Page) => page.getByRole("alert").filter({ hasText: /./ });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("people ask, answer and edit their own posts, and it all outlasts a reload", async ({ page }) => {
  await open(page, "#/qna");
  await expect(page.getByText("Profiles are names, not logins")).toBeVisible();
  await expectAccessible(page);
  await join(page, "Mina");
  await ask(page, "What is a chord?", "Both buttons?");
  await join(page, "Joon");
  await answer(page, "Yes, on a numbre.");

  await showActions(page.getByTestId("question"));
  await expect(button(page, "Edit question")).toBeHidden();
  await act(page, "Edit answer");
  await page.getByRole("dialog").getByRole("textbox").fill("Yes, on a number.");
  await page.keyboard.press("Escape");
  await act(page, "Edit answer");
  await button(page, "Save").click();
  await switchTo(page, "Mina");
  await act(page, "Edit question");
  await page.getByRole("textbox", { name: "Title" }).fill("What is chording?");
  await expectAccessible(page);
  await button(page, "Save").click();

  await page.reload();
  await expect(page.getByRole("combobox").locator(":checked")).toHaveText("Mina");
  await expect(page.getByTestId("question")).toHaveText(/What is chording\?Both buttons\?Mina.*edited/);
  await expect(page.getByTestId("answer")).toHaveText(/Yes, on a number\.Joon.*edited/);
  await expectAccessible(page);
});

test("refused input is named, and stays in the form", async ({ page }) => {
  await open(page, "#/qna/ask");
  const [title, body] = ["Title", "Body"].map((name) => page.getByRole("textbox", { name }));
  await title.fill("가".repeat(101));
  await button(page, "Post question").click();
  await expect(refusal(page)).toHaveText("A title has at most 100 characters. This one has 101.");
  await title.fill("가".repeat(100));
  await button(page, "Post question").click();
  await expect(refusal(page)).toHaveText("Enter a body.");
  await body.fill("Anyone?");
  await button(page, "Post question").click();
  await expect(refusal(page)).toHaveText("Choose or create a profile first.");

  await page.reload();
  await expect(body).toHaveValue("Anyone?");
  await join(page, "Mina");
  await button(page, "Post question").click();
  await expect(page.getByTestId("question")).toContainText("Anyone?");
  await join(page, " mina ");
  await expect(refusal(page)).toHaveText("A profile already has this name.");
  await open(page, "#/qna/ask");
  await page.reload();
  await expect(body).toHaveValue("");
});

test("neither an old search nor an old refusal stays in the way", async ({ page }) => {
  await open(page, "#/qna/ask");
  await page.getByRole("textbox", { name: "Title" }).fill("Apple");
  await page.getByRole("textbox", { name: "Body" }).fill("Anyone?");
  await button(page, "Post question").click();
  await expect(refusal(page)).toHaveCount(1);
  await join(page, "Mina");
  await expect(refusal(page)).toHaveCount(0);
  await button(page, "Post question").click();
  await expect(page.getByRole("heading", { name: "Apple" })).toBeVisible();
  await open(page, "#/qna");
  await page.getByRole("searchbox").fill("Apple");
  await ask(page, "Pear", "Anyone?");
  await open(page, "#/qna");
  await expect(page.getByTestId("question")).toHaveCount(2);
});

test("posts are plain text, but for links into the app", async ({ page, baseURL }) => {
  await open(page, "#/qna");
  await join(page, "<i>Mina</i>");
  const body = `<img src=x> https://example.org/#/qna\nSee ${baseURL}#/qna/history, or #/minesweeper?level=expert에서`;
  await ask(page, "<b>Links</b>", body);
  const text = page.getByTestId("question").locator(".body");
  expect(await text.innerText()).toBe(body);
  await expect(text.getByRole("link")).toHaveText([`${baseURL}#/qna/history`, "#/minesweeper?level=expert"]);
  await text.getByRole("link").first().click();
  await expect(page.getByText("Nothing has been deleted.")).toBeVisible();
});

test("after a link from one question to another, actions are about the second", async ({ page }) => {
  await open(page, "#/qna");
  await join(page, "Mina");
  const first = await ask(page, "First", "One");
  await answer(page, "To the first");
  await join(page, "Joon");
  await ask(page, "Second", `See #/qna/${first}`);
  await answer(page, "To the second");
  await page.getByRole("textbox").fill("A draft for the second");

  await page.getByRole("link", { name: first }).click();
  await expect(page.getByRole("heading", { name: "First" })).toBeFocused();
  await expect(page.getByRole("textbox")).toHaveValue("");
  await showActions(page.getByTestId("question"));
  await expect(button(page, "Edit question")).toBeHidden();
  await answer(page, "Also to the first");
  await switchTo(page, "Mina");
  for (const title of ["Edited once", "Edited twice"]) {
    await act(page, "Edit question");
    await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue(
      title === "Edited once" ? "First" : "Edited once",
    );
    await page.getByRole("textbox", { name: "Title" }).fill(title);
    await button(page, "Save").click();
  }
  await expect(page.getByRole("heading", { name: "Edited twice" })).toBeVisible();
  await expect(page.getByTestId("answer")).toHaveText([/^To the first/, /^Also to the first/]);

  await page.goBack();
  await switchTo(page, "Joon");
  await expect(page.getByRole("textbox")).toHaveValue("A draft for the second");
});

test("search looks through titles and answers", async ({ page }) => {
  await open(page, "#/qna");
  await join(page, "Mina");
  await ask(page, "Spares", "How?");
  await answer(page, "Aim at the pocket.");
  await ask(page, "Corners", "Why?");
  await page.getByRole("link", { name: "All questions" }).click();
  await expect(page.getByTestId("question")).toHaveText([/^Corners.*0 answers/, /^Spares.*1 answer$/]);
  await expectAccessible(page);
  await page.getByRole("searchbox").pressSequentially("POCKET");
  await expect(page.getByTestId("question")).toHaveText([/^Spares/]);
});

test("a long thread shows its latest answers, and earlier ones a page at a time", async ({ page }) => {
  await open(page, "#/qna");
  await join(page, "Mina");
  await ask(page, "Favourite opening?", "Mine is the corner.");
  await answerMany(page, 65);
  const bodies = page.getByTestId("answer").locator(".body");
  await expect(bodies).toHaveText(Array.from({ length: 30 }, (_, index) => `Answer ${36 + index}`));
  await button(page, "Show earlier answers (35)").click();
  await expect(bodies).toHaveCount(60);
});

test("an answer from another tab stops a deletion that awaits confirmation", async ({ page, context }) => {
  await open(page, "#/qna");
  await join(page, "Mina");
  const id = await ask(page, "Still needed?", "Perhaps not.");
  await page.getByRole("textbox", { name: "Your answer" }).fill("half a thought");
  await act(page, "Delete question");

  const other = await context.newPage();
  await open(other, `#/qna/${id}`);
  await join(other, "Joon");
  await answer(other, "Very much.");

  await expect(page.getByTestId("answer")).toContainText("Very much.");
  await confirm(page);
  await expect(refusal(page)).toHaveText("This question cannot be deleted, because someone else has answered it.");
  await expect(page.getByRole("textbox", { name: "Your answer" })).toHaveValue("half a thought");
});

test.describe("in Korean, on a phone", () => {
  test.use({ ...KOREAN, ...PHONE });

  test("deletion follows the rules and fills the history", async ({ page }) => {
    await open(page, "#/qna");
    await join(page, "민아");
    const question = await ask(page, "3BV가 뭔가요?", "기록에 나와요.");
    const own = await answer(page, "찾아보는 중");
    await join(page, "준호");
    await expect(button(page, "새 프로필").locator("svg")).toBeVisible();
    const theirs = await answer(page, "최소 클릭 수예요.");
    const deleteAnswer = async (id: string) => {
      await showActions(page.locator(`[data-id="${id}"]`));
      await button(page, "답변 삭제").click();
    };

    await act(page, "질문 삭제");
    await expect(refusal(page)).toHaveText("질문을 삭제할 권한이 없습니다.");
    await switchTo(page, "민아");
    await act(page, "질문 삭제");
    await expect(refusal(page)).toHaveText("다른 사람이 쓴 답변이 있어 삭제할 수 없습니다.");
    await deleteAnswer(theirs);
    await expect(refusal(page).last()).toHaveText("답변을 삭제할 권한이 없습니다.");
    await expect(page.getByTestId("answer")).toHaveCount(2);

    await switchTo(page, "준호");
    await deleteAnswer(theirs);
    await confirm(page);
    await switchTo(page, "민아");
    await act(page, "질문 삭제");
    await confirm(page);
    await expect(page.getByText("아직 질문이 없습니다.")).toBeVisible();

    await page.getByText("더 보기", { exact: true }).tap();
    await page.getByRole("link", { name: "삭제 기록" }).tap();
    const rows = [`질문 ${question}민아`, `답변 ${own}민아`, `답변 ${theirs}준호`];
    await expect(page.getByTestId("deletion")).toHaveText(rows.map((row) => new RegExp(`^${row}.*\\d:\\d\\d$`)));
    await expectAccessible(page);

    await open(page, `#/qna/${question}`);
    await expect(refusal(page)).toHaveText("삭제된 질문입니다.");
    await open(page, "#/qna/0123456789");
    await expect(refusal(page)).toHaveText("이 기기에는 그 질문이 없습니다.");
  });
});
