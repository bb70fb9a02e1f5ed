import { confirm, expect, expectAccessible, KOREAN, open, PHONE, test } from "../support/app";
import { addPlayers, alert, button, enterWhole, expectFrames, frame, goTo, result, start } from "../support/bowling";

test("two players bowl to the end by keyboard, and the game is kept", async ({ page }) => {
  await start(page, "pjs", "KYJ");
  await page.keyboard.type("x9-7/9-9");
  await expectFrames(page, "PJS", ["X", "7|/", "9"], [20, 39]);
  await page.reload();
  await expectFrames(page, "KYJ", ["9|-", "9|-"], [9, 18]);
  await expectAccessible(page);

  await page.keyboard.type("-9-" + "9-".repeat(12) + "x7/");
  await expect(frame(page, "PJS", 10)).toHaveAttribute("data-marks", "X|7|/");
  await expect(page.getByTestId("need")).toHaveText("To clinch the win: out of reach");
  await page.keyboard.type("-/x");
  await expect(frame(page, "KYJ", 10)).toHaveAttribute("data-marks", "-|/|X");
  await expect(result(page)).toHaveText("PJS wins with 122!");

  await page.keyboard.press("Backspace");
  await page.keyboard.type("1");
  await open(page, "#/records/bowling");
  await expect(page.getByTestId("bowling-history").locator("tbody tr")).toHaveText(["PJS122122", "KYJ9292"]);
  await expect(page.getByTestId("averages").locator("tbody tr")).toHaveText(["PJS1122.0122", "KYJ192.092"]);
  await expectAccessible(page);
});

test("bad names and impossible balls are refused with the reason", async ({ page }) => {
  await open(page, "#/bowling");
  await page.getByTestId("start").click();
  await expect(alert(page)).toHaveText("Enter a bowler’s name.");
  await addPlayers(page, "PJS", "pjs");
  await expect(alert(page)).toHaveText("PJS is already playing.");
  await addPlayers(page, ..."ABCDEFGHIJKL".split("").map((letter) => `AA${letter}`));
  await expect(alert(page)).toHaveText("1 to 12 players can bowl.");
  await page.getByTestId("player-name").clear();
  await page.getByTestId("start").click();

  await page.keyboard.type("/");
  await expect(alert(page)).toContainText("A first ball cannot be a spare.");
  await page.keyboard.type("74");
  await expect(alert(page)).toHaveText("There are only 3 pins standing.");
  await expect(page.locator(".keypad button:enabled")).toHaveText(["1", "2", "3", "-", "F", "/"]);
  await expectFrames(page, "PJS", ["7"], []);
});

test("a name in any script is shown, and its board name is proposed and checked", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/bowling");
  await addPlayers(page, "김철수", "Mike");
  await expect(page.getByLabel("김철수, Board name")).toHaveValue("KCS");
  await page.getByLabel("Mike, Board name").fill("MIKE");
  await page.getByTestId("start").click();
  await expect(alert(page)).toContainText("exactly three English letters");
  await page.getByLabel("Mike, Board name").fill("mjk");
  await page.getByTestId("start").click();
  await page.keyboard.type("72x");
  await frame(page, "KCS", 1).click();
  await page.keyboard.type("81");
  await expectFrames(page, "KCS", ["8|1"], [9]);
  await expectFrames(page, "MJK", ["X"], []);

  await button(page, "Share the card").click();
  await button(page, "Share a link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByText("A shared card.")).toBeVisible();
  await expect(page.locator(".line .name")).toHaveText(["김철수", "Mike"]);
});

test("a handicap set on the card stays, and a blind starts from the average", async ({ page }) => {
  await start(page, "PJS");
  await page.locator(".card-title button").click();
  await page.getByLabel("Handicap", { exact: true }).fill("20");
  await button(page, "Save").click();
  await enterWhole(page, "PJS", "Total", "180");
  await button(page, "Next game").click();
  await expect(page.locator(".card-title")).toContainText("Game 2");
  await expect(page.getByTestId("total")).toHaveText("20");
  await button(page, "PJS").click();
  await page.getByRole("radio", { name: "Blind" }).check();
  await expect(page.getByRole("textbox", { name: "Blind" })).toHaveValue("170");
});

test("two bowlers stand side by side, and one game can be deleted", async ({ page }) => {
  await start(page, "PJS", "KYJ");
  await enterWhole(page, "PJS", "Marks", "9/ ".repeat(9) + "9/9");
  await enterWhole(page, "KYJ", "Total", "150");
  await goTo(page, "Review");
  await page.getByText("more filters").click();
  await page.getByLabel("Compare with").selectOption({ label: "KYJ" });
  await expect(page.getByTestId("comparison")).toContainText("Average190.0150.0");
  await expect(page.getByTestId("comparison")).toContainText("Single pins100%Opens0%Clean games1/1");
  await expectAccessible(page);
  await goTo(page, "Records");
  await page.getByRole("link", { name: "190" }).click();
  await expect(frame(page, "PJS", 1)).toBeVisible();
  await button(page, "Delete").click();
  await confirm(page);
  await expect(page.getByText("No bowling games yet.")).toBeVisible();
});

test("a correction keeps later frames, and asks for the ball that it lacks", async ({ page }) => {
  await start(page, "PJS");
  await page.keyboard.type("81xfx9-");
  await expectFrames(page, "PJS", ["8|1", "X", "F|/", "9|-"], [9, 29, 48, 57]);
  await frame(page, "PJS", 2).click();
  await button(page, "6").click();
  await expect(page.getByText("Enter the missing ball")).toBeVisible();
  await expectFrames(page, "PJS", ["8|1", "6", "F|/", "9|-"], [9]);
  await button(page, "2").click();
  await frame(page, "PJS", 1).click();
  await button(page, "Ball 2: 1").click();
  await button(page, "/").click();
  await expectFrames(page, "PJS", ["8|/", "6|2", "F|/", "9|-"], [16, 24, 43, 52]);
  await button(page, "Undo").click();
  await expect(frame(page, "PJS", 1)).toHaveAttribute("data-marks", "8|1");
});

test("the last frames say what reaches a target, and equal scores tie", async ({ page }) => {
  await start(page, "PJS", "KYJ");
  await enterWhole(page, "KYJ", "Total", "98");
  await enterWhole(page, "PJS", "Marks", "9- 74");
  await expect(alert(page)).toHaveText("Frame 2: There are only 3 pins standing.");
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Marks" }).fill("9- ".repeat(9));
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("highest")).toHaveText(["max 111", ""]);
  await page.locator(".card-title button").click();
  await page.getByLabel("Target score").fill("111");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("need")).toHaveText([
    "To clinch the win: a strike, then 8; or a spare, then 8",
    "To reach 111: 3 strikes",
  ]);
  await page.keyboard.type("x7-");
  await expect(result(page)).toHaveText("A tie at 98: PJS, KYJ");
});

test("a league night has teams, a blind and handicaps that hold all evening", async ({ page }) => {
  await open(page, "#/bowling");
  await addPlayers(page, "AAA", "BBB", "CCC");
  await page.getByText("League, teams and scoring").click();
  await page.getByRole("radio", { name: "League" }).check();
  await page.getByLabel("Name of the league").fill("Tuesday");
  await page.getByLabel("Basis").fill("200");
  await page.getByLabel("Percent").fill("80");
  const [a, b, c] = ["AAA", "BBB", "CCC"].map((name) => page.getByRole("group", { name }));
  await a.getByLabel("Team").fill("Red");
  await a.getByLabel("Starting average").fill("151");
  await b.getByLabel("Team").fill("Red");
  await b.getByLabel("Starting average").fill("180");
  await b.getByLabel("Absent").check();
  await c.getByLabel("Fixed handicap").fill("5");
  await expect(a).toContainText("average 151 · handicap 39");
  await expectAccessible(page);
  await page.getByTestId("start").click();

  await enterWhole(page, "AAA", "Total", "171");
  await enterWhole(page, "CCC", "Marks", "200");
  await expect(page.getByTestId("total")).toHaveText(["210", "186", "205"]);
  await expect(result(page)).toHaveText("Red wins with 396!");
  await button(page, "Next game").click();
  await expect(page.getByTestId("total")).toHaveText(["39", "186", "5"]);
  await expect(page.locator(".notes").first()).toContainText("earlier 171 · series 171");
  await enterWhole(page, "AAA", "Total", "200");
  await enterWhole(page, "CCC", "Total", "100");

  await goTo(page, "Review");
  await expect(page.locator(".stats")).toContainText("Average185.5Games2High game200High series (2 games)371");
  await page.getByRole("combobox", { name: "Period" }).selectOption({ label: "Between dates" });
  await page.getByLabel("From", { exact: true }).fill("2999-01-01");
  await expect(page.getByText("No finished game fits")).toBeVisible();
  await page.getByLabel("From", { exact: true }).fill("2001-01-01");
  await expect(page.locator(".stats")).toContainText("Games2");
  await page.getByRole("combobox", { name: "Bowler" }).selectOption({ label: "BBB" });
  await expect(page.getByText("No finished game fits")).toBeVisible();

  await goTo(page, "Play");
  await button(page, "New game").click();
  await button(page, "Same as last time").click();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("total")).toHaveText(["39", "16", "5"]);
});

test("a Baker team bowls no-tap in turn, and stays out of traditional averages", async ({ page }) => {
  await open(page, "#/bowling");
  await addPlayers(page, "AAA", "BBB");
  await page.getByText("League, teams and scoring").click();
  await page.getByLabel("Baker").check();
  await page.getByRole("combobox", { name: "Scoring" }).selectOption({ label: "Nine-pin no-tap" });
  await page.getByTestId("start").click();
  await page.keyboard.type("9");
  await expect(page.locator(".prompt")).toContainText("BBB Frame 2");
  await page.keyboard.type("9".repeat(11));
  await expect(frame(page, "BKR", 10)).toHaveAttribute("data-score", "300");
  await goTo(page, "Review");
  await expect(page.locator(".stats")).toContainText("Average300.0");
  await page.getByText("More filters").click();
  await page.getByRole("combobox", { name: "Scoring" }).selectOption({ label: "Traditional" });
  await expect(page.getByText("No finished game fits")).toBeVisible();
});

test("an abandoned game is kept as unfinished, and can be finished from the history", async ({ page }) => {
  await start(page, "PJS");
  await page.keyboard.type("x".repeat(11));
  await button(page, "New game").click();
  await confirm(page);
  await goTo(page, "Records");
  await page.getByRole("link", { name: /Unfinished/ }).click();
  await button(page, "X").click();
  await goTo(page, "Play");
  await page.getByRole("link", { name: "Bowlers" }).click();
  await button(page, "Edit PJS").click();
  await page.getByLabel("Name", { exact: true }).fill("<b>박</b>");
  await button(page, "Save").click();
  await expectAccessible(page);
  await button(page, "Edit <b>박</b>").click();
  await button(page, "Delete").click();
  await confirm(page);
  await expect(button(page, "Edit <b>박</b>")).toHaveCount(0);
  await goTo(page, "Records");
  await expect(page.getByTestId("bowling-history").locator("tbody tr")).toHaveText(["<b>박</b>300300"]);
});

test("two tabs on one match follow each other, and record it once", async ({ page, context }) => {
  await start(page, "PJS");
  const other = await context.newPage();
  await open(other, "#/bowling");
  await page.keyboard.type("x".repeat(11));
  await expect(frame(other, "PJS", 10)).toHaveAttribute("data-marks", "X|X");
  await other.keyboard.type("9");
  await expect(result(page)).toContainText("299");
  await open(page, "#/bowling/history");
  await expect(page.getByTestId("bowling-history").locator("td a")).toHaveText(["299"]);
});

test("handicaps typed before the event is chosen are kept", async ({ page }) => {
  await open(page, "#/bowling");
  await addPlayers(page, "PJS");
  await page.getByText("League, teams and scoring").click();
  await page.getByLabel("Fixed handicap").fill("30");
  await page.getByRole("radio", { name: "League" }).check();
  await page.getByLabel("Name of the league").fill("Friday");
  await page.getByTestId("start").click();
  await expect(page.getByTestId("total")).toHaveText("30");
});

test("a series and a period narrow the statistics together", async ({ page }) => {
  await start(page, "PJS");
  await page.keyboard.type("x".repeat(12));
  await goTo(page, "Review");
  await page.getByText("More filters").click();
  await page.getByRole("combobox", { name: "Series" }).selectOption({ index: 1 });
  await expect(page.locator(".stats")).toContainText("Games1");
  await page.getByRole("combobox", { name: "Period" }).selectOption({ label: "Between dates" });
  await page.getByLabel("From", { exact: true }).fill("2999-01-01");
  await expect(page.getByText("No finished game fits")).toBeVisible();
});

test("the next day starts a new series, without yesterday's practice handicap", async ({ page }) => {
  await open(page, "#/bowling");
  await addPlayers(page, "PJS");
  await page.getByText("League, teams and scoring").click();
  await page.getByLabel("Fixed handicap").fill("20");
  await page.getByTestId("start").click();
  await page.keyboard.type("x".repeat(12));
  await expect(page.getByTestId("total")).toHaveText("320");
  await page.clock.setFixedTime(Date.now() + 24 * 3600 * 1000);
  await page.reload();
  await button(page, "Add PJS").click();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("total")).toHaveText("0");
});

test("a card travels as a link, a picture and a printout", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await start(page, "PJS");
  await page.keyboard.type("x7/9-");
  await button(page, "Share the card").click();
  await button(page, "Share a link").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(page.getByText("A shared card.")).toBeVisible();
  await expectFrames(page, "PJS", ["X", "7|/", "9|-"], [20, 39, 48]);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Share a picture").click()]);
  const png = Buffer.concat(await (await download.createReadStream()).toArray());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1172]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible:not(.frame), nav:visible")).toHaveCount(0);
  await expect(frame(page, "PJS", 1)).toBeVisible();

  await page.goto(link.slice(0, -3));
  await expect(alert(page)).toContainText("does not hold a card");
});

test.describe("on a phone, in Korean", () => {
  test.use({ ...PHONE, ...KOREAN });

  test("the taller pad for pins does not cover the bowler's line", async ({ page }) => {
    await start(page, "AAA", "BBB", "CCC", "DDD");
    await page.keyboard.type("xxx");
    await page.getByRole("radio", { name: "핀" }).tap();
    await expect(button(page, "7번 핀")).toBeVisible();
    const covered = async () => {
      const [line, pad] = await Promise.all(
        [frame(page, "DDD", 1), page.locator(".pad")].map((it) => it.boundingBox()),
      );
      return line!.y + line!.height - pad!.y;
    };
    await expect.poll(covered).toBeLessThanOrEqual(0);
  });

  test("tapping the pins left circles splits and says what to practise", async ({ page }) => {
    const tap = async (...names: string[]) => {
      for (const name of names) await button(page, name).tap();
    };
    await start(page, "PJS");
    await page.getByRole("radio", { name: "핀" }).tap();
    await tap("7번 핀", "10번 핀", "8핀 입력");
    await expect(frame(page, "PJS", 1).locator(".split")).toHaveText("8");
    await expect(frame(page, "PJS", 1).locator(".leave")).toBeVisible();
    await expect(page.locator(".pin:enabled")).toHaveText(["7", "10"]);
    await expectAccessible(page);
    await tap("7번 핀", "1핀 입력", "10번 핀", "9핀 입력", "스페어", "스트라이크", "10번 핀", "9핀 입력", "미스");
    await expectFrames(page, "PJS", ["8|1", "9|/", "X", "9|-"], [9, 29, 48, 57]);
    await tap(...Array<string>(8).fill("스트라이크"));
    await expect(result(page)).toContainText("237점");

    await goTo(page, "배우기");
    await expect(page.getByTestId("leaves").getByRole("listitem")).toHaveText([
      /^10 게임당 12.0점 손해2번 중 1번 처리왼쪽에 서서 10번 핀/,
      /^7-10 \(스플릿\) 게임당 10.0점 손해1번 중 0번 처리/,
    ]);
    await page.setViewportSize({ width: 320, height: 640 });
    await expectAccessible(page);
  });

  test("with eight players, whoever is up stays in sight above the keypad", async ({ page }) => {
    const names = [..."ABCDEFGH"].map((letter) => `AA${letter}`);
    await start(page, ...names);
    for (const name of [...names, names[0]]) {
      await expect(frame(page, name, 1)).toBeInViewport({ ratio: 1 });
      const [line, pad] = await Promise.all([frame(page, name, 1), page.locator(".pad")].map((it) => it.boundingBox()));
      expect(line!.y + line!.height).toBeLessThanOrEqual(pad!.y + 1);
      await button(page, "X").tap();
    }
  });
});
