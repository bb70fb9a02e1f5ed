//! Rates every guess against a set of secrets. The search spends most of its time here.
//!
//! Secrets are turned sideways into bit masks, 64 to a word, so that a guess is scored against a whole word at once
//! and no table of scores is needed. Guesses with the same digits share their count of strikes plus balls with each
//! secret. That much is worked out once for all their orders, and often rules them all out.

use std::array::from_fn;

use multiversion::multiversion;
use oraksil_baseball::{Code, Digit, Rules, Zero};

use crate::space::{Rating, Space};
use crate::symmetry::Symmetry;

/// One slot for each count from 0 to the longest length.
type ByCount<T> = [T; Rules::MAX_LENGTH + 1];

/// Calls `visit` with each guess whose rating beats the cutoff, apart from symmetric twins. `visit` returns the
/// cutoff from then on. The result is the work done: one for each count taken of a word.
#[multiversion(targets("x86_64+popcnt+avx2+bmi1+bmi2", "x86_64+popcnt"))]
pub(crate) fn scan(
    space: &Space,
    secrets: &[Code],
    symmetry: &Symmetry,
    cutoff: Rating,
    visit: &mut dyn FnMut(Code, Rating) -> Rating,
) -> u64 {
    match space.rules.length() {
        3 => scan_length::<3>(space, secrets, symmetry, cutoff, visit),
        4 => scan_length::<4>(space, secrets, symmetry, cutoff, visit),
        _ => scan_length::<5>(space, secrets, symmetry, cutoff, visit),
    }
}

/// The lowest rating of a guess that is itself one of the secrets, and the first such guess.
#[multiversion(targets("x86_64+popcnt"))]
pub(crate) fn best_secret(space: &Space, secrets: &[Code]) -> (Code, Rating) {
    let ideal = space.rating(secrets.len()).floor();
    let mut best = (secrets[0], space.rate(secrets, secrets[0]));
    for &guess in &secrets[1..] {
        if best.1.floor() == ideal {
            break;
        }
        let rating = space.rate(secrets, guess);
        if (rating.floor(), rating.estimate()) < (best.1.floor(), best.1.estimate()) {
            best = (guess, rating);
        }
    }
    best
}

/// Up to 64 secrets, a bit for each.
struct Word<const LENGTH: usize> {
    all: u64,
    /// By digit: the secrets that have it anywhere, and in each place.
    has: [u64; 10],
    at: [[u64; LENGTH]; 10],
    /// By how many digits they share with the set of digits being scanned.
    sharing: ByCount<u64>,
}

impl<const LENGTH: usize> Word<LENGTH> {
    #[inline(always)]
    fn new(secrets: &[Code]) -> Self {
        let mut at = [[0; LENGTH]; 10];
        for (bit, secret) in secrets.iter().enumerate() {
            for place in 0..LENGTH {
                at[usize::from(secret.digit(place))][place] |= 1 << bit;
            }
        }
        let has = at.map(|places| places.into_iter().fold(0, |any, place| any | place));
        Self { all: u64::MAX >> (64 - secrets.len()), has, at, sharing: ByCount::default() }
    }

    /// Sorts the secrets by how many of the masks they are in.
    #[inline(always)]
    fn tally(&self, masks: [u64; LENGTH]) -> ByCount<u64> {
        let mut exactly = ByCount::default();
        exactly[0] = self.all;
        for mask in masks {
            exactly = from_fn(|count| exactly[count] & !mask | if count > 0 { exactly[count - 1] & mask } else { 0 });
        }
        exactly
    }

    /// Adds to `counts[shared][strikes]`, for one strike or more.
    #[inline(always)]
    fn count_strikes(&self, guess: [Digit; LENGTH], counts: &mut ByCount<ByCount<usize>>) {
        let striking = self.tally(from_fn(|place| self.at[usize::from(guess[place])][place]));
        for_each_score::<LENGTH>(|shared, strikes| {
            counts[shared][strikes] += (self.sharing[shared] & striking[strikes]).count_ones() as usize;
        });
    }
}

#[inline(always)]
fn scan_length<const LENGTH: usize>(
    space: &Space,
    secrets: &[Code],
    symmetry: &Symmetry,
    cutoff: Rating,
    visit: &mut dyn FnMut(Code, Rating) -> Rating,
) -> u64 {
    // Nearly all sets fit in one word, and get a copy of the loop that the compiler keeps in registers.
    if secrets.len() <= 64 {
        scan_words(space, secrets.len(), &mut [Word::<LENGTH>::new(secrets)], symmetry, cutoff, visit)
    } else {
        let mut words: Vec<Word<LENGTH>> = secrets.chunks(64).map(Word::new).collect();
        scan_words(space, secrets.len(), &mut words, symmetry, cutoff, visit)
    }
}

#[inline(always)]
fn scan_words<const LENGTH: usize>(
    space: &Space,
    secret_count: usize,
    words: &mut [Word<LENGTH>],
    symmetry: &Symmetry,
    mut cutoff: Rating,
    visit: &mut dyn FnMut(Code, Rating) -> Rating,
) -> u64 {
    let is_absent = |&digit: &Digit| words.iter().all(|word| word.has[usize::from(digit)] == 0);
    let filter = symmetry.filter(space.rules.digits().filter(is_absent).map(|digit| 1 << digit).sum());
    let lowest_first = Digit::from(space.rules.zero() == Zero::NotFirst);
    let mut scored = 0;
    for &set in space.digit_sets.iter().filter(|&&set| filter.admits_set(set)) {
        let digits: [Digit; LENGTH] = members(set);
        let mut sharing = ByCount::<usize>::default();
        for word in words.iter_mut() {
            word.sharing = word.tally(from_fn(|index| word.has[usize::from(digits[index])]));
            for (count, mask) in sharing.iter_mut().zip(word.sharing) {
                *count += mask.count_ones() as usize;
            }
        }
        scored += 1;
        if !(Rating::guesses(secret_count) + best_case::<LENGTH>(space, sharing)).beats(cutoff) {
            continue;
        }
        let admits_all = filter.admits_all_orders(set);
        for order in &space.orders {
            let guess: [Digit; LENGTH] = from_fn(|place| digits[usize::from(order[place])]);
            if guess[0] < lowest_first || !admits_all && !filter.admits(guess) {
                continue;
            }
            let mut counts = ByCount::default();
            for word in words.iter() {
                word.count_strikes(guess, &mut counts);
            }
            scored += 1;
            let rating = Rating::guesses(secret_count) + rate_parts::<LENGTH>(space, sharing, counts);
            if rating.beats(cutoff) {
                cutoff = visit(Code::new(&guess).expect("the digits of a set are distinct"), rating);
            }
        }
    }
    scored * (words.len() * space.branches) as u64
}

#[inline(always)]
fn members<const LENGTH: usize>(mut set: u16) -> [Digit; LENGTH] {
    from_fn(|_| {
        let lowest = set.trailing_zeros() as Digit;
        set &= set - 1;
        lowest
    })
}

/// No order of a set of digits can rate lower: at best, strikes split each group of secrets evenly.
#[inline(always)]
fn best_case<const LENGTH: usize>(space: &Space, sharing: ByCount<usize>) -> Rating {
    // Of the secrets with all the digits, one may be the guess, and none can miss by a single place.
    let mut sum = space.even_split(sharing[LENGTH].saturating_sub(1), LENGTH - 1);
    for (shared, &count) in sharing.iter().enumerate().take(LENGTH) {
        sum = sum + space.even_split(count, shared + 1);
    }
    sum
}

#[inline(always)]
fn rate_parts<const LENGTH: usize>(space: &Space, sharing: ByCount<usize>, counts: ByCount<ByCount<usize>>) -> Rating {
    let (mut sum, mut without_strikes) = (Rating::ZERO, sharing);
    for_each_score::<LENGTH>(|shared, strikes| {
        without_strikes[shared] -= counts[shared][strikes];
        if strikes < LENGTH {
            sum = sum + space.rating(counts[shared][strikes]);
        }
    });
    without_strikes[..=LENGTH].iter().fold(sum, |sum, &count| sum + space.rating(count))
}

/// Calls `visit(shared, strikes)` for each score with a strike. The loops are square so that they are unrolled.
#[inline(always)]
fn for_each_score<const LENGTH: usize>(mut visit: impl FnMut(usize, usize)) {
    for shared in 1..LENGTH + 1 {
        for strikes in 1..LENGTH + 1 {
            if strikes <= shared && (shared, strikes) != (LENGTH, LENGTH - 1) {
                visit(shared, strikes);
            }
        }
    }
}
