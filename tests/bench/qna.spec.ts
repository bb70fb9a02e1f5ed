import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { line, storeLogs, varint } from "../support/results";
import { go, report, seed, stopwatch } from "../support/timing";

const RUNS = 7;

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
  const [opening, searching, reading, answering]: number[][] = [[], [], [], []];
  for (let run = 0; run < RUNS; run++) {
    // The first run also compiles and starts the screen's program.
    opening.push(await time(() => openList(page)));
    await expect(page.getByRole("button", { name: "Show more (970)" })).toBeVisible();
    searching.push(await time(() => search(page, `MINES ${run + 10}`)));
    const route = await page.getByTestId("question").first().getByRole("link").getAttribute("href");
    reading.push(await time(() => go(page, route ?? "")));
    await page.getByRole("textbox").fill("Open the corner.");
    answering.push(
      await time(() => page.evaluate(() => document.querySelector<HTMLFormElement>(".editor")?.requestSubmit())),
    );
    await expect(page.getByTestId("answer")).toHaveCount(3);
    await go(page, "#/");
  }
  report("Opening the list", opening);
  report("Searching every post", searching);
  report("Opening a question", reading);
  report("Posting an answer", answering);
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
