// Short screens and double taps.
import type { Locator, Page } from "@playwright/test";
import { expect, open, PHONE, test } from "../support/app";
import { button, CHALLENGE, chooseRules, enter, turns } from "../support/baseball";

test.use(PHONE);

async function expectInView(controls: Locator): Promise<void> {
  await expect(controls.first()).toBeVisible();
  const outside = await controls.evaluateAll((all) =>
    all
      .filter((control) => {
        const { left, top, right, bottom } = control.getBoundingClientRect();
        const isAt = (x: number, y: number) => control.contains(document.elementFromPoint(x, y));
        return !(isAt((left + right) / 2, top + 2) && isAt((left + right) / 2, bottom - 2));
      })
      .map((control) => control.outerHTML),
  );
  expect(outside).toEqual([]);
}

async function doubleTap(page: Page, control: Locator): Promise<void> {
  const { x, y, width, height } = (await control.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const session = await page.context().newCDPSession(page);
  // The times are given, so that a busy machine cannot make two taps of them.
  const start = Date.now() / 1000;
  for (const [index, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index * 0.06 });
    await page.waitForTimeout(60);
  }
}

for (const [width, height] of [
  [375, 553],
  [320, 568],
  [667, 375],
  [667, 320],
]) {
  test(`every control is in view at ${width}x${height}`, async ({ page }) => {
    const keys = page.locator(".controls").locator("button:visible, a:visible, .digits:visible");
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, CHALLENGE);
    await enter(page, "112");
    await expectInView(keys);
    await enter(page, "713");
    await expectInView(keys);
    for (const place of ["match", "new-challenge", "duel"]) {
      await open(page, `#/baseball/${place}`);
      await expectInView(keys);
    }
    await enter(page, "123");
    await expect(page.getByRole("log", { name: "You" })).toBeVisible();
    await expectInView(keys);

    for (const [lesson, wrong] of [
      ["outs", "7"],
      ["places", "132\n"],
    ]) {
      await open(page, `#/learn/baseball/lesson/${lesson}`);
      await expectInView(keys);
      await page.keyboard.type(wrong);
      await expect(page.getByTestId("remark")).not.toBeEmpty();
      await expectInView(keys);
    }

    await open(page, "#/baseball/computer");
    await chooseRules(page, { length: 5 });
    await expect(page.getByTestId("call").locator(".digits b")).toHaveCount(5);
    await expectInView(keys);
    await open(page, "#/baseball/helper");
    await enter(page, "12345");
    await button(page, "2 balls").tap();
    await expect(page.getByTestId("advice")).toBeVisible();
    await expectInView(keys);
    await enter(page, "12346");
    await expect(page.getByTestId("ruled-out")).not.toBeEmpty();
    await expectInView(keys);
  });
}

test("a double tap on a result answers one guess of the computer", async ({ page }) => {
  await open(page, "#/baseball/computer");
  await expect(page.getByTestId("call").locator(".digits")).toBeVisible();
  await doubleTap(page, button(page, "1 ball"));
  await expect(page.getByTestId("call")).toContainText("180 possible secrets");
  await expect(turns(page)).toHaveCount(1);
});

test("a double tap on the helper's Enter gives no result", async ({ page }) => {
  await open(page, "#/baseball/helper");
  for (const key of "123") await button(page, key).tap();
  await doubleTap(page, button(page, "Enter"));
  await expect(button(page, "3 strikes")).toBeVisible();
  await expect(turns(page)).toHaveCount(0);
});

test("a double tap on Enter makes one guess, and does not leave a win", async ({ page }) => {
  await open(page, CHALLENGE);
  for (const key of "123") await button(page, key).tap();
  await doubleTap(page, button(page, "Enter"));
  await expect(turns(page)).toHaveCount(1);
  await expect(page.locator(".entry").getByRole("alert")).toBeEmpty();
  for (const key of "713") await button(page, key).tap();
  await doubleTap(page, button(page, "Enter"));
  await expect(page.getByTestId("won")).toBeFocused();
});
