import { execFileSync } from "node:child_process";
import { expect, open, test } from "../support/app";

type Board = { width: number; height: number; mines: number; positions: (number | null)[][] };

const varint = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);

/** A `Position` as postcard writes it, in base64. */
function encode({ width, height, mines }: Board, clues: (number | null)[]): string {
  const cells = clues.flatMap((clue) => (clue === null ? [0] : [1, clue]));
  return Buffer.from([width, height, ...varint(mines), ...varint(clues.length), ...cells]).toString("base64");
}

/** Runs the worker's program in the page itself, so that no message is timed. */
async function timeOdds(encoded: string[]) {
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
      if (answer("GetOdds", request)[0] !== 0) throw new Error("the position has no odds");
      return performance.now() - start;
    });
    return { mean: times.reduce((sum, time) => sum + time) / times.length, worst: Math.max(...times) };
  };
  return { cold: pass(), warm: pass() };
}

test("exact odds in wasm", async ({ page }) => {
  const command = "run --quiet --release --package oraksil-bench --bin odds -- --positions";
  const lines = execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1e8 }).trim().split("\n");
  expect(lines.length).toBeGreaterThan(0);
  console.log("Exact odds in wasm, with decoding the position and encoding the answer");
  for (const board of lines.map((line) => JSON.parse(line) as Board)) {
    await page.goto("about:blank");
    await open(page, "#/settings");
    const requests = board.positions.map((clues) => encode(board, clues));
    const { cold, warm } = await page.evaluate(timeOdds, requests);
    console.log(
      `  ${board.width}x${board.height}/${board.mines}, ${requests.length} positions: ` +
        `mean ${(warm.mean * 1000).toFixed(0)} µs; just loaded, mean ${(cold.mean * 1000).toFixed(0)} µs ` +
        `and worst ${cold.worst.toFixed(1)} ms`,
    );
  }
});
