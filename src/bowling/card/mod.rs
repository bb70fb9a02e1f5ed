//! Showing a card: on the screen, as a link, as a picture and in print.

mod picture;
mod scoreboard;

use leptos::prelude::*;
use oraksil_bowling::{By, Card, Line, Score};
use oraksil_text::bowling::{self as words, page as text};
use oraksil_web::{
    bowling::history::heading,
    lang,
    shell::{files, route},
};

pub use scoreboard::{Picks, Scoreboard};

/// A card that came in a link.
pub fn shared(card: Card) -> AnyView {
    let result = card.is_complete().then(|| words::result(lang(), &card));
    let title = heading(&card);
    let card = Signal::stored(card);
    view! {
        <div class="stack">
            <h2 class="card-title">{title}</h2>
            <Scoreboard card />
            <p class="result">{result}</p>
            <p class="muted no-print">{text::shared_card(lang())}</p>
            <Share card before_print=|| () />
        </div>
    }
    .into_any()
}

#[component]
pub fn Share(card: Signal<Card>, #[prop(into)] before_print: Callback<()>) -> impl IntoView {
    let copy = move |_| files::copy(route::link(&format!("#/bowling/card/{}", card.read().to_link())));
    let print = move |_| {
        before_print.run(());
        request_animation_frame(|| drop(window().print()));
    };
    view! {
        <div class="row share no-print">
            <button type="button" class="button" on:click=copy>{text::copy_link(lang())}</button>
            <button type="button" class="button" on:click=move |_| picture::download(&card.read())>
                {text::save_picture(lang())}
            </button>
            <button type="button" class="button" on:click=print>{text::print(lang())}</button>
        </div>
    }
}

/// What stands beside a line's name: its team, its Baker line-up, its ball and how its handicap adds up.
fn notes(line: &Line) -> String {
    let lineup = matches!(line.by, By::Baker { .. })
        .then(|| crate::fields::distinct(line.players().iter().map(|player| player.name.to_string())).join(" "));
    let handicap = Some(line.handicap.get()).filter(|&handicap| handicap > 0);
    let handicap = handicap.map(|handicap| text::with_handicap(lang(), line.score.scratch(), handicap));
    let notes = [Some(line.team.to_string()), lineup, Some(line.ball.to_string()), handicap];
    notes.into_iter().flatten().filter(|note| !note.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// What a line without balls shows in place of its frames.
fn in_place_of_frames(score: &Score) -> Option<&'static str> {
    match score {
        Score::Balls(_) => None,
        Score::Total(_) => Some(text::total_only(lang())),
        Score::Blind(_) => Some(text::blind(lang())),
    }
}
