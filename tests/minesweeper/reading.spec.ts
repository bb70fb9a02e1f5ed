import type { Page } from "@playwright/test";
import { expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { cell, cellsIn, expectState, tool } from "../support/minesweeper";
import { handPicture, paintBoard, pickPicture } from "../support/screenshots";

const closed = (rows: number, width: number) => Array<string>(rows).fill(".".repeat(width));
const BEGINNER = ["001......", "001......", "112......", ...closed(6, 9)];

const advice = (page: Page) => page.getByTestId("advice");
const mines = (page: Page) => page.getByRole("textbox", { name: "Mines" });
const correction = (page: Page) => page.getByRole("group", { name: /What is at/ });

async function paste(page: Page, text: string): Promise<void> {
  await tool(page, "Paste").click();
  await page.locator("textarea").fill(text);
  await tool(page, "Load").click();
}

test.beforeEach(({ page }) => open(page, "#/review/board"));

test("a pasted screenshot gives the safe move in one step, and only then is the reader started", async ({ page }) => {
  const picture = await paintBoard(page, BEGINNER);
  await expect(advice(page)).not.toBeEmpty();
  const workers = () => Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  expect(await workers()).not.toContain("picture-worker");

  await handPicture(page, "paste", picture);
  await expect(advice(page)).toContainText("There is a safe move.");
  await expect(cell(page, 2, 3)).toHaveAttribute("data-odds", "0");
  await expect(page.getByTestId("screenshot")).toBeVisible();
  await expect(page.getByTestId("total")).toContainText("usually has 10 mines");
  expect(await workers()).toContain("picture-worker");
  await expectAccessible(page);
});

test("our own game is read from a screenshot that is dropped on any tab", async ({ page }) => {
  const mbf = Buffer.from([9, 9, 0, 4, 3, 1, 1, 3, 6, 6, 8, 0]).toString("base64url");
  await open(page, `#/minesweeper?mbf=${mbf}`);
  await cell(page, 0, 0).click();
  await cell(page, 1, 3).click({ button: "right" });
  await expectState(page, 1, 3, "flag");
  const shown = () =>
    page.getByRole("gridcell").evaluateAll((cells) => cells.map((it) => `${it.dataset.state} ${it.textContent}`));
  const [played, picture] = [await shown(), await page.screenshot({ animations: "disabled" })];

  await open(page, "#/review");
  await expect(page.locator(".drop-zone")).toBeVisible();
  await handPicture(page, "drop", picture);
  await expect(page.getByTestId("screenshot")).toBeVisible();
  await expect.poll(shown).toEqual(played);
});

test("a cell in doubt is marked, and one press corrects it", async ({ page }) => {
  await pickPicture(page, await paintBoard(page, BEGINNER.with(2, "712......")));
  await expect(cell(page, 2, 0)).toHaveAttribute("data-mark", "doubt");
  await expect(page.getByTestId("doubt")).toContainText("may be misread");
  await expectAccessible(page);
  await correction(page).getByRole("button", { name: "1" }).click();
  await expect(advice(page)).toContainText("There is a safe move.");
  await expect(page.getByTestId("doubt")).toBeHidden();
});

test("a correction serves the cells that look alike, or only the one", async ({ page }) => {
  await pickPicture(page, await paintBoard(page, BEGINNER));
  await expect(advice(page)).toContainText("There is a safe move.");
  await cell(page, 0, 2).click();
  await correction(page).getByRole("button", { name: "2" }).click();
  await expect(cellsIn(page, "open").filter({ hasText: "2" })).toHaveCount(5);
  await cell(page, 0, 2).click();
  await page.getByRole("switch", { name: "Also the 3 that look like it" }).uncheck();
  await correction(page).getByRole("button", { name: "Flag" }).click();
  await expect(cellsIn(page, "flag")).toHaveCount(1);
});

test("a picture that gives no board gets a message, and the drawing stays", async ({ page }) => {
  await paste(page, "2x2x1\nHH\n11");
  await expect(advice(page)).toContainText("you have to guess");
  const refusal = page.locator(".refusal[role=alert]");
  await pickPicture(page, await paintBoard(page, [""]));
  await expect(refusal).toContainText("No Minesweeper board was found");
  await pickPicture(page, Buffer.from("not a picture"));
  await expect(refusal).toContainText("cannot be opened");
  await pickPicture(page, await paintBoard(page, [""], 1200));
  await expect(refusal).toContainText("25 million pixels");
  await expect(page.getByRole("gridcell")).toHaveCount(4);
});

test("without a total, what is certain is shown at once and the total is asked for", async ({ page }) => {
  await paste(page, "001##\n001##\n112##\n#####");
  for (const step of [() => Promise.resolve(), () => page.reload()]) {
    await step();
    await expect(advice(page)).toContainText("whatever the mine total");
    await expect(page.getByTestId("total")).toContainText("How many mines");
    await expect(mines(page)).toHaveValue("");
  }
  await expect(cell(page, 0, 4)).not.toHaveAttribute("data-odds");
  await mines(page).fill("2");
  await page.keyboard.press("Enter");
  await expect(cell(page, 1, 3)).toHaveAttribute("data-odds", "100");
  await expect(page.getByTestId("total")).toBeHidden();
});

test("a symbol with two meanings is asked about", async ({ page }) => {
  await paste(page, "5x4x2\n..1xx\n..1xx\n112xx\nxxxxx");
  await expect(page.getByTestId("doubt")).toContainText("‘.’ is read as an open blank");
  await expect(cell(page, 3, 1)).toHaveAttribute("data-odds", "100");
  await tool(page, "It is closed").click();
  await expectState(page, 1, 1, "closed");
  await expect(page.getByTestId("doubt")).toBeHidden();
});

test("a Tatham game ID opens its game", async ({ page }) => {
  await paste(page, "9x9:7,8,mc0d6254bc6da9d1f40490");
  await tool(page, "Analyse").click();
  await expect(advice(page)).toContainText("There is a safe move.");
  await expect(mines(page)).toHaveValue("10");
});

test("a position's link shows the answer to someone else, and their drawing can be had back", async ({ page }) => {
  await paste(page, "3x3x2\nFHH\n121\n000");
  await expect(advice(page)).toContainText("There is a safe move.");
  await tool(page, "Share").click();
  const link = await page.getByTestId("link").inputValue();
  await page.keyboard.press("Escape");
  await paste(page, "2x2x1\nHH\n11");
  await expect(advice(page)).toContainText("you have to guess");

  await page.goto(link.slice(0, -2));
  await expect(page.locator(".refusal[role=alert]")).toContainText("cut short");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(cell(page, 0, 1)).toHaveAttribute("data-mark", "safe");
  await expectState(page, 0, 0, "flag");
  await expect(page).toHaveURL(/#\/review\/board$/);
  await tool(page, "Undo").click();
  await expect(page.getByRole("gridcell")).toHaveCount(4);
});

test("the key 0 picks the blank brush while the board has the focus", async ({ page }) => {
  for (const [column, key] of ["2", "0"].entries()) {
    await page.keyboard.press(key);
    await cell(page, 0, column).click();
    await expectState(page, 0, column, "open");
  }
  await expect(cell(page, 0, 1)).toHaveText("");
});

test("a position too complex to count says so", async ({ page }) => {
  const row = (y: number) => Array.from({ length: 61 }, (_, x) => (x % 2 && y % 2 ? "3" : "H")).join("");
  await paste(page, ["61x61x1100", ...Array.from({ length: 61 }, (_, y) => row(y))].join("\n"));
  await expect(advice(page)).toContainText("too many", { timeout: 25_000 });
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a picture that another app shares is read, and is not kept", async ({ page }) => {
    const bytes = [...(await paintBoard(page, BEGINNER))];
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    const landing = await page.evaluate(async (bytes) => {
      const { share_target: target } = await (await fetch("manifest.webmanifest")).json();
      const body = new FormData();
      body.set(target.params.files[0].name, new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
      return (await fetch(target.action, { method: target.method, body, redirect: "manual" })).type;
    }, bytes);
    expect(landing).toBe("opaqueredirect");
    await open(page, "#/review/board/shared");
    await expect(advice(page)).toContainText("There is a safe move.");
    expect((await page.evaluate(() => caches.keys())).filter((name) => name.endsWith("shared"))).toEqual([]);
  });
});

test.describe("on a phone, in Korean", () => {
  test.use({ ...PHONE, ...KOREAN });

  test("the cells that matter are in view on an expert board", async ({ page }) => {
    const corner = ["211", "100", "100"].map((cells) => cells.padStart(30, "."));
    await pickPicture(page, await paintBoard(page, [...closed(13, 30), ...corner], 20));
    await expect(advice(page)).toContainText("안전");
    await expect(page.locator("[data-mark=safe]").first()).toBeInViewport();
    await expect(advice(page)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
