import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, open, test } from "../support/app";
import { playEveryGame, recordCounts, winMinesweeper } from "../support/games";
import { backUp, fillStorage, makeRoom, offerBackup, restore, used } from "../support/storage";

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
  await offerBackup(page, "LICENSE");
  await expect(page.getByRole("alert")).toHaveText("That is not an Oraksil backup file.");
});

test("Settings shows what a restore changed, in the language that it brought", async ({ page, browser }) => {
  await open(page, "#/settings");
  await page.getByLabel("Dark").check();
  await backUp(page);
  const english = await backUp(page);
  const elsewhere = await browser.newPage();
  await offerBackup(elsewhere, english);
  await expect(elsewhere.getByLabel("Dark")).toBeChecked();
  await expect(elsewhere.getByTestId("last-backup")).toHaveText("You have not made a backup yet.");

  await page.getByLabel("한국어").check();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "백업 저장" }).click();
  await offerBackup(elsewhere, await (await download).path());
  await expect(elsewhere.getByText("1개 항목을 복원했습니다.")).toBeVisible();
  await expect(elsewhere.getByLabel("한국어")).toBeChecked();
  await elsewhere.close();
});

test("a restore that will not fit changes nothing, and says so", async ({ page, browser }) => {
  await winMinesweeper(page);
  const [file, elsewhere] = [await backUp(page), await browser.newPage()];
  await open(elsewhere, "#/settings");
  await fillStorage(elsewhere);
  await offerBackup(elsewhere, file);
  await expect(elsewhere.getByRole("alert")).toHaveText(/not enough room, so nothing was changed/);
  expect(await used(elsewhere)).toBe(0);

  await makeRoom(elsewhere);
  await restore(elsewhere, file);
  expect(await recordCounts(elsewhere)).toEqual([1, 0, 0]);
  await elsewhere.close();
});
