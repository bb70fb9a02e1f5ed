//! The matches by link that this device has.

use leptos::prelude::*;
use oraksil_records::Saved;
use oraksil_records::baseball::matches::{KeptMatch, MATCHES};
use oraksil_text::Say;
use oraksil_text::baseball::by_link as text;

use crate::shell::clock;
use crate::widgets::{DeleteButton, ShowMore};
use crate::{lang, records};

const FIRST_SHOWN: usize = 5;

/// The one last played comes first. Absent while there are none.
#[component]
pub fn MatchList() -> impl IntoView {
    let matches = RwSignal::new(records().saved(&MATCHES));
    let (shown, total) = (RwSignal::new(FIRST_SHOWN), Signal::derive(move || matches.read().len()));
    let first = move || matches.read().iter().take(shown.get()).cloned().collect::<Vec<_>>();
    view! {
        <section class="card" hidden=move || total.get() == 0>
            <h2>{text::matches(lang())}</h2>
            <ul class="list"><For each=first key=Saved::id children=move |kept| row(kept, matches) /></ul>
            <ShowMore shown total />
        </section>
    }
}

fn row(kept: Saved<KeptMatch>, matches: RwSignal<Vec<Saved<KeptMatch>>>) -> impl IntoView {
    let lang = lang();
    let (id, played, touched) = (kept.id(), kept.played.clone(), kept.touched());
    let delete = move || {
        records().discard(&MATCHES, &kept);
        matches.write().retain(|other| other.id() != id);
    };
    view! {
        <li data-testid="match">
            <div class="grow">
                <p>
                    <a href=format!("#/baseball/match/{id}")><b><bdi>{text::versus(lang, &played)}</bdi></b></a>
                    " " <span class="badge">{played.step().say(lang)}</span>
                </p>
                <p class="muted small">{text::record(lang, &played)} " · " {clock::moment_text(touched)}</p>
            </div>
            <DeleteButton question=text::delete_question(lang) on_delete=delete />
        </li>
    }
}
