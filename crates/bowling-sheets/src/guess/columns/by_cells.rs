//! The roles that a heading leaves open, and the cells under it settle.

use oraksil_bowling::sheet::{Detail, Field, Role};
use rustc_hash::FxHashSet;

use super::set::{Columns, Guessed};
use crate::guess::{
    heading::Heading,
    sample::{self, mostly},
    title,
    vocabulary::Word,
};
use crate::{cell, grid::Row};

impl Columns<'_> {
    /// Unless the table is one bowler's log, its names may be under a longer heading, such as "Name / Date". Failing
    /// that, they are a column of words before the scores in which none comes twice.
    pub fn find_names(&mut self) {
        let names_bowlers = |role| {
            matches!(
                role,
                Role::Field(Field::Bowler | Field::GivenName | Field::FamilyName | Field::BoardName)
                    | Role::BowlerScores
                    | Role::Ball { detail: Detail::Bowler, .. }
            )
        };
        if !self.indices(names_bowlers).is_empty() {
            return;
        }
        let (games, is_log) = (self.games, self.index_of(Field::Date).is_some());
        let holds_names = |it: &&Guessed| {
            let cells = || games.iter().map(|row| row.get(it.column.index));
            let heads_evening = title::date_in(&it.column.heading).is_some();
            let are_distinct =
                (games.len() > 1 || heads_evening) && cells().collect::<FxHashSet<_>>().len() == games.len();
            let says_name = it
                .column
                .heading
                .split(|c: char| !c.is_alphabetic())
                .any(|word| Heading::parse(word).and_then(Heading::word) == Some(Word::Field(Field::Bowler)));
            // A form asks "이름을 입력하세요". In a log, "Ball name" and the like are no bowlers.
            let asks_name = ["이름", "성명", "성함"].iter().any(|word| it.column.heading.starts_with(word));
            it.word.is_none()
                && mostly(cells(), sample::is_name)
                && (asks_name || (!is_log && (says_name || are_distinct)))
        };
        let column =
            self.all.iter().take_while(|it| !it.column.role.holds_games()).find(holds_names).map(|it| it.column.index);
        self.assign(Field::Bowler, column);
    }

    /// "Frames" may count the frames, and "Game" may hold the marks.
    pub fn find_marks(&mut self) {
        let games = self.games;
        let cells = |column| games.iter().map(move |row| row.get(column));
        let has_score = [Field::Score, Field::Total].into_iter().any(|field| self.index_of(field).is_some());
        if has_score && cells(self.index_of(Field::Marks)).any(|cell| cell::points(cell).is_some()) {
            let has_marks = cells(self.index_of(Field::Marks)).any(cell::looks_like_marks);
            self.assign(Field::Marks, self.index_of(Field::Marks).filter(|_| has_marks));
        }
        let game = self.index_of(Field::GameNumber);
        if self.index_of(Field::Marks).is_none() && cells(game).any(cell::looks_like_marks) {
            self.assign(Field::Marks, game);
        }
        // A number too high for a game of the series is the game's own id.
        if cells(self.index_of(Field::GameNumber)).any(|cell| cell.len() > "1000000000".len() && cell.is_ascii()) {
            self.assign(Field::GameNumber, None);
        }
    }

    /// A "Score" that is merged over several games is saved in its first column only. Unless a total shows that the
    /// columns after it are games too, they are in doubt.
    pub fn find_games_under_one_heading(&mut self) {
        let games = self.games;
        let heads_games = |it: &Guessed| {
            matches!(it.word, Some(Word::Field(Field::Score | Field::GameNumber) | Word::Pins | Word::GameCount))
                && sample::holds_only_games(games, it.column.index)
        };
        let has_others = !self.indices(|role| role.holds_games() && role != Role::Field(Field::Score)).is_empty();
        let Some(first) = self.all.iter().position(heads_games).filter(|_| !has_others) else { return };
        let is_unheaded = |it: &&Guessed| it.column.heading.is_empty() && it.may_hold_games(games);
        let end = first + 1 + self.all[first + 1..].iter().take_while(is_unheaded).count();
        if end == first + 1 {
            return;
        }
        let parts: Vec<_> = self.all[first..end].iter().map(|it| it.column.index).collect();
        let is_total = |it: &Guessed| mostly(games.iter(), |&row| sample::adds_up(row, &parts, it.column.index));
        let is_sure = self.all.iter().any(is_total);
        for (it, number) in self.all[first..end].iter_mut().zip(1..) {
            it.word = None;
            if is_sure || number == 1 {
                it.column.role = Role::Game(number);
            } else {
                it.doubt = Some(Role::Field(Field::Score));
            }
        }
    }

    pub fn find_score_and_total(&mut self) {
        let (games, total) = (self.games, self.index_of(Field::Total));
        let side_by_side = self.indices(|role| matches!(role, Role::Game(_) | Role::BowlerScores));
        let has_balls = !self
            .indices(|role| {
                matches!(role, Role::Ball { frame: 1, detail: Detail::Count, .. } | Role::Frame(1) | Role::Roll(_))
            })
            .is_empty();
        if has_balls {
            side_by_side.into_iter().for_each(|index| self.at(index).column.role = Role::Ignore);
        } else if !side_by_side.is_empty() {
            let words = [Word::Series, Word::Field(Field::Total), Word::Pins];
            let sums: Vec<_> = words.into_iter().flat_map(|word| self.headed(word)).collect();
            let sums = sums.into_iter().filter(|&column| sample::has_numbers_of_pins(games, column));
            let is_sum = |&column: &usize| games.iter().any(|&row| sample::adds_up(row, &side_by_side, column));
            let has_groups = self.all.iter().any(|it| it.evening.is_some() || it.column.role == Role::BowlerScores);
            let total = sums.clone().find(is_sum).or_else(|| sums.clone().next().filter(|_| !has_groups));
            self.assign(Field::Score, None);
            return self.assign(Field::Total, total);
        }
        if self.index_of(Field::Score).is_none() {
            let handicap = self.index_of(Field::Handicap);
            let makes_total = |&game: &usize| {
                let parts: Vec<_> = [game].into_iter().chain(handicap).collect();
                total.is_some_and(|total| games.iter().any(|&row| sample::adds_up(row, &parts, total)))
            };
            let game = self.index_of(Field::GameNumber).filter(makes_total);
            let pins = self.headed(Word::Pins).next();
            let score = pins.into_iter().chain(game).find(|&column| sample::has_bowled(games, column));
            self.assign(Field::Score, score.or(total).or(pins));
        }
    }

    /// An average before the games is the bowler's own. After them, it is theirs.
    pub fn find_average(&mut self) {
        let (games, scores) = (self.games, self.indices(Role::holds_games));
        let is_mean_of_games = |row: &Row, column: usize| {
            let bowled: Vec<_> = scores.iter().filter_map(|&score| cell::number(row.get(score))).collect();
            let mean = bowled.iter().sum::<f64>() / bowled.len() as f64;
            cell::number(row.get(column)).is_some_and(|stated| (stated - mean).abs() < 1.0)
        };
        let before_games = self.headed(Word::Mean).filter(|&column| scores.first().is_none_or(|&first| column < first));
        let mut candidates = self.index_of(Field::Average).into_iter().chain(before_games);
        let average = candidates.find(|&column| {
            sample::has_numbers_of_pins(games, column) && !mostly(games.iter(), |row| is_mean_of_games(row, column))
        });
        drop(candidates);
        self.assign(Field::Average, average);
    }

    /// A cell merged over a team's rows is saved in the first only.
    pub fn find_team_written_once(&mut self) {
        let column = self.index_of(Field::Team);
        let teams: Vec<_> = self.games.iter().map(|row| row.get(column)).collect();
        let each_has_blanks_below = teams.windows(2).all(|pair| pair.contains(&""));
        if teams.len() > 2
            && !teams[0].is_empty()
            && each_has_blanks_below
            && teams[1..].iter().any(|team| !team.is_empty())
        {
            self.assign(Field::TeamOnce, column.filter(|_| self.index_of(Field::Card).is_none()));
        }
    }
}
