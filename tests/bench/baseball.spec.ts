import { open, test } from "../support/app";
import { codes, score } from "../support/baseball";
import { varint } from "../support/results";
import { report, stopwatch } from "../support/timing";

const GAMES = 10;
const TURNS = 3;

type Host = { oraksil: { asset(name: string): string }; answer(job: string, request: Uint8Array): unknown };

/** Fixed random positions with the digits 0-9, as postcard writes `Clues`. */
function* positions(length: number): Generator<number[]> {
  const all = codes(length, "0123456789");
  let state = 20270102;
  const choose = () => all[(state = (state * 48271) % 2147483647) % all.length];
  for (let game = 0; game < GAMES; game++) {
    const [secret, turns] = [choose(), [] as number[][]];
    while (turns.length < TURNS) {
      const guess = choose();
      turns.push([...varint(Number(`1${guess}`)), ...score(guess, secret)]);
      yield [4 * length + 2, turns.length, ...turns.flat()];
    }
  }
}

test("number baseball advice in wasm", async ({ page }) => {
  await open(page, "#/baseball");
  // The worker's program runs in the page itself, whose CPU time can be read.
  await page.evaluate(async () => {
    Object.assign(self, { answerJobsWith: (answer: unknown) => Object.assign(self, { answer }) });
    await (await import((self as unknown as Host).oraksil.asset("baseball-worker.js"))).default();
  });
  const advise = (clues: number[]) => {
    if (!(self as unknown as Host).answer("Advise", Uint8Array.from(clues))) throw new Error("no advice");
  };
  const time = await stopwatch(page);
  for (const length of [5, 4, 3]) {
    const times = [];
    for (const clues of positions(length)) times.push(await time(() => page.evaluate(advise, clues)));
    report(`Advice for ${length} of 0-9, ${times.length} positions`, times);
  }
});

test("a number baseball guess", async ({ page }) => {
  await open(page, "#/baseball/challenge/a01bf176d284");
  const [time, times] = [await stopwatch(page), [] as number[]];
  for (const guess of codes(3, "123456").slice(0, 50)) {
    await page.getByTestId("guess").fill(guess);
    times.push(await time(() => page.keyboard.press("Enter")));
  }
  report(`A guess, saved and drawn, in a game of ${times.length}`, times);
});
