import { expect, open, test } from "../support/app";
import { boardLink, cell, cellSide, choose, expectState, grid, start } from "../support/minesweeper";

const PATTERN = [".....", ".....", ".*.*."];

test("chosen keys act under the mouse, and numbers with all their flags are dimmed", async ({ page }) => {
  const keyFor = (name: string) => page.getByRole("combobox", { name, exact: true });
  await open(page, "#/settings");
  await page.getByText("Keys that act under the mouse").click();
  await keyFor("Chord").selectOption("N");
  await keyFor("Dig").selectOption("N");
  await expect(keyFor("Chord").locator(":checked")).toHaveText("None");
  await keyFor("Flag").selectOption("Space");
  await keyFor("Chord").selectOption("Z");
  await page.getByLabel("Dim numbers").check();
  await page.getByLabel("Cell size").selectOption("37");

  await start(page, boardLink(PATTERN));
  expect(await cellSide(page)).toBe(37);
  for (const [row, col, key] of [
    [0, 4, "n"],
    [2, 1, "Space"],
    [1, 1, "z"],
  ] as const) {
    await cell(page, row, col).hover();
    await page.keyboard.press(key);
  }
  await expectState(page, 2, 1, "flag");
  await expectState(page, 2, 2, "open");
  await expect(page.locator("[data-dimmed]")).toHaveText(["1", "1", "1"]);
  await page.mouse.move(1, 1);
  await page.keyboard.press("n");
  await expectState(page, 2, 1, "flag");
});

test("a reload keeps the zoom and the view", async ({ page }) => {
  await start(page, "#/minesweeper?size=255x255&mines=20000");
  await cell(page, 3, 3).click();
  for (const key of ["+", "PageDown", "PageDown", "PageDown", "End"]) await page.keyboard.press(key);
  const before = await cell(page, 33, 254).boundingBox();
  await page.reload();
  const after = await cell(page, 33, 254).boundingBox();
  expect(after?.width).toBe(40);
  expect(Math.hypot((after?.x ?? NaN) - (before?.x ?? NaN), (after?.y ?? NaN) - (before?.y ?? NaN))).toBeLessThan(4);
});

test("the classic look sets the counters and the face on the board, whatever its size", async ({ page }) => {
  await choose(page, "theme", "classic");
  for (const level of ["beginner", "expert"]) {
    await start(page, `#/minesweeper?level=${level}`);
    const gaps = async () => {
      const [board, readout] = [await grid(page).boundingBox(), await page.locator(".readout").boundingBox()];
      if (!board || !readout) return NaN;
      return Math.max(Math.abs(board.width - readout.width), Math.abs(board.y - readout.y - readout.height));
    };
    await expect.poll(gaps).toBeLessThan(16);
  }
});
