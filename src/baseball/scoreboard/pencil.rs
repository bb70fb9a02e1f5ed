//! The memo pad. With the pencil on, the keypad marks digits instead of typing them.

use leptos::prelude::*;
use oraksil_baseball::{Digit, Fact, MemoPad, Rules};
use oraksil_text::baseball::page as text;

use crate::lang;
use crate::widgets::{Choice, Icon, icon};

#[derive(Clone, Copy)]
pub struct Pencil {
    pub pad: Signal<MemoPad>,
    save: Callback<MemoPad>,
    pub is_on: RwSignal<bool>,
    /// The place that digits are crossed out of. With none, they are marked in or out.
    place: RwSignal<Option<usize>>,
}

impl Pencil {
    pub fn new(pad: Signal<MemoPad>, save: impl Fn(MemoPad) + Send + Sync + 'static) -> Self {
        // The pad is part of a game, and everything that shows a mark would otherwise be redrawn at each guess.
        let pad = Memo::new(move |_| pad.get()).into();
        Self { pad, save: Callback::new(save), is_on: RwSignal::new(false), place: RwSignal::new(None) }
    }

    pub fn switch(self) {
        self.is_on.update(|is_on| *is_on = !*is_on);
    }

    pub(super) fn mark(self, digit: Digit) {
        self.mark_at(digit, self.place.get_untracked());
    }

    pub(super) fn mark_at(self, digit: Digit, place: Option<usize>) {
        let mut pad = self.pad.get_untracked();
        match place {
            Some(place) => pad.toggle(digit, place),
            None => pad.cycle(digit),
        }
        self.save.run(pad);
    }

    pub fn note(self, rules: Rules, facts: &[Fact]) {
        let mut pad = self.pad.get_untracked();
        facts.iter().for_each(|&fact| pad.note(rules, fact));
        self.save.run(pad);
    }

    pub fn instruction(self) -> String {
        self.place.get().map_or_else(|| text::mark_digits(lang()).into(), |place| text::mark_place(lang(), place + 1))
    }

    pub fn button(self) -> impl IntoView {
        let label = text::memo(lang());
        view! {
            <button
                class="button square"
                aria-label=label
                title=label
                aria-pressed=move || self.is_on.get().to_string()
                on:click=move |_| self.switch()
            >
                <Icon path=icon::PENCIL />
            </button>
        }
    }

    pub fn targets(self, rules: Rules) -> impl IntoView {
        let places = (0..rules.length()).map(|place| (Some(place), text::place(lang(), place)));
        let options = [(None, text::in_or_out(lang()))].into_iter().chain(places).collect();
        view! { <Choice label=text::memo_target(lang()) options value=self.place unlabelled=true /> }
    }
}

/// The places, counted from 1, that a digit is crossed out of.
pub fn crossed_places(pad: MemoPad, digit: Digit) -> impl Iterator<Item = usize> {
    (0..Rules::MAX_LENGTH).filter(move |&place| pad.is_crossed(digit, place)).map(|place| place + 1)
}

/// A key's name for screen readers: `7, in, not in place 2`.
pub fn describe(pad: MemoPad, digit: Digit) -> String {
    let mark = text::mark(lang(), pad.mark(digit)).map(str::to_owned);
    let places = crossed_places(pad, digit).map(|place| text::not_in_place(lang(), place));
    [digit.to_string()].into_iter().chain(mark).chain(places).collect::<Vec<_>>().join(", ")
}
