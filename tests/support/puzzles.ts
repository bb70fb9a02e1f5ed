import type { Page } from "@playwright/test";
import { expect } from "./app";
import { cell } from "./minesweeper";

export type Seen = { row: number; col: number; state: string; number: number };
export type Answer = Seen & { isMine: boolean };

export const exercise = (page: Page) => page.getByTestId("exercise");
export const expectOutcome = (page: Page, outcome: string) =>
  expect(exercise(page)).toHaveAttribute("data-outcome", outcome);

export const touching = (a: Seen, b: Seen) => a !== b && Math.abs(a.row - b.row) < 2 && Math.abs(a.col - b.col) < 2;

export async function seen(page: Page, within = "main"): Promise<Seen[]> {
  const cells = page.locator(`${within} [role=gridcell]`);
  await expect(cells.first()).toBeVisible();
  return cells.evaluateAll((cells) =>
    cells.map(({ dataset, textContent }) => ({
      row: Number(dataset.row),
      col: Number(dataset.col),
      state: dataset.state ?? "",
      number: Number(textContent),
    })),
  );
}

/** The unflagged closed cells that are certain, and those that are not, by trying layouts on what the page shows. */
export async function solution(page: Page): Promise<{ certain: Answer[]; doubtful: Seen[] }> {
  const cells = await seen(page);
  const left = Number(/\d+/.exec(await page.getByTestId("counts").innerText())?.[0]);
  const numbers = cells.filter(({ state }) => state === "open");
  const closed = cells.filter(({ state }) => state === "closed");
  const frontier = closed.filter((cell) => numbers.some((number) => touching(cell, number)));
  const rest = closed.filter((cell) => !frontier.includes(cell));
  const possible = new Map(closed.map((cell) => [cell, new Set<boolean>()]));

  const fill = (mines: Seen[], undecided: Seen[]) => {
    for (const number of numbers) {
      const count = (among: Seen[]) => among.filter((cell) => touching(cell, number)).length;
      const missing = number.number - count(mines) - count(cells.filter(({ state }) => state === "flag"));
      if (missing < 0 || missing > count(undecided)) return;
    }
    const elsewhere = left - mines.length;
    if (undecided.length > 0) {
      fill(mines, undecided.slice(1));
      fill([...mines, undecided[0]], undecided.slice(1));
    } else if (elsewhere >= 0 && elsewhere <= rest.length) {
      for (const cell of frontier) possible.get(cell)?.add(mines.includes(cell));
      for (const cell of rest)
        possible
          .get(cell)
          ?.add(elsewhere > 0)
          .add(elsewhere === rest.length);
    }
  };
  fill([], frontier);
  const isCertain = (cell: Seen) => possible.get(cell)?.size === 1;
  return {
    certain: closed.filter(isCertain).map((cell) => ({ ...cell, isMine: !!possible.get(cell)?.has(true) })),
    doubtful: closed.filter((cell) => !isCertain(cell)),
  };
}

/** Marks everything that is certain, with the mouse. */
export async function solve(page: Page): Promise<void> {
  await expectOutcome(page, "open");
  for (const { row, col, isMine } of (await solution(page)).certain) {
    await cell(page, row, col).click({ button: isMine ? "right" : "left" });
  }
}

/** Gives a wrong answer, and waits for the layout that refutes it. */
export async function miss(page: Page): Promise<void> {
  await expectOutcome(page, "open");
  const { row, col, isMine } = (await solution(page)).certain[0];
  await cell(page, row, col).click({ button: isMine ? "left" : "right" });
  await expect(page.getByTestId("remark")).toContainText("This layout fits every number");
}

/** Checks that the mines drawn on a board agree with each of its numbers. */
export function expectLayoutFits(cells: Seen[], total: number): void {
  const mines = cells.filter(({ state }) => ["mine", "exploded"].includes(state));
  expect(mines).toHaveLength(total);
  for (const number of cells.filter(({ state }) => state === "open")) {
    expect(mines.filter((mine) => touching(mine, number))).toHaveLength(number.number);
  }
}

/** The link to the puzzle of a board in which `*` is a mine and `o` is open. */
export function puzzleLink(rows: string[]): string {
  const cells = [...rows.join("")];
  const bytes = Buffer.alloc(Math.ceil(cells.length / 4));
  cells.forEach((symbol, index) => (bytes[index >> 2] |= ".*o".indexOf(symbol) << (2 * (index % 4))));
  const code = Buffer.from([rows[0].length, rows.length, ...bytes]).toString("base64url");
  return `#/learn/minesweeper/puzzles?puzzle=${code}`;
}
