//! Headings of frames and balls that only their neighbours explain.

use oraksil_bowling::{
    FRAMES,
    sheet::{Detail, Role},
};

use super::headings::{Headed, Header, ball};
use crate::grid::Row;
use crate::guess::{
    heading::Heading,
    sample::{self},
};

/// The boxes on a score sheet are 21, but the last may be left out.
const FEWEST_ROLLS: usize = 20;

impl Header {
    /// Bare numbers from 1 up are frames if there are 10 to 12, balls if there are 20 or 21, and otherwise games, as
    /// they also are if their cells are scores that no frames could be.
    /// Numbers that do not run from 1 are a row of scores, or "Ball 2" of the bag.
    pub fn explain_numbers(&mut self, games: &[Row]) {
        let run = |heading: fn(usize) -> Heading| (1..).map_while(|n| self.find(heading(n))).collect::<Vec<_>>();
        let (numbered, rolls) = (run(Heading::Number), run(|n| Heading::Role(Role::Roll(n))).len());
        let numbers = numbered.len();
        let in_sequence = self.headings().all(|(_, found)| !matches!(found, Heading::Number(n) if n > numbers));
        let has_games = self.find(Heading::Role(Role::Game(1))).is_some();
        let are_games = games.iter().any(|&row| sample::could_be_no_frames(row, &numbered));
        let are_frames = !are_games && (FRAMES..=FRAMES + 2).contains(&numbers);
        // With no other count of each ball, "pins" are the pins that fell.
        let counts_pins =
            self.find(ball(0, 1, Detail::Pins)).is_some() && self.find(ball(0, 0, Detail::Count)).is_none();
        let explain = |heading| match heading {
            Heading::Number(_) if !in_sequence || numbers < 2 || has_games => None,
            Heading::Number(number) => Some(Heading::Role(match number {
                ..=FRAMES if are_frames => Role::Frame(number - 1),
                _ if are_frames => Role::Fill(number),
                _ if !are_games && matches!(numbers, FEWEST_ROLLS | 21) => Role::Roll(number),
                _ => Role::Game(number),
            })),
            Heading::Role(Role::Roll(number)) if rolls < FEWEST_ROLLS || number > rolls => None,
            Heading::Role(Role::Ball { frame, ball: nth, detail: Detail::Pins }) if counts_pins => {
                Some(ball(frame, nth, Detail::Count))
            }
            other => Some(other),
        };
        self.columns.iter_mut().for_each(|column| column.heading = column.heading.and_then(explain));
    }

    /// A frame's heading that is merged over the columns of its balls leaves all but the first without one.
    pub fn spread_frames(&mut self) {
        let is_blank = |columns: &[Headed], column| columns.get(column).is_none_or(|it: &Headed| it.text.is_empty());
        let start = |frame| self.find(Heading::Role(Role::Frame(frame))).filter(|at| is_blank(&self.columns, at + 1));
        for (frame, start) in
            (0..FRAMES).map(start).collect::<Option<Vec<_>>>().unwrap_or_default().into_iter().enumerate()
        {
            let width = if frame + 1 == FRAMES && is_blank(&self.columns, start + 2) { 3 } else { 2 };
            self.columns.resize(self.columns.len().max(start + width), Headed::default());
            (0..width).for_each(|nth| self.columns[start + nth].heading = Some(ball(frame, nth, Detail::Count)));
        }
    }
}
