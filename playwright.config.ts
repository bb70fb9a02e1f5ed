import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The system's Chromium. Without one, Playwright uses its own. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/setup.ts",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  workers: 1,
  use: {
    locale: "en-US",
    timezoneId: "Asia/Seoul",
    viewport: { width: 1366, height: 768 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
  projects: [
    { name: "test", testIgnore: "bench/**" },
    { name: "bench", testDir: "tests/bench", timeout: 600_000 },
  ],
});
