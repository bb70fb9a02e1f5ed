import { existsSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crack } from "../support/games";
import { boardLink, WALL } from "../support/minesweeper";
import { findProgram } from "../support/programs";
import { Driver, ENTER } from "../support/webdriver";

// Debian's `firefox` on PATH is a script, which geckodriver refuses.
const debianFirefox = ["/usr/lib/firefox-esr/firefox-esr"].find(existsSync);
const BROWSERS = {
  Firefox: {
    command: ["geckodriver"],
    needs: [["geckodriver"], ["firefox-esr", "firefox"]],
    capabilities: {
      "moz:firefoxOptions": { args: ["-headless"], binary: debianFirefox, prefs: { "intl.accept_languages": "en" } },
    },
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    needs: [["WebKitWebDriver"], ["xvfb-run"]],
    capabilities: {},
  },
};

for (const [name, { command, needs, capabilities }] of Object.entries(BROWSERS)) {
  test(`${name} plays all three games and gets a hint`, async () => {
    test.skip(!needs.every((names) => findProgram(...names)), `${name} or its driver is not installed`);
    test.slow();
    const browser = await Driver.start(command, 20_000 + (process.pid % 10_000), capabilities);
    const visit = (route: string) => browser.visit(process.env.ORAKSIL_ADDRESS + route);
    const cell = (row: number, col: number) => `[role=gridcell][data-row="${row}"][data-col="${col}"]`;
    try {
      await visit(boardLink(WALL));
      await browser.click(cell(0, 0));
      await browser.find("[role=grid][data-status=playing]");
      await browser.click("//button[normalize-space()='Hint' or @aria-label='Hint']");
      await browser.find("//*[@id='stage']//*[contains(text(), 'safe')]");
      for (const row of [0, 1, 2]) await browser.click(cell(row, 5));
      await browser.find("[role=grid][data-status=won]");

      await visit("#/baseball");
      await crack(async (code, index) => {
        await browser.type("[data-testid=guess]", code + ENTER);
        const turn = `(//*[@data-testid='turn'])[${index + 1}]`;
        return `${await browser.attribute(turn, "data-strikes")},${await browser.attribute(turn, "data-balls")}`;
      });
      await browser.find("[data-testid=won]");

      await visit("#/bowling");
      await browser.type("[data-testid=player-name]", `PJS${ENTER}`);
      await browser.click("[data-testid=start]");
      await browser.find("[data-player=PJS]");
      await browser.press(`${"9/".repeat(10)}9`);
      await expect.poll(() => browser.attribute("[data-player=PJS][data-frame='10']", "data-score")).toBe("190");
    } finally {
      await browser.quit();
    }
  });
}
