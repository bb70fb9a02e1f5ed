//! Handicaps for games that are put in a league by a file that has none.

use oraksil_bowling::{
    By, Card, Details, Entrant, Event, League, Line, Points, Scoring, Season, Subject,
    sheet::{Import, Stored},
};
use rustc_hash::FxHashSet;

/// Gives the games that `import` brings to the league `event` the handicaps that they would get if they were typed in.
pub fn work_out(import: &mut Import, stored: &Stored, event: &Event) {
    let league = import.leagues.iter().chain(&stored.leagues).find(|league| league.event == *event);
    let league = league.cloned().unwrap_or_else(|| League::new(event.clone()));
    let (cards, entrants) = (cards_after(import, stored), entrants_after(import, stored));
    for scoring in Scoring::ALL {
        let before = Season::new(league.clone(), scoring, &stored.cards, &stored.entrants);
        let after = Season::new(league.clone(), scoring, &cards, &entrants);
        let new = import.new_cards.iter_mut().map(|card| (card, &[][..]));
        let changed = import.changed_cards.iter_mut();
        let changed = changed.filter_map(|(place, card)| Some((card.as_mut()?, stored.cards[*place].lines())));
        for (card, old_lines) in new.chain(changed) {
            if card.scoring() != scoring || card.occasion().event != *event {
                continue;
            }
            let details = card.lines().iter().map(|line| {
                let is_due = line.handicap.get() == 0 && old_lines.iter().all(|old| old.by != line.by);
                let given = is_due.then(|| handicap(line, card.occasion().day(), &before, &after)).flatten();
                import.handicapped_games += usize::from(given.is_some_and(|given| given.get() > 0));
                Details { team: line.team.clone(), handicap: given.unwrap_or(line.handicap), ball: line.ball.clone() }
            });
            let details: Vec<_> = details.collect();
            card.amend(card.occasion().clone(), &details);
        }
    }
}

/// Someone who already has a game on that evening keeps its handicap.
fn handicap(line: &Line, day: Option<i32>, before: &Season, after: &Season) -> Option<Points> {
    let By::Bowler(player) = line.by else { return None };
    let row = before.evening(day).and_then(|evening| evening.row(&Subject::of(line)));
    let bowled_with = row.filter(|row| !row.games.is_empty()).and_then(|row| row.handicap);
    bowled_with.or_else(|| Some(after.league().handicap(player.id, after.standing(player.id, day).0)))
}

fn cards_after(import: &Import, stored: &Stored) -> Vec<Card> {
    let mut cards: Vec<_> = stored.cards.iter().map(Some).collect();
    import.changed_cards.iter().for_each(|(place, card)| cards[*place] = card.as_ref());
    cards.into_iter().flatten().chain(&import.new_cards).cloned().collect()
}

fn entrants_after(import: &Import, stored: &Stored) -> Vec<Entrant> {
    let replaced = import.entrants.iter().chain(&import.withdrawn);
    let replaced: FxHashSet<_> = replaced.map(|entrant| (&entrant.evening, entrant.player.id)).collect();
    let kept = stored.entrants.iter().filter(|entrant| !replaced.contains(&(&entrant.evening, entrant.player.id)));
    kept.chain(&import.entrants).cloned().collect()
}
