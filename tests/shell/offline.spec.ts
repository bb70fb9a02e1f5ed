import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, open, test as base } from "../support/app";
import { playEveryGame, recordCounts, startBowling } from "../support/games";
import { cell, expectStatus, start, tool } from "../support/minesweeper";
import { type Host, serve, SITE } from "../support/server";

// Each test has a host of its own, to switch off or to publish to.
const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve(SITE);
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.address),
});
test.use({ serviceWorkers: "allow" });

const releaseIn = (site: string) => readdirSync(site).find((name) => name.startsWith("app-")) ?? "";

async function visitOnce(page: Page): Promise<void> {
  await page.goto("./");
  await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 60_000 });
}

/** Builds a second release: the site with one file changed, put through the build's last step again. */
function buildNextRelease(folder: string): string {
  const release = releaseIn(SITE);
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, release), join(folder, "app"));
  cpSync("public", join(folder, "app"), { recursive: true });
  rmSync(join(folder, "sw.js"));
  writeFileSync(join(folder, "index.html"), readFileSync(join(SITE, "index.html"), "utf8").replaceAll(release, "app"));
  appendFileSync(join(folder, "index.html"), '<p id="next-release"></p>');
  execFileSync("scripts/stamp", { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

test("after one visit everything works with no network, the coaches included", async ({ page, host, context }) => {
  await visitOnce(page);
  host.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();

  await playEveryGame(page);
  expect(await recordCounts(page)).toEqual([1, 1, 1]);
  await open(page, "#/baseball/review");
  await expect(page.getByText("504").first()).toBeVisible();
  await start(page, "#/minesweeper?level=expert&deal=no-guess");
  await cell(page, 8, 8).click();
  await expectStatus(page, "playing");
  await tool(page, "Hint").click();
  await expect(page.getByText(/safe/).first()).toBeVisible();
  for (const screen of ["review", "qna", "settings"]) await open(page, `#/${screen}`);
});

test("the app can be installed", async ({ page, context }) => {
  await visitOnce(page);
  const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(page.url());
  expect(manifest.icons).toHaveLength(3);
  for (const { url } of manifest.icons ?? []) expect((await page.request.get(url)).ok()).toBe(true);
});

test("a new release is offered outside the game, and never mixed with the old", async ({ page, host }, info) => {
  await visitOnce(page);
  await startBowling(page);
  await page.keyboard.type("x");
  host.folder = buildNextRelease(info.outputPath("site"));
  const used = () =>
    page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").map(({ name }) => /app-\d+/.exec(name)?.[0])),
    ]);

  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(page.locator("#update")).toHaveJSProperty("hidden", false, { timeout: 60_000 });
  await expect(page.locator("#update")).toBeHidden();
  await page.reload();
  await open(page, "#/qna");
  expect((await used()).filter(Boolean)).toEqual([releaseIn(SITE)]);

  await page.getByRole("link", { name: "Oraksil" }).click();
  await page.getByRole("button", { name: "Update" }).click();
  await expect(page.locator("#next-release")).toBeAttached();
  await open(page, "#/bowling");
  await expect(page.locator("[data-player=PJS][data-frame='1']")).toHaveAttribute("data-marks", "X");
  expect((await used()).filter(Boolean)).toEqual([releaseIn(host.folder)]);
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining(releaseIn(host.folder))]);
});

test("a download that is cut off is taken up again", async ({ page, host }) => {
  const asked: string[] = [];
  host.refuses = (path) => asked.push(path) > 0 && path.endsWith("/study_bg.wasm");
  await page.goto("./");
  await expect.poll(() => asked.join(), { timeout: 60_000 }).toContain("study_bg.wasm");
  await expect(page.getByText("Ready to play offline")).toBeHidden();
  host.refuses = () => false;
  await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 60_000 });
});

test("after an update with two tabs open, the old release goes with its last tab", async ({
  page,
  host,
  context,
}, info) => {
  await visitOnce(page);
  const other = await context.newPage();
  await visitOnce(other);
  host.folder = buildNextRelease(info.outputPath("site"));
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await page.getByRole("button", { name: "Update" }).click({ timeout: 60_000 });
  await expect(page.locator("#next-release")).toBeAttached();
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).pending?.length)).toBe(1);

  await open(other, "#/settings");
  await other.close();
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining(releaseIn(host.folder))]);
});
