//! Number baseball: the exact search beside mmstrat's recorded times, the books beside a max-entropy player, and the
//! time that advice takes.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use cpu_time::ProcessTime;
use oraksil_baseball::{Code, Game, Rules, Zero};
use oraksil_baseball_coach::{Breadth, Effort, advise, book, book_breadth, plan, review};
use rand::SeedableRng;
use rand_pcg::Pcg64;

/// CPU seconds by the number of secrets, recorded on the machine that docs/performance.md describes.
const MMSTRAT: [(usize, f64); 2] = [(3024, 3.5), (5040, 118.0)];
const GAMES: usize = 20;
const TURNS: usize = 4;

fn main() {
    println!("Exact search, one thread");
    for rules in Rules::unlimited().filter(|&rules| book_breadth(rules) == Breadth::All) {
        let (strategies, seconds) = timed(|| plan(rules, Breadth::All, NonZeroUsize::MIN, |_| {}));
        let peer = MMSTRAT.iter().find(|(secrets, _)| *secrets == rules.code_count());
        let peer = peer.map(|(_, peer)| format!(", mmstrat {peer} s (recorded), {:.1} times ours", peer / seconds));
        println!("  {}: total {} in {seconds:.3} s{}", name(rules), strategies[0].total(), peer.unwrap_or_default());
    }

    println!("Total guesses over all secrets");
    for rules in Rules::unlimited() {
        let codes = rules.codes();
        let baseline = total_with(&codes, &codes, codes[0]);
        println!("  {}: book {}, max entropy {baseline}", name(rules), book(rules).total());
    }

    println!("The page's effort, after each of {TURNS} random guesses in {GAMES} games");
    Rules::unlimited().for_each(time_advice);
    println!("The same, within seven innings and three outs");
    let limited = |rules: Rules| rules.with_three_outs(true).with_innings(Some(7)).expect("seven is a valid limit");
    Rules::unlimited().map(limited).for_each(time_advice);
}

fn time_advice(rules: Rules) {
    let mut rng = Pcg64::seed_from_u64(1);
    let (mut advice_times, mut review_times, mut exact) = (Vec::new(), Vec::new(), 0);
    for _ in 0..GAMES {
        let mut game = Game::random(rules, &mut rng);
        while game.tries() < TURNS && game.guess(rules.random_code(&mut rng)).is_ok() {
            let (advice, seconds) = timed(|| advise(&game.clues(), Effort::QUICK));
            exact += usize::from(advice.is_ok_and(|advice| advice.best.exact));
            advice_times.push(seconds);
        }
        review_times.push(timed(|| review(&game, Effort::QUICK)).1);
    }
    let positions = advice_times.len();
    let (advice, review) = (spread(advice_times), spread(review_times));
    println!("  {}: advice {advice}, {exact} of {positions} exact; review {review}", name(rules));
}

/// The total of a player who, after `guess`, always takes the guess whose score is least predictable. Ties go to a
/// possible secret, and then to the lowest code.
fn total_with(codes: &[Code], secrets: &[Code], guess: Code) -> usize {
    let mut parts = BTreeMap::<_, Vec<Code>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(guess.score(secret)).or_default().push(secret);
    }
    secrets.len() + parts.values().map(|part| total_with(codes, part, most_informative(codes, part))).sum::<usize>()
}

fn most_informative(codes: &[Code], secrets: &[Code]) -> Code {
    if secrets.len() <= 2 {
        return secrets[0];
    }
    // Whole numbers, so that equal splits tie exactly.
    let n_ln_n: Vec<u64> = (0..=secrets.len()).map(|n| (1e9 * n as f64 * (n.max(1) as f64).ln()) as u64).collect();
    let predictability = |guess: Code| {
        let mut counts = [[0; Rules::MAX_LENGTH + 1]; Rules::MAX_LENGTH + 1];
        for score in secrets.iter().map(|&secret| guess.score(secret)) {
            counts[score.strikes()][score.balls()] += 1;
        }
        (counts.as_flattened().iter().map(|&count| n_ln_n[count]).sum::<u64>(), counts[guess.length()][0] == 0)
    };
    codes.iter().copied().min_by_key(|&guess| predictability(guess)).expect("there are codes")
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64())
}

fn spread(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    format!("median {:.1} ms, slowest {:.0} ms", 1e3 * seconds[seconds.len() / 2], 1e3 * seconds[seconds.len() - 1])
}

fn name(rules: Rules) -> String {
    let note = if rules.zero() == Zero::NotFirst { ", no leading zero" } else { "" };
    format!("{} of {}-9{note}", rules.length(), rules.digits().start())
}
