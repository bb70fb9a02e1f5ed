//! Where a game's time went.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::learn::Theme;

/// Something that time is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expense {
    /// Finding and making a move that this kind of reasoning proves.
    Reasoning(Theme),
    /// A move that nothing proved.
    Guess,
    Flags,
    /// Bringing the pointer to the next click.
    Travel,
    /// Clicks that changed nothing.
    Wasted,
}

impl Expense {
    const OTHERS: [Self; 4] = [Self::Guess, Self::Flags, Self::Travel, Self::Wasted];

    pub fn all() -> impl Iterator<Item = Self> {
        Theme::ALL.into_iter().map(Self::Reasoning).chain(Self::OTHERS)
    }

    /// Its name in the terminal program's JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Reasoning(theme) => theme.name(),
            Self::Guess => "guess",
            Self::Flags => "flags",
            Self::Travel => "travel",
            Self::Wasted => "wasted",
        }
    }

    pub const fn theme(self) -> Option<Theme> {
        if let Self::Reasoning(theme) = self { Some(theme) } else { None }
    }

    fn index(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }
}

/// Every millisecond of a game, each under one expense.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeBudget([u32; Theme::ALL.len() + Expense::OTHERS.len()]);

impl TimeBudget {
    pub fn spend(&mut self, expense: Expense, millis: u32) {
        self.0[expense.index()] += millis;
    }

    pub fn millis(&self, expense: Expense) -> u32 {
        self.0[expense.index()]
    }

    pub fn total_ms(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The expenses that took any time.
    pub fn largest_first(&self) -> Vec<(Expense, u32)> {
        let mut spent: Vec<_> = Expense::all().zip(self.0).filter(|&(_, millis)| millis > 0).collect();
        tiny_sort::stable::sort_by_key(&mut spent, |&(expense, millis)| (Reverse(millis), expense.index()));
        spent
    }
}
