import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/support/programs";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/setup.ts",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  // A test that passes only when repeated is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: "list",
  workers: 1,
  use: {
    locale: "en-US",
    timezoneId: "Asia/Seoul",
    viewport: { width: 1366, height: 768 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // Without a browser on PATH, Playwright uses its own.
    launchOptions: {
      executablePath: findProgram("chromium", "google-chrome"),
      // Chromium would otherwise draw parts of a toolbar that nobody sees, which doubles the cost of opening a page.
      args: [
        "--disable-features=InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,PreloadTopChromeWebUI",
      ],
    },
  },
  projects: [
    { name: "test", testIgnore: "bench/**" },
    { name: "bench", testDir: "tests/bench", timeout: 600_000 },
  ],
});
