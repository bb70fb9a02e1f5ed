//! Who is bowling against whom, and who has won.

use super::{Card, Line};
use crate::{Game, Roster};

/// A team, or a bowler who is in none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side<'a> {
    lines: Vec<&'a Line>,
}

impl Side<'_> {
    /// The team's name, or the bowler's.
    pub fn title(&self, roster: &Roster) -> String {
        let first = self.lines[0];
        if first.team.is_empty() { first.title(roster) } else { first.team.to_string() }
    }

    /// The score so far, with handicap.
    pub fn total(&self) -> u16 {
        self.sum(Game::score)
    }

    fn sum(&self, of_game: fn(&Game) -> u16) -> u16 {
        self.lines.iter().map(|line| line.score.measure(of_game) + line.handicap.get()).sum()
    }
}

impl Card {
    pub fn sides(&self) -> Vec<Side<'_>> {
        let mut sides: Vec<Side> = Vec::new();
        for line in &self.lines {
            match sides.iter_mut().find(|side| !line.team.is_empty() && side.lines[0].team == line.team) {
                Some(side) => side.lines.push(line),
                None => sides.push(Side { lines: vec![line] }),
            }
        }
        sides
    }

    /// The sides, if any of them has more than one line to add up.
    pub fn teams(&self) -> Vec<Side<'_>> {
        Some(self.sides()).filter(|sides| sides.len() < self.lines.len()).unwrap_or_default()
    }

    /// The side with the highest total, or all that tie for it. Empty until the card is complete, and without a rival.
    pub fn winners(&self) -> Vec<Side<'_>> {
        let mut sides = self.sides();
        let best = sides.iter().map(Side::total).max().filter(|_| sides.len() > 1 && self.is_complete());
        sides.retain(|side| Some(side.total()) == best);
        sides
    }

    /// The scratch score with which a line wins for its side, whatever anyone else still bowls.
    pub fn score_to_win(&self, line: usize) -> Option<u16> {
        let line = self.lines.get(line)?;
        let is_own = |side: &Side| side.lines.iter().any(|&member| std::ptr::eq(member, line));
        let (own, rivals): (Vec<_>, Vec<_>) = self.sides().into_iter().partition(is_own);
        let to_beat = rivals.iter().map(|side| side.sum(Game::highest)).max()?;
        let from_others = own.first()?.sum(Game::lowest) - line.score.measure(Game::lowest);
        Some((to_beat + 1).saturating_sub(from_others))
    }
}
