import { open, test } from "../support/app";
import { button, codes, score, storeGames } from "../support/baseball";
import { findSecret } from "../support/games";
import { varint } from "../support/results";
import { go, report, stopwatch } from "../support/timing";

const GAMES = 10;
const TURNS = 3;

type Host = { oraksil: { asset(name: string): string }; answer(job: string, request: Uint8Array): unknown };

/** Fixed random positions with the digits 0-9, as postcard writes `Clues`. */
function* positions(length: number): Generator<number[]> {
  const all = codes(length, "0123456789");
  let state = 20270102;
  const choose = () => all[(state = (state * 48271) % 2147483647) % all.length];
  for (let game = 0; game < GAMES; game++) {
    const [secret, played] = [choose(), [] as number[][]];
    while (played.length < TURNS) {
      const guess = choose();
      played.push([...varint(Number(`1${guess}`)), ...score(guess, secret)]);
      yield [4 * length + 2, played.length, ...played.flat()];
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

for (const stored of [500, 5_000]) {
  test(`number baseball with ${stored} games stored`, async ({ page }) => {
    await storeGames(page, stored);
    await open(page, "#/baseball");
    const time = await stopwatch(page);
    const [reviews, dailies]: number[][] = [[], []];
    for (let game = 0; game < GAMES; game++) {
      await findSecret(page);
      reviews.push(await time(() => go(page, "#/baseball/review")));
      dailies.push(await time(() => go(page, "#/baseball/daily")));
      await go(page, "#/baseball");
      await button(page, "New game").click();
    }
    report(`${stored} games: opening Review, before the coach answers`, reviews);
    report(`${stored} games: opening Daily`, dailies);
  });
}
