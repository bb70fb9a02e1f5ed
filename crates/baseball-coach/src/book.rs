//! The strategies that ship with the coach. `scripts/books` searches for them again.

use std::sync::OnceLock;

use oraksil_baseball::{Code, Digit, Rules, Turn};

use crate::space::{Order, Space};
use crate::{Breadth, Strategy};

const BOOKS: [&str; 6] = [
    include_str!("../books/3.txt"),
    include_str!("../books/3-zero.txt"),
    include_str!("../books/4.txt"),
    include_str!("../books/4-zero.txt"),
    include_str!("../books/5.txt"),
    include_str!("../books/5-zero.txt"),
];

/// The coach's strategy for the whole game.
pub fn book(rules: Rules) -> &'static Strategy {
    static READ: [OnceLock<Strategy>; BOOKS.len()] = [const { OnceLock::new() }; BOOKS.len()];
    let index = (rules.length() - Rules::MIN_LENGTH) * 2 + usize::from(rules.has_zero());
    READ[index].get_or_init(|| Strategy::from_book(rules, BOOKS[index]))
}

/// The breadth of the search that wrote the book. Five digits are too many to prove.
pub const fn book_breadth(rules: Rules) -> Breadth {
    if rules.length() < 5 { Breadth::All } else { Breadth::Best(5) }
}

/// The book's guess and total after `turns`, if their guesses were the book's with digits and places renamed.
pub(crate) fn look_up(space: &Space, turns: &[Turn]) -> Option<(Code, u32)> {
    space.orders.iter().find_map(|&places| {
        let mut names = Names { places, digits: [None; 10] };
        let mut strategy = book(space.rules);
        for turn in turns {
            names.pair(strategy.guess(), turn.guess)?;
            strategy = strategy.after(turn.score)?;
        }
        Some((names.translate(space.rules, strategy.guess())?, strategy.total()))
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
