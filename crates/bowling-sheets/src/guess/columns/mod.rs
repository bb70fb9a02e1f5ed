//! The role of each column: from its heading, its cells and its neighbours, unless the person has chosen one.

mod by_cells;
mod chosen;
mod doubts;
mod repeats;
mod set;

use std::ops::Range;

use oraksil_bowling::sheet::Choices;

use crate::grid::Row;
use crate::guess::{
    header::{Headed, Header},
    sample::{self},
};
pub use chosen::{has_letters, is_called};
use set::Columns;
pub use set::Guessed;

/// Guesses the columns of `header` within `span`. `below` are the rows under it.
pub fn guess(header: &Header, span: Range<usize>, below: &[Row], choices: &Choices) -> Vec<Guessed> {
    let mut games = sample::first_games(below);
    if games.is_empty() {
        games.extend(below.iter().take(sample::ROWS));
    }
    let blank = Headed::default();
    let headed = |index| header.columns.get(index).unwrap_or(&blank);
    let all = span.clone().map(|index| Guessed::new(index, headed(index))).collect();
    let mut columns = Columns { all, games: &games };
    columns.keep_best_of_each_field(span.map(|index| headed(index).heading));
    columns.keep_first_of_repeats();
    if choices.bowler.is_empty() && !choices.titles_name_bowlers {
        columns.find_names();
    }
    columns.find_marks();
    columns.find_games_under_one_heading();
    columns.find_score_and_total();
    columns.find_average();
    columns.find_team_written_once();
    columns.doubt_scores();
    columns.obey(choices);
    columns.all
}
