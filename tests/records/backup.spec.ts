import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, open, test } from "../support/app";
import { playEveryGame, recordCounts } from "../support/games";

async function restore(page: Page, file: string): Promise<void> {
  await open(page, "#/settings");
  await page.locator("input[type=file]").setInputFiles(file);
}

async function backUp(page: Page): Promise<string> {
  await open(page, "#/settings");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a backup" }).click();
  return (await download).path();
}

const shelfOf = (file: string) =>
  Object.entries(JSON.parse(readFileSync(file, "utf8")).values).filter(([key]) => key.startsWith("oraksil.shelf."));

test("a backup goes through the terminal to another browser, whole and once", async ({ page, browser }, info) => {
  await playEveryGame(page);
  const saved = await backUp(page);
  await expect(page.getByTestId("last-backup")).toContainText("Last backup:");

  const env = { ...process.env, ORAKSIL_HOME: info.outputPath("home") };
  const terminal = (args: string[], input = "") =>
    execFileSync("target/debug/oraksil", args, { env, input }).toString();
  terminal(["restore", saved]);
  expect(terminal(["baseball", "--lang", "ko"], "2\n")).toContain("1번째 게임 : 시도 횟수 - ");
  terminal(["bowling"], `1\nKIM\n${"x\n".repeat(12)}`);
  const merged = info.outputPath("merged.json");
  terminal(["backup", merged]);

  const elsewhere = await browser.newPage();
  await restore(elsewhere, merged);
  await expect(elsewhere.getByText(/^Restored \d+ items/)).toBeVisible();
  await restore(elsewhere, saved);
  await expect(elsewhere.getByText("nothing new")).toBeVisible();
  expect(await recordCounts(elsewhere)).toEqual([1, 1, 2]);
  expect(shelfOf(saved)).toHaveLength(1);
  expect(shelfOf(await backUp(elsewhere))).toEqual(shelfOf(saved));
  await elsewhere.close();
});

test("a file that is no backup is refused with the cause", async ({ page }) => {
  await restore(page, "LICENSE");
  await expect(page.getByRole("alert")).toHaveText("That is not an Oraksil backup file.");
});
