import { expect, PHONE, test } from "../support/app";
import { button, frame, goTo, result, start } from "../support/bowling";

test.use(PHONE);

const SHORT_SCREENS = [
  [320, 568],
  [667, 375],
  [844, 390],
  [667, 320],
  [375, 553],
];

test("the keypad, the pins and the result's buttons fit a short screen", async ({ page }) => {
  const expectInSight = async (selector: string) => {
    for (const [width, height] of SHORT_SCREENS) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(selector), `${width}x${height}`).toBeInViewport({ ratio: 1 });
    }
  };
  await start(page, "AAA", "BBB", "CCC", "DDD");
  await expectInSight(".keypad");
  await page.getByRole("radio", { name: "Pins" }).tap();
  await expectInSight(".deck");
  await page.keyboard.type("x".repeat(48));
  await expectInSight(".after");
});

test("the keypad stays clear of the home indicator", async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { bottom: 34 } });
  await start(page, ..."ABCDEFGH".split("").map((letter) => `AA${letter}`));
  const keypad = (await page.locator(".keypad").boundingBox())!;
  expect(keypad.y + keypad.height).toBeLessThanOrEqual(PHONE.viewport.height - 34);
});

test("the screen is kept awake only while a game is under way", async ({ page }) => {
  await page.addInitScript(() => {
    const count = (change: number) => (window.name = String(Number(window.name) + change));
    const request = async () => (count(1), { release: () => count(-1) });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const locks = () => page.evaluate(() => Number(window.name));
  await start(page, "PJS");
  await expect.poll(locks).toBe(1);
  await page.keyboard.type("x".repeat(12));
  await expect.poll(locks).toBe(0);
  await button(page, "Next game").click();
  await expect.poll(locks).toBe(1);
  await goTo(page, "Records");
  await expect.poll(locks).toBe(0);
});

test("a wake lock that needs a gesture is asked for again at the next ball", async ({ page }) => {
  await start(page, "PJS");
  await page.addInitScript(() => {
    let isTouched = false;
    addEventListener("pointerup", () => (isTouched = true));
    const request = async () => {
      window.name += isTouched ? "granted " : "refused ";
      return isTouched ? { release() {} } : Promise.reject(new DOMException("", "NotAllowedError"));
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await page.reload();
  const answers = () => page.evaluate(() => window.name);
  await expect.poll(answers).toBe("refused ");
  await button(page, "7").tap();
  await button(page, "2").tap();
  await expect(frame(page, "PJS", 1)).toHaveAttribute("data-score", "9");
  expect(await answers()).toBe("refused granted ");
});

test("a card goes to the share sheet as a link and as a picture", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => void (window.name = data?.text ?? data?.files?.[0].type ?? "");
  });
  await start(page, "PJS");
  await page.keyboard.type("x".repeat(12));
  await expect(result(page)).toContainText("A perfect game!");
  await button(page, "Share the card").tap();
  await button(page, "Share a link").tap();
  await expect.poll(() => page.evaluate(() => window.name)).toContain("#/bowling/card/");
  await button(page, "Share a picture").tap();
  await expect.poll(() => page.evaluate(() => window.name)).toBe("image/png");
});
