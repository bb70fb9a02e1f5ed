import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { asSlowPhone, SLOWDOWN } from "./slow-phone";

export { expect };

/** For `test.use`. */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const KOREAN = { locale: "ko-KR" };

/** Fails any test during which a page throws, breaks the content security policy or asks another site for anything. */
export const test = base.extend<{ faults: string[]; longTasks: number[] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, use) => use(process.env.ORAKSIL_ADDRESS),
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  longTasks: [
    async ({ context }, use) => {
      const longTasks = SLOWDOWN > 1 ? await asSlowPhone(context) : [];
      await use(longTasks);
      if (longTasks.length > 0) console.log(`  longest task: ${Math.max(...longTasks)} ms`);
    },
    { auto: true },
  ],
});

/** Opens a route such as `#/bowling`, and waits for its screen. */
export async function open(page: Page, route: string): Promise<void> {
  await page.goto(`./${route}`);
  await expect(page.locator("#stage > *").first()).toBeAttached();
}

/** Presses the button that goes ahead in the "are you sure" dialog. */
export async function confirm(page: Page): Promise<void> {
  await page.locator("#confirm [value=proceed]").click();
}

/** Checks what is on screen against WCAG 2.2 AA in every theme, and that it fits the window's width. */
export async function expectAccessible(page: Page): Promise<void> {
  const setTheme = (theme?: string) =>
    page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
  const original = await page.evaluate(() => document.documentElement.dataset.theme);
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const theme of ["light", "dark", "classic"]) {
    await setTheme(theme);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
    // A theme changes only colours.
    if (theme === "light") axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
    else axe.withRules(["color-contrast", "link-in-text-block"]);
    const found = (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
      nodes
        // Board cells may be small, since the board zooms.
        .filter(({ html }) => !(id === "target-size" && html.includes('role="gridcell"')))
        .map(({ html, failureSummary }) => `${theme}, ${id}: ${html} ${failureSummary}`),
    );
    expect(found).toEqual([]);
  }
  await setTheme(original);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, "the page scrolls sideways").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
