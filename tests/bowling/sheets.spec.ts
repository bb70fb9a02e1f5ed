import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";

const SHEET = `Tuesday club
Date;Name;Marks;Score;Mood
13.2.2024;김민수;X 7/ 9- X -8 8/ F6 X X X81;167;good
13.2.2024;=1+1;;150;
13.2.2024;=1+1;;150;
13.2.2024;Jo;X X X X X X X X X XXX;299;
;Average;;191;
`;

const choose = (page: Page, contents: string | Buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "club.csv", mimeType: "text/csv", buffer: Buffer.from(contents) });
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const refusal = (page: Page) => page.getByRole("alert").filter({ hasText: /./ });
const figures = (page: Page) => page.getByTestId("preview").getByRole("definition");
const sheetRows = (page: Page) => page.getByTestId("mapping").locator("tbody tr");
const menu = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });
const chosen = (page: Page, name: string) => menu(page, name).locator("option:checked");

test("a sheet is previewed, imported once, and exported without loss", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await choose(page, SHEET);
  const games = [/^Feb 13, 2024김민수\s*X 7\/ 9- .* X81167$/, /=1\+1\s*150$/, /=1\+1\s*150$/];
  await expect(page.getByTestId("sheet-game")).toHaveText(games);
  await expect(page.getByTestId("faults")).toContainText("Row 6: The stated total is 299, but the balls come to 300.");
  await expect(page.getByText("Rows skipped because they are not games: 7")).toBeVisible();
  await expect(page.getByText("Columns not read: Mood (E)")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Cancel").click();
  await button(page, "Save as CSV").click();
  await expect(refusal(page)).toHaveText("No games are recorded yet.");

  await choose(page, SHEET);
  await button(page, "Import 3 games").click();
  await expect(page.getByText("Imported 3 games.")).toBeVisible();
  await choose(page, SHEET.replace("299", "300"));
  await expect(figures(page)).toHaveText(["1", "3", "0"]);
  await button(page, "Import 1 game").click();

  const download = page.waitForEvent("download");
  await button(page, "Save as CSV").click();
  const exported = await readFile(await (await download).path());
  expect(exported.toString()).toMatch(/^\ufeffDate,.*,김민수,167,.*,'=1\+1,150,/s);
  await choose(page, exported);
  await expect(figures(page)).toHaveText(["0", "4", "0"]);
  await expect(button(page, /^Import \d/)).toBeHidden();
});

test("a preview follows what another tab imports", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab, "#/bowling/sheets");
    await choose(tab, SHEET);
    await expect(figures(tab)).toHaveText(["3", "0", "1"]);
  }
  await button(other, "Import 3 games").click();
  await expect(figures(page)).toHaveText(["0", "3", "1"]);
});

test("a long preview is shown a part at a time", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await choose(page, `Name,Score${"\nMina,150".repeat(20)}`);
  await expect(page.getByTestId("sheet-game")).toHaveCount(5);
  await button(page, "Show more (15)").click();
  await expect(page.getByTestId("sheet-game")).toHaveCount(20);
  await expect(sheetRows(page)).toHaveCount(14);
  await button(page, "Show more (7)").click();
  await expect(sheetRows(page)).toHaveCount(21);
});

test("a file that is no sheet is refused with the cause", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await choose(page, "PK\x03\x04\x14\0");
  await expect(refusal(page)).toContainText("The workbook is damaged");
  await choose(page, '[{"name": "Ada", "score": 150}]');
  await expect(refusal(page)).toContainText("This is not a spreadsheet.");
});

test("a club's workbook is shown as it is read, and only then is its reader loaded", async ({ page }) => {
  const workbookWorkers = () => page.workers().length - 1;
  await open(page, "#/bowling/sheets");
  await choose(page, SHEET);
  await expect(figures(page)).toHaveText(["3", "0", "1"]);
  expect(workbookWorkers()).toBe(0);

  await choose(page, await readFile("crates/bowling-sheets/tests/inputs/club-workbook.xlsx"));
  await expect(figures(page)).toHaveText(["90", "0", "0"]);
  expect(workbookWorkers()).toBe(1);
  await expect(chosen(page, "Table")).toHaveText("01회 모임, rows 3–25 (games)");
  await expect(page.getByLabel("Date of this table")).toHaveValue("2026-03-05");
  for (const [letter, role] of Object.entries({ B: "Bowler", C: "Game 1", H: "Average", I: "Not read" })) {
    await expect(chosen(page, `Column ${letter}`)).toHaveText(role);
  }
  await expectAccessible(page);

  await button(page, "03회 모임").click();
  await expect(figures(page)).toHaveText(["60", "0", "0"]);
  await page.getByRole("switch", { name: "Read this table" }).uncheck();
  await expect(figures(page)).toHaveText(["30", "0", "0"]);
  await menu(page, "Table").selectOption({ label: "02회 모임, rows 3–25 (games)" });
  await expect(page.getByLabel("Date of this table")).toHaveValue("2026-03-19");
  await page.getByLabel("Date of this table").fill("2026-03-20");
  await expect(page.getByTestId("sheet-game").last()).toContainText("Mar 20, 2026");
  await page.getByLabel("Put in a league").fill("목요회");
  await button(page, "Import 30 games").click();
  await expect(page.getByText("Imported 30 games.")).toBeVisible();
});

test("columns and rows are changed on the sheet, and a menu keeps the focus", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await choose(page, "ID;Punkte\n7;150\n0;150");
  await expect(refusal(page)).toContainText("The headings are missing");
  await menu(page, "Column A").selectOption({ label: "Bowler" });
  await expect(page.getByTestId("questions")).toContainText("Does the column “Punkte” hold the scores of games?");
  await button(page, "Yes, read").click();
  await expect(chosen(page, "Column B")).toHaveText("Score");
  await menu(page, "Row 3").focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByTestId("sheet-game")).toHaveText([/7\s*150$/]);
  await expect(menu(page, "Row 3")).toBeFocused();
});

test("a changed game is offered as a correction", async ({ page }) => {
  const evening = "Date,Name,G1,G2\n2024-02-13,Mina,150,107";
  await open(page, "#/bowling/sheets");
  await choose(page, evening);
  await button(page, "Import 2 games").click();
  await choose(page, evening.replace("107", "170"));
  await expect(page.getByTestId("changes")).toContainText("Feb 13, 2024 · Mina, game 2: 107 → 170");
  await expect(button(page, "Save the changes")).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Correct what is stored" }).check();
  await button(page, "Save the changes").click();
  await expect(page.getByText("Corrected 1 game.")).toBeVisible();
  await choose(page, evening.replace("107", "170"));
  await expect(figures(page)).toHaveText(["0", "2", "0"]);
});

test.describe("in Korean, on a phone", () => {
  test.use({ ...KOREAN, ...PHONE });

  test("the encoding, the order of a date and the bowler are asked, not guessed", async ({ page }) => {
    const headingsInCp949 = Buffer.from("b3afc2a52cc1a1bcf6", "hex");
    await open(page, "#/bowling/sheets");
    await choose(page, Buffer.concat([headingsInCp949, Buffer.from("\r\n2/6/2024,150\r\n")]));

    await expect(refusal(page)).toContainText("유니코드 파일이 아니어서");
    await page.getByRole("combobox", { name: "인코딩" }).selectOption({ label: "한국어 (CP949)" });
    await expect(page.getByTestId("questions")).toContainText("2행: 날짜 ‘2/6/2024’의 순서를");
    await page.getByRole("radio", { name: "2024. 6. 2. (일/월/연)" }).check();
    await page.getByLabel("누구의 게임인가요?").fill("김민지");

    await expect(page.getByTestId("sheet-game")).toHaveText(/^2024\. 6\. 2\.김민지\s*150$/);
    await expectAccessible(page);
    await button(page, "1게임 가져오기").tap();
    await expect(page.getByText("1게임을 가져왔습니다.")).toBeVisible();
  });
});

test("a number after a name is asked about", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await choose(page, "Name,Score\n김철수(10),180\n이영희,150");
  await expect(page.getByTestId("questions")).toContainText("“김철수(10)” may be a handicap");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Part of the name" }).check();
  await expect(page.getByText("New bowlers: 김철수(10), 이영희")).toBeVisible();
  await page.getByRole("radio", { name: "The handicap" }).check();
  await expect(page.getByText("New bowlers: 김철수, 이영희")).toBeVisible();
  await button(page, "Import 2 games").click();
  await open(page, "#/records/bowling");
  await expect(page.getByTestId("past-game")).toHaveText(["180 +10", "150"]);
});
