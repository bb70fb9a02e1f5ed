//! Below the board, in reach of a thumb: the tools of a game under way, or what can follow a finished one.

use leptos::prelude::*;
use oraksil_minesweeper::Status;
use oraksil_text::{common, minesweeper::play as text};
use oraksil_web::{
    lang,
    shell::route,
    widgets::{Icon, icon},
};

use crate::{coach::Coach, current::CurrentGame, sharing, start};

pub const FLAG: &str = "M7 21V4l12 4.5L7 13";
const SPADE: &str = "m16.5 3 4.5 4.5M18.75 5.25l-9 9M8 10.5 4.5 14C3 15.5 3 19 3.5 20.5 5 21 8.5 21 10 19.5l3.5-3.5z";
const PERCENT: &str =
    "M19 5 5 19M7 9.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5zM17 19.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z";
const AGAIN: &str = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13";
const LENS: &str = "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5 21 21";

/// A button with an icon and a name. `pressed` makes it a switch.
fn tool(
    class: &'static str,
    path: &'static str,
    name: &'static str,
    pressed: Option<Signal<bool>>,
    act: Box<dyn Fn()>,
) -> AnyView {
    let pressed = move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" });
    view! {
        <button type="button" class=class aria-pressed=pressed on:click=move |_| act()>
            <Icon path />
            {name}
        </button>
    }
    .into_any()
}

fn button(path: &'static str, name: &'static str, act: impl Fn() + 'static) -> AnyView {
    tool("button", path, name, None, Box::new(act))
}

fn switch(
    path: &'static str,
    name: &'static str,
    pressed: impl Into<Signal<bool>>,
    act: impl Fn() + 'static,
) -> AnyView {
    tool("button", path, name, Some(pressed.into()), Box::new(act))
}

pub fn view(current: CurrentGame, coach: Coach) -> AnyView {
    let is_over = move || current.status.get().is_over();
    // The board keeps the focus when a tool is clicked, so that keys go on working.
    view! {
        <div class="dock" aria-busy=move || coach.is_thinking().then_some("true") on:mousedown=|event| event.prevent_default()>
            <div class="tools" hidden=is_over>{playing(current, coach)}</div>
            <div class="tools" hidden=move || !is_over()>{finished(current)}</div>
        </div>
    }
    .into_any()
}

fn playing(current: CurrentGame, coach: Coach) -> Vec<AnyView> {
    let (lang, flags) = (lang(), current.flag_mode);
    let modes = view! {
        <div class="modes" role="group" aria-label=text::tap_does(lang)>
            {switch(SPADE, text::dig(lang), Signal::derive(move || !flags.get()), move || flags.set(false))}
            {switch(FLAG, text::flag(lang), flags, move || flags.set(true))}
        </div>
    };
    vec![
        button(icon::BULB, text::hint(lang), move || coach.next_step()),
        switch(PERCENT, text::odds(lang), coach.shows_odds, move || coach.toggle_odds()),
        switch(icon::PAUSE, text::pause(lang), Signal::derive(move || current.is_paused()), move || {
            current.toggle_pause()
        }),
        modes.into_any(),
    ]
}

fn finished(current: CurrentGame) -> Vec<AnyView> {
    let lang = lang();
    let review = move || current.recorded().iter().for_each(|id| route::go(&format!("#/review?game={id}")));
    let undo = button(icon::UNDO, common::undo(lang), move || start::undo(current));
    vec![
        button(LENS, text::review(lang), review),
        button(icon::LINK, common::share(lang), move || sharing::share(current)),
        button(AGAIN, text::retry(lang), move || start::retry(current)),
        view! { <div class="tools" hidden=move || current.status.get() == Status::Won>{undo}</div> }.into_any(),
        tool("button primary", icon::PLUS, text::next_game(lang), None, Box::new(move || start::again(current))),
    ]
}
