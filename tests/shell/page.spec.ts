import { expect, expectAccessible, KOREAN, open, test } from "../support/app";

const SCREENS = ["minesweeper", "learn", "review", "baseball", "bowling", "qna", "records", "settings"];

test("the front page shows with no WebAssembly downloaded, and leads to each game", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./");
  await expect(page.locator(".games a")).toHaveText([/Minesweeper/, /Number baseball/, /Bowling/]);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expectAccessible(page);
});

test("the language and colours can be chosen, and last", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByLabel("한국어").check();
  await page.getByLabel("어둡게").check();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page).toHaveTitle("설정 · 오락실");
  await page.getByRole("link", { name: "숫자야구" }).click();
  await expect(page.getByRole("button", { name: "게임 방법" })).toBeVisible();
});

for (const route of ["#/chess", "#/records/chess"]) {
  test(`${route} gets a message and a way back`, async ({ page }) => {
    await page.goto(`./${route}`);
    await expect(page.getByRole("alert")).toContainText("does not lead to a page");
    await page.getByRole("link", { name: "Go to the front page" }).click();
    await expect(page.getByRole("heading", { name: "Play, then learn" })).toBeVisible();
  });
}

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./#/minesweeper");
  await expect(page.getByRole("alert")).toContainText("need WebAssembly");
});

for (const file of ["bowling_bg.wasm", "bowling.js", "bowling.css"]) {
  test(`a failed download of ${file} can be tried again`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await page.goto("./#/bowling");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByTestId("player-name")).toBeVisible();
  });
}

test("a panic shows a way to recover, and spares the other screens", async ({ page, faults }) => {
  await open(page, "#/minesweeper?level=expert");
  await expect(page).toHaveURL(/#\/minesweeper$/);
  // Randomness is the one thing that the app takes for granted.
  await page.evaluate(() => {
    const real = crypto.getRandomValues;
    const failOnce = () => {
      crypto.getRandomValues = real;
      throw new Error("no randomness");
    };
    addEventListener("pointerup", () => (crypto.getRandomValues = failOnce), { capture: true, once: true });
  });
  await page.locator("[role=gridcell]").first().click();
  await expect(page.getByRole("alert")).toContainText("A fault has stopped this screen");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Oraksil" }).click();
  await expect(page.getByRole("heading", { name: "Play, then learn" })).toBeVisible();
  await page.goBack();

  await page.getByRole("button", { name: "Set the current game aside" }).click();
  await expect(page.getByTestId("mines-left")).toHaveText("10");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain("oraksil.damaged.minesweeper");
  expect(faults.splice(0).join()).toContain("unreachable");
});

// 200% zoom halves a desktop window.
const WINDOWS = { "320 px wide": { width: 320, height: 568 }, "200% zoom": { width: 683, height: 384 } };
for (const [name, viewport] of Object.entries(WINDOWS)) {
  for (const language of [{ locale: "en-US" }, KOREAN]) {
    test.describe(`at ${name}, in ${language.locale}`, () => {
      test.use({ viewport, ...language });

      test("every screen is accessible and fits", async ({ page }) => {
        test.slow();
        await page.goto("./");
        await expect(page.locator("html")).toHaveAttribute("lang", language.locale.slice(0, 2));
        await expectAccessible(page);
        for (const screen of SCREENS) {
          await open(page, `#/${screen}`);
          await test.step(screen, () => expectAccessible(page));
        }
      });
    });
  }
}

test("a change of language keeps the focus, and translates a warning", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("oraksil.log.minesweeper.v1.0", "not a record\n"));
  await open(page, "#/records");
  const warning = page.locator("#warnings").getByRole("alert");
  await expect(warning).toHaveText(/^[^가-힣]+$/, { useInnerText: true });
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("한국어").check();
  await expect(warning).toHaveText(/[가-힣]/, { useInnerText: true });
  await expect(page.getByLabel("한국어")).toBeFocused();
});

test("a change of language in another tab closes Minesweeper's dialog, which then opens in that language", async ({
  page,
  context,
}) => {
  await open(page, "#/minesweeper");
  await page.getByTestId("level").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  const other = await context.newPage();
  await open(other, "#/settings");
  await other.getByLabel("한국어").check();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByTestId("level").click();
  await expect(page.getByRole("dialog")).toContainText(/[가-힣]/);
});

test("a messenger finds a title and a picture for any link", async ({ page }) => {
  await page.goto("./");
  const property = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await property("title")).toContain("Oraksil");
  const picture = (await property("image"))!.replace(/^.*\/(app)/, "$1");
  expect((await page.request.get(picture)).headers()["content-type"]).toBe("image/png");
});
