import { execFileSync } from "node:child_process";
import type { JSHandle, Page } from "@playwright/test";

export function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, p95, worst] = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  console.log(`${name}: median ${median} ms, p95 ${p95} ms, first ${times[0].toFixed(1)} ms, worst ${worst} ms`);
}

export const painted = (page: Page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));

/**
 * Gives a function that times an action in CPU time of the page's thread, up to the frame that draws its result. That
 * includes a millisecond or more of the benchmark's own scripts, so a move is timed by `timeMoves` instead.
 */
export async function stopwatch(page: Page): Promise<(action: () => Promise<unknown>) => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    await painted(page);
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  return async (action) => {
    const before = await busy();
    await action();
    return (await busy()) - before;
  };
}

export function go(page: Page, route: string): Promise<unknown> {
  return page.evaluate((route) => {
    location.hash = route;
    return new Promise((arrived) => addEventListener("hashchange", () => arrived(true), { once: true }));
  }, route);
}

/** Stores the records that a benchmark in `crates/bench` prints when given `--backup`. */
export async function seed(page: Page, benchmark: string, ...options: string[]): Promise<void> {
  const program = `target/release/${benchmark}`;
  const backup = execFileSync(program, ["--backup", ...options], { encoding: "utf8", maxBuffer: 1e8 });
  await page.evaluate((backup) => {
    for (const [key, value] of Object.entries(JSON.parse(backup).values)) localStorage.setItem(key, value as string);
  }, backup);
}

/** A file to drop. It is made beforehand, since copying it into the page is not the page's work. */
export function dragged(page: Page, name: string, file: Buffer, type = ""): Promise<JSHandle<DataTransfer>> {
  return page.evaluateHandle(
    ([name, type, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
      return dataTransfer;
    },
    [name, type, file.toString("base64")],
  );
}
