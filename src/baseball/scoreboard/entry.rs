//! Where a code is typed, by keyboard or keypad.

use crate::lang;
use crate::shell::events::{is_submit, key_character, on_game_key};
use crate::widgets::{Alert, Icon, icon};
use leptos::{html, prelude::*};
use oraksil_baseball::{Code, Digit, MemoPad, Rules};
use oraksil_text::Say;
use oraksil_text::baseball::page as text;
use web_sys::{KeyboardEvent, PointerEvent};

use super::pencil::{Pencil, crossed_places, describe};
use super::tiles::mark_class;

/// Its children stand beside the field.
#[component]
pub fn Entry(
    rules: Rules,
    #[prop(into)] label: Signal<String>,
    /// Takes a valid code, or says why not.
    submit: Callback<Code, Result<(), String>>,
    #[prop(optional)] typed: RwSignal<String>,
    #[prop(optional)] field: NodeRef<html::Input>,
    #[prop(optional)] pencil: Option<Pencil>,
    /// Hides the digits from onlookers.
    #[prop(optional, into)]
    masked: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let lang = lang();
    let refusal = RwSignal::new(String::new());
    let marking = move || pencil.filter(|pencil| pencil.is_on.get());
    let retype = move |text: String| {
        refusal.set(String::new());
        typed.set(text);
    };
    let enter = move || {
        let code = rules.parse(&typed.get_untracked()).map_err(|error| error.say(lang));
        retype(String::new());
        if let Err(reason) = code.and_then(|code| submit.run(code)) {
            refusal.set(reason);
        }
    };
    let press = move |digit: Digit| match untrack(marking) {
        Some(pencil) => pencil.mark(digit),
        None if typed.read_untracked().len() < rules.length() => retype(format!("{}{digit}", typed.get_untracked())),
        None => {}
    };
    // The second half of a double tap finds the field empty, and is no mistake to complain of.
    let press_enter = move |_| {
        if !typed.read_untracked().is_empty() {
            enter();
        }
    };
    let erase = move |_| {
        let mut text = typed.get_untracked();
        text.pop();
        retype(text);
    };

    let switch_pencil = move |event: &KeyboardEvent| {
        if let Some(pencil) = pencil.filter(|_| key_character(event) == Some('m')) {
            event.prevent_default();
            pencil.switch();
        }
    };
    on_game_key(move |event| {
        let digit = key_character(&event).and_then(|key| key.to_digit(10)).map(|digit| digit as Digit);
        match (digit, untrack(marking)) {
            (Some(digit), Some(pencil)) if rules.digits().contains(&digit) => pencil.mark(digit),
            // The browser then types the digit into the field.
            (Some(_), None) => drop(field.get_untracked().map(|field| field.focus())),
            _ => switch_pencil(&event),
        }
    });
    let on_field_key = move |event: KeyboardEvent| {
        if is_submit(&event) {
            // The focus may move to a button, which this same Enter must not press.
            event.prevent_default();
            enter();
        } else if typed.read_untracked().is_empty() {
            switch_pencil(&event);
        }
    };
    // A clicked key must not take the focus, or Enter would press it again. A finger has no use for the field's
    // caret, which makes the browser lay the page out at once for each digit.
    let keep_typing = move |event: PointerEvent| {
        field.get_untracked().filter(|_| event.pointer_type() == "mouse").map(|field| field.focus());
    };

    let pad = pencil.map(|pencil| pencil.pad).unwrap_or_default();
    let keys = move || [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(|digit| digit_key(rules, digit, pad.get(), press));
    let is_marking = move || marking().is_some();
    view! {
        <div class="entry" class:marking=is_marking>
            <p class="caption" aria-live="polite">{move || marking().map_or_else(|| label.get(), Pencil::instruction)}</p>
            <div class="line">
                {pencil.map(Pencil::button)}
                <input
                    data-testid="guess"
                    class:masked=masked
                    aria-label=label
                    placeholder="·".repeat(rules.length())
                    inputmode="none"
                    autocomplete="off"
                    spellcheck="false"
                    hidden=is_marking
                    node_ref=field
                    prop:value=typed
                    on:input=move |event| retype(event_target_value(&event))
                    on:keydown=on_field_key
                />
                {pencil.map(|pencil| view! { <div class="grow" hidden=move || !is_marking()>{pencil.targets(rules)}</div> })}
                {children.map(|children| view! { <div hidden=is_marking>{children()}</div> })}
            </div>
            <Alert message=Signal::derive(move || if is_marking() { String::new() } else { refusal.get() }) />
            <div
                class="keypad"
                role="group"
                aria-label=text::keypad(lang)
                on:pointerdown=keep_typing
                on:mousedown=|event| event.prevent_default()
            >
                {keys}
                <button class="button erase" aria-label=text::erase(lang) disabled=is_marking on:click=erase>
                    <Icon path=icon::BACKSPACE />
                </button>
                <button class="button primary" aria-label=text::enter(lang) disabled=is_marking on:click=press_enter>
                    <Icon path=icon::CHECK />
                </button>
            </div>
        </div>
    }
    .into_any()
}

fn digit_key(rules: Rules, digit: Digit, pad: MemoPad, press: impl Fn(Digit) + 'static) -> impl IntoView {
    let crossed = crossed_places(pad, digit).map(|place| place.to_string()).collect::<String>();
    view! {
        <button
            class="button"
            aria-label=describe(pad, digit)
            data-crossed=crossed
            disabled=!rules.digits().contains(&digit)
            on:click=move |_| press(digit)
        >
            <b class=mark_class(pad.mark(digit))>{digit}</b>
        </button>
    }
}
