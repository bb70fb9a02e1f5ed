//! What is worked out once for a set of rules.

use std::ops::Add;

use oraksil_baseball::{Code, Rules, Zero};

/// Two views of the total number of guesses that some secrets need, packed so that one addition sums both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating(u64);

impl Rating {
    pub const ZERO: Self = Self(0);
    /// Estimates are in this fraction of a guess.
    pub const UNIT: u32 = 256;

    pub const fn new(floor: u32, estimate: u32) -> Self {
        Self((estimate as u64) << 32 | floor as u64)
    }

    /// A total that no strategy can beat. Pruning relies on it.
    pub const fn floor(self) -> u32 {
        self.0 as u32
    }

    /// The likely total. It decides which guesses are tried first.
    pub const fn estimate(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// Whether both views are below those of `cutoff`.
    pub const fn beats(self, cutoff: Self) -> bool {
        (self.floor() < cutoff.floor()) & (self.estimate() < cutoff.estimate())
    }

    /// Exactly `count` guesses.
    pub const fn guesses(count: usize) -> Self {
        Self::new(count as u32, count as u32 * Self::UNIT)
    }
}

impl Add for Rating {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// An arrangement of the first few of the numbers 0 to 4.
pub(crate) type Order = [u8; Rules::MAX_LENGTH];

pub(crate) struct Space {
    pub rules: Rules,
    /// How many scores there are besides the win.
    pub branches: usize,
    /// Every code is one of these sets of digits in one of the `orders`.
    pub digit_sets: Vec<u16>,
    pub orders: Vec<Order>,
    /// By the number of secrets.
    ratings: Vec<Rating>,
}

impl Space {
    /// For sets of up to `most_secrets` secrets.
    pub fn new(rules: Rules, most_secrets: usize) -> Self {
        let branches = rules.scores().count() - 1;
        let in_play = |set: &u16| set.count_ones() as usize == rules.length() && (rules.has_zero() || set & 1 == 0);
        Self {
            rules,
            branches,
            digit_sets: (0..1 << 10).filter(in_play).collect(),
            orders: orders(rules.length()),
            ratings: ratings(rules, branches, most_secrets),
        }
    }

    /// The digits that the rules treat alike, as a set.
    pub fn alike_digits(&self) -> u16 {
        let lowest = u16::from(self.rules.zero() != Zero::Anywhere);
        (lowest..=9).map(|digit| 1 << digit).sum()
    }

    /// The ways to move places that the rules cannot tell apart. The first moves none.
    pub fn alike_orders(&self) -> impl Iterator<Item = Order> {
        self.orders.iter().copied().filter(|order| order[0] == 0 || self.rules.zero() != Zero::NotFirst)
    }

    /// What any `count` secrets need.
    #[inline]
    pub fn rating(&self, count: usize) -> Rating {
        self.ratings[count]
    }

    /// The least that `count` secrets need once split in `parts`. Ratings are convex, so an even split is best.
    #[inline]
    pub fn even_split(&self, count: usize, parts: usize) -> Rating {
        let (size, larger) = (count / parts, count % parts);
        Rating(self.rating(size).0 * (parts - larger) as u64 + self.rating(size + 1).0 * larger as u64)
    }

    /// What `secrets` need if `guess` comes next, judging by the sizes of its parts alone.
    #[inline]
    pub fn rate(&self, secrets: &[Code], guess: Code) -> Rating {
        let mut counts = [[0u16; Rules::MAX_LENGTH + 1]; Rules::MAX_LENGTH + 1];
        for secret in secrets {
            let score = guess.score(*secret);
            counts[score.strikes()][score.balls()] += 1;
        }
        let parts = counts[..self.rules.length()].iter().flatten();
        parts.fold(Rating::guesses(secrets.len()), |sum, &count| sum + self.rating(count.into()))
    }
}

fn orders(length: usize) -> Vec<Order> {
    let mut orders = vec![[0, 1, 2, 3, 4]];
    for last in 1..length {
        let swapped = |mut order: Order, other| {
            order.swap(last, other);
            order
        };
        orders = orders.iter().flat_map(|&order| (0..=last).rev().map(move |other| swapped(order, other))).collect();
    }
    orders
}

/// The floor fills a perfect tree: one secret is found by the first guess, `branches` by the second, and so on.
/// The estimate grows as `n ln n`, at a rate fitted to the books.
fn ratings(rules: Rules, branches: usize, most_secrets: usize) -> Vec<Rating> {
    let rate = [0.59, 0.49, 0.46][rules.length() - Rules::MIN_LENGTH];
    let depths = (1..).flat_map(|depth: u32| std::iter::repeat_n(depth, branches.pow(depth - 1)));
    let mut ratings = vec![Rating::ZERO];
    let mut floor = 0;
    for (count, depth) in (1..=most_secrets as u32 + 1).map(f64::from).zip(depths) {
        floor += depth;
        let estimate = count * (1.0 + rate * count.ln()) * f64::from(Rating::UNIT);
        ratings.push(Rating::new(floor, (estimate as u32).max(floor * Rating::UNIT)));
    }
    ratings
}
