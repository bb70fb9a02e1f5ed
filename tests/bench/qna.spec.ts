import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { timeMoves } from "../support/moves";
import { line, storeLogs, varint } from "../support/results";
import { go, report, seed, stopwatch } from "../support/timing";

const RUNS = 7;
const ANSWERS = 20;
/** A tap that follows another sooner than this may be dropped. */
const DOUBLE_TAP_MS = 400;

test.use({ hasTouch: true });

function openList(page: Page): Promise<void> {
  return page.evaluate(async () => {
    location.hash = "#/qna";
    while (!document.querySelector(".questions li")) await new Promise((resolve) => setTimeout(resolve, 10));
  });
}

function search(page: Page, query: string): Promise<void> {
  return page.evaluate((query) => {
    const field = document.querySelector("[type=search]") as HTMLInputElement;
    field.value = query;
    field.dispatchEvent(new Event("input"));
  }, query);
}

test("the Q&A board with 1,000 questions and 2,000 answers", async ({ page }) => {
  await page.goto("./#/", { waitUntil: "networkidle" });
  await seed(page, "qna-board");

  const time = await stopwatch(page);
  const [opening, searching, reading]: number[][] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    // The first run also compiles and starts the screen's program.
    opening.push(await time(() => openList(page)));
    await expect(page.getByRole("button", { name: "Show more (970)" })).toBeVisible();
    searching.push(await time(() => search(page, `MINES ${run + 10}`)));
    const route = await page.getByTestId("question").first().getByRole("link").getAttribute("href");
    reading.push(await time(() => go(page, route ?? "")));
    await go(page, "#/");
  }
  report("Opening the list", opening);
  report("Searching every post", searching);
  report("Opening a question", reading);

  await openList(page);
  await page.getByTestId("question").first().getByRole("link").click();
  await timeMoves(page, "Q&A", async ({ tap }) => {
    const post = page.getByRole("button", { name: "Post answer" });
    for (let run = 0; run < ANSWERS; run++) {
      await page.getByRole("textbox").fill(`Open corner ${run}.`);
      await post.scrollIntoViewIfNeeded();
      await page.waitForTimeout(DOUBLE_TAP_MS);
      await tap(post, "posting an answer");
      await expect(page.getByTestId("answer")).toHaveCount(3 + run);
    }
  });
});

test("a thread of 3,000 answers", async ({ page }) => {
  // Events as postcard writes them: their order, time, author and change.
  const text = (words: string) => [words.length, ...Buffer.from(words)];
  const [asked, answered, question, id] = [1, 2, 1, "0000000001"];
  const changes = [
    [asked, question, ...text("Favourite opening?"), ...text("Mine is the corner.")],
    ...Array.from({ length: 3000 }, (_, index) => [
      answered,
      ...varint(index + 2),
      question,
      ...text(`Answer ${index}`),
    ]),
  ];
  const event = (change: number[], order: number) => [...varint(order), ...varint(order), ...text("Mina"), ...change];
  await storeLogs(page, { qna: changes.map((change, index) => line(index, index + 1, event(change, index))) });
  await open(page, `#/qna/${id}`);
  await expect(page.getByRole("heading", { name: "3000 answers" })).toBeVisible();
  const [time, times] = [await stopwatch(page), [] as number[]];
  for (let run = 0; run < RUNS; run++) {
    await go(page, "#/");
    times.push(await time(() => go(page, `#/qna/${id}`)));
  }
  report("Opening a thread of 3,000 answers", times);
});
