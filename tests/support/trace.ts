// Chromium's own record of what the page's main thread did.
import type { Page } from "@playwright/test";

/** Times are in microseconds: `dur` by the clock, and `tdur` on the processor. */
export type Slice = {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args: { data?: { type?: string; message?: string } };
};

/** What the page's main thread did during `action`, in order. `ORAKSIL_TRACE` names a file to keep it in, for DevTools. */
export async function traced(page: Page, action: () => Promise<void>): Promise<Slice[]> {
  const browser = page.context().browser();
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser?.startTracing(page, { categories, path: process.env.ORAKSIL_TRACE });
  await page.evaluate(() => console.timeStamp("page"));
  await action();
  await page.waitForTimeout(200);
  const slices = (JSON.parse(String(await browser?.stopTracing())) as { traceEvents: Slice[] }).traceEvents;
  const main = slices.find(({ name }) => name === "TimeStamp");
  return slices.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid).sort((a, b) => a.ts - b.ts);
}

export const named = (slices: Slice[], ...names: string[]) => slices.filter(({ name }) => names.includes(name));
const end = (slice: Slice) => slice.ts + (slice.dur ?? 0);

/** The milliseconds of processor time in the tasks among `slices`. */
export const work = (slices: Slice[]) =>
  named(slices, "RunTask").reduce((sum, task) => sum + (task.tdur ?? 0), 0) / 1000;

/** The milliseconds by the clock from the start of the first task among `slices` to the end of the last. */
export function elapsed(slices: Slice[]): number {
  const tasks = named(slices, "RunTask");
  return (end(tasks[tasks.length - 1]) - tasks[0].ts) / 1000;
}

export const events = (slices: Slice[], types: string[]) =>
  named(slices, "EventDispatch").filter(({ args }) => types.includes(args.data?.type ?? ""));

/**
 * Every task from the one that takes the first of `inputs` to the frame that follows the last. Input that changes
 * nothing has no frame before `limit`.
 */
export function untilShown(slices: Slice[], inputs: Slice[], limit = Infinity): Slice[] {
  const [first, last] = [inputs[0], inputs[inputs.length - 1]];
  const frame = slices.find(({ name, ts }) => name === "Commit" && ts > last.ts && ts < limit) ?? last;
  return slices.filter((slice) => slice.name === "RunTask" && end(slice) >= first.ts && slice.ts <= frame.ts);
}
