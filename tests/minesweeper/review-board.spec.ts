import type { Page } from "@playwright/test";
import { confirm, expect, expectAccessible, open, test } from "../support/app";
import { cell, cellsIn, expectState, tool } from "../support/minesweeper";
import { pickFile } from "../support/replays";

const advice = (page: Page) => page.getByTestId("advice");

async function type(page: Page, label: string, value: string): Promise<void> {
  await page.getByRole("textbox", { name: label }).fill(value);
  await page.keyboard.press("Enter");
}

test.beforeEach(({ page }) => open(page, "#/review/board"));

test("a pasted position gets odds, the best move and each cell's reason", async ({ page }) => {
  await tool(page, "Paste").click();
  await page.locator("textarea").fill("3x3x2\nHHH\n12");
  await tool(page, "Load").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Line 3 has 2 cells");
  await page.locator("textarea").fill("3x3x2\nHHH\n121\n000");
  await tool(page, "Load").click();
  await expect(advice(page)).toContainText("There is a safe move.");
  await expect(cell(page, 0, 1)).toHaveAttribute("data-mark", "safe");
  await expect(cell(page, 0, 2)).toHaveAttribute("data-odds", "100");
  await expectAccessible(page);

  await cell(page, 0, 2).click();
  await expect(advice(page)).not.toContainText("There is a safe move.");
  await expect(cell(page, 0, 2)).toHaveAttribute("data-mark", "mine");
});

test("a drawn position is analysed as it changes, and survives a reload", async ({ page }) => {
  for (const [label, value] of Object.entries({ Mines: "1", Width: "3", Height: "2" })) await type(page, label, value);
  await type(page, "Width", "300");
  await expect(page.getByText("must each be from 1 to 255")).toBeVisible();

  await page.getByRole("radio", { name: "4" }).check();
  await cell(page, 0, 0).click();
  await expect(advice(page)).toContainText("No layout of the mines fits");
  await page.keyboard.press("1");
  await cell(page, 0, 0).click();
  await cell(page, 1, 1).click({ button: "right" });
  await expect(cell(page, 0, 1)).toHaveAttribute("data-odds", "33");

  await page.reload();
  await expectState(page, 1, 1, "flag");
  await cell(page, 0, 1).click();
  await expect(advice(page)).toContainText("33.3%");
  await tool(page, "Clear").click();
  await confirm(page);
  await expect(cellsIn(page, "closed")).toHaveCount(6);
});

test("a position comes from a file or straight from the clipboard", async ({ page, context }) => {
  await pickFile(page, "toss.mine", "2x2x1\r\nHH\r\n11\r\n");
  await expect(advice(page)).toContainText(/you have to guess.*50%/);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tool(page, "Share").click();
  await tool(page, "Copy as text").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("2x2x1\nHH\n11\n");
  await page.keyboard.press("Escape");
  await page.evaluate(() => navigator.clipboard.writeText("2x1x1\n1H"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(advice(page)).toHaveText("Every closed cell is a mine.");
});

test("a question about the analysis board shows its position and its flags", async ({ page }) => {
  await pickFile(page, "stuck.mine", "3x3x2\nFHH\n121\n000");
  await expect(advice(page)).toContainText("There is a safe move.");
  await page.getByTestId("ask-about").click();
  await expect(page.getByTestId("exhibit")).toContainText("121");
  await expectState(page, 0, 0, "flag");
});
