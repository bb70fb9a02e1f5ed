import { readFileSync } from "node:fs";
import type { JSHandle } from "@playwright/test";
import { open, PHONE, test } from "../support/app";
import { paintBoard } from "../support/screenshots";
import { reportLongestTask, SLOWDOWN } from "../support/slow-phone";
import { dragged, report, stopwatch } from "../support/timing";

if (SLOWDOWN > 1) test.use(PHONE);

const RUNS = SLOWDOWN > 1 ? 3 : 9;
const REAL_PICTURES = ["xp-11.jpg", "online-11.png", "real-google-02.png"];

/** From dropping a picture until the frame after it is shown beside its reading. */
function timeReading(picture: JSHandle<DataTransfer>): Promise<number> {
  return picture.evaluate(async (dataTransfer) => {
    const shown = () => document.querySelector<HTMLImageElement>(".screenshot img")?.src;
    const [before, start] = [shown(), performance.now()];
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    do await new Promise(requestAnimationFrame);
    while (shown() === before);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  });
}

test("a screenshot, from the drop to the reading", async ({ page, longTasks }) => {
  await open(page, "#/review/board");
  const data = process.env.ORAKSIL_DATA;
  const rows = ["001", "001", "112", ...Array<string>(13).fill("")].map((row) => row.padEnd(30, "."));
  const pictures: [string, Buffer][] = [
    ...(data ? REAL_PICTURES : []).map((name): [string, Buffer] => [name, readFileSync(`${data}/pictures/${name}`)]),
    ["painted, 2176x1280", await paintBoard(page, rows, 64)],
    ["painted, 3400x2000", await paintBoard(page, rows, 100)],
  ];
  const time = await stopwatch(page);
  for (const [name, picture] of pictures) {
    const [waited, busy]: number[][] = [[], []];
    const file = await dragged(page, "stuck", picture, "image/png");
    await reportLongestTask(page, longTasks, name, async () => {
      for (let run = 0; run < RUNS; run++) busy.push(await time(async () => waited.push(await timeReading(file))));
    });
    report(`${name}, by the clock`, waited);
    report(`${name}, of which on the page's thread`, busy);
  }
});
