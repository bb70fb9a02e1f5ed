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

test("a sheet is previewed, imported once, and exported without loss", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await choose(page, SHEET);
  const games = [/^Feb 13, 2024김민수\s*X 7\/ 9- .* X81167$/, /=1\+1\s*150$/, /=1\+1\s*150$/];
  await expect(page.getByTestId("sheet-game")).toHaveText(games);
  await expect(page.getByTestId("faults")).toContainText("Row 6: The stated total is 299, but the balls come to 300.");
  await expect(page.getByText("Rows passed over as totals or averages: 7")).toBeVisible();
  await expect(page.getByText("Columns not read: Mood")).toBeVisible();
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
  await expect(page.getByTestId("sheet-game")).toHaveCount(8);
  await button(page, "Show more (12)").click();
  await expect(page.getByTestId("sheet-game")).toHaveCount(20);
  await expect(button(page, "Show more")).toBeHidden();
});

test("a file that is no sheet is refused with the cause", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await choose(page, "PK\x03\x04");
  await expect(refusal(page)).toContainText("This is a workbook, not a CSV file.");
});

test.describe("in Korean, on a phone", () => {
  test.use({ ...KOREAN, ...PHONE });

  test("the encoding, the order of a date and the bowler are asked, not guessed", async ({ page }) => {
    const headingsInCp949 = Buffer.from("b3afc2a52cc1a1bcf6", "hex");
    await open(page, "#/bowling/sheets");
    await choose(page, Buffer.concat([headingsInCp949, Buffer.from("\r\n2/6/2024,150\r\n")]));

    await expect(refusal(page)).toContainText("유니코드 파일이 아니어서");
    await page.getByRole("combobox", { name: "인코딩" }).selectOption({ label: "한국어 (CP949)" });
    await expect(refusal(page)).toContainText("2행: 날짜 ‘2/6/2024’의 순서를");
    await page.getByRole("radio", { name: "2024. 6. 2. (일/월/연)" }).check();
    await page.getByLabel("누구의 게임인가요?").fill("김민지");
    await button(page, "미리 보기").tap();

    await expect(page.getByTestId("sheet-game")).toHaveText(/^2024\. 6\. 2\.김민지\s*150$/);
    await expectAccessible(page);
    await button(page, "1게임 가져오기").tap();
    await expect(page.getByText("1게임을 가져왔습니다.")).toBeVisible();
  });
});
