//! `oraksil bowling standings`.

use clap::ValueEnum;
use jiff::civil::Date;
use oraksil_bowling::{Evening, EveningId, Event, Label, Ranking, Scoring};
use oraksil_records::bowling::Club;
use oraksil_text::{
    Say,
    bowling::{
        results::{self, RankedTable},
        terminal as text,
    },
};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::calendar::date;
use crate::{
    console::{Console, Outcome, Stop, padded},
    home,
    language::lang,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, help = text::date_help(lang()))]
    date: Option<Date>,
    #[arg(long, value_enum, help = text::by_help(lang()))]
    by: Option<RankingName>,
    #[arg(long, help = text::teams_help(lang()))]
    teams: bool,
    #[arg(long, value_name = "NAME", help = text::league_help(lang()))]
    league: Option<Label>,
}

#[derive(Clone, Copy, ValueEnum)]
enum RankingName {
    Scratch,
    Handicap,
    OverAverage,
}

pub fn run(arguments: Arguments, scoring: Scoring, console: &mut Console) -> Outcome {
    let records = home::records();
    let club = Club::read(&records);
    let id = choose(&arguments, club.evenings(|_, its| its == scoring))?;
    let season = club.season(&records, &id.event, scoring);
    let evening = season.evening(id.day).expect("the evening was chosen among the stored ones");
    let ranking = match arguments.by {
        None => season.league().rules.ranking,
        Some(RankingName::Scratch) => Ranking::Scratch,
        Some(RankingName::Handicap) => Ranking::Handicap,
        Some(RankingName::OverAverage) => Ranking::OverAverage,
    };
    if arguments.teams && evening.team_standings(ranking).is_empty() {
        return Err(Stop::Refused(text::no_teams(lang()).into()));
    }
    match (console.json, arguments.teams) {
        (true, true) => evening.team_standings(ranking).iter().try_for_each(|team| {
            console.say_json(
                &json!({"rank": team.rank, "name": team.who, "total": team.total, "points": team.points.get()}),
            )
        }),
        (true, false) => evening.standings(ranking).iter().try_for_each(|bowler| {
            console
                .say_json(&json!({"rank": bowler.rank, "name": bowler.who.title(&club.roster), "total": bowler.total}))
        }),
        (false, teams) => {
            let title =
                id.day.map(|day| date(day).to_string()).into_iter().chain([id.event.say(lang()), ranking.say(lang())]);
            console.say(title.collect::<Vec<_>>().join(" · "))?;
            let bowlers = || results::bowlers(lang(), evening, ranking, &club.roster);
            print(&if teams { results::teams(lang(), evening, ranking) } else { bowlers() }, console)
        }
    }
}

/// The latest evening that fits. Practice on the day of a league or tournament is left aside.
fn choose(arguments: &Arguments, mut evenings: Vec<Evening>) -> Outcome<EveningId> {
    evenings.retain(|Evening { id, rows }| {
        arguments.date.is_none_or(|wanted| id.day.map(date) == Some(wanted))
            && arguments.league.as_ref().is_none_or(|wanted| id.event.name().cloned().unwrap_or_default() == *wanted)
            && rows.iter().any(|row| row.pins().count > 0)
    });
    let latest = evenings.pop().ok_or_else(|| Stop::Refused(text::no_evening(lang()).into()))?.id;
    // Evenings are sorted by day and then by event, and practice is the first event.
    evenings.retain(|other| other.id.day == latest.day && other.id.event != Event::Practice);
    if evenings.is_empty() {
        return Ok(latest);
    }
    let events = evenings.iter().map(|other| &other.id.event).chain([&latest.event]);
    let names: Vec<_> = events.map(|event| event.say(lang())).collect();
    Err(Stop::Refused(text::several_events(lang(), &names.join(", "))))
}

fn print(table: &RankedTable, console: &mut Console) -> Outcome {
    const NAME: usize = 1;
    let lines = || [&table.headings].into_iter().chain(&table.rows);
    let width = |column: usize| lines().map(|cells| cells[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table.headings.len()).map(width).collect();
    lines().try_for_each(|cells| {
        let aligned = cells.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column == NAME { padded(cell, width) } else { " ".repeat(width - cell.width()) + cell }
        });
        console.say(aligned.collect::<Vec<_>>().join("  "))
    })
}
