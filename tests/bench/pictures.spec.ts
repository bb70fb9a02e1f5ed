import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { open, test } from "../support/app";
import { paintBoard } from "../support/screenshots";
import { report, stopwatch } from "../support/timing";

const RUNS = 9;
const REAL_PICTURES = ["xp-11.jpg", "online-11.png", "real-google-02.png"];

/** From dropping a picture until the frame after it is shown beside its reading. */
function timeReading(page: Page, picture: Buffer): Promise<number> {
  return page.evaluate(async (base64) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], "stuck", { type: "image/png" }));
    const shown = () => document.querySelector<HTMLImageElement>(".screenshot img")?.src;
    const [before, start] = [shown(), performance.now()];
    window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    do await new Promise(requestAnimationFrame);
    while (shown() === before);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, picture.toString("base64"));
}

test("a screenshot, from the drop to the reading", async ({ page }) => {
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
    for (let run = 0; run < RUNS; run++)
      busy.push(await time(async () => waited.push(await timeReading(page, picture))));
    report(`${name}, by the clock`, waited);
    report(`${name}, of which on the page's thread`, busy);
  }
});
