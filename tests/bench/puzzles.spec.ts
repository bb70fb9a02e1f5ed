import { open, test } from "../support/app";
import { varint } from "../support/results";

const THEMES = ["one-number", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduction", "chain", "count"];
const PUZZLES = 300;

/** The milliseconds from asking a newly started worker for each puzzle to having it. */
async function timeInWorker(requests: number[][]): Promise<number[]> {
  const { asset } = (self as unknown as { oraksil: { asset: (name: string) => string } }).oraksil;
  const worker = new Worker(asset("worker.js"), { type: "module", name: "minesweeper-worker" });
  const times = [];
  for (const request of requests) {
    const start = performance.now();
    worker.postMessage(["MakePuzzle", Uint8Array.from(request)]);
    const { data } = await new Promise<MessageEvent<unknown>>((resolve) => (worker.onmessage = resolve));
    if (!data) throw new Error("the worker refused the job");
    times.push(performance.now() - start);
  }
  worker.terminate();
  // The first answer waits for the worker to load.
  return times.slice(1).sort((a, b) => a - b);
}

test("puzzles in the page's worker", async ({ page }) => {
  await open(page, "#/learn");
  console.log("A puzzle from the worker, messages included. No puzzle is rated 0, so each search runs to its end.");
  for (const [theme, name] of THEMES.entries()) {
    const requests = Array.from({ length: PUZZLES + 1 }, (_, seed) => [0, 1, theme, ...varint(5_000_000 + seed)]);
    const times = await page.evaluate(timeInWorker, requests);
    const [median, p95] = [0.5, 0.95].map((share) => times[Math.floor(share * PUZZLES)].toFixed(1));
    console.log(`  ${name}: median ${median} ms, 95th ${p95} ms`);
  }
});
