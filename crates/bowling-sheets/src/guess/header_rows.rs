//! Which rows of a sheet are headers.

use oraksil_bowling::sheet::{Field, RowUse};
use rustc_hash::FxHashMap;

use super::{
    header::Header,
    heading::Heading,
    sample::{self, has_scores},
    title,
    vocabulary::Word,
};
use crate::{cell, grid::Row};

/// What the person has said of some rows, by their numbers.
pub type ChosenRows = FxHashMap<usize, RowUse>;

/// The first header is among the first so many rows that hold something.
pub const HEADER_WITHIN: usize = 100;

/// So many rows may stand between a row of settings and its table's header.
const TITLE_ROWS: usize = 3;

/// The first header, and its place in `rows`. A lone "Score" is one only if no fuller one follows, since it may as well
/// be a title.
pub fn first_header(rows: &[Row]) -> Option<(usize, Header)> {
    let headers = || (0..rows.len().min(HEADER_WITHIN)).filter_map(|at| Some((at, header_at(rows, at)?)));
    let is_label = |at: usize| has_scores(rows[at]) || rows[at].filled().any(|(_, cell)| cell.contains(':'));
    headers().find(|(_, header)| header.known() > 1).or_else(|| headers().find(|&(at, _)| !is_label(at)))
}

/// A row of settings, such as "Date, 5 March, Handicap, 200", gives way to a fuller header before any scores.
fn header_at(rows: &[Row], at: usize) -> Option<Header> {
    let below = |at: usize| &rows[at + 1..rows.len().min(at + 1 + sample::ROWS)];
    let header = Some(Header::at(rows[at], below(at))).filter(Header::heads_table)?;
    let mut before_games =
        (at + header.height..rows.len()).take(TITLE_ROWS).take_while(|&next| !has_scores(rows[next]));
    let starts_with_date = rows[at].filled().next().is_some_and(|(_, cell)| title::is_date_label(cell));
    let is_outdone = before_games.any(|next| {
        let lower = Header::at(rows[next], below(next));
        lower.heads_table() && lower.known() + usize::from(starts_with_date) > header.known()
    });
    (!is_outdone).then_some(header)
}

/// Each header of a sheet, with its place in `rows`. A sheet that has no known one gets its likeliest row, for the person
/// to map.
pub fn find(rows: &[Row], chosen_rows: &ChosenRows) -> Vec<(usize, Header)> {
    let known = known_headers(rows, chosen_rows);
    if known.is_empty() && !rows.is_empty() { vec![likeliest_header(rows, chosen_rows)] } else { known }
}

fn known_headers(rows: &[Row], chosen_rows: &ChosenRows) -> Vec<(usize, Header)> {
    let first = first_header(rows);
    // In our own export, a game's row may well say "League" and "Total".
    let is_export = first.as_ref().is_some_and(|(_, header)| header.has(Word::Field(Field::Card)));
    let (mut headers, mut words, mut at) = (Vec::new(), FxHashMap::default(), 0);
    while let Some(&row) = rows.get(at) {
        let header = match (chosen_rows.get(&row.number), &first) {
            (Some(RowUse::Headings), _) => Some(Header::at(row, &rows[at + 1..])),
            (None, Some((first, header))) if at == *first => Some(header.clone()),
            (None, Some((first, _))) if at > *first && !is_export => later_header(rows, at, &mut words),
            _ => None,
        };
        let height = header.as_ref().map_or(1, |header| header.height);
        headers.extend(header.map(|header| (at, header)));
        at += height;
    }
    headers
}

/// Below the first header a row must say more to be taken for one, or a row "Total, 1, 2" would start a table.
/// `words` remembers the headings among the texts met so far.
fn later_header<'a>(rows: &[Row<'a>], at: usize, words: &mut FxHashMap<&'a str, Option<Heading>>) -> Option<Header> {
    let row = Some(rows[at]).filter(|&row| !has_scores(row))?;
    let texts = row
        .filled()
        .filter(|(_, text)| text.len() > 1 && text.contains(char::is_alphabetic) && !cell::looks_like_marks(text));
    let named: Vec<_> =
        texts.filter_map(|(_, text)| *words.entry(text).or_insert_with(|| Heading::parse(text))).collect();
    let leads = |heading: &Heading| {
        matches!(heading.word(), Some(Word::Field(Field::Date | Field::Bowler | Field::GameNumber)))
    };
    if named.iter().any(leads) && (named.len() > 1 || rows[at + 1..].iter().take(2).any(|&below| has_scores(below))) {
        return header_at(rows, at);
    }
    let has_figures = |header: &Header| {
        row.filled().any(|(column, text)| cell::number(text).is_some() && header.columns[column].heading.is_none())
    };
    let heads_scores = rows.get(at + 1).is_some_and(|&below| has_scores(below));
    (named.len() > 1)
        .then(|| header_at(rows, at))?
        .filter(|header| !has_figures(header) && (header.known() > 2 || heads_scores))
}

/// The row above the first that has scores, or none at all if the sheet starts with them.
fn likeliest_header(rows: &[Row], chosen_rows: &ChosenRows) -> (usize, Header) {
    let may_head = |row: &Row| row.filled().nth(1).is_some() && !chosen_rows.contains_key(&row.number);
    let has_figures = |row: &Row| row.filled().any(|(_, cell)| cell::number(cell).is_some());
    let body = rows.iter().position(|&row| has_scores(row)).or_else(|| rows.iter().position(has_figures));
    let above = &rows[..body.unwrap_or(1)];
    match above.iter().rposition(may_head).or(above.len().checked_sub(1)).filter(|&at| !has_figures(&above[at])) {
        Some(at) => (at, Header::at(rows[at], &rows[at + 1..])),
        None => (0, Header::default()),
    }
}
