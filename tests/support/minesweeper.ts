import type { CDPSession, Locator, Page } from "@playwright/test";
import { expect, open } from "./app";

export type Spot = { x: number; y: number };

/** Every safe cell shows 1, so nothing floods. */
export const RING = ["...", ".*.", "..."];
/** The left side opens in one click, 12 cells; the right side takes three more. */
export const WALL = ["....*.", "....*.", "....*."];

/** The link to a board drawn as rows, in which `*` is a mine. */
export function boardLink(rows: string[]): string {
  const mines = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [x, y] : [])));
  const count = mines.length / 2;
  const bytes = Buffer.from([rows[0].length, rows.length, count >> 8, count & 255].concat(mines));
  return `#/minesweeper?mbf=${bytes.toString("base64url")}`;
}

/** A board with mines wherever `isMine` says. */
export function drawn(width: number, height: number, isMine: (row: number, col: number) => boolean): string[] {
  const line = (row: number) => Array.from({ length: width }, (_, col) => (isMine(row, col) ? "*" : ".")).join("");
  return Array.from({ length: height }, (_, row) => line(row));
}

export const grid = (page: Page): Locator => page.locator("[role=grid]");
export const cell = (page: Page, row: number, col: number): Locator =>
  page.locator(`[role=gridcell][data-row="${row}"][data-col="${col}"]`);
export const cellsIn = (page: Page, state: string): Locator => page.locator(`[role=gridcell][data-state=${state}]`);
export const tool = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

export const expectStatus = (page: Page, status: string) => expect(grid(page)).toHaveAttribute("data-status", status);
export const expectState = (page: Page, row: number, col: number, state: string) =>
  expect(cell(page, row, col)).toHaveAttribute("data-state", state);

/** Follows a link that starts a game, and waits until it has been used. */
export async function start(page: Page, link: string): Promise<void> {
  await open(page, link);
  await expect(page).toHaveURL(/#\/minesweeper$/);
  await expectStatus(page, "ready");
  await expect(cellsIn(page, "closed").first()).toBeVisible();
}

export async function centre(page: Page, row: number, col: number): Promise<Spot> {
  const box = await cell(page, row, col).boundingBox();
  if (!box) throw new Error(`cell ${row},${col} is not drawn`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function cellSide(page: Page): Promise<number> {
  return (await page.locator("[role=gridcell]").first().boundingBox())?.width ?? 0;
}

/** Stores a setting before any page loads. */
export async function choose(page: Page, name: string, value: string): Promise<void> {
  await page.addInitScript(([name, value]) => localStorage.setItem(`oraksil.setting.${name}.v1`, value), [name, value]);
}

/** Several fingers at once, which Playwright's own touchscreen cannot do. */
export class Fingers {
  private readonly down = new Map<number, Spot>();

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  private async send(type: "touchStart" | "touchMove" | "touchEnd", points: [number, Spot][]): Promise<void> {
    const touchPoints = points.map(([id, spot]) => ({ id, ...spot }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async land(...fingers: [id: number, at: Spot][]): Promise<void> {
    for (const [id, at] of fingers) this.down.set(id, at);
    await this.send("touchStart", [...this.down]);
  }

  /** Moves each finger by its offset, in even steps. */
  async slide(offsets: Record<number, Spot>, steps = 6): Promise<void> {
    for (let step = 0; step < steps; step++) {
      for (const [id, { x, y }] of this.down) {
        const by = offsets[id] ?? { x: 0, y: 0 };
        this.down.set(id, { x: x + by.x / steps, y: y + by.y / steps });
      }
      await this.send("touchMove", [...this.down]);
    }
  }

  async lift(id?: number): Promise<void> {
    const lifted = [...this.down].filter(([other]) => id === undefined || other === id);
    for (const [other] of lifted) this.down.delete(other);
    await this.send("touchEnd", lifted);
  }
}
