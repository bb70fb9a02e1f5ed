//! Matching the games of a file with the stored ones.
//!
//! A game is known by its bowler, its evening and its number. One that is stored otherwise is a correction, and is never
//! added beside the old one unless the person says that it is another game.

mod averages;
mod bowlers;
mod cards;
mod entries;
mod evenings;
mod handicaps;
mod pairs;
mod planner;

use oraksil_bowling::{
    Bowler, Event,
    sheet::{Changed, Choices, Import, SheetError, Stored},
};
use rustc_hash::FxHashSet;

use self::entries::{Day, SheetEntry};
use self::planner::Planner;
use crate::games::Reading;

/// Works out what the games and members of a file change in what is stored.
///
/// # Errors
/// The file names no bowler, or too many.
pub fn plan(reading: &Reading, stored: &Stored, choices: &Choices) -> Result<Import, SheetError> {
    let changed = choices.changed.unwrap_or(Changed::Correct);
    let mut roster = stored.roster.clone();
    let mut players = bowlers::enrol(reading, &mut roster)?;
    let renamed = bowlers::renamed(reading, &players, &stored.roster, &stored.cards);
    for &(person, before) in renamed.iter().filter(|_| changed != Changed::Add) {
        let newcomer = players.insert(person, before.player()).map(|player| player.id);
        roster = roster.bowlers().iter().filter(|bowler| Some(bowler.id) != newcomer).cloned().collect();
        if changed == Changed::Correct {
            let name = person.board_name.unwrap_or(before.name);
            roster.put(Bowler { id: before.id, name, full_name: person.full_name.clone() });
        }
    }

    let (sheet, known) = (entries::of_sheet(&reading.games, &players)?, entries::of_cards(&stored.cards));
    let likenesses = evenings::find(sheet.iter().map(|it| &it.entry), known.iter().map(|it| &it.entry));
    let stored_day = |game: &SheetEntry| match (likenesses.get(&game.entry.day), game.entry.day) {
        (Some(likeness), _) if likeness.is_sure || changed != Changed::Add => Some(likeness.stored),
        (_, Day::Dated(_)) => Some(game.entry.day),
        (_, Day::Undated { .. }) => None,
    };
    let days: Vec<_> = sheet.iter().map(stored_day).collect();
    let pairs = pairs::find(&sheet, &known, &days);

    let mut planner = Planner::new(stored, &known);
    let versions: Vec<_> =
        sheet.iter().zip(&pairs).map(|(game, pair)| Some(planner.versions(game, &known[(*pair)?]))).collect();
    let corrected =
        || sheet.iter().zip(&versions).filter_map(|(game, it)| Some((game, it.as_ref().filter(|it| it.differ)?)));
    let corrections = corrected().map(|(_, versions)| versions.correction(&roster)).collect();
    // Another series is another series as a whole, even if one of its scores is the same by chance.
    let other_series: FxHashSet<_> = corrected()
        .filter(|_| changed == Changed::Add)
        .map(|(game, _)| (&game.entry.subject, game.entry.day))
        .collect();
    for ((game, day), versions) in sheet.iter().zip(days).zip(&versions) {
        match versions {
            _ if other_series.contains(&(&game.entry.subject, game.entry.day)) => planner.add_as_other_series(game),
            Some(versions) if versions.differ && changed == Changed::Correct => planner.correct(game, versions),
            Some(versions) => planner.keep(game, versions),
            None => planner.add(game, day),
        }
    }

    let league = if choices.league.is_empty() { Event::Practice } else { Event::League(choices.league.clone()) };
    let (new_cards, changed_cards) = planner.cards.finish();
    let mut import = Import {
        new_cards,
        changed_cards,
        new_bowlers: roster.bowlers().len() - stored.roster.bowlers().len(),
        renamed: renamed.into_iter().map(|(person, before)| (before.title(), person.title())).collect(),
        roster,
        leagues: averages::leagues(reading, &players, &stored.leagues, &league),
        entrants: planner.lineups.entered,
        withdrawn: planner.lineups.withdrawn,
        new_games: planner.new_games,
        corrected_games: planner.corrected_games,
        known_games: planner.known_games,
        corrections,
        resembles_stored: likenesses.values().any(|likeness| !likeness.is_sure),
        handicapped_games: 0,
        report: reading.report.clone(),
    };
    if league != Event::Practice && reading.games.iter().all(|game| game.handicap.get() == 0) {
        handicaps::work_out(&mut import, stored, &league);
    }
    Ok(import)
}
