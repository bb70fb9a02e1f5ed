//! The card that ends a game.

use leptos::prelude::*;
use oraksil_baseball::{Game, Status};
use oraksil_records::Id;
use oraksil_text::baseball::{self as words, page as text};
use oraksil_web::baseball::past_games::review_place;
use oraksil_web::lang;
use oraksil_web::widgets::{Best, Mood, ResultCard};

use crate::controls::focused;

/// The result card. It takes the focus, so that it is read out.
#[component]
pub fn Finish(
    mood: Mood,
    #[prop(into)] title: String,
    /// The tries in which the secret was found, if it was.
    tries: Option<usize>,
    #[prop(optional_no_strip)] best: Option<Best>,
    children: Children,
) -> impl IntoView {
    let figure = tries.map(|tries| words::in_tries(lang(), tries)).unwrap_or_default();
    view! {
        <div class="finish" data-testid=(mood == Mood::Won).then_some("won") tabindex="-1" node_ref=focused()>
            <ResultCard mood title figure best>{children()}</ResultCard>
        </div>
    }
    .into_any()
}

pub fn found_in(game: &Game) -> Option<usize> {
    (game.status() == Status::Won).then(|| game.tries())
}

/// Without `tries`, which a loss has none of, it only recalls the best.
pub fn against_best(tries: Option<usize>, earlier_best: Option<usize>) -> Option<Best> {
    let say = |count: u64| words::tries(lang(), count as usize);
    let earlier_best = earlier_best.map(|best| best as u64);
    match tries {
        Some(tries) => Some(Best::of_lowest(tries as u64, earlier_best, say)),
        None => earlier_best.map(|best| Best::StandsAt(say(best))),
    }
}

/// The card for one player's game, with `more` at its foot.
pub fn of_game(game: &Game, best: Option<Best>, more: AnyView) -> AnyView {
    let lang = lang();
    let loss = words::loss(lang, game.status());
    let mood = if loss.is_some() { Mood::Lost } else { Mood::Won };
    let secret = loss.map(|_| words::secret_was(lang, &game.secret().to_string()));
    view! {
        <Finish mood title=loss.unwrap_or(words::correct(lang)) tries=found_in(game) best>
            {secret.map(|secret| view! { <p class="secret">{secret}</p> })}
            {more}
        </Finish>
    }
    .into_any()
}

pub fn review_link(id: Id) -> AnyView {
    view! { <a class="button" href=review_place(id)>{text::review(lang())}</a> }.into_any()
}
