import type { Page } from "@playwright/test";
import { PHONE, test } from "../support/app";
import { Fingers, boardLink, cell, centre, drawn, expectStatus, grid, start } from "../support/minesweeper";
import { painted } from "../support/timing";
import { elapsed, events, named, type Slice, traced, untilShown, work } from "../support/trace";

/** For each input of these types, the tasks from its own to the next frame's. */
function inputsToPaint(slices: Slice[], types: string[]): Slice[][] {
  return events(slices, types).map((input, index, inputs) => untilShown(slices, [input], inputs[index + 1]?.ts));
}

function report(what: string, millis: number[], percentile: number, target: number): void {
  const sorted = [...millis].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil((share / 100) * sorted.length) - 1].toFixed(1);
  console.log(
    `${what}: median ${at(50)} ms, p${percentile} ${at(percentile)} ms of ${millis.length} (target ${target})`,
  );
}

/** Starts a game, and lets the worker load. */
async function settled(page: Page, link: string): Promise<void> {
  await start(page, link);
  await page.waitForTimeout(2500);
}

function expertBoard(seed: number): string[] {
  const mines = new Set<number>();
  while (mines.size < 99) mines.add((seed = (seed * 48271) % 2147483647) % 480);
  return drawn(30, 16, (row, col) => mines.has(row * 30 + col));
}

test("expert, from input to paint", async ({ page }) => {
  await settled(page, "#/minesweeper?level=expert");
  const samples: number[] = [];
  for (const seed of [11, 22]) {
    const rows = expertBoard(seed);
    await start(page, boardLink(rows));
    const slices = await traced(page, async () => {
      for (let index = 0; index < 480; index++) {
        const [row, col] = [Math.floor(index / 30), index % 30];
        const at = await cell(page, row, col).evaluate(
          (cell) => cell.dataset.state === "closed" && cell.getBoundingClientRect(),
        );
        if (!at) continue;
        const button = rows[row][col] === "*" ? "right" : "left";
        await page.mouse.move(at.x + 9, at.y + 9);
        for (const half of ["down", "up"] as const) {
          await page.mouse[half]({ button });
          await painted(page);
        }
      }
      await page.keyboard.press("F2");
    });
    samples.push(...inputsToPaint(slices, ["mousedown", "mouseup", "keydown"]).map(work));
  }
  report("Expert, main-thread work from a press or release to its paint", samples, 99, 8);
  report("  the same, at worst", samples, 100, 16.7);
});

test("expert, quick losses", async ({ page }) => {
  await settled(page, "#/minesweeper?level=expert&deal=opening");
  const slices = await traced(page, async () => {
    for (let click = 0; click < 150; click++) {
      if ((await grid(page).getAttribute("data-status")) === "lost") await page.keyboard.press("F2");
      await painted(page);
      const { x, y } = await centre(page, (click * 5) % 16, (click * 11) % 30);
      await page.mouse.click(x, y);
      await painted(page);
    }
  });
  report("Expert, only openings, losses and restarts", inputsToPaint(slices, ["mouseup", "keydown"]).map(work), 99, 8);
});

test("255x255, a flood and a new game", async ({ page }) => {
  await settled(page, "#/minesweeper?size=255x255&mines=1&deal=opening");
  const { x, y } = await centre(page, 5, 5);
  const slices = await traced(page, async () => {
    for (let game = 0; game < 10; game++) {
      await page.mouse.click(x, y);
      await page.waitForTimeout(400);
      await page.keyboard.press("F2");
      await page.waitForTimeout(400);
    }
  });
  for (const [what, type] of [
    ["a click that floods it all", "mouseup"],
    ["a new game", "keydown"],
  ]) {
    const spans = inputsToPaint(slices, [type]);
    report(`255x255, ${what}, to paint`, spans.map(elapsed), 100, 100);
    report("  of which main-thread work", spans.map(work), 100, 100);
  }
});

async function reportPanning(page: Page, how: string, pan: () => Promise<void>): Promise<void> {
  await settled(page, "#/minesweeper?size=255x255&mines=5000&deal=opening");
  await cell(page, 5, 5).click();
  const slices = await traced(page, pan);
  const commits = named(slices, "Commit");
  const tasks = named(slices, "RunTask");
  const frames = commits.slice(1).map((commit, index) => [commits[index].ts, commit.ts]);
  report(
    `255x255, panning by ${how}, time between frames`,
    frames.map(([from, to]) => (to - from) / 1000),
    95,
    16.7,
  );
  const works = frames.map(([from, to]) => work(tasks.filter(({ ts }) => ts > from && ts <= to)));
  report("  of which main-thread work", works, 95, 16.7);
}

test("255x255, panning by wheel", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await reportPanning(page, "wheel", async () => {
    await session.send("Input.synthesizeScrollGesture", {
      x: 600,
      y: 400,
      xDistance: -2500,
      yDistance: -2500,
      speed: 1000,
    });
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("255x255, panning by finger", async ({ page }) => {
    const fingers = await Fingers.on(page);
    await reportPanning(page, "finger", async () => {
      for (let stroke = 0; stroke < 4; stroke++) {
        await fingers.land([0, { x: 330, y: 600 }]);
        await fingers.slide({ 0: { x: -300, y: -450 } }, 30);
        await fingers.lift();
      }
    });
  });
});

test("an idle board", async ({ page }) => {
  await settled(page, "#/minesweeper?level=expert");
  for (const state of ["ready", "playing"]) {
    const slices = await traced(page, () => page.waitForTimeout(4800));
    const count = (wanted: string) => named(slices, wanted).length;
    console.log(
      `Five idle seconds, ${state}: ${count("TimerFire")} timers, ${count("Commit")} frames, ${work(slices).toFixed(1)} ms of work`,
    );
    await cell(page, 8, 8).click();
    await page.waitForTimeout(500);
  }
});

test("memory over 500 games", async ({ page }) => {
  await settled(page, "#/minesweeper?size=30x16&mines=400");
  const session = await page.context().newCDPSession(page);
  for (let game = 1; game <= 600; game++) {
    for (const key of ["F2", "Enter", game % 2 ? "End" : "Home", "Enter"]) await page.keyboard.press(key);
    if (game % 500 !== 100) continue;
    await page.waitForTimeout(1000);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const wasm = await page.evaluate<number>(
      "import(oraksil.asset('minesweeper.js')).then((glue) => glue.default()).then((wasm) => wasm.memory.buffer.byteLength)",
    );
    console.log(
      `After ${game} games: ${usedSize >> 10} KiB of script heap, ${wasm >> 10} KiB of wasm memory, ${nodes} nodes, ${jsEventListeners} listeners`,
    );
  }
});

/** The milliseconds from the event that `act` makes to the frame in which `selector` first matches. */
async function latency(page: Page, type: string, selector: string, act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle(
    ([type, selector]) => ({
      done: new Promise<number>((done) => {
        const wait = ({ timeStamp }: Event) => {
          const look = () =>
            document.querySelector(selector)
              ? setTimeout(() => done(performance.now() - timeStamp))
              : requestAnimationFrame(look);
          requestAnimationFrame(look);
        };
        addEventListener(type, wait, { once: true, capture: true });
      }),
    }),
    [type, selector],
  );
  await act();
  return watch.evaluate(({ done }) => done);
}

for (const game of [
  "level=expert&deal=no-guess",
  "level=expert&needs=pairs",
  "level=expert&needs=count",
  "level=evil",
]) {
  test(`a first click, dealt by the worker: ${game}`, async ({ page }) => {
    await settled(page, `#/minesweeper?${game}`);
    const deals = [];
    for (let deal = 0; deal < 100; deal++) {
      const { x, y } = await centre(page, deal % 16, (deal * 7) % 30);
      deals.push(await latency(page, "mouseup", "[data-status=playing]", () => page.mouse.click(x, y)));
      await page.keyboard.press("F2");
      await painted(page);
    }
    report(`${game}, the first click, to paint`, deals, 95, 50);
  });
}

test("the coach, through the worker", async ({ page }) => {
  await settled(page, "#/minesweeper?level=expert&deal=opening");
  const hints = [];
  while (hints.length < 300) {
    if ((await grid(page).getAttribute("data-status")) !== "playing") {
      await page.keyboard.press("F2");
      await cell(page, 3, 3).click();
      await expectStatus(page, "playing");
    }
    hints.push(await latency(page, "keydown", ".hint:not(.empty-note)", () => page.keyboard.press("h")));
    while (await page.getByRole("button", { name: "More", exact: true }).isVisible()) await page.keyboard.press("h");
    await page.keyboard.press("Enter");
    await painted(page);
  }
  report("Expert, a hint, to paint", hints, 95, 50);
});
