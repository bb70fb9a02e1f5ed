import type { Page } from "@playwright/test";
import { crc32 } from "node:zlib";

const LEVELS = { beginner: [9, 9, 10], intermediate: [16, 16, 40], expert: [30, 16, 99] };
const DEALS = ["classic", "opening", "no-guess"] as const;
const ENDINGS = ["won", "lost", "abandoned"] as const;
const CAUSES = ["unknown", "bad-luck", "avoidable"] as const;
const LINES_IN_A_CHUNK = 300;

export interface Result {
  level?: keyof typeof LEVELS;
  deal?: (typeof DEALS)[number];
  ending?: (typeof ENDINGS)[number];
  cause?: (typeof CAUSES)[number];
  millis?: number;
  flags?: boolean;
}

export const varint = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))];

/** The id of the result that `storeResults` was given at `index`, spread out as random ones are. */
export const idOf = (index: number): string =>
  BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n)
    .toString(16)
    .padStart(16, "0");

export const line = (index: number, written: number, record: number[]): string =>
  sealed([...Buffer.from(idOf(index), "hex"), ...varint(written), 0, 0, ...record]);

export function sealed(content: number[]): string {
  const bytes = Buffer.from(content);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  return Buffer.concat([bytes, checksum]).toString("base64url");
}

function outcome({ level = "beginner", deal = "classic", ending = "won", millis = 9000, flags = true }: Result) {
  const [dealt, helped, bbbv, clicks] = [0, 0, 20, 30];
  const kind = [...LEVELS[level], dealt, DEALS.indexOf(deal), ENDINGS.indexOf(ending), helped];
  return [...kind, ...varint(millis), bbbv, bbbv, clicks, Number(flags)];
}

/** Writes Minesweeper results, a millisecond apart, in version 1 of their stored form. */
export async function storeResults(page: Page, results: Result[], from = Date.UTC(2026, 0, 1)): Promise<void> {
  const logs = {
    minesweeper: results.map((result, index) => line(index, from + index, outcome(result))),
    "minesweeper-causes": results.flatMap(({ cause }, index) =>
      cause ? [line(index, from + index, [CAUSES.indexOf(cause)])] : [],
    ),
  };
  await storeLogs(page, logs);
}

export async function storeLogs(page: Page, logs: Record<string, string[]>): Promise<void> {
  const chunks = Object.entries(logs).flatMap(([name, lines]) =>
    Array.from({ length: Math.ceil(lines.length / LINES_IN_A_CHUNK) }, (_, chunk) => [
      `oraksil.log.${name}.v1.${idOf(chunk)}`,
      lines.slice(chunk * LINES_IN_A_CHUNK, (chunk + 1) * LINES_IN_A_CHUNK).join("\n"),
    ]),
  );
  await page.goto("./");
  await page.evaluate((chunks) => chunks.forEach(([key, text]) => localStorage.setItem(key, text)), chunks);
}

/** Puts `replay` on the shelf for the games `add`, and lists the games that then have one. */
export function replaysOnShelf(page: Page, add: string[] = [], replay = "placeholder"): Promise<string[]> {
  return page.evaluate(
    async ({ add, replay }) => {
      const prefix = "minesweeper-replay.1.";
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("oraksil", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
      const shelf = (await done(opening)).transaction("shelf", "readwrite").objectStore("shelf");
      for (const id of add) shelf.put(replay, prefix + id);
      return (await done(shelf.getAllKeys())).map((name) => String(name).slice(prefix.length));
    },
    { add, replay },
  );
}
