//! Entering a ball by the pins that it left.

use leptos::prelude::*;
use oraksil_bowling::{Pins, Rack, Throw, Turn};
use oraksil_text::bowling::page as text;
use oraksil_web::lang;

use super::scorer::Scorer;

pub fn view(scorer: Scorer, rack: Memo<Option<Rack>>) -> AnyView {
    // Pins tapped for one ball are forgotten at the next. A ball being corrected starts with those it left.
    let tapped = RwSignal::new(None::<(Option<Turn>, Pins)>);
    let left = Memo::new(move |_| {
        let cursor = scorer.cursor.get();
        let noted = |Turn { line, spot }| {
            scorer.card.read().lines()[line].score.game()?.frame(spot.frame).get(spot.ball)?.left()
        };
        let tapped = tapped.get().filter(|&(turn, _)| turn == cursor).map(|(_, pins)| pins);
        tapped.or_else(|| cursor.and_then(noted)).unwrap_or_default()
    });
    let throw = move |throw| {
        tapped.set(None);
        scorer.throw(throw);
    };
    let pin = move |number: u8| {
        let (column, row) = Pins::place(number)?;
        let toggled = move || left.get().toggled(number);
        Some(view! {
            <button
                type="button"
                class="pin"
                style=("grid-area", format!("{} / {} / span 1 / span 2", 4 - row, column + 1))
                aria-label=text::pin(lang(), number)
                aria-pressed=move || left.get().contains(number).to_string()
                disabled=move || !rack.get().is_some_and(|rack| rack.allows(Throw::Leaving(toggled())))
                on:click=move |_| tapped.set(Some((scorer.cursor.get(), toggled())))
            >
                {number}
            </button>
        })
    };
    let outcome = move || {
        rack.get().map(|rack| match left.get() {
            Pins::NONE if rack.is_fresh() => text::strike(lang()).into(),
            Pins::NONE => text::spare(lang()).into(),
            pins => text::enter_count(lang(), rack.standing().saturating_sub(pins.count())),
        })
    };
    view! {
        <div class="deck">
            <div class="pins" role="group" aria-label=text::deck(lang())>{(1..=10).map(pin).collect_view()}</div>
            <div class="outcomes">
                <button type="button" class="button" on:click=move |_| throw(Throw::Foul)>{text::foul(lang())}</button>
                <button type="button" class="button" on:click=move |_| throw(Throw::Count(0))>{text::miss(lang())}</button>
                <button type="button" class="button primary" on:click=move |_| throw(Throw::Leaving(left.get()))>
                    {outcome}
                </button>
            </div>
            <p class="muted" aria-hidden="true">{text::deck(lang())}</p>
        </div>
    }
    .into_any()
}
