//! The strategies that ship with the coach. `scripts/books` searches for them again.

use std::sync::OnceLock;

use oraksil_baseball::{Code, Digit, Rules, Turn, Zero};

use crate::space::{Order, Space};
use crate::{Breadth, Strategy};

const BOOKS: [&str; 9] = [
    include_str!("../books/3.txt"),
    include_str!("../books/3-no-leading-zero.txt"),
    include_str!("../books/3-zero.txt"),
    include_str!("../books/4.txt"),
    include_str!("../books/4-no-leading-zero.txt"),
    include_str!("../books/4-zero.txt"),
    include_str!("../books/5.txt"),
    include_str!("../books/5-no-leading-zero.txt"),
    include_str!("../books/5-zero.txt"),
];

/// The coach's strategy for the whole game.
pub fn book(rules: Rules) -> &'static Strategy {
    &books(rules)[0]
}

/// A strategy for each kind of first guess, best first. Where zero may not lead there are two kinds: with it and
/// without. Otherwise all first guesses are alike.
pub fn books(rules: Rules) -> &'static [Strategy] {
    static READ: [OnceLock<Vec<Strategy>>; BOOKS.len()] = [const { OnceLock::new() }; BOOKS.len()];
    let index = (rules.length() - Rules::MIN_LENGTH) * Zero::ALL.len() + rules.zero() as usize;
    READ[index].get_or_init(|| Strategy::from_book(rules, BOOKS[index]))
}

/// The breadth of the search that wrote the book. Five digits are too many to prove.
pub const fn book_breadth(rules: Rules) -> Breadth {
    if rules.length() < 5 { Breadth::All } else { Breadth::Best(5) }
}

/// The book's guess and total after `turns`, if their guesses were the book's with digits and places renamed.
pub(crate) fn look_up(space: &Space, turns: &[Turn]) -> Option<(Code, u32)> {
    follow(space, turns)
        .find_map(|(names, strategy)| Some((names.translate(space.rules, strategy.guess())?, strategy.total())))
}

/// The book's total after `turns`, if `guess` is what it plays there under some renaming.
pub(crate) fn total_with(space: &Space, turns: &[Turn], guess: Code) -> Option<u32> {
    follow(space, turns)
        .find_map(|(mut names, strategy)| names.pair(strategy.guess(), guess).map(|()| strategy.total()))
}

/// Each renaming under which `turns` follow a book, and the strategy that they reach.
fn follow(space: &Space, turns: &[Turn]) -> impl Iterator<Item = (Names, &'static Strategy)> {
    let mut digits = [None; 10];
    if space.rules.zero() == Zero::NotFirst {
        digits[0] = Some(0);
    }
    let starts = books(space.rules).iter().flat_map(|book| space.alike_orders().map(move |places| (book, places)));
    starts.filter_map(move |(mut strategy, places)| {
        let mut names = Names { places, digits };
        for turn in turns {
            names.pair(strategy.guess(), turn.guess)?;
            strategy = strategy.after(turn.score)?;
        }
        Some((names, strategy))
    })
}

/// What the player calls each of the book's places and digits.
struct Names {
    places: Order,
    digits: [Option<Digit>; 10],
}

impl Names {
    /// Names further digits so that the book's guess becomes the player's, if it can.
    fn pair(&mut self, ours: Code, theirs: Code) -> Option<()> {
        for (digit, place) in ours.digits().zip(self.places) {
            let name = Some(theirs.digit(place.into()));
            if !self.digits.contains(&name) && self.digits[usize::from(digit)].is_none() {
                self.digits[usize::from(digit)] = name;
            }
            (self.digits[usize::from(digit)] == name).then_some(())?;
        }
        Some(())
    }

    fn translate(&self, rules: Rules, ours: Code) -> Option<Code> {
        let mut unused = rules.digits().filter(|&digit| !self.digits.contains(&Some(digit)));
        let mut theirs = vec![0; rules.length()];
        for (digit, place) in ours.digits().zip(self.places) {
            theirs[usize::from(place)] = self.digits[usize::from(digit)].or_else(|| unused.next())?;
        }
        Code::new(&theirs).ok()
    }
}
