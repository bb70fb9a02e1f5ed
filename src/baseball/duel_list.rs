//! The duels played on this device, in the records.

use leptos::prelude::*;
use oraksil_baseball::Side;
use oraksil_records::Entry;
use oraksil_records::baseball::{self as stored, DUEL_RESULTS, Match};
use oraksil_text::Say;
use oraksil_text::baseball::page as text;
use oraksil_web::shell::clock;
use oraksil_web::widgets::{DeleteButton, ShowMore};
use oraksil_web::{lang, records};

const FIRST_SHOWN: usize = 5;

/// The latest comes first. Absent while there are none.
#[component]
pub fn DuelList() -> impl IntoView {
    let duels = RwSignal::new(records().read(&DUEL_RESULTS));
    let (shown, total) = (RwSignal::new(FIRST_SHOWN), Signal::derive(move || duels.read().len()));
    let newest = move || duels.read().iter().rev().take(shown.get()).cloned().collect::<Vec<_>>();
    view! {
        <section class="card" hidden=move || total.get() == 0>
            <h2>{text::duels(lang())}</h2>
            <ul class="list"><For each=newest key=|entry| entry.id children=move |entry| row(entry, duels) /></ul>
            <ShowMore shown total />
        </section>
    }
}

fn row(Entry { id, created, value, .. }: Entry<Match>, duels: RwSignal<Vec<Entry<Match>>>) -> impl IntoView {
    let lang = lang();
    let Match { duel, computer, .. } = value;
    let delete = move || {
        stored::delete_duel(&records(), id);
        duels.write().retain(|entry| entry.id != id);
    };
    let names = Side::BOTH.map(|side| text::duellist(lang, computer, side)).join(" · ");
    let innings = duel.game(Side::First).tries();
    view! {
        <li data-testid="duel">
            <div class="grow">
                <p><b>{names}</b> " " <span class="badge">{text::duel_result(lang, computer, duel.ending())}</span></p>
                <p class="muted small">
                    {text::game_so_far(lang, &duel.rules().say(lang), innings)} " · " {clock::moment_text(created)}
                </p>
            </div>
            <DeleteButton question=text::delete_question(lang) on_delete=delete />
        </li>
    }
}
