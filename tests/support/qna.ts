import type { Locator, Page } from "@playwright/test";
import { expect, open } from "./app";

/** Creates a profile, which then is the one in use. */
export async function join(page: Page, name: string): Promise<void> {
  const another = page.getByRole("button", { name: /^(New profile|새 프로필)$/ });
  if (await another.isVisible()) await another.click();
  const field = page.getByRole("textbox", { name: /^(Name|이름)$/ });
  await field.fill(name);
  await field.press("Enter");
}

export async function switchTo(page: Page, name: string): Promise<void> {
  await page.getByRole("combobox").selectOption({ label: name });
}

/** Asks from the list of questions, and gives the new question's id. */
export async function ask(page: Page, title: string, body: string): Promise<string> {
  await open(page, "#/qna");
  await page.getByRole("link", { name: /^(Ask a question|질문하기)$/ }).click();
  await page.getByRole("textbox", { name: /^(Title|제목)$/ }).fill(title);
  await page.getByRole("textbox", { name: /^(Body|내용)$/ }).fill(body);
  await page.getByRole("button", { name: /^(Post question|질문 올리기)$/ }).click();
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  return (await page.getByTestId("question").getAttribute("data-id")) ?? "";
}

/** Answers the open question, and gives the new answer's id. */
export async function answer(page: Page, body: string): Promise<string> {
  await page.getByRole("textbox", { name: /^(Your answer|내 답변)$/ }).fill(body);
  await page.getByRole("button", { name: /^(Post answer|답변 올리기)$/ }).click();
  return (await page.getByTestId("answer").filter({ hasText: body }).getAttribute("data-id")) ?? "";
}

/** Posts the answers "Answer 1" and on to the open question, faster than a person could. */
export async function answerMany(page: Page, count: number): Promise<void> {
  await page.getByRole("textbox", { name: "Your answer" }).evaluate(async (field: HTMLTextAreaElement, count) => {
    for (let number = 1; number <= count; number++) {
      field.value = `Answer ${number}`;
      field.dispatchEvent(new Event("input"));
      field.form?.requestSubmit();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, count);
}

/** Shows the buttons that edit or delete a post. */
export async function showActions(post: Locator): Promise<void> {
  const toggle = post.locator("footer [aria-expanded]");
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
}

/** Presses a button such as "Edit question", of the question or else of the first answer. */
export async function act(page: Page, name: string): Promise<void> {
  const post = page.getByTestId(/question|질문/.test(name) ? "question" : "answer").first();
  await showActions(post);
  await post.getByRole("button", { name, exact: true }).click();
}
