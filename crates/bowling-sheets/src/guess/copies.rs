//! What a table holds, judged by the others: rankings and lists of high games repeat the games before them.

use oraksil_bowling::{
    When,
    sheet::{Content, Field, Mapping, Report, Role, Table},
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::sample::{self, mostly};
use crate::{
    cell::MOST_FOR_A_FRAME,
    games::{SheetGame, Who},
    grid::Workbook,
    read,
};

/// For each table of games: `Some` content if it is sure, or `None` if it is to be asked about.
pub fn verdicts(workbook: &Workbook, mapping: &Mapping) -> Vec<(usize, Option<Content>)> {
    let tables = || mapping.tables.iter().enumerate().filter(|(_, table)| table.content == Content::Games);
    if tables().nth(1).is_none() {
        return Vec::new();
    }
    let read = |table| read::games(workbook, mapping, table, &mut Report::default()).unwrap_or_default();
    let mut all: Vec<_> = tables().map(|(index, table)| (index, table, read(table))).collect();
    // The fuller table is the original, wherever it stands.
    tiny_sort::stable::sort_by_key(&mut all, |(_, table, games)| {
        (!is_dated(games), !has_numbered_games(table), has_named_columns(table))
    });
    let (first, any_scores) = (all[0].1, all.iter().any(|(.., games)| has_scores(games)));
    let any_names = tables().any(|(_, table)| table.names_bowlers());
    let dated_sheets: FxHashSet<_> =
        all.iter().filter(|(.., games)| is_dated(games)).map(|(_, table, _)| table.id.sheet).collect();

    // Each sheet may be another bowler's.
    let is_anonymous = |table: &Table| !table.names_bowlers() && table.id.sheet != first.id.sheet;

    let (mut earlier, mut verdicts) = (Earlier::default(), Vec::new());
    for (index, table, games) in &all {
        let is_stray = !games.is_empty()
            && !is_dated(games)
            && !dated_sheets.is_empty()
            && !dated_sheets.contains(&table.id.sheet);
        let is_unlike_first = table.id.sheet != first.id.sheet
            && ((has_numbered_games(first) && has_only_scores(table))
                || (has_named_columns(table) && !has_named_columns(first)));
        let verdict = if (any_names && !table.names_bowlers() && table.bowler.is_empty())
            || (any_scores && !games.is_empty() && !has_scores(games))
        {
            Some(Content::Summary)
        } else if is_anonymous(table) {
            Some(Content::Games)
        } else if earlier.has_all(table, games) {
            Some(Content::Copy)
        } else if is_stray || is_unlike_first || earlier.contradicts(table, games) {
            None
        } else {
            Some(Content::Games)
        };
        if matches!(verdict, None | Some(Content::Games)) {
            earlier.add(*index, table, games);
        }
        verdicts.push((*index, verdict));
    }
    verdicts
}

fn is_dated(games: &[SheetGame]) -> bool {
    games.iter().any(|game| game.when.is_some())
}

fn has_scores(games: &[SheetGame]) -> bool {
    games.iter().any(|game| u32::from(game.score.scratch()) > MOST_FOR_A_FRAME || game.score.game().is_some())
}

fn has_named_columns(table: &Table) -> bool {
    table.columns.iter().any(|column| column.role == Role::BowlerScores)
}

/// Whether a row is no more than a name and one number, as in a table of points.
fn has_only_scores(table: &Table) -> bool {
    !table.has_own_dates()
        && table
            .columns
            .iter()
            .filter(|column| column.role.holds_games())
            .map(|column| column.role)
            .eq([Role::Field(Field::Score)])
}

fn has_numbered_games(table: &Table) -> bool {
    table.columns.iter().any(|column| matches!(column.role, Role::Game(_) | Role::Field(Field::GameNumber)))
}

/// Where a score was seen: on a day, or else in a table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Seen {
    OnDay(i32),
    OnAnyDay,
    InTable(usize),
}

#[derive(Default)]
struct Earlier<'a> {
    scores: FxHashSet<(&'a Who, u16, Seen)>,
    /// The undated tables in which each bowler has each score.
    undated: FxHashMap<(&'a Who, u16), Vec<usize>>,
    /// Who has bowled on each day that a title or a heading gives.
    evenings: FxHashSet<(&'a Who, i32)>,
    /// How many games each table has.
    sizes: FxHashMap<usize, usize>,
    last_roles: Vec<Role>,
}

impl<'a> Earlier<'a> {
    fn add(&mut self, index: usize, table: &Table, games: &'a [SheetGame]) {
        self.last_roles = table.columns.iter().map(|column| column.role).collect();
        self.sizes.insert(index, games.len());
        for game in games {
            let (who, score) = (&game.who, game.score.scratch());
            if let Some(day) = game.when.map(When::day) {
                self.scores.extend([Seen::OnDay(day), Seen::OnAnyDay].map(|seen| (who, score, seen)));
                self.evenings.insert((who, day));
            } else if self.scores.insert((who, score, Seen::InTable(index))) {
                self.undated.entry((who, score)).or_default().push(index);
            }
        }
    }

    fn has(&self, game: &SheetGame, undated_seen: Seen) -> bool {
        let seen = game.when.map_or(undated_seen, |when| Seen::OnDay(when.day()));
        self.scores.contains(&(&game.who, game.score.scratch(), seen))
    }

    /// The undated tables that have this game's score, and are not so long that they would have any by chance.
    fn tables_with(&self, game: &'a SheetGame, most_games: usize) -> impl Iterator<Item = Seen> {
        let tables =
            self.undated.get(&(&game.who, game.score.scratch())).into_iter().flatten().rev().take(sample::ROWS);
        tables.filter(move |table| self.sizes[table] <= most_games).map(|&table| Seen::InTable(table))
    }

    /// A copy has the games of one earlier table. A list of high games has one of each bowler's, from anywhere.
    fn has_all(&self, table: &Table, games: &'a [SheetGame]) -> bool {
        let Some(first) = games.first() else { return false };
        let is_more_of_the_same = table.columns.iter().map(|column| column.role).eq(self.last_roles.iter().copied());
        let is_list =
            !is_more_of_the_same && games.iter().map(|game| &game.who).collect::<FxHashSet<_>>().len() == games.len();
        let any_day = (is_list || is_dated(games)).then_some(Seen::OnAnyDay);
        let mut places =
            any_day.into_iter().chain(self.tables_with(first, if is_list { usize::MAX } else { 2 * games.len() }));
        (games.len() > 1 || is_list) && places.any(|seen| games.iter().all(|game| self.has(game, seen)))
    }

    /// Whether it gives other scores for an evening already read: a second series, or the first with its handicap.
    /// Rows that have dates of their own are a log, which goes on under a repeated header.
    fn contradicts(&self, table: &Table, games: &'a [SheetGame]) -> bool {
        let is_again =
            |game: &&SheetGame| game.when.is_some_and(|when| self.evenings.contains(&(&game.who, when.day())));
        let is_log = table.column(Field::Date).or(table.column(Field::Day)).is_some();
        let is_stale_copy = || {
            let mut tables = games.iter().take(2).flat_map(|game| self.tables_with(game, 2 * games.len()));
            games.len() > 3 && tables.any(|seen| mostly(games.iter(), |game| self.has(game, seen)))
        };
        !is_log
            && (games.iter().filter(is_again).any(|game| !self.has(game, Seen::OnAnyDay))
                || (!is_dated(games) && is_stale_copy()))
    }
}
