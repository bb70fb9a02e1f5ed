//! What a table holds, judged by itself.

use oraksil_bowling::sheet::{Content, Field, Role, Table};

use super::{
    columns::Guessed,
    sample::{self, PERFECT_GAME, mostly},
    vocabulary::Word,
};
use crate::{
    cell::{self, MOST_FOR_A_FRAME},
    grid::Row,
};

/// What the table holds, and whether that is in doubt. `rows` are its first ones.
pub fn of(table: &Table, columns: &[Guessed], rows: &[Row]) -> (Content, bool) {
    let headed =
        |word| columns.iter().filter(move |it| it.word == Some(word) && !it.is_chosen).map(|it| it.column.index);
    let scores: Vec<_> = columns.iter().filter(|it| it.column.role.holds_games() || it.doubt.is_some()).collect();
    let has_balls =
        scores.iter().any(|it| matches!(it.column.role, Role::Ball { .. } | Role::Frame(_) | Role::Roll(_)));
    if headed(Word::FrameNumber).next().is_some() && !has_balls && scores.iter().all(|it| !it.is_chosen) {
        return (Content::RowPerFrame, false);
    }
    let lists_members = table.names_bowlers() && table.column(Field::Average).is_some();
    if scores.is_empty() {
        return (if lists_members { Content::Members } else { Content::NoScores }, false);
    }
    if scores.iter().any(|it| it.is_chosen || it.doubt.is_some() || !it.column.role.is_score()) {
        return (Content::Games, false);
    }

    let numbers =
        || scores.iter().flat_map(|it| sample::numbers(rows, it.column.index)).filter(|&number| number != 0.0);
    let is_no_game = |number: f64| number > PERFECT_GAME.into() || number.fract() != 0.0;
    // "Total" is the score only for want of a better heading, and other columns may show that it is a sum.
    let total = table.column(Field::Score).filter(|_| scores[0].word != Some(Word::Field(Field::Score)));
    let counts_games = headed(Word::GameCount).any(|column| sample::numbers(rows, column).any(|games| games > 1.0));
    let is_twice_the_mean = |row: &Row, mean| {
        cell::number(row.get(total)).zip(cell::number(row.get(mean))).is_some_and(|(total, mean)| total > 1.9 * mean)
    };
    let sums_games =
        counts_games || headed(Word::Mean).any(|mean| mostly(rows.iter(), |row| is_twice_the_mean(row, mean)));
    let has_means =
        scores.iter().any(|it| it.evening.is_some() && mostly(sample::numbers(rows, it.column.index), is_no_game));
    let has_several = numbers().nth(1).is_some();
    if has_means
        || (total.is_some() && sums_games)
        || ((has_several || total.is_some()) && mostly(numbers(), is_no_game))
        || numbers().filter(|&number| number < 0.0).nth(1).is_some_and(|_| !mostly(numbers(), |number| number > 60.0))
    {
        // A list of members may go on with their average for each evening.
        let lists_members = columns.iter().any(|it| it.word == Some(Word::Field(Field::Average))) && lists_members;
        return (if lists_members { Content::Members } else { Content::Summary }, false);
    }
    (Content::Games, has_several && numbers().all(|number| number <= MOST_FOR_A_FRAME.into()))
}
