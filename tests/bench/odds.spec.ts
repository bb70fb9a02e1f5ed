import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { varint } from "../support/results";

type Board = { width: number; height: number; mines: number; positions: (number | null)[][] };

/** A `Position` as postcard writes it. */
function encode({ width, height, mines }: Board, clues: (number | null)[]): number[] {
  const cells = clues.flatMap((clue) => (clue === null ? [0] : [1, clue]));
  return [width, height, ...varint(mines), ...varint(clues.length), ...cells];
}

/** Runs the worker's program in the page itself, so that no message is timed. */
async function timeJobs({ job, encoded }: { job: string; encoded: string[] }) {
  const { asset } = (self as unknown as { oraksil: { asset: (name: string) => string } }).oraksil;
  type Answer = (job: string, request: Uint8Array) => Uint8Array;
  const answer = await new Promise<Answer>((answerJobsWith) => {
    Object.assign(self, { answerJobsWith });
    void import(asset("minesweeper-worker.js")).then((glue: { default: () => unknown }) => glue.default());
  });
  const requests = encoded.map((text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  const pass = () => {
    const times = requests.map((request) => {
      const start = performance.now();
      if (answer(job, request)[0] !== 0) throw new Error(`${job} was refused`);
      return performance.now() - start;
    });
    return { mean: times.reduce((sum, time) => sum + time) / times.length, worst: Math.max(...times) };
  };
  return { cold: pass(), warm: pass() };
}

async function report(page: Page, job: string, board: string, requests: number[][]): Promise<void> {
  await page.goto("about:blank");
  await open(page, "#/settings");
  const encoded = requests.map((request) => Buffer.from(request).toString("base64"));
  const { cold, warm } = await page.evaluate(timeJobs, { job, encoded });
  console.log(
    `  ${job}, ${board}, ${requests.length} requests: mean ${(warm.mean * 1000).toFixed(0)} µs; ` +
      `just loaded, mean ${(cold.mean * 1000).toFixed(0)} µs and worst ${cold.worst.toFixed(1)} ms`,
  );
}

test("exact odds and hints in wasm", async ({ page }) => {
  const command = "run --quiet --release --package oraksil-bench --bin odds -- --positions";
  const lines = execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1e8 }).trim().split("\n");
  expect(lines.length).toBeGreaterThan(0);
  console.log("Exact odds and hints in wasm, with decoding the position and encoding the answer");
  for (const board of lines.map((line) => JSON.parse(line) as Board)) {
    const name = `${board.width}x${board.height}/${board.mines}`;
    const positions = board.positions.map((clues) => encode(board, clues));
    const withNoFlags = positions.map((position) => [...position, 0]);
    await report(page, "GetOdds", name, positions);
    await report(page, "GetHint", name, withNoFlags);
  }
});

test("no-guess deals in wasm", async ({ page }) => {
  for (const [width, height, mines, count] of [
    [30, 16, 99, 1000],
    [30, 16, 170, 1000],
    [100, 100, 2000, 100],
    [255, 255, 13000, 20],
  ]) {
    // The 0 asks for no grade.
    const request = (seed: number) => [
      width,
      height,
      ...[mines, (seed * 37) % (width * height), 0, seed].flatMap(varint),
    ];
    await report(page, "DealNoGuess", `${width}x${height}/${mines}`, [...Array(count).keys()].map(request));
  }
});
