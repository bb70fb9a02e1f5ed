//! Matching the people of a file with the roster.

use oraksil_bowling::{
    Bowler, BowlerId, By, Card, Label, Name, Player, Roster, When,
    sheet::{MAX_BOWLERS, SheetError},
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::games::{Person, Reading, Who};

/// Two people hardly ever bowl so many equal games on the same days.
const TELLING_GAMES: usize = 3;

pub type Players<'a> = FxHashMap<&'a Person, Player>;

/// Finds each person in the roster, or adds them to it.
pub fn enrol<'a>(reading: &'a Reading, roster: &mut Roster) -> Result<Players<'a>, SheetError> {
    let bowling = reading.games.iter().flat_map(|game| game.who.people());
    let mut seen = FxHashSet::default();
    let mut people: Vec<_> =
        bowling.chain(reading.members.iter().map(|(person, _)| person)).filter(|&person| seen.insert(person)).collect();
    if people.len() > MAX_BOWLERS {
        return Err(SheetError::TooManyBowlers);
    }
    // Those known by three letters alone go first, before someone with a full name is given the same three.
    let is_board_name = |name: &Label| name.is_empty() || name.as_str().parse::<Name>().is_ok();
    tiny_sort::stable::sort_by_key(&mut people, |person| {
        (!person.full_name.is_empty(), !is_board_name(&person.full_name))
    });
    Ok(people.into_iter().map(|person| (person, roster.enrol(person.board_name, &person.full_name))).collect())
}

/// The people who are new by name, but whose first games are those of a saved bowler that the file does not name.
pub fn renamed<'a>(
    reading: &'a Reading,
    players: &Players<'a>,
    saved: &'a Roster,
    cards: &[Card],
) -> Vec<(&'a Person, &'a Bowler)> {
    let named: FxHashSet<BowlerId> = players.values().map(|player| player.id).collect();
    let mut unnamed: Vec<_> = saved.bowlers().iter().filter(|bowler| !named.contains(&bowler.id)).collect();
    if unnamed.is_empty() {
        return Vec::new();
    }
    let mut stored: FxHashMap<(i32, u16), Vec<BowlerId>> = FxHashMap::default();
    for card in cards {
        for line in card.lines() {
            if let (By::Bowler(player), Some(day)) = (&line.by, card.occasion().day()) {
                stored.entry((day, line.score.scratch())).or_default().push(player.id);
            }
        }
    }
    let (mut games, mut found): (FxHashMap<&Person, Vec<_>>, _) = (FxHashMap::default(), Vec::new());
    for game in &reading.games {
        let (Who::Bowler(person), Some(day)) = (&game.who, game.when.map(When::day)) else { continue };
        let (first_games, result) = (games.entry(person).or_default(), (day, game.score.scratch()));
        if first_games.len() == TELLING_GAMES || first_games.contains(&result) {
            continue;
        }
        first_games.push(result);
        if first_games.len() == TELLING_GAMES && saved.get(players[person].id).is_none() {
            let has = |bowler: &Bowler, result| stored.get(result).is_some_and(|ids| ids.contains(&bowler.id));
            let same = unnamed.iter().position(|bowler| first_games.iter().all(|result| has(bowler, result)));
            found.extend(same.map(|place| (person, unnamed.remove(place))));
        }
    }
    found
}
