//! The finished games and duels, each leading to its review.

use leptos::prelude::*;
use oraksil_records::Id;
use oraksil_records::baseball::{History, Past};
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, page as text};

use super::link_row::link_row;
use crate::lang;
use crate::shell::clock;
use crate::widgets::ShowMore;

const FIRST_SHOWN: usize = 10;

pub fn review_place(id: Id) -> String {
    format!("#/baseball/review/{id}")
}

/// The latest comes first. Absent while there are none.
#[component]
pub fn PastGames(
    title: &'static str,
    history: History,
    /// One of them, which is on the screen already.
    #[prop(optional_no_strip)]
    except: Option<Id>,
) -> impl IntoView {
    let (shown, total) = (RwSignal::new(FIRST_SHOWN), history.count() - usize::from(except.is_some()));
    let rows = move || {
        history.newest_first().filter(|past| Some(past.id()) != except).take(shown.get()).map(row).collect_view()
    };
    (total > 0).then(|| {
        view! {
            <section class="card">
                <h2>{title}</h2>
                <ul class="list">{rows}</ul>
                <ShowMore shown total />
            </section>
        }
    })
}

fn row(past: Past) -> AnyView {
    let lang = lang();
    let (kind, rules, title, badges) = match past {
        Past::Game(entry) => {
            let (game, kinds) = (&entry.value, words::kinds(lang, &entry.value));
            ("past-game", game.rules(), words::outcome(lang, game), kinds.map(str::to_owned).collect())
        }
        Past::Duel(entry) => {
            let (duel, computer) = (&entry.value.duel, entry.value.computer);
            let result = text::duel_result(lang, computer, duel.ending());
            ("duel", duel.rules(), text::duel_title(lang, computer), vec![result])
        }
    };
    let details = format!("{} · {}", rules.say(lang), clock::moment_text(past.created()));
    link_row(kind, review_place(past.id()), title, badges, details)
}
