import { KOREAN, PHONE, confirm, expect, expectAccessible, test } from "../support/app";
import {
  Fingers,
  RING,
  WALL,
  boardLink,
  cell,
  cellSide,
  cellsIn,
  centre,
  choose,
  drawn,
  expectState,
  expectStatus,
  grid,
  start,
  tool,
} from "../support/minesweeper";

test.use(PHONE);

/** No cell floods, so a stray tap would show as exactly one open cell or a loss. */
const crowded = (width: number, height: number) =>
  boardLink(drawn(width, height, (row, col) => (row % 2) + (col % 2) === 2));

test("taps win a game, and the switch shows what a tap does", async ({ page }) => {
  await start(page, boardLink(RING));
  await expect(tool(page, "Dig")).toHaveAttribute("aria-pressed", "true");
  await cell(page, 0, 1).tap();
  await tool(page, "Flag").tap();
  await expect(tool(page, "Flag")).toHaveAttribute("aria-pressed", "true");
  await cell(page, 1, 1).tap();
  await expectState(page, 1, 1, "flag");
  for (const [row, col] of [
    [0, 1],
    [1, 0],
    [1, 2],
  ])
    await cell(page, row, col).tap();
  await expectStatus(page, "won");
});

test("a long press does the other action once, and is seen and felt", async ({ page }) => {
  await page.addInitScript(() => (navigator.vibrate = () => Boolean((document.title = "buzzed"))));
  await start(page, boardLink(RING));
  const fingers = await Fingers.on(page);
  await fingers.land([0, await centre(page, 1, 1)]);
  await expectState(page, 1, 1, "flag");
  await expect(page).toHaveTitle("buzzed");
  await page.waitForTimeout(900);
  await fingers.lift();
  await tool(page, "Flag").tap();
  await fingers.land([0, await centre(page, 0, 0)]);
  await expectState(page, 0, 0, "open");
  await fingers.lift();
  await expectState(page, 1, 1, "flag");
  expect(await page.evaluate(() => getSelection()?.toString())).toBe("");
});

test("the long press time can be set", async ({ page }) => {
  await choose(page, "minesweeper-long-press", "60000");
  await start(page, boardLink(RING));
  const fingers = await Fingers.on(page);
  await fingers.land([0, await centre(page, 0, 0)]);
  await expectState(page, 0, 0, "pressed");
  await expect(page.locator(".ring")).toBeAttached();
  await page.waitForTimeout(600);
  await fingers.lift();
  await expectState(page, 0, 0, "open");
});

test.describe("whatever the machine's pace", () => {
  test.beforeEach(({ page }) => choose(page, "minesweeper-long-press", "60000"));

  test("a finger that slides to another cell does nothing, and one that wobbles taps", async ({ page }) => {
    await start(page, boardLink(RING));
    const fingers = await Fingers.on(page);
    await fingers.land([0, await centre(page, 1, 1)]);
    await fingers.slide({ 0: { x: await cellSide(page), y: 0 } });
    await fingers.lift();
    await fingers.land([0, await centre(page, 0, 0)]);
    await fingers.slide({ 0: { x: 17, y: 5 } });
    await fingers.lift();
    await expectState(page, 0, 0, "open");
    await expect(cellsIn(page, "closed")).toHaveCount(8);
  });

  test("overlapping taps of two thumbs all count, and do not zoom", async ({ page }) => {
    await start(page, crowded(9, 9));
    const [fingers, side] = [await Fingers.on(page), await cellSide(page)];
    await fingers.land([0, await centre(page, 0, 0)]);
    for (let tap = 1; tap < 8; tap++) {
      await fingers.land([tap % 2, await centre(page, tap, (tap % 2) * 8)]);
      await fingers.slide({ [tap % 2]: { x: 3, y: 2 } }, 1);
      await fingers.lift(1 - (tap % 2));
    }
    await fingers.lift();
    await expect(cellsIn(page, "open")).toHaveCount(8);
    expect(await cellSide(page)).toBe(side);
  });

  test("a drag pans and a pinch zooms, and neither plays", async ({ page }) => {
    await start(page, crowded(255, 255));
    const fingers = await Fingers.on(page);
    await fingers.land([0, { x: 300, y: 500 }]);
    await fingers.slide({ 0: { x: -250, y: -300 } });
    await page.waitForTimeout(100);
    await expect(cell(page, 0, 0)).toHaveCount(0);

    await fingers.land([1, { x: 90, y: 200 }]);
    await fingers.slide({ 1: { x: 240, y: 0 } });
    await fingers.lift();
    await expect.poll(() => cellSide(page)).toBe(80);
    for (let pinch = 0; pinch < 3; pinch++) {
      await fingers.land([0, { x: 20, y: 350 }], [1, { x: 340, y: 350 }]);
      await fingers.slide({ 0: { x: 135, y: 0 }, 1: { x: -135, y: 0 } });
      await fingers.lift();
    }
    await expect.poll(async () => (await grid(page).boundingBox())?.width).toBeLessThanOrEqual(360);

    await page.touchscreen.tap(180, 380);
    await expect.poll(() => cellSide(page)).toBe(32);
    await expectStatus(page, "ready");
    await expect(page.getByTestId("mines-left")).toHaveText(String(127 * 127));
  });
});

test("a wide board is turned to fit, and turning the phone keeps the game", async ({ page }) => {
  await start(page, crowded(30, 16));
  const corners = async () => [await centre(page, 0, 0), await centre(page, 0, 29)];
  await cell(page, 0, 28).tap();
  await expectState(page, 0, 28, "open");
  const [first, last] = await corners();
  expect(first.x).toBe(last.x);
  await expect(grid(page)).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 740, height: 360 });
  await expect.poll(async () => new Set((await corners()).map(({ y }) => y)).size).toBe(1);
  await expect(grid(page)).toBeInViewport({ ratio: 1 });
  await expectState(page, 0, 28, "open");
  await expectStatus(page, "playing");
});

test("a slip onto the face cannot throw a game away", async ({ page }) => {
  await start(page, boardLink(WALL));
  await cell(page, 0, 0).tap();
  await cell(page, 0, 5).tap();
  await tool(page, "New game").tap();
  await tool(page, "Cancel").tap();
  await expectStatus(page, "playing");
  await tool(page, "New game").tap();
  await confirm(page);
  await expectStatus(page, "ready");
});

test.describe("in Korean, at 320 pixels", () => {
  test.use({ ...KOREAN, viewport: { width: 320, height: 568 } });

  test("a game is played to its end", async ({ page }) => {
    await start(page, boardLink(WALL));
    await cell(page, 0, 0).tap();
    await expect(page.getByTestId("spoken")).toHaveText("12칸을 열었습니다");
    await expectAccessible(page);
    await cell(page, 0, 4).tap();
    await expect(page.getByTestId("result-card")).toContainText("지뢰를 밟았습니다");
    await expect(tool(page, "다음 판")).toBeInViewport({ ratio: 1 });
  });
});
