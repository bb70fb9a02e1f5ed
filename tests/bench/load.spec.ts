import { test } from "../support/app";

// 1.6 Mbit/s, with 150 ms there and back.
const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const TARGETS = [
  ["front page", "./", ".games a"],
  ["first Minesweeper board", "./#/minesweeper", "[role=gridcell]"],
];

for (const [name, address, shown] of TARGETS) {
  test(`${name}, with an empty cache on a slow line`, async ({ browser }) => {
    const times = [];
    let bytes = 0;
    for (let run = 0; run < 5; run++) {
      const page = await browser.newPage();
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", LINE);
      await page.goto(address, { waitUntil: "commit" });
      const measure = (selector: string) => {
        const painted = performance.getEntriesByType("paint").length > 0;
        const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
        const bytes = files.reduce((sum, file) => sum + (file as PerformanceResourceTiming).encodedBodySize, 0);
        return painted && document.querySelector(selector) ? { time: performance.now(), bytes } : undefined;
      };
      const measured = await (await page.waitForFunction(measure, shown)).jsonValue();
      times.push(measured!.time);
      bytes = measured!.bytes;
      await page.close();
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: median ${times[2].toFixed(0)} ms, worst ${times[4].toFixed(0)} ms, ${bytes / 1000} KB`);
  });
}
