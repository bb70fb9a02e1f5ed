//! Guesses that must be equally good, because renaming digits and places turns one into the other and leaves the
//! position as it is. Only the lowest of each such family needs to be searched.

use oraksil_baseball::{Code, Digit, Rules};

use crate::space::{Order, Space};

/// The renamings that leave every earlier guess unchanged.
#[derive(Clone)]
pub(crate) struct Symmetry {
    /// The digits that the rules treat alike: all but a zero that may not come first.
    alike: u16,
    /// Those that no guess has used yet. Any two of them may be swapped.
    uncalled: u16,
    /// Those that move places.
    renamings: Vec<Renaming>,
}

#[derive(Clone, Copy)]
struct Renaming {
    places: Order,
    digits: [Digit; 10],
}

impl Symmetry {
    /// Before the first guess.
    pub fn full(space: &Space) -> Self {
        let renaming = |places| Renaming { places, digits: std::array::from_fn(|digit| digit as Digit) };
        Self {
            alike: space.alike_digits(),
            uncalled: space.alike_digits(),
            renamings: space.alike_orders().skip(1).map(renaming).collect(),
        }
    }

    pub fn after(&self, guess: Code) -> Self {
        let is_uncalled = |digit: Digit| self.uncalled >> digit & 1 == 1;
        let extend = |&(mut renaming): &Renaming| {
            for (place, digit) in guess.digits().enumerate() {
                let image = guess.digit(renaming.places[place].into());
                if is_uncalled(digit) && is_uncalled(image) {
                    renaming.digits[usize::from(digit)] = image;
                } else if is_uncalled(digit) || renaming.digits[usize::from(digit)] != image {
                    return None;
                }
            }
            Some(renaming)
        };
        Self {
            alike: self.alike,
            uncalled: self.uncalled & !guess.digit_set(),
            renamings: self.renamings.iter().filter_map(extend).collect(),
        }
    }

    /// `absent` holds the digits in play that no remaining secret has. They too may be swapped freely.
    pub fn filter(&self, absent: u16) -> Filter<'_> {
        Filter { alike: [absent & self.alike, self.uncalled & !absent], renamings: &self.renamings }
    }
}

/// Lets through at least the lowest guess of each family.
pub(crate) struct Filter<'a> {
    /// Two sets of interchangeable digits.
    alike: [u16; 2],
    renamings: &'a [Renaming],
}

impl Filter<'_> {
    /// Whether the set takes only the lowest of the interchangeable digits.
    #[inline]
    pub fn admits_set(&self, set: u16) -> bool {
        self.alike.iter().all(|alike| {
            let passed_over = alike & !set;
            passed_over == 0 || alike & set < 1 << passed_over.trailing_zeros()
        })
    }

    /// Whether every order of an admitted set is admitted too.
    #[inline]
    pub fn admits_all_orders(&self, set: u16) -> bool {
        self.renamings.is_empty() && self.alike.iter().all(|alike| (alike & set).count_ones() < 2)
    }

    #[inline]
    pub fn admits<const LENGTH: usize>(&self, guess: [Digit; LENGTH]) -> bool {
        let rename = |renaming: &Renaming| {
            let mut image = [0; LENGTH];
            for (&place, digit) in renaming.places.iter().zip(guess) {
                image[usize::from(place)] = renaming.digits[usize::from(digit)];
            }
            image
        };
        let own = number(guess);
        self.lowest(guess) == own && self.renamings.iter().all(|renaming| self.lowest(rename(renaming)) >= own)
    }

    /// The lowest number that swapping interchangeable digits can make of `guess`.
    #[inline]
    fn lowest<const LENGTH: usize>(&self, mut guess: [Digit; LENGTH]) -> u32 {
        for alike in self.alike {
            let mut unused = alike;
            for digit in guess.iter_mut().filter(|digit| alike >> **digit & 1 == 1) {
                *digit = unused.trailing_zeros() as Digit;
                unused &= unused - 1;
            }
        }
        number(guess)
    }
}

#[inline]
fn number<const LENGTH: usize>(digits: [Digit; LENGTH]) -> u32 {
    const { assert!(LENGTH <= Rules::MAX_LENGTH) };
    digits.into_iter().fold(0, |number, digit| number << 4 | u32::from(digit))
}
