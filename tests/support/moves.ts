// The cost of a move: the main thread's processor time, from the task that takes a real input event to the end of the
// frame that shows it. Script, saving, style, layout and paint all count, and so does any other task in between.
import type { Locator, Page } from "@playwright/test";
import { Fingers } from "./minesweeper";
import { painted, report } from "./timing";
import { events, named, traced, untilShown, work } from "./trace";

const INPUTS = ["pointerdown", "touchstart", "pointerup", "touchend", "click", "keydown", "keypress", "input"];
/** Long enough for the frame to start before the benchmark asks about it, which would count as the page's work. */
const FRAME_MS = 40;
const MARK = "move";

/** What to report a move under. A function is asked once the move has been made. */
type Name = string | (() => Promise<string>);

export type Player = {
  /** The move is the lifting of the finger. Its landing has a frame and a figure of its own. */
  tap(target: Locator, name: Name): Promise<void>;
  key(key: string, name: Name): Promise<void>;
};

/** Reports the moves that `play` makes through its player, each name's after `title`. Anything else it does is not timed. */
export async function timeMoves(page: Page, title: string, play: (player: Player) => Promise<void>): Promise<void> {
  const [fingers, names] = [await Fingers.on(page), [] as string[]];
  const mark = () => page.evaluate((mark) => console.timeStamp(mark), MARK);
  const time = async (name: Name, input: () => Promise<void>) => {
    await mark();
    await input();
    await page.waitForTimeout(FRAME_MS);
    await painted(page);
    await mark();
    names.push(typeof name === "string" ? name : await name());
  };
  const tap = async (target: Locator, name: Name) => {
    const { x, y, width, height } = await target.evaluate((element) => element.getBoundingClientRect().toJSON());
    await time("a finger landing", () => fingers.land([0, { x: x + width / 2, y: y + height / 2 }]));
    await time(name, () => fingers.lift());
  };
  const slices = await traced(page, () =>
    play({ tap, key: (key, name) => time(name, () => page.keyboard.press(key)) }),
  );

  const marks = named(slices, "TimeStamp").filter(({ args }) => args.data?.message === MARK);
  const [inputs, times] = [events(slices, INPUTS), new Map<string, number[]>()];
  names.forEach((name, index) => {
    const [from, to] = [marks[2 * index].ts, marks[2 * index + 1].ts];
    const own = inputs.filter(({ ts }) => ts > from && ts < to);
    if (own.length === 0) throw new Error(`No input reached the page for ${name}`);
    times.set(name, [...(times.get(name) ?? []), work(untilShown(slices, own, to))]);
  });
  for (const [name, all] of times) report(`${title}: ${name}, ${all.length} times`, all);
}
