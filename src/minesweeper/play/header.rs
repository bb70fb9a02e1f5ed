//! Above the board: the level, the mines left, the face and the clock.

use leptos::prelude::*;
use oraksil_minesweeper::Preset;
use oraksil_text::{
    common,
    minesweeper::{self, play as text},
};
use oraksil_web::{
    lang,
    minesweeper::board::Phase,
    widgets::{Icon, IconButton, icon},
};
use web_sys::{MouseEvent, PointerEvent};

use crate::{current::CurrentGame, dialogs, dock::FLAG, new_game, others, segments, start};

const CLOCK: &str = "M12 21a8 8 0 1 0 0-16 8 8 0 0 0 0 16zM12 9v4l2.5 2M10 2h4";
const DOWN: &str = "m7 10 5 5 5-5";

const SMILING: &str = "M11.5 12v2M20.5 12v2M10.5 19.5a6.5 6.5 0 0 0 11 0";
const TENSE: &str = "M11.5 11.5v2M20.5 11.5v2M16 24a2.8 2.8 0 1 0 0-5.6 2.8 2.8 0 0 0 0 5.6z";
const PROUD: &str =
    "M4 11.5h24M8 12c0 5 6.5 5 6.5 0zM9.5 13.5h3.5M17.5 12c0 5 6.5 5 6.5 0zM19 13.5h3.5M11 21a6.5 6.5 0 0 0 10.5-1";
const STUNNED: &str = "m9.5 11 4 4m0-4-4 4m9-4 4 4m0-4-4 4M11.5 23a5.5 5.5 0 0 1 9 0";
const ASLEEP: &str = "M9 14q2.5 2 5 0M18 14q2.5 2 5 0M14 21.5h4";

pub fn view(current: CurrentGame) -> AnyView {
    let lang = lang();
    let attempt = current.attempt;
    let level = Memo::new(move |_| {
        let attempt = attempt.read();
        new_game::is_evil(&attempt).then_some(Preset::Evil).or(attempt.game.setup().level().map(Preset::Level))
    });
    let level = move || level.get().map_or(text::custom(lang), |level| minesweeper::preset_name(lang, level));
    let mines_left = Memo::new(move |_| attempt.read().game.mines_left());
    let face = Memo::new(move |_| match current.phase.get() {
        Phase::Won => PROUD,
        Phase::Lost => STUNNED,
        Phase::Paused => ASLEEP,
        _ if attempt.read().game.is_pressing() => TENSE,
        _ => SMILING,
    });

    // A click does not say, in every browser, what made it.
    let touched = StoredValue::new(false);
    let restart = move |event: MouseEvent| {
        let may_be_a_slip = touched.get_value() && event.detail() > 0;
        start::asking_if(may_be_a_slip && current.has_progress(), current, move || start::again(current));
    };
    view! {
        <div class="header" on:mousedown=|event| event.prevent_default()>
            <button
                type="button"
                class="button quiet level"
                aria-haspopup="dialog"
                data-testid="level"
                title=text::choose_game(lang)
                on:click=move |_| dialogs::choose_game(current)
            >
                <span>{level}</span>
                <Icon path=DOWN />
            </button>
            <div class="readout">
                {counter(FLAG, minesweeper::mines_left(lang), "mines-left", Signal::derive(move || mines_left.get().into()))}
                <button
                    type="button"
                    class="button quiet square face"
                    aria-label=common::new_game(lang)
                    title=format!("{} (F2)", common::new_game(lang))
                    on:pointerdown=move |event: PointerEvent| touched.set_value(event.pointer_type() != "mouse")
                    on:click=restart
                >
                    <svg viewBox="0 0 32 32" aria-hidden="true">
                        <circle cx="16" cy="16" r="14" />
                        <path d=move || face.get() />
                    </svg>
                </button>
                {counter(CLOCK, text::seconds(lang), "timer", Signal::derive(move || current.seconds.get().into()))}
            </div>
            <div class="tools">
            {others::view(current)}
            <IconButton path=icon::HELP label=common::how_to_play(lang) on:click=move |_| dialogs::help(current) />
            </div>
        </div>
    }
    .into_any()
}

/// The classic look shows the value in segments, and the others as it is.
fn counter(icon: &'static str, name: &'static str, id: &'static str, value: Signal<i64>) -> AnyView {
    let display = Memo::new(move |_| segments::display(value.get()));
    view! {
        <p class="counter">
            <Icon path=icon />
            <span class="visually-hidden">{name}</span>
            <span class="value" role=(id == "timer").then_some("timer") data-testid=id>{move || value.get().to_string()}</span>
            <svg class="segments" aria-hidden="true" viewBox=move || display.read().1.clone()>
                <path d=move || display.read().0.clone() />
            </svg>
        </p>
    }
    .into_any()
}
