//! How every game ends: a headline, the figure that counts, and how it compares with the player's best.

use leptos::prelude::*;
use oraksil_text::{Lang, common as text};

use crate::lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Won,
    Lost,
    /// A draw, or a game that nobody wins.
    Even,
}

/// How a result compares with the best before it. The strings are figures with their units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Best {
    First,
    ImprovedBy(String),
    Equalled,
    StandsAt(String),
}

impl Best {
    /// For a time or a number of guesses. `say` writes a figure with its unit.
    pub fn of_lowest(result: u64, earlier_best: Option<u64>, say: impl Fn(u64) -> String) -> Self {
        Self::of(result, earlier_best, |best| result < best, say)
    }

    /// For a score.
    pub fn of_highest(result: u64, earlier_best: Option<u64>, say: impl Fn(u64) -> String) -> Self {
        Self::of(result, earlier_best, |best| result > best, say)
    }

    fn of(result: u64, earlier_best: Option<u64>, beats: impl Fn(u64) -> bool, say: impl Fn(u64) -> String) -> Self {
        match earlier_best {
            None => Self::First,
            Some(best) if best == result => Self::Equalled,
            Some(best) if beats(best) => Self::ImprovedBy(say(best.abs_diff(result))),
            Some(best) => Self::StandsAt(say(best)),
        }
    }

    pub fn is_new(&self) -> bool {
        matches!(self, Self::First | Self::ImprovedBy(_))
    }

    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::First => text::first_best(lang).into(),
            Self::ImprovedBy(margin) => text::improved_best(lang, margin),
            Self::Equalled => text::equalled_best(lang).into(),
            Self::StandsAt(best) => text::standing_best(lang, best),
        }
    }
}

/// The children follow the headline: further figures, and then what to do next.
#[component]
pub fn ResultCard(
    mood: Mood,
    #[prop(into)] title: String,
    /// The time, the number of guesses or the score.
    #[prop(optional, into)]
    figure: String,
    #[prop(optional_no_strip)] best: Option<Best>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let class = match mood {
        Mood::Won => "result-card won",
        Mood::Lost => "result-card lost",
        Mood::Even => "result-card",
    };
    let best = best.map(|best| {
        let class = if best.is_new() { "best new" } else { "best" };
        view! { <p class=class data-testid="against-best">{best.words(lang())}</p> }
    });
    view! {
        <section class=class data-testid="result-card">
            <header role="status">
                <h2>{title}</h2>
                <strong>{figure}</strong>
                {best}
            </header>
            {children.map(|children| children())}
        </section>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pins(count: u64) -> String {
        format!("{count} pins")
    }

    #[test]
    fn a_better_result_tells_its_margin_and_a_worse_one_the_best() {
        assert_eq!(Best::of_highest(210, Some(198), pins), Best::ImprovedBy("12 pins".into()));
        assert_eq!(Best::of_highest(150, Some(198), pins), Best::StandsAt("198 pins".into()));
        assert_eq!(Best::of_lowest(150, Some(198), pins), Best::ImprovedBy("48 pins".into()));
        assert_eq!(Best::of_lowest(210, Some(198), pins), Best::StandsAt("198 pins".into()));
    }

    #[test]
    fn a_first_result_is_a_new_best_and_a_tie_is_not() {
        assert!(Best::of_lowest(5, None, pins).is_new());
        assert_eq!(Best::of_lowest(5, Some(5), pins), Best::Equalled);
        assert!(!Best::Equalled.is_new());
    }
}
