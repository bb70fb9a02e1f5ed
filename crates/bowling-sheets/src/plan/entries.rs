//! The games of a file and the stored ones, in one form that can be compared.

use oraksil_bowling::{By, Card, Event, Line, Name, Occasion, Points, Scoring, Subject, When, sheet::SheetError};
use rustc_hash::FxHashMap;

use super::bowlers::Players;
use crate::games::{SheetGame, Who};

/// Which evening a game belongs to. Without a date, only its series tells one evening from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Day {
    Dated(i32),
    Undated { series: u16 },
}

pub struct Entry {
    pub subject: Subject,
    pub day: Day,
    /// Which of the bowler's games of the evening it is, counting on through a second series.
    pub number: u16,
    pub pins: u16,
    pub occasion: Occasion,
    pub scoring: Scoring,
    pub line: Line,
}

pub struct StoredEntry {
    pub entry: Entry,
    /// The place of its card among the stored ones, and of its line on the card.
    pub card: usize,
    pub line: usize,
}

pub struct SheetEntry {
    pub entry: Entry,
    /// What the sheet does not state was made up, and tells no two games apart.
    pub states_number: bool,
    pub states_event: bool,
    pub card: Option<u32>,
    pub average: Option<Points>,
}

impl Entry {
    fn new(occasion: Occasion, scoring: Scoring, line: Line) -> Self {
        let day = occasion.day().map_or(Day::Undated { series: occasion.series }, Day::Dated);
        Self {
            subject: Subject::of(&line),
            day,
            number: occasion.game,
            pins: line.score.scratch(),
            occasion,
            scoring,
            line,
        }
    }
}

pub fn of_cards(cards: &[Card]) -> Vec<StoredEntry> {
    let mut all = Vec::new();
    for (place, card) in cards.iter().enumerate() {
        all.extend(card.lines().iter().enumerate().map(|(index, line)| StoredEntry {
            entry: Entry::new(card.occasion().clone(), card.scoring(), line.clone()),
            card: place,
            line: index,
        }));
    }
    count_on(all.iter_mut().map(|stored| &mut stored.entry).collect());
    all
}

/// Numbers the games and series that a sheet does not: a bowler's games of a day count up, and a number that comes
/// round again starts the next series.
pub fn of_sheet(games: &[SheetGame], players: &Players) -> Result<Vec<SheetEntry>, SheetError> {
    let mut counts: FxHashMap<_, u16> = FxHashMap::default();
    let mut all = Vec::with_capacity(games.len());
    for game in games {
        let (line, event) = (line(game, players)?, game.event.clone().unwrap_or_default());
        let week = game.week.filter(|_| game.when.is_none());
        let key = (Subject::of(&line), game.when.map(When::day), week, event.clone(), game.number);
        let seen = counts.entry(key).and_modify(|seen| *seen = seen.saturating_add(1)).or_insert(1);
        let (series, number) = game.number.map_or((1, *seen), |number| (*seen, number));
        let (series, place, lane) = (game.series.or(week).unwrap_or(series), game.place.clone(), game.lane.clone());
        all.push(SheetEntry {
            entry: Entry::new(
                Occasion { when: game.when, event, series, game: number, place, lane },
                game.scoring,
                line,
            ),
            states_number: game.number.is_some(),
            states_event: game.event.is_some(),
            card: game.card,
            average: game.average,
        });
    }
    count_on(all.iter_mut().map(|game| &mut game.entry).collect());
    Ok(all)
}

/// Numbers dated games as an evening's grid does.
fn count_on(mut entries: Vec<&mut Entry>) {
    entries.retain(|entry| matches!(entry.day, Day::Dated(_)));
    tiny_sort::stable::sort_by_key(&mut entries, |entry| (entry.occasion.series, entry.occasion.game));
    let mut last: FxHashMap<(&Subject, Day, &Event, Scoring), u16> = FxHashMap::default();
    for Entry { subject, day, number, occasion, scoring, .. } in entries {
        let last = last.entry((subject, *day, &occasion.event, *scoring)).or_default();
        *number = (*number).max(last.saturating_add(1));
        *last = *number;
    }
}

fn line(game: &SheetGame, players: &Players) -> Result<Line, SheetError> {
    let by = match &game.who {
        Who::Unnamed => return Err(SheetError::NoBowlerColumn),
        Who::Bowler(person) => By::Bowler(players[person]),
        Who::Baker { name, lineup } => By::Baker {
            name: name.or_else(|| Name::suggestions(game.team.as_str()).next()).expect("there is always a suggestion"),
            lineup: lineup.iter().map(|person| players[person]).collect(),
        },
    };
    Ok(Line {
        by,
        team: game.team.clone(),
        handicap: game.handicap,
        ball: game.ball.clone(),
        score: game.score.clone(),
    })
}
