// With ORAKSIL_SLOWDOWN=4, any test or benchmark runs as on a slow phone, and reports its longest task.
import type { BrowserContext, Page } from "@playwright/test";

export const SLOWDOWN = Number(process.env.ORAKSIL_SLOWDOWN ?? 1);

async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/** Slows the main thread of each page of `context`. Gives the tasks of over 50 ms, as they happen. */
export async function asSlowPhone(context: BrowserContext): Promise<number[]> {
  const longTasks: number[] = [];
  context.on("page", (page) => slowDown(page).catch(() => {}));
  await context.exposeFunction("noteLongTask", (millis: number) => longTasks.push(millis));
  await context.addInitScript(
    "new PerformanceObserver((all) => all.getEntries().forEach((task) => noteLongTask(task.duration))).observe({ type: 'longtask' })",
  );
  return longTasks;
}

/** On a slow phone, reports the longest task during `action`, apart from what the benchmark did to prepare it. */
export async function reportLongestTask(
  page: Page,
  longTasks: number[],
  name: string,
  action: () => Promise<unknown>,
): Promise<void> {
  // The page tells of a task a moment after it.
  const take = () => page.waitForTimeout(300).then(() => Math.max(0, ...longTasks.splice(0)));
  await take();
  await action();
  const longest = await take();
  if (SLOWDOWN > 1) console.log(`${name}, the longest task: ${longest || "under 50"} ms`);
}
