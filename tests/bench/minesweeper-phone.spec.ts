// Minesweeper and its puzzles by touch, with results stored. Run it with ORAKSIL_SLOWDOWN=4 for a slow phone.
import type { Page } from "@playwright/test";
import { expect, open, PHONE, test } from "../support/app";
import { boardLink, centre, drawn, start } from "../support/minesweeper";
import { expectOutcome, solution } from "../support/puzzles";
import { report, seed } from "../support/timing";

test.use(PHONE);

/** The milliseconds from the lifting of a finger to the end of the work for the next frame, without the wait for that frame. */
async function timeTap(page: Page, row: number, col: number): Promise<number> {
  const { x, y } = await centre(page, row, col);
  const watch = await page.evaluateHandle(() => ({
    done: new Promise<number>((done) => {
      const time = () => {
        const lifted = performance.now();
        let handled: number | undefined;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => (handled ??= performance.now());
        port2.postMessage(null);
        requestAnimationFrame(() => {
          const frame = performance.now();
          const handling = (handled ??= frame) - lifted;
          port1.onmessage = () => done(handling + performance.now() - frame);
          port2.postMessage(null);
        });
      };
      addEventListener("pointerup", time, { once: true, capture: true });
    }),
  }));
  await page.touchscreen.tap(x, y);
  return watch.evaluate(({ done }) => done);
}

for (const [amount, options] of Object.entries({ "the usual": ["--usual"], "ten times the usual": [] })) {
  test(`an intermediate game with ${amount} stored`, async ({ page, longTasks }) => {
    await page.goto("./#/settings");
    await seed(page, "records-storage", ...options);
    const rows = drawn(16, 16, (row, col) => (row * row * 7 + col * col * 3 + row * col) % 13 < 2);
    await start(page, boardLink(rows));
    await page.waitForTimeout(2500);
    longTasks.splice(0);
    const [taps, closed] = [[] as number[], page.locator("[data-state=closed]")];
    const safeCell = (cells: HTMLElement[], rows: string[]) =>
      cells
        .map(({ dataset }) => [Number(dataset.row), Number(dataset.col)])
        .find(([row, col]) => rows[row][col] === ".");
    for (let next; (next = await closed.evaluateAll(safeCell, rows));) taps.push(await timeTap(page, next[0], next[1]));
    await expect(page.getByTestId("result-card")).toBeVisible();
    await page.getByTestId("level").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    report(`A tap on an intermediate board, ${amount} stored`, taps);
  });
}

test("puzzles", async ({ page, longTasks }) => {
  await open(page, "#/learn/minesweeper/puzzles?theme=reduction");
  await page.waitForTimeout(2500);
  longTasks.splice(0);
  const taps = [];
  while (taps.length < 60) {
    await expectOutcome(page, "open");
    for (const { row, col, isMine } of (await solution(page)).certain) {
      await page.getByRole("radio", { name: isMine ? "Mine" : "Safe" }).check();
      taps.push(await timeTap(page, row, col));
    }
    await page.getByTestId("next").press("Enter");
  }
  report("A tap in a puzzle", taps);
});
