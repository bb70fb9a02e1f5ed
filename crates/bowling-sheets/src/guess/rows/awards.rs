//! Runs of rows that are about the games above them, and are no games themselves.

use rustc_hash::FxHashMap;

use super::body::{Body, Kind};
use crate::grid::Row;
use crate::guess::sample::{PERFECT_GAME, mostly};

const GAMES_OF_AN_EVENING: usize = 6;

/// Pins over average, ranks and prizes stay below this, and hardly any game does.
const LOW_FOR_A_GAME: f64 = 60.0;

impl<'a> Body<'a> {
    /// Awards and team matches under a table name its bowlers again, with their best game or their pins over average.
    pub fn find_rows_about_earlier_games(&mut self) {
        if self.name.is_none() || self.scores.is_empty() {
            return;
        }
        let mut bowled: FxHashMap<&str, Vec<f64>> = FxHashMap::default();
        let (mut start, mut has_totals) = (0, false);
        while start < self.rows.len() {
            let end = (start + 1..self.rows.len())
                .find(|&at| self.follows_break(at) || self.follows_words(at))
                .unwrap_or(self.rows.len());
            let games: Vec<_> = (start..end).filter(|&at| self.kinds[at] == Kind::Games).collect();
            let rows: Vec<_> = games.iter().map(|&at| self.rows[at]).collect();
            let caption =
                start.checked_sub(1).filter(|&above| self.kinds[above] == Kind::Caption || self.follows_words(start));
            let caption = caption.map(|above| self.rows[above]).filter(|row| !bowled.contains_key(row.get(self.name)));
            match self.verdict(&rows, caption, &bowled, has_totals) {
                Kind::Games if end < self.rows.len() => {
                    for &row in &rows {
                        has_totals |= !row.get(self.total).is_empty();
                        bowled.entry(row.get(self.name)).or_default().extend(self.scores_of(row));
                    }
                }
                kind => games.into_iter().for_each(|at| self.kinds[at] = kind.clone()),
            }
            if matches!(self.kinds[end - 1], Kind::DatedTitle(_)) {
                bowled.clear();
            }
            start = end;
        }
    }

    /// A caption may have a remark beside it. Among single scores, such a row is more likely a bowler who was away.
    fn follows_words(&self, at: usize) -> bool {
        self.scores.len() > 1 && at > 0 && self.kinds[at - 1] == Kind::NoGames
    }

    /// What a run of rows is, given what each bowler has `bowled` above it.
    fn verdict(
        &self,
        rows: &[Row<'a>],
        caption: Option<Row>,
        bowled: &FxHashMap<&str, Vec<f64>>,
        has_totals: bool,
    ) -> Kind {
        let is_placed = |&row: &Row| self.has_date(row) || !row.get(self.game_number).is_empty();
        if rows.iter().any(is_placed) || !mostly(rows.iter(), |row| bowled.contains_key(row.get(self.name))) {
            return Kind::Games;
        }
        let scores = || rows.iter().flat_map(|&row| self.scores_of(row).map(move |score| (row, score)));
        // One or two scores may come again by chance, as may any in a long list. An award is for the bowler's best.
        let has_several = scores().nth(2).is_some();
        let repeats = scores().all(|(row, score)| {
            let own = bowled.get(row.get(self.name)).filter(|own| own.len() <= GAMES_OF_AN_EVENING);
            own.is_some_and(|own| own.contains(&score) && (has_several || own.iter().all(|&other| other <= score)))
        });
        let lacks_totals = has_totals && rows.iter().all(|row| row.get(self.total).is_empty());
        // "Week 2" and "Game 2" announce more games.
        let has_heading = caption.is_some_and(|row| row.filled().all(|(_, text)| !text.contains(char::is_numeric)));
        let is_set_apart = has_heading || lacks_totals;
        let has_one_each = self.scores.len() > 1 && rows.iter().all(|&row| self.scores_of(row).count() == 1);
        // The same games with a handicap, or less an average, differ from the bowler's own by the same in each.
        let is_derived = |&row: &Row<'a>| {
            let own = bowled.get(row.get(self.name)).into_iter().flatten();
            let gaps: Vec<_> = own.zip(self.scores_of(row)).map(|(own, score)| score - own).collect();
            gaps.len() > 1 && gaps.iter().all(|&gap| gap == gaps[0])
        };
        if scores().any(|(_, score)| score < 0.0)
            || (is_set_apart && scores().all(|(_, score)| !(LOW_FOR_A_GAME..=PERFECT_GAME.into()).contains(&score)))
            || (repeats && (is_set_apart || has_several))
        {
            Kind::Remark
        } else if lacks_totals || (has_heading && has_one_each) || (has_several && rows.iter().all(is_derived)) {
            Kind::Doubtful
        } else {
            Kind::Games
        }
    }
}
