import type { Page } from "@playwright/test";
import { expect, KOREAN, open, PHONE, test } from "../support/app";
import {
  WALL,
  boardLink,
  cell,
  cellSide,
  choose,
  drawn,
  expectStatus,
  grid,
  start,
  tool,
} from "../support/minesweeper";
import { expectOutcome, miss, puzzleLink, seen, solve } from "../support/puzzles";

const PATTERN = [".....", ".....", ".*.*."];

const cursorOutline = (page: Page) =>
  page.locator("#minefield-cursor").evaluate((cursor) => getComputedStyle(cursor).outlineStyle);

test("the cursor shows on arriving by keyboard, and not by mouse", async ({ page }) => {
  const link = page.locator('#front .games a[href="#/minesweeper"]');
  await page.goto("./");
  await link.press("Enter");
  await expect(grid(page)).toBeFocused();
  expect(await cursorOutline(page)).toBe("solid");
  await page.locator(".brand").click();
  await link.click();
  await expect(grid(page)).toBeFocused();
  expect(await cursorOutline(page)).toBe("none");
});

test("an opening ripples without taking the next click, and stays still under reduced motion", async ({ page }) => {
  const ripple = page.locator(".ripple > *");
  await start(page, boardLink(WALL));
  await cell(page, 0, 5).click();
  await expect(ripple).toHaveCount(0);
  await cell(page, 1, 3).click();
  await cell(page, 0, 0).click();
  await expect(ripple).toHaveCSS("animation-name", "ripple");
  await expect(ripple).toHaveCSS("pointer-events", "none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(ripple).toHaveCSS("animation-name", "none");
  await expect(ripple).toHaveCSS("opacity", "0");
});

test("an opening, a win and a solved puzzle each play a tune", async ({ page }) => {
  await choose(page, "sound", "true");
  await page.addInitScript(`
    window.notes = [];
    OscillatorNode.prototype.start = function () { notes.push(this.frequency.value); };
    OscillatorNode.prototype.stop = () => {};
  `);
  const heard = () => page.evaluate<number[]>("notes.splice(0)");
  await start(page, boardLink(PATTERN));
  await cell(page, 0, 0).click();
  const opening = await heard();
  await cell(page, 2, 0).click();
  const plain = await heard();
  await cell(page, 2, 2).click();
  await heard();
  await cell(page, 2, 4).click();
  const win = await heard();
  expect([plain, opening, win].map((tune) => tune.length)).toEqual([1, 3, 4]);

  await open(page, puzzleLink(["ooooo", "*..*.", "..*.."]));
  await solve(page);
  await expectOutcome(page, "solved");
  expect(await heard()).toEqual(win);
});

test("a question about a lost game or a puzzle shows what the player saw, and no mine", async ({ page }) => {
  const states = async (within: string) => (await seen(page, within)).map(({ state }) => state);
  const times = (count: number, state: string) => Array<string>(count).fill(state);
  await start(page, boardLink(PATTERN));
  await cell(page, 0, 0).click();
  await cell(page, 2, 1).click();
  await tool(page, "Ask about this").click();
  expect(await states("[data-testid=exhibit]")).toEqual([...times(10, "open"), ...times(5, "closed")]);

  await open(page, puzzleLink(["ooooo", ".*.*.", ".*...", "...*."]));
  await expectOutcome(page, "open");
  await cell(page, 1, 1).click({ button: "right" });
  await tool(page, "Ask about this").click();
  expect(await states("[data-testid=exhibit]")).toEqual([
    ...times(5, "open"),
    "closed",
    "flag",
    ...times(13, "closed"),
  ]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a board is shared by the share sheet, and the keys are one tap further in", async ({ page }) => {
    const sheet: string[] = [];
    await page.exposeFunction("offer", ({ text }: { text: string }) => sheet.push(text));
    await page.addInitScript("Object.assign(navigator, { canShare: () => true, share: (data) => offer(data) })");
    await start(page, boardLink(["..*"]));
    await cell(page, 0, 0).tap();
    await tool(page, "Share").tap();
    await expect.poll(() => sheet).toEqual([expect.stringContaining(`${boardLink(["..*"])}&start=0,0`)]);

    await tool(page, "How to play").tap();
    await expect(page.getByText("Retry a finished board")).toBeHidden();
    await page.getByText("Keyboard").tap();
    await expect(page.getByText("Retry a finished board")).toBeVisible();
  });
});

async function expectAllInView(page: Page): Promise<void> {
  const outside = () =>
    page.locator("#stage :is(button, a, select, .choice, .scroller):visible").evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, top, right, bottom } = control.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
        })
        .map((control) => control.outerHTML.slice(0, 120)),
    );
  await expect.poll(outside).toEqual([]);
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 667, height: 375 },
]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("a lesson, a puzzle and the rush keep their controls on the screen", async ({ page }) => {
      for (const place of ["lesson/1-2", "puzzles?theme=chain", "rush"]) {
        await open(page, `#/learn/minesweeper/${place}`);
        if (place === "rush") await tool(page, "Start").tap();
        await miss(page);
        await expectAllInView(page);
        expect(await cellSide(page)).toBeGreaterThanOrEqual(24);
      }
      await open(page, "#/learn/minesweeper/lesson/1-2-1");
      await solve(page);
      await expect(page.getByTestId("next")).toBeEnabled();
      await expectAllInView(page);
    });

    test("the drill of an expert loss shows all of its board", async ({ page }) => {
      await start(page, `${boardLink(drawn(30, 16, (row, col) => row === 15 && [26, 28].includes(col)))}&start=15,24`);
      await cell(page, 15, 24).tap();
      await cell(page, 15, 26).tap();
      await page.getByRole("link", { name: "Practise this" }).tap();
      await expectOutcome(page, "open");
      await expect(page.locator("[data-mark=clue]").first()).toBeVisible();
      for (const cell of await page.getByRole("gridcell").all()) await expect(cell).toBeInViewport({ ratio: 0.95 });
      await expectAllInView(page);
    });

    test.describe("in Korean", () => {
      test.use(KOREAN);

      test("a game keeps its controls on the screen, through a hint and a loss", async ({ page }) => {
        await start(page, boardLink(PATTERN));
        await cell(page, 0, 0).tap();
        await tool(page, "힌트").tap();
        await tool(page, "더 보기").tap();
        await expectAllInView(page);
        await page.keyboard.press("Escape");
        await cell(page, 2, 1).tap();
        await expectStatus(page, "lost");
        await expect(page.getByTestId("verdict")).toBeVisible();
        await expectAllInView(page);
      });
    });
  });
}
