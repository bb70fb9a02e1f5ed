// The other tests run in Chromium. These take the same paths in the other two engines.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test as base } from "@playwright/test";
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
    capabilities: (downloads: string) => ({
      "moz:firefoxOptions": {
        args: ["-headless"],
        binary: debianFirefox,
        prefs: { "intl.accept_languages": "en", "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    }),
    downloaded: (_: Driver, folder: string) =>
      readdirSync(folder)
        .map((file) => readFileSync(join(folder, file)))
        .join(),
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    needs: [["WebKitWebDriver"], ["xvfb-run"]],
    capabilities: () => ({}),
    // Its test browser saves no download, so this is the file that the page handed to it.
    downloaded: (driver: Driver) => driver.run("return window.handedOver?.text() ?? ''"),
  },
};

const id = (name: string) => `[data-testid=${name}]`;
const cell = (row: number, col: number) => `[role=gridcell][data-row="${row}"][data-col="${col}"]`;
const button = (name: string) => `//button[normalize-space()='${name}' or @aria-label='${name}']`;
const saying = (words: string) => `//main//*[contains(text(), '${words}')]`;

for (const [name, { command, needs, capabilities, downloaded }] of Object.entries(BROWSERS)) {
  const test = base.extend<{ driver: Driver; downloads: string }>({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    downloads: ({}, use, info) => {
      mkdirSync(info.outputPath("downloads"));
      return use(info.outputPath("downloads"));
    },
    driver: async ({ downloads }, use, info) => {
      info.skip(!needs.every((names) => findProgram(...names)), `${name} or its driver is not installed`);
      info.slow();
      const driver = await Driver.start(command, 20_000 + (process.pid % 10_000), capabilities(downloads));
      await use(driver);
      await driver.quit();
    },
  });

  test(`${name} plays all three games and gets a hint`, async ({ driver }) => {
    await driver.visit(boardLink(WALL));
    await driver.click(cell(0, 0));
    await driver.find("[role=grid][data-status=playing]");
    await driver.click(button("Hint"));
    await driver.find(saying("safe"));
    for (const row of [0, 1, 2]) await driver.click(cell(row, 5));
    await driver.find(id("result-card"));

    await driver.visit("#/baseball");
    await crack(async (code, index) => {
      await driver.type(id("guess"), code + ENTER);
      const turn = `(//*[@data-testid='turn'])[${index + 1}]`;
      return `${await driver.attribute(turn, "data-strikes")},${await driver.attribute(turn, "data-balls")}`;
    });
    await driver.find(id("won"));

    await driver.visit("#/bowling");
    await driver.type(id("player-name"), `PJS${ENTER}`);
    await driver.click(id("start"));
    await driver.find("[data-player=PJS]");
    await driver.press(`${"9/".repeat(10)}9`);
    await expect.poll(() => driver.attribute("[data-player=PJS][data-frame='10']", "data-score")).toBe("190");

    const shown = {
      "#/": `${id("today")} a`,
      "#/learn/minesweeper/puzzles": `${id("exercise")} [role=gridcell]`,
      "#/learn/baseball/puzzles": id("turn"),
      "#/review/insights": "#stage input[type=radio]",
      "#/baseball/review": id("verdict"),
      "#/bowling/practice": "#stage h2",
      "#/bowling/club": "#stage button",
      "#/records/bowling": id("past-game"),
    };
    for (const [route, selector] of Object.entries(shown)) {
      await driver.visit(route);
      await driver.find(selector);
    }
  });

  test(`${name} picks files, copies a link and saves a backup`, async ({ driver, downloads }, info) => {
    await driver.visit("#/settings");
    await driver.type("input[type=file]", resolve("crates/records/tests/releases/0.1.0.json"));
    await driver.find(saying("Restored"));

    writeFileSync(info.outputPath("position.txt"), "1 1 #\n# # #\n");
    await driver.visit("#/review/board");
    await driver.type("input[type=file]", info.outputPath("position.txt"));
    await driver.find(`${cell(0, 1)}[data-state=open]`);

    await driver.visit("#/learn/minesweeper/puzzles");
    await driver.find(`${id("exercise")} [role=gridcell]`);
    await driver.click("//button[contains(@aria-label, 'this puzzle')]");
    await driver.find("#toast:not(:empty)");
    await driver.visit("#/qna");
    await driver.paste("input[type=search]");
    await expect.poll(() => driver.value("input[type=search]")).toContain("#/learn/minesweeper/puzzles?puzzle=");

    await driver.visit("#/settings");
    await driver.run("const link = URL.createObjectURL; URL.createObjectURL = (it) => link((window.handedOver = it))");
    await driver.click(button("Save a backup"));
    await expect.poll(() => downloaded(driver, downloads)).toContain("oraksil.shelf.minesweeper-replay");
  });
}
