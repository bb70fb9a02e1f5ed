//! The games of one row.

use oraksil_bowling::{
    Event, FRAMES, Label, Name, Score,
    sheet::{Fault, Field, Mapping, Note, Period},
};

use super::{
    cells::Cells,
    kinds::Kinds,
    scores::{self, Played},
};
use crate::{
    cell,
    games::{Person, SheetGame, Who},
};

/// The row's games, dated only if their columns are. `above` is the last game before them.
pub fn games(
    cells: Cells,
    mapping: &Mapping,
    above: Option<&SheetGame>,
    notes: &mut Vec<Note>,
) -> Result<Vec<SheetGame>, Fault> {
    if above.is_some_and(|above| is_running_totals_of(cells, above, notes)) {
        return Ok(Vec::new());
    }
    let kinds: Kinds = cells.layout.kinds.iter().map(|&column| cells.row.get(column)).collect();
    let scoring = kinds.scoring().unwrap_or(mapping.scoring);
    let (played, mut handicap) = scores::scores(cells, scoring, kinds.is_unfinished(), notes)?;
    if played.is_empty() {
        notes.retain(|note| !matches!(note, Note::BadHandicap(_)));
        notes.extend((notes.is_empty() && !cells.get(Field::Bowler).is_empty()).then_some(Note::NoScore));
        return Ok(Vec::new());
    }
    let who = match (who(cells, kinds.is_baker(), notes), above) {
        (Err(Fault::NoBowler), _) if played.iter().all(|(_, column)| column.is_some_and(|it| it.bowler.is_some())) => {
            Who::Unnamed
        }
        (Err(Fault::NoBowler), Some(above)) if continues(cells, above) => {
            notes.push(Note::BowlerFromAbove);
            if cells.layout.handicap_in_name {
                handicap = above.handicap;
            }
            above.who.clone()
        }
        (who, _) => who?,
    };
    let team = match (cells.get(Field::Team), cells.get(Field::TeamOnce), above) {
        ("", "", _) if matches!(who, Who::Baker { name: None, .. }) => cells.name()?,
        ("", "", Some(above)) if cells.layout.column(Field::TeamOnce).is_some() => above.team.clone(),
        ("", team, _) | (team, ..) => cells.label(team)?,
    };
    let event =
        if mapping.league.is_empty() { event(cells, &kinds)? } else { Some(Event::League(mapping.league.clone())) };
    let game = |(score, column): Played| {
        let bowler = column.and_then(|column| column.bowler.clone());
        let period = column.map(|column| column.period).unwrap_or_default();
        let (in_column, in_row) = (column.and_then(|column| column.number), cells.game_number());
        Ok(SheetGame {
            who: bowler.map_or_else(|| who.clone(), |name| Who::Bowler(Person::new(name, None))),
            when: period.when,
            scoring,
            score: match score {
                Score::Total(points) if kinds.is_blind() => Score::Blind(points),
                score => score,
            },
            handicap,
            average: cell::average(cells.get(Field::Average)),
            event: event.clone(),
            series: cell::ordinal(cells.get(Field::Series)),
            week: period.week.or_else(|| cell::ordinal(cells.get(Field::Week))),
            // Where each column is an evening, a bowler may have a row for each game.
            number: if period == Period::default() { in_column.or(in_row) } else { in_row.or(in_column) },
            card: cell::whole_number(cells.get(Field::Card)),
            team: team.clone(),
            place: cells.label(cells.get(Field::Place))?,
            lane: cells.label(cells.get(Field::Lane))?,
            ball: cells.label(cells.get(Field::Ball))?,
        })
    };
    played.into_iter().map(game).collect()
}

/// Whether the row has only the running totals of the game above it. A slip among them gets a note.
fn is_running_totals_of(cells: Cells, above: &SheetGame, notes: &mut Vec<Note>) -> bool {
    let game = above.score.game().filter(|_| !cells.is_exported());
    let Some(slips) = game.and_then(|game| scores::slips_in_running_totals(cells, game)) else { return false };
    let is_same_bowler = cells.name().is_ok_and(|name| name.is_empty() || above.bowler() == Some(name.to_string()));
    let is_its_own = is_same_bowler || (slips.is_empty() && cells.date().is_empty());
    notes.extend(slips.into_iter().take(usize::from(is_its_own)));
    is_its_own
}

/// A series often has its bowler and date on its first row only.
fn continues(cells: Cells, above: &SheetGame) -> bool {
    let is_next = above.number.is_some_and(|number| cells.game_number() == number.checked_add(1));
    is_next && cells.get(Field::Date).is_empty()
}

fn who(cells: Cells, is_baker: bool, notes: &mut Vec<Note>) -> Result<Who, Fault> {
    let board_name = cells.get(Field::BoardName).parse::<Name>().ok();
    let by_frame = || cells.layout.bowlers.iter().map(|columns| cells.row.get(columns[0]));
    let first = by_frame().next().unwrap_or_default();
    let takes_turns = by_frame().any(|name| !name.is_empty() && name != first);
    if is_baker || (takes_turns && cells.layout.kinds.is_empty()) {
        let mut board_names = cells.get(Field::Lineup).split_whitespace().map(|name| name.parse().ok());
        let names = by_frame().take_while(|name| !name.is_empty());
        let lineup = names.map(|name| Ok(Person::new(cell::name(name)?, board_names.next().flatten())));
        let mut lineup = lineup.collect::<Result<Vec<_>, _>>()?;
        if !cells.is_exported() {
            let repeats_after = |&size: &usize| lineup.iter().zip(&lineup[size..]).all(|(one, again)| one == again);
            lineup.truncate((1..lineup.len()).find(repeats_after).unwrap_or(FRAMES));
        }
        return Ok(Who::Baker { name: board_name, lineup });
    }
    notes.extend(takes_turns.then_some(Note::SeveralBowlers));
    let title = match cells.name()? {
        _ if !cells.layout.names_bowlers => cells.layout.bowler.clone(),
        name if name.is_empty() => cell::name(first)?,
        name => name,
    };
    match (title.is_empty() && board_name.is_none(), cells.layout.names_bowlers) {
        (false, _) => Ok(Who::Bowler(Person::new(title, board_name))),
        (true, true) => Err(Fault::NoBowler),
        (true, false) => Ok(Who::Unnamed),
    }
}

fn event(cells: Cells, kinds: &Kinds) -> Result<Option<Event>, Fault> {
    let columns = [(Field::League, Event::League as fn(Label) -> Event), (Field::Tournament, Event::Tournament)];
    let named = columns.into_iter().find(|&(field, _)| !cells.get(field).is_empty());
    let (field, by_column) = named.unwrap_or((Field::Event, Event::Tournament));
    let name = cells.get(field);
    if name.is_empty() {
        return Ok(kinds.event().map(|event| event(Label::default())));
    }
    let by_name = || Kinds::from_iter([name]).event().filter(|_| field == Field::Event);
    let event = match cell::fold(name).as_str() {
        _ if cells.is_exported() => kinds.event(),
        "practice" | "open" | "연습" | "no" | "n" | "false" | "0" | "-" => return Ok(Some(Event::Practice)),
        _ => kinds.event().or_else(by_name),
    };
    Ok(Some(event.unwrap_or(by_column)(cells.label(name)?)))
}
