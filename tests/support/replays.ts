import { crc32 } from "node:zlib";
import type { Page } from "@playwright/test";

export type Click = [seconds: number, row: number, col: number];

/** Opening the bottom row leaves a 1-2-1 under the top one. */
export const ONE_TWO_ONE = ["*.*", "...", "..."];
/** Opening the bottom row leaves the top one to a coin. */
export const COIN_TOSS = ["*.", "..", ".."];

/** A RAWVF replay of left clicks on a board in which `*` is a mine. */
export function rawvf(rows: string[], clicks: Click[], header = ""): string {
  const events = clicks.flatMap(([seconds, row, col]) =>
    ["mv", "lc", "lr"].map((name) => `${seconds.toFixed(2)} ${name} (${16 * col + 8} ${16 * row + 8})`),
  );
  const board = rows.map((row) => row.replaceAll(".", "0"));
  return [header, `Width: ${rows[0].length}`, `Height: ${rows.length}`, "Board:", ...board, "Events:", ...events].join(
    "\n",
  );
}

/** A ZIP whose files are stored as they are. */
export function zip(files: Record<string, string>): Buffer {
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  let [bodies, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, text] of Object.entries(files)) {
    const [path, bytes] = [Buffer.from(name), Buffer.from(text)];
    const header = Buffer.concat([Buffer.alloc(10), words(crc32(bytes), bytes.length, bytes.length, path.length)]);
    const place = Buffer.concat([Buffer.alloc(10), words(bodies.length)]);
    directory = Buffer.concat([directory, words(0x02014b50), Buffer.alloc(2), header, place, path]);
    bodies = Buffer.concat([bodies, words(0x04034b50), header, path, bytes]);
  }
  const counts = Object.keys(files).length * 0x10001;
  return Buffer.concat([
    bodies,
    directory,
    words(0x06054b50, 0, counts, directory.length, bodies.length),
    Buffer.alloc(2),
  ]);
}

export async function pickFile(page: Page, name: string, contents: string | Buffer): Promise<void> {
  const buffer = typeof contents === "string" ? Buffer.from(contents) : contents;
  await page
    .locator("input[type=file]:not([accept='image/*'])")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

export async function dropFile(page: Page, name: string, contents: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, contents]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], name));
      return transfer;
    },
    [name, contents],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
