import type { Locator, Page } from "@playwright/test";
import { confirm, expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { button, goTo } from "../support/bowling";

const cell = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const show = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
const evening = (page: Page, date: string) => open(page, `#/bowling/evening?league=Tuesday&date=${date}`);

async function expectRows(table: Locator, expected: string[]): Promise<void> {
  const read = () =>
    table
      .locator("tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((it) => it.textContent).join(" ")));
  await expect.poll(read).toEqual(expected);
}

async function paste(field: Locator, text: string): Promise<void> {
  await field.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

async function pasteEvening(page: Page, date: string, text: string): Promise<void> {
  await evening(page, date);
  await expect(page.locator(".card-title")).toContainText(String(Number(date.slice(-2))) + ",");
  await paste(page.getByLabel("Add a bowler"), text);
  await button(page, "Put in the grid").click();
}

async function downloaded(page: Page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

test("an evening is typed into a grid, kept, corrected and undone", async ({ page }) => {
  await open(page, "#/bowling/club");
  await page.getByLabel("Club or league").fill("Tuesday");
  await button(page, "Enter scores").click();
  for (const name of ["김철수", "<b>Mike</b>", "김 철수"]) {
    await page.getByLabel("Add a bowler").fill(name);
    await page.keyboard.press("Enter");
  }
  await cell(page, "김철수, G1").click();
  await page.keyboard.type("180\n95\n200\n999\n");
  await expect(page.getByRole("alert")).toContainText("from 0 to 300");
  await expect(cell(page, "<b>Mike</b>, G2")).toBeFocused();
  await cell(page, "<b>Mike</b>, G2").fill("199");
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator(".sum")).toHaveText(["380", "294"]);

  await cell(page, "김철수, G1").fill("");
  await page.keyboard.press("Tab");
  await expect(page.locator(".sum")).toHaveText(["200", "294"]);
  await button(page, "Undo").click();
  await expect(cell(page, "김철수, G1")).toHaveValue("180");
  await button(page, "Add a game").click();
  await paste(cell(page, "김철수, G3"), "100\t110\n120\t130\n");
  await page.reload();
  await expect(page.locator(".sum")).toHaveText(["590", "544"]);

  await page.locator(".card-title button").click();
  await page.getByLabel("Date", { exact: true }).fill("2026-03-05");
  await button(page, "Save").click();
  await expect(page.locator(".card-title")).toHaveText("Mar 5, 2026 · Tuesday");
  await goTo(page, "Records");
  await expectRows(page.getByTestId("bowling-history"), [
    "김철수 180 200 100 110 590",
    "<b>Mike</b> 95 199 120 130 544",
  ]);
});

test("a pasted evening is ranked three ways, with teams, and shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await pasteEvening(
    page,
    "2026-03-05",
    "Name\tTeam\tAvg\tG1\tG2\tTotal\nAnn\tRed\t200\t210\t200\t410\nBob\tred\t150\t140\t150\t290\n김철수\tBlue\t120\t170\t160\t330\nDee\tBlue\t180\tB\tB\t",
  );
  await show(page, "Standings");
  const [teams, bowlers] = ["Teams", "Bowlers"].map((name) => page.getByRole("table", { name }));
  await expectRows(bowlers, ["1 김철수 170 160 180 510", "2 Ann 210 200 36 446", "3 Bob 140 150 126 416"]);
  await expectRows(teams, ["1 Blue 466 456 3 922", "2 Red 431 431 0 862"]);
  await show(page, "Scratch");
  await expectRows(teams, ["1 Red 350 350 3 700", "2 Blue 340 330 0 670"]);
  await show(page, "Over average");
  await expectAccessible(page);
  await button(page, "Share as text").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "🎳 Mar 5, 2026 · Tuesday\nOver average\n\n🥇 Blue +70 (3 pts)\n🥈 Red 0 (0 pts)\n\n" +
      "🥇 김철수 +90 (170·160)\n🥈 Ann +10 (210·200)\n🥉 Bob -10 (140·150)\n\nHigh game: Ann, 210",
  );
  expect((await downloaded(page, "Share a picture")).toString("latin1", 1, 4)).toBe("PNG");
});

test("the season table follows the evenings and the rules, sorts and exports", async ({ page }) => {
  await pasteEvening(page, "2026-03-05", "Ann 200 180\n=Bob 100 120");
  await pasteEvening(page, "2026-03-12", "ann 160\n=Bob 170");
  await page.getByRole("link", { name: "Season table" }).click();
  const season = page.getByTestId("season");
  await expectRows(season, ["Ann 180.0 -10.0 3 2 200 380 3 36", "=Bob 130.0 +20.0 3 2 170 220 2 81"]);
  await button(page, "League rules").click();
  await page.getByLabel("Highest handicap").fill("50");
  await page.getByLabel("Averages come from").selectOption({ label: "Recent evenings" });
  await page.getByLabel("Number of evenings").fill("1");
  await page.getByText("Members", { exact: true }).click();
  await cell(page, "Ann, Bonus").fill("8");
  await expectAccessible(page);
  await button(page, "Save").click();
  await page.reload();
  await button(page, "Change").click();
  await expectRows(season, ["=Bob 130.0 +20.0 3 2 170 220 2 45", "Ann 180.0 -10.0 3 2 200 380 3 58"]);
  await expectAccessible(page);
  expect((await downloaded(page, "Export as CSV")).toString().split("\r\n")[1]).toBe(
    "'=Bob,130.0,+20.0,3,2,170,220,2,45",
  );

  await page.getByRole("link", { name: /Mar 12/ }).click();
  await show(page, "Line-up");
  await expect(cell(page, "=Bob, Hcp")).toHaveValue("99");
  await button(page, "Work out averages and handicaps again").click();
  await expect(cell(page, "=Bob, Hcp")).toHaveValue("50");
});

test("last week's line-up is drawn into balanced teams, and a bowled game joins the grid", async ({ page }) => {
  await pasteEvening(page, "2026-03-05", "Ann 200\nBob 190\nCat 110\nDee 100");
  await evening(page, "2026-03-12");
  await button(page, "Same as last time").click();
  await show(page, "Line-up");
  await button(page, "Draw teams by average").click();
  await expect(cell(page, "Ann, Team")).toHaveValue(/^[AB]$/);
  await expect(cell(page, "Dee, Team")).toHaveValue(await cell(page, "Ann, Team").inputValue());
  const team = await cell(page, "Ann, Team").inputValue();
  await expectAccessible(page);

  await goTo(page, "Play");
  await button(page, "Add Ann").click();
  await page.getByText("League, teams and scoring").click();
  await page.getByRole("radio", { name: "League" }).check();
  await page.getByLabel("Name of the league").fill("tuesday");
  await page.getByLabel("Date", { exact: true }).fill("2026-03-12");
  await page.getByTestId("start").click();
  await page.keyboard.type("x".repeat(12));
  await expect(page.getByTestId("total")).toHaveText("318");
  await evening(page, "2026-03-12");
  await expect(page.getByTestId("grid").getByRole("link")).toHaveText("300");
  await show(page, "Standings");
  await expectRows(page.getByRole("table", { name: "Teams" }), [`1 ${team} 318 0 318`]);

  await show(page, "Line-up");
  await button(page, "Remove Ann").click();
  await confirm(page);
  await expect(page.getByTestId("grid").getByRole("rowheader")).toHaveText(["Bob", "Cat", "Dee"]);
});

test("a workbook put in a league has its evenings, averages and handicaps in the club", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await page.locator("[type=file]").setInputFiles("crates/bowling-sheets/tests/inputs/club-workbook.xlsx");
  await page.getByLabel("Put in a league").fill("Tuesday");
  await expect(page.getByText("The file has no handicaps")).toBeVisible();
  await button(page, "Import 90 games").click();
  await page.getByRole("link", { name: "See the standings" }).click();
  await page.getByRole("link", { name: /Mar 19/ }).click();
  await show(page, "Standings");
  const first = page.getByRole("table", { name: "Bowlers" }).locator("tbody tr").first();
  await expect(first.locator("td").nth(4)).toHaveText(/^[1-9]/);
  await show(page, "Over average");
  await expect(first).toContainText("카타파");
});

test("a five-a-side match that was imported has the right winner", async ({ page }) => {
  await open(page, "#/bowling/sheets");
  await page.locator("[type=file]").setInputFiles("crates/bowling-sheets/tests/inputs/five-a-side.csv");
  await page.getByRole("button", { name: /^Import \d/ }).click();
  await goTo(page, "Records");
  await page.getByTestId("past-game").first().click();
  await expect(page.getByTestId("result-card")).toContainText("Blue wins with 1000!");
});

test("a pasted name with a number in brackets is asked about before it is entered", async ({ page }) => {
  await pasteEvening(page, "2026-03-05", "Ann(10) 180\nBob 185");
  await expect(page.getByRole("dialog")).toContainText("“Ann(10)” may be a handicap");
  await show(page, "The handicap");
  await expect(page.getByText("New bowlers: Ann, Bob")).toBeVisible();
  await button(page, "Put in the grid").click();
  await show(page, "Standings");
  await expect(page.getByRole("table", { name: "Bowlers" }).locator("tbody tr").first()).toContainText(/Ann.*190/);
});

test("two tabs on one evening follow each other", async ({ page, context }) => {
  await pasteEvening(page, "2026-03-05", "Ann 200\nBob 190");
  const other = await context.newPage();
  await evening(other, "2026-03-05");
  await cell(other, "Ann, G2").fill("150");
  await expect(cell(page, "Ann, G2")).toHaveValue("150");
  await cell(page, "Ann, G2").fill("151");
  await expect(other.locator(".sum")).toHaveText(["351", "190"]);
});

test("a score that is typed but not entered outlasts a reload, Back and leaving the screen", async ({ page }) => {
  await open(page, "#/bowling/club");
  await pasteEvening(page, "2026-03-05", "Ann 200\nBob 190\nCat 180");
  await cell(page, "Ann, G2").fill("95");
  await page.reload();
  await cell(page, "Bob, G2").fill("96");
  await page.goBack();
  await expect(button(page, "Enter scores")).toBeVisible();
  await page.goForward();
  await cell(page, "Cat, G2").fill("97");
  await open(page, "#/records/bowling");
  await expectRows(page.getByTestId("bowling-history"), ["Ann 200 95 295", "Bob 190 96 286", "Cat 180 97 277"]);
});

test("refused text goes with an undoing, and with its bowler", async ({ page }) => {
  await pasteEvening(page, "2026-03-05", "Ann\nBob");
  await cell(page, "Bob, G1").fill("150");
  await cell(page, "Ann, G1").pressSequentially("999\n");
  await expect(cell(page, "Ann, G1")).toHaveAttribute("aria-invalid");
  await button(page, "Undo").click();
  await expect(cell(page, "Ann, G1")).toHaveValue("");
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);

  await show(page, "Line-up");
  await cell(page, "Ann, Avg").pressSequentially("999\n");
  await expect(cell(page, "Ann, Avg")).toHaveAttribute("aria-invalid");
  await button(page, "Remove Ann").click();
  await expect(page.getByTestId("grid").getByRole("rowheader")).toHaveText(["Bob"]);
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
});

test("moving an evening onto another asks first", async ({ page }) => {
  await pasteEvening(page, "2026-03-05", "Ann\t200");
  await pasteEvening(page, "2026-03-12", "Bob\t150");
  await page.locator(".card-title button").click();
  await page.getByLabel("Date", { exact: true }).fill("2026-03-05");
  await button(page, "Save").click();
  await expect(page.getByRole("alertdialog")).toContainText("already an evening for Mar 5, 2026");
  await confirm(page);
  await expect(page.locator(".sum")).toHaveText(["200", "150"]);
});

test("the club's pages follow an import that another tab undoes", async ({ page, context }) => {
  await open(page, "#/bowling/sheets");
  await page.locator("[type=file]").setInputFiles("crates/bowling-sheets/tests/inputs/five-a-side.csv");
  await page.getByRole("button", { name: /^Import \d/ }).click();
  const views = [
    ["club", ".links a"],
    ["bowlers", ".list li"],
    ["stats", ".statistics"],
    ["sheets", ".list button"],
  ];
  const shown = [];
  for (const [part, selector] of views) {
    const other = await context.newPage();
    await open(other, `#/bowling/${part}`);
    shown.push(other.locator(selector));
    await expect(other.locator(selector).first()).toBeVisible();
  }
  await button(page, "Undo import").click();
  await confirm(page);
  for (const rows of shown) await expect(rows).toHaveCount(0);
});

test.describe("on a phone, in Korean", () => {
  test.use({ ...PHONE, ...KOREAN });

  test("a column that was guessed wrongly is changed before it is entered", async ({ page }) => {
    await evening(page, "2026-03-05");
    await button(page, "붙여넣기").tap();
    await page.getByRole("dialog").getByRole("textbox").fill("김철수 170 180 190\n이영희 150 160 1700");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("2번째 줄의 ‘1700’");
    await page.getByRole("dialog").getByRole("textbox").fill("김철수 170 180 190\n이영희 150 160 175");
    await page.getByLabel("2번째 열").selectOption({ label: "에버" });
    await expectAccessible(page);
    await button(page, "표에 넣기").tap();
    await show(page, "순위");
    await show(page, "에버 대비");
    await expectRows(page.getByRole("table"), ["1 이영희 160 175 150 +35", "2 김철수 180 190 170 +30"]);
    await expectAccessible(page);
  });
});
