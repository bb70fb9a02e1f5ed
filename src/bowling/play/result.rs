//! How a game ended, and how it compares with each bowler's best.

use leptos::prelude::*;
use oraksil_bowling::{Card, Filter, Line, Points};
use oraksil_records::bowling::Club;
use oraksil_text::bowling::{self as words, page as text};
use oraksil_web::{
    lang,
    widgets::{Best, Mood, ResultCard},
};

use super::scorer::Scorer;

/// The bowlers' bests are taken from `club`, if it is given. `actions` say what can be done next.
pub fn view(scorer: Scorer, club: Option<&Club>, actions: AnyView) -> AnyView {
    let (card, roster, own) = (scorer.card.get(), scorer.roster.get_value(), scorer.id());
    let others: Option<Vec<_>> = club.map(|Club { ids, cards, .. }| {
        ids.iter().zip(cards).filter(|&(&id, _)| id != own).map(|(_, card)| card).collect()
    });
    let against_best = |line: &Line| best(line, &card, others.as_deref()?);
    if let [line] = card.lines() {
        let (pins, best) = (line.score.scratch(), against_best(line));
        let is_perfect = pins == Points::MAX.get();
        let title = if is_perfect { text::perfect_game(lang()) } else { text::game_over(lang()) };
        let mood = if is_perfect || best.as_ref().is_some_and(Best::is_new) { Mood::Won } else { Mood::Even };
        let figure = text::score(lang(), pins.into());
        return view! { <ResultCard mood title figure best>{actions}</ResultCard> }.into_any();
    }
    let improved = card.lines().iter().filter_map(|line| {
        let best = against_best(line).filter(|best| matches!(best, Best::ImprovedBy(_)))?;
        Some(view! { <p class="best new">{format!("{}: {}", line.title(&roster), best.words(lang()))}</p> })
    });
    let improved: Vec<_> = improved.collect();
    let mood = if card.winners().len() == 1 { Mood::Won } else { Mood::Even };
    let title = words::result(lang(), &card, &roster);
    view! { <ResultCard mood title best=None>{improved} {actions}</ResultCard> }.into_any()
}

/// Handicaps are left out, and a blind score is nobody's best.
fn best(line: &Line, card: &Card, others: &[&Card]) -> Option<Best> {
    let (pins, earlier) =
        (line.score.for_average()?, Filter::high_game_of(line, card.scoring(), others.iter().copied()));
    Some(Best::of_highest(pins.into(), earlier.map(u64::from), |pins| text::score(lang(), pins)))
}
