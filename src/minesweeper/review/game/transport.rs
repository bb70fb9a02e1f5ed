//! A replay's board, its controls and its timeline.

use std::collections::BTreeSet;

use leptos::prelude::*;
use oraksil_minesweeper::Game;
use oraksil_minesweeper::advice::{Moment, Review};
use oraksil_text::minesweeper::review as text;
use oraksil_web::{
    lang,
    minesweeper::board::{Minefield, Overlay},
    shell::events::on_game_key,
    widgets::{Icon, IconButton, Select, icon},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent};

use super::player::Player;

const SPEEDS: [(f64, &str); 6] = [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×")];
/// The width of the timeline's drawing.
const PLACES: u64 = 1000;

#[component]
pub fn Board(player: Player, #[prop(into)] overlay: Signal<Overlay>) -> impl IntoView {
    // A board with the focus takes the arrow keys for its cursor. Tab still gives it that, but a click does not.
    let leave_keys_to_the_replay = |event: MouseEvent| {
        event.prevent_default();
        if let Some(focused) = document().active_element() {
            let _ = focused.unchecked_into::<HtmlElement>().blur();
        }
    };
    view! { <div class="board" on:mousedown=leave_keys_to_the_replay><Minefield<Game> picture=player.game overlay /></div> }
}

/// `reading` says where the replay stands, and `children` are further buttons.
#[component]
pub fn Transport(
    player: Player,
    #[prop(into)] reading: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let lang = lang();
    on_game_key(move |event| press(player, &event));
    let is_playing = Memo::new(move |_| player.is_playing());
    let play_label = move || if is_playing.get() { text::pause(lang) } else { text::play(lang) };
    view! {
        <div class="transport" title=text::shortcuts(lang)>
            <div class="timeline">
                {move || player.review.with(|review| review.as_ref().map(|review| ticks(player, review)))}
                <input
                    type="range"
                    max=player.duration_ms
                    step="any"
                    aria-label=text::timeline(lang)
                    aria-valuetext=reading
                    prop:value=move || player.elapsed_ms.get()
                    on:input=move |event| player.seek(event_target::<HtmlInputElement>(&event).value_as_number())
                    on:keydown=move |event| press(player, &event)
                />
            </div>
            <IconButton path=icon::LEFT label=text::previous_move(lang) on:click=move |_| player.step_back() />
            <button type="button" class="button primary square" aria-label=play_label on:click=move |_| player.play_or_pause()>
                {move || view! { <Icon path=if is_playing.get() { icon::PAUSE } else { icon::PLAY } /> }}
            </button>
            <IconButton path=icon::RIGHT label=text::next_move(lang) on:click=move |_| player.step_forward() />
            <span class="clock grow" data-testid="replay-time">{reading}</span>
            <Select label=text::speed(lang) options=SPEEDS.to_vec() value=player.speed unlabelled=true />
            {children.map(|children| children())}
        </div>
    }
}

fn press(player: Player, event: &KeyboardEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let presses_a_button = target.is_some_and(|target| target.matches("button, summary") == Ok(true));
    match event.key().as_str() {
        "ArrowLeft" => player.step_back(),
        "ArrowRight" => player.step_forward(),
        " " if !presses_a_button => player.play_or_pause(),
        _ => return,
    }
    event.prevent_default();
}

/// Guesses and mistakes stand above the track, wasted clicks hang below it, and hesitations lie along it.
fn ticks(player: Player, review: &Review) -> AnyView {
    let place = |stamp_ms| u64::from(player.clock_at(stamp_ms)) * PLACES / u64::from(player.duration_ms.max(1));
    let strokes = |moments: &mut dyn Iterator<Item = Moment>, rest: &str| -> String {
        let places: BTreeSet<u64> = moments.map(|at| place(at.time_ms)).collect();
        places.into_iter().map(|place| format!("M{place} {rest}")).collect()
    };
    let notable = strokes(&mut review.moves.iter().filter(|it| it.is_notable()).map(|it| it.at), "3v12");
    let wasted = strokes(&mut review.wasted.iter().copied(), "32v5");
    let waits = review.hesitations.iter().map(|wait| (place(wait.at.time_ms - wait.waited_ms), place(wait.at.time_ms)));
    let waits: String = waits.map(|(from, to)| format!("M{from} 22H{to}")).collect();
    view! {
        <svg viewBox=format!("0 0 {PLACES} 44") preserveAspectRatio="none" aria-hidden="true">
            <path class="wait" d=waits />
            <path class="wasted" d=wasted />
            <path class="notable" d=notable />
        </svg>
    }
    .into_any()
}
