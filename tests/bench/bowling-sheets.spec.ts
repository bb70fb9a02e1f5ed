import { writeFileSync } from "node:fs";
import { expect, open, PHONE, test } from "../support/app";
import { reportLongestTask, SLOWDOWN } from "../support/slow-phone";
import { stopwatch } from "../support/timing";

if (SLOWDOWN > 1) test.use(PHONE);

const MARKS = ["X 7/ 9- X -8 8/ F6 X X X81", "9/ X X 81 7/ X 9- 9/ X 9/X", "8/ 9- X X X 72 9/ 8/ X 81"];

/** Twenty bowlers, three games an evening, once a week. */
function sheet(games: number): Buffer {
  const row = (_: unknown, index: number) => {
    const date = new Date(Date.UTC(2020, 0, 1 + 7 * Math.floor(index / 60))).toISOString().slice(0, 10);
    return `${date},볼러 ${index % 20},${MARKS[index % MARKS.length]}`;
  };
  return Buffer.from(["Date,Name,Marks", ...Array.from({ length: games }, row)].join("\n"));
}

for (const games of [100, 10_000]) {
  test(`a bowling sheet of ${games} games`, async ({ page, longTasks }) => {
    // A buffer would be copied in by a script, which would count as the page's work.
    const file = test.info().outputPath("club.csv");
    writeFileSync(file, sheet(games));
    const preview = async (shown: string) => {
      await page.locator("[type=file]").setInputFiles(file);
      await page.waitForFunction((shown) => document.querySelector("dd")?.textContent === shown, shown);
    };
    await open(page, "#/bowling/sheets");
    await page.waitForLoadState("networkidle");

    const busy = await stopwatch(page);
    const time = (name: string, action: () => Promise<unknown>) =>
      reportLongestTask(page, longTasks, `  ${name}`, async () => {
        const start = performance.now();
        const cpu = await busy(action);
        console.log(
          `  ${name}: ${(performance.now() - start).toFixed(0)} ms, of which the page's thread ${cpu.toFixed(0)} ms`,
        );
      });

    console.log(`A bowling sheet of ${games} games in the page, with Playwright's own delays`);
    await time("preview", () => preview(String(games)));
    await time("store", () => page.getByRole("button", { name: /^Import \d/ }).dispatchEvent("click"));
    await expect(page.getByText(`Imported ${games} games.`)).toBeVisible();
    await time("preview again, all known", () => preview("0"));
    const save = page.getByRole("button", { name: "Save as CSV" });
    await time("export", () => Promise.all([page.waitForEvent("download"), save.dispatchEvent("click")]));
  });
}
