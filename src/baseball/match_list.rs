//! The matches by link that this device has.

use leptos::prelude::*;
use oraksil_records::Saved;
use oraksil_records::baseball::matches::{KeptMatch, MATCHES};
use oraksil_text::Say;
use oraksil_text::baseball::by_link as text;

use super::link_row::link_row;
use crate::shell::clock;
use crate::widgets::ShowMore;
use crate::{lang, records};

const FIRST_SHOWN: usize = 5;

/// The one last played comes first. Absent while there are none.
#[component]
pub fn MatchList() -> impl IntoView {
    let matches = records().saved(&MATCHES);
    let (shown, total) = (RwSignal::new(FIRST_SHOWN), matches.len());
    (total > 0).then(|| {
        view! {
            <section class="card">
                <h2>{text::matches(lang())}</h2>
                <ul class="list">{move || matches.iter().take(shown.get()).map(row).collect_view()}</ul>
                <ShowMore shown total />
            </section>
        }
    })
}

fn row(kept: &Saved<KeptMatch>) -> AnyView {
    let (lang, played) = (lang(), &kept.played);
    let details = format!("{} · {}", text::record(lang, played), clock::moment_text(kept.touched()));
    let place = format!("#/baseball/match/{}", kept.id());
    link_row("match", place, text::versus(lang, played), vec![played.step().say(lang)], details)
}
