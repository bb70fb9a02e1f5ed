import { expect, expectAccessible, open, PHONE, test } from "../support/app";
import { boardLink, cell, expectStatus, WALL } from "../support/minesweeper";

const ANDROID = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/120.0.0.0 Mobile Safari/537.36";

test("the styles are lowered, and still follow the theme", async ({ page }) => {
  await open(page, "#/minesweeper");
  const sheets = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join(),
  );
  expect(sheets).not.toMatch(/light-dark\(|@import|&/);
  const colour = () => cell(page, 0, 0).evaluate((cell) => getComputedStyle(cell).getPropertyValue("--opened").trim());
  expect(await colour()).toBe("#fff");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(colour).toBe("#1f212b");
});

test("only a browser that fails the test of features is told that it is too old", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#too-old")).toBeHidden();
  await page.evaluate(() => {
    const [sheet] = document.styleSheets;
    sheet.deleteRule([...sheet.cssRules].findIndex((rule) => /^@supports.*#too-old/s.test(rule.cssText)));
  });
  await expect(page.getByRole("alert")).toContainText("too old");
  await expectAccessible(page);
});

test("WebAssembly that is refused is not blamed on the connection", async ({ page }) => {
  await page.route("**/study_bg.wasm", (route) =>
    route.fulfill({ contentType: "application/wasm", body: "\0asm\x7f" }),
  );
  await page.goto("./#/qna");
  await expect(page.getByRole("alert")).toContainText("need WebAssembly");
});

test("a missing program is not blamed on the browser", async ({ page }) => {
  await page.route("**/study_bg.wasm", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await page.goto("./#/qna");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
});

test("a link hovered over during an outage works afterwards", async ({ page, context }) => {
  await open(page, "#/minesweeper");
  const link = page.locator(".top [href='#/qna']");
  await context.setOffline(true);
  await link.hover();
  await expect(page.locator("link[href$='qna.css']")).toHaveCount(0);
  await context.setOffline(false);
  await link.click();
  await expect(page.getByRole("link", { name: "Ask a question" })).toBeVisible();
});

test.describe("in KakaoTalk", () => {
  test.use({ ...PHONE, userAgent: `${ANDROID} KAKAOTALK/25.1.0 (INAPP)` });

  test("a shared board plays, and can be taken to the phone's own browser", async ({ page, baseURL }) => {
    await open(page, boardLink(WALL));
    const leave = page.getByRole("link", { name: "Open in browser" });
    await expect(leave).toHaveAttribute(
      "href",
      `kakaotalk://web/openExternal?url=${encodeURIComponent(baseURL + boardLink(WALL))}`,
    );
    await cell(page, 0, 0).tap();
    await expectStatus(page, "playing");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Dismiss" }).tap();
    await expect(leave).toBeHidden();
  });

  test("a download brings the notice back, and does not count as a backup", async ({ page }) => {
    await open(page, "#/settings");
    await page.getByRole("button", { name: "Dismiss" }).tap();
    await page.getByRole("button", { name: "Save a backup", exact: true }).tap();
    await expect(page.getByRole("link", { name: "Open in browser" })).toBeVisible();
    await page.reload();
    await expect(page.getByTestId("last-backup")).toHaveText("You have not made a backup yet.");
  });
});

test.describe("in another app's browser", () => {
  test.use({ ...PHONE, userAgent: ANDROID });

  test("the notice points to the app's menu", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByText("from its menu")).toBeVisible();
    await expect(page.getByRole("link", { name: "Open in browser" })).toBeHidden();
  });
});
