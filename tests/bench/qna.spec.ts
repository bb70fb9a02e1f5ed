import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { join } from "../support/qna";

const ANSWERS_EACH = 2;
const RUNS = 9;

/** Posts through the page's own forms, without Playwright's round trips. */
function post(page: Page, from: number, to: number): Promise<void> {
  return page.evaluate(
    async ([from, to, answers]) => {
      const channel = new MessageChannel();
      const settle = () =>
        new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));
      const submit = async (...texts: string[]) => {
        const form = document.querySelector(".editor") as HTMLFormElement;
        form.querySelectorAll<HTMLInputElement>("input, textarea").forEach((field, index) => {
          field.value = texts[index];
          field.dispatchEvent(new Event("input"));
        });
        form.requestSubmit();
        await settle();
      };
      for (let number = from; number < to; number++) {
        history.replaceState(null, "", "#/qna/ask");
        dispatchEvent(new Event("hashchange"));
        await settle();
        await submit(
          `Question ${number}: how do I clear this corner?`,
          "이 판에서 어디를 열어야 하나요? I am stuck. ".repeat(4),
        );
        for (let answer = 0; answer < answers; answer++) await submit(`Answer ${answer}: count the mines. `.repeat(3));
      }
    },
    [from, to, ANSWERS_EACH],
  );
}

/** Milliseconds from going to `hash`, or typing `query`, until the outcome is laid out. */
function time(page: Page, action: { hash: string } | { query: string }): Promise<number> {
  return page.evaluate(async (action) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    if ("hash" in action) {
      history.replaceState(null, "", action.hash);
      dispatchEvent(new Event("hashchange"));
    } else {
      const search = document.querySelector("[type=search]") as HTMLInputElement;
      search.value = action.query;
      search.dispatchEvent(new Event("input"));
    }
    await new Promise((resolve) => setTimeout(resolve));
    if (!document.querySelector("[data-testid=question]")) throw new Error("no question is shown");
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, action);
}

async function report(name: string, run: (index: number) => Promise<number>): Promise<void> {
  const times: number[] = [];
  for (let index = 0; index < RUNS; index++) times.push(await run(index));
  times.sort((a, b) => a - b);
  console.log(`  ${name}: median ${times[RUNS >> 1].toFixed(1)} ms, slowest ${times[RUNS - 1].toFixed(1)} ms`);
}

test("the Q&A board, small and large", async ({ page }) => {
  await open(page, "#/qna");
  await join(page, "Mina");
  let posted = 0;
  for (const questions of [100, 1000]) {
    await post(page, posted, questions);
    posted = questions;
    console.log(`Q&A with ${questions} questions and ${questions * ANSWERS_EACH} answers`);

    await report("open the list from the front page", async () => {
      await page.goto("./#/");
      return time(page, { hash: "#/qna" });
    });
    await expect(page.getByRole("button", { name: `Show more (${questions - 30})` })).toBeVisible();
    await report("search every post", (index) => time(page, { query: `mines ${index + 10}` }));
    const hash = (await page.getByTestId("question").first().getByRole("link").getAttribute("href")) ?? "";
    await report("open a question", async () => (await time(page, { hash: "#/qna" }), time(page, { hash })));
    await time(page, { hash: "#/qna" });
    await report("reload, from the program's arrival to the list", async () => {
      await page.reload();
      return page.evaluate(async () => {
        while (!document.querySelector("[data-testid=question]")) await new Promise((resolve) => setTimeout(resolve));
        document.body.getBoundingClientRect();
        const files = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
        return performance.now() - (files.find(({ name }) => name.includes("qna_bg"))?.responseEnd ?? NaN);
      });
    });
  }
});
