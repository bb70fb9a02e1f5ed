//! Showing a card: on the screen, as a link, as a picture and in print.

mod notes;
mod picture;
mod scoreboard;

use leptos::prelude::*;
use oraksil_bowling::{Bowler, Card, Line, Player, Roster};
use oraksil_text::bowling::{self as words, page as text};
use oraksil_web::{
    bowling::titles::heading,
    lang,
    shell::{route, share},
    widgets::{Mood, ResultCard},
};

pub use scoreboard::{Picks, Scoreboard};

/// Stands between the full names in a link. No name can hold it.
const NAME_SEPARATOR: &str = "\t";

fn players(card: &Card) -> impl Iterator<Item = &Player> {
    card.lines().iter().flat_map(Line::players)
}

/// A card that came in a link, with the full `names` of its players in order.
pub fn shared(card: Card, names: &str) -> AnyView {
    let named = |(&Player { id, name }, full_name): (&Player, &str)| {
        Some(Bowler { id, name, full_name: full_name.parse().ok()? })
    };
    let roster: Roster = players(&card).zip(names.split(NAME_SEPARATOR)).filter_map(named).collect();
    let result = card.is_complete().then(|| words::result(lang(), &card, &roster));
    let title = heading(&card);
    let (card, roster) = (Signal::stored(card), StoredValue::new(roster));
    view! {
        <div class="stack">
            <h2 class="card-title">{title}</h2>
            <Scoreboard card roster />
            {result.map(|title| view! { <ResultCard mood=Mood::Even title best=None /> })}
            <p class="muted no-print">{text::shared_card(lang())}</p>
            <Share card roster before_print=|| () />
        </div>
    }
    .into_any()
}

fn link(card: &Card, roster: &Roster) -> String {
    let names: Vec<_> =
        players(card).map(|player| roster.get(player.id).map_or("", |it| it.full_name.as_str())).collect();
    let query = match names.join(NAME_SEPARATOR).trim_end() {
        "" => String::new(),
        names => format!("?names={}", js_sys::encode_uri_component(names)),
    };
    route::link(&format!("#/bowling/card/{}{query}", card.to_link()))
}

#[component]
pub fn Share(
    card: Signal<Card>,
    roster: StoredValue<Roster>,
    #[prop(into)] before_print: Callback<()>,
) -> impl IntoView {
    let send = move |_| share::text(link(&card.read(), &roster.read_value()));
    let print = move |_| {
        before_print.run(());
        request_animation_frame(|| drop(window().print()));
    };
    view! {
        <div class="row share no-print">
            <button type="button" class="button" on:click=send>{text::share_link(lang())}</button>
            <button type="button" class="button" on:click=move |_| picture::share(&card.read(), &roster.read_value())>
                {text::share_picture(lang())}
            </button>
            <button type="button" class="button" on:click=print>{text::print(lang())}</button>
        </div>
    }
}
