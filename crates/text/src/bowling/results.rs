//! Standings and season tables in words, for the page, its picture, a messenger and the terminal alike.

use oraksil_bowling::{Evening, Placing, Ranking, Roster, Row, SeasonColumn, SeasonRow, TeamRow};

use super::{club as text, setup, statistics};
use crate::{Lang, Say};

/// With more games than this, only their sum is shown.
const MOST_GAME_COLUMNS: u16 = 10;

/// Each row is a rank, a name, and then figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedTable {
    pub caption: &'static str,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

fn game_numbers(evening: &Evening) -> std::ops::RangeInclusive<u16> {
    1..=if evening.games() <= MOST_GAME_COLUMNS { evening.games() } else { 0 }
}

fn worth(ranking: Ranking, pins: i32) -> String {
    if ranking == Ranking::OverAverage && pins > 0 { format!("+{pins}") } else { pins.to_string() }
}

fn or_empty(figure: Option<impl ToString>) -> String {
    figure.map(|figure| figure.to_string()).unwrap_or_default()
}

/// The bowlers' games as bowled, what the ranking adds or measures them by, and the total.
pub fn bowlers(lang: Lang, evening: &Evening, ranking: Ranking, roster: &Roster) -> RankedTable {
    let numbers = game_numbers(evening);
    let measure = match ranking {
        Ranking::Scratch => None,
        Ranking::Handicap => Some(text::short_handicap(lang)),
        Ranking::OverAverage => Some(text::short_average(lang)),
    };
    let mut headings = vec![text::rank(lang).into(), text::name(lang).into()];
    headings.extend(numbers.clone().map(|number| text::game(lang, number)));
    headings.extend(measure.into_iter().chain([text::total(lang)]).map(String::from));
    let cells = |Placing { rank, who, total, .. }: Placing<&Row>| {
        let pins = |number| or_empty(who.game(number).filter(|game| game.counts()).map(|game| game.pins));
        let mut cells = vec![rank.to_string(), who.title(roster)];
        cells.extend(numbers.clone().map(pins));
        match ranking {
            Ranking::Scratch => {}
            Ranking::Handicap => cells.push((total - who.pins().sum as i32).to_string()),
            Ranking::OverAverage => cells.push(or_empty(who.average)),
        }
        cells.push(worth(ranking, total));
        cells
    };
    RankedTable {
        caption: text::bowlers(lang),
        headings,
        rows: evening.standings(ranking).into_iter().map(cells).collect(),
    }
}

pub fn teams(lang: Lang, evening: &Evening, ranking: Ranking) -> RankedTable {
    let numbers = game_numbers(evening);
    let mut headings = vec![text::rank(lang).into(), setup::team(lang).into()];
    headings.extend(numbers.clone().map(|number| text::game(lang, number)));
    headings.extend([text::points(lang).into(), text::total(lang).into()]);
    let rows = evening.team_standings(ranking).into_iter().map(|team| {
        let mut cells = vec![team.rank.to_string(), team.who.to_string()];
        cells.extend(numbers.clone().map(|number| or_empty(team.games.get(&number).map(|&pins| worth(ranking, pins)))));
        cells.extend([team.points.to_string(), worth(ranking, team.total)]);
        cells
    });
    RankedTable { caption: text::teams(lang), headings, rows: rows.collect() }
}

pub fn high_game(lang: Lang, evening: &Evening, roster: &Roster) -> Option<String> {
    let best = evening.rows.iter().filter_map(Row::high_game).max()?;
    let names: Vec<_> =
        evening.rows.iter().filter(|row| row.high_game() == Some(best)).map(|row| row.title(roster)).collect();
    Some(text::high_game(lang, &names.join(", "), best))
}

/// Short lines with no columns to line up, since a messenger's letters differ in width.
pub fn message(lang: Lang, title: &str, evening: &Evening, ranking: Ranking, roster: &Roster) -> String {
    let place = |rank: usize| match (rank, lang) {
        (1..=3, _) => ["🥇", "🥈", "🥉"][rank - 1].into(),
        (_, Lang::Ko) => format!("{rank}위"),
        (_, Lang::En) => format!("{rank}."),
    };
    let teams = evening.team_standings(ranking).into_iter().map(|team| {
        let points = text::points_won(lang, &team.points.to_string());
        format!("{} {} {} ({points})", place(team.rank), team.who, worth(ranking, team.total))
    });
    let bowlers = evening.standings(ranking).into_iter().map(|Placing { rank, who, total, .. }| {
        let games: Vec<_> = who.games.iter().filter(|game| game.counts()).map(|game| game.pins.to_string()).collect();
        format!("{} {} {} ({})", place(rank), who.title(roster), worth(ranking, total), games.join("·"))
    });
    let paragraphs = [
        vec![format!("🎳 {title}"), ranking.say(lang)],
        teams.collect(),
        bowlers.collect(),
        high_game(lang, evening, roster).into_iter().collect(),
    ];
    paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

pub fn season_heading(lang: Lang, column: SeasonColumn) -> &'static str {
    match column {
        SeasonColumn::Name => text::name(lang),
        SeasonColumn::Average => statistics::average(lang),
        SeasonColumn::Change => text::change(lang),
        SeasonColumn::Games => statistics::games(lang),
        SeasonColumn::Attended => text::attended(lang),
        SeasonColumn::HighGame => statistics::high_game(lang),
        SeasonColumn::HighSeries => text::high_series(lang),
        SeasonColumn::Points => text::points(lang),
        SeasonColumn::NextHandicap => text::next_handicap(lang),
    }
}

pub fn season_cell(row: &SeasonRow, column: SeasonColumn) -> String {
    let signed = |tenths: i32| {
        let sign = ["-", "", "+"][(tenths.signum() + 1) as usize];
        format!("{sign}{}.{}", tenths.abs() / 10, tenths.abs() % 10)
    };
    match column {
        SeasonColumn::Name => row.title.to_string(),
        SeasonColumn::Average => statistics::decimal(row.average, 1),
        SeasonColumn::Change => or_empty(row.change.map(signed)),
        SeasonColumn::Games => row.average.count.to_string(),
        SeasonColumn::Attended => row.attended.to_string(),
        SeasonColumn::HighGame => row.high_game.to_string(),
        SeasonColumn::HighSeries => or_empty(row.high_series),
        SeasonColumn::Points => row.points.to_string(),
        SeasonColumn::NextHandicap => or_empty(row.next_handicap),
    }
}

pub fn season_teams(lang: Lang, teams: &[TeamRow], ranking: Ranking) -> RankedTable {
    let headings =
        [text::rank, setup::team, text::evenings, text::total, text::points].map(|heading| heading(lang).into());
    let cells = |team: &TeamRow| {
        let rank = 1 + teams.partition_point(|other| (other.points, other.total) > (team.points, team.total));
        vec![
            rank.to_string(),
            team.team.to_string(),
            team.evenings.to_string(),
            worth(ranking, team.total),
            team.points.to_string(),
        ]
    };
    RankedTable { caption: text::teams(lang), headings: headings.into(), rows: teams.iter().map(cells).collect() }
}
