//! What a file leaves open. A question stays in view once raised, so that its answer can be changed.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{
    Bowler, Label, Scoring,
    sheet::{Choices, DateOrder, SheetError},
};
use oraksil_records::bowling as stored;
use oraksil_text::{Say, bowling::sheets as text};
use oraksil_web::{
    lang, records,
    shell::clock,
    widgets::{Choice, Select},
};

use crate::fields::TextField;

/// A date as written, and the day that each order would make of it.
type AmbiguousDate = (String, Vec<(DateOrder, i32)>);

#[derive(Clone, Copy, Default)]
pub struct Questions {
    asks_encoding: RwSignal<bool>,
    asks_date: RwSignal<Option<AmbiguousDate>>,
    asks_bowler: RwSignal<bool>,
    encoding: RwSignal<Option<&'static str>>,
    date_order: RwSignal<Option<DateOrder>>,
    bowler: RwSignal<Label>,
    scoring: RwSignal<Scoring>,
}

impl Questions {
    pub fn choices(self) -> Choices {
        Choices {
            encoding: self.encoding.get().map(Into::into),
            date_order: self.date_order.get(),
            bowler: self.bowler.get(),
            scoring: self.scoring.get(),
        }
    }

    /// Asks what would overcome `error`, if anything would.
    pub fn raise(self, error: SheetError) {
        match error {
            SheetError::NotUnicode => self.asks_encoding.set(true),
            SheetError::AmbiguousDate { written, readings, .. } => self.asks_date.set(Some((written, readings))),
            SheetError::NoBowlerColumn => self.asks_bowler.set(true),
            _ => {}
        }
    }

    pub fn view(self) -> impl IntoView {
        view! {
            {move || self.asks_encoding.get().then(|| self.ask_encoding())}
            {move || self.asks_date.get().map(|date| self.ask_date(date))}
            {move || self.asks_bowler.get().then(|| self.ask_bowler())}
            <Select
                label=text::scoring(lang())
                options=Scoring::ALL.map(|scoring| (scoring, scoring.say(lang()))).into()
                value=self.scoring
            />
        }
    }

    fn ask_encoding(self) -> impl IntoView {
        let lang = lang();
        let encodings = text::encodings(lang).map(|(label, name)| (Some(label), name));
        let options = [(None, text::choose(lang))].into_iter().chain(encodings).collect();
        view! {
            <Select label=text::encoding(lang) options value=self.encoding />
            <p class="muted small" hidden=move || self.encoding.read().is_none()>{text::check_names(lang)}</p>
        }
    }

    fn ask_date(self, (written, readings): AmbiguousDate) -> impl IntoView {
        let option =
            |(order, day): (DateOrder, i32)| (Some(order), format!("{} ({})", clock::day_text(day), order.say(lang())));
        let options = readings.into_iter().map(option).collect();
        view! { <Choice label=text::date_means(lang(), &written) options value=self.date_order /> }
    }

    fn ask_bowler(self) -> impl IntoView {
        let lang = lang();
        let typed = RwSignal::new(String::new());
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            self.bowler.set(typed.read().parse().unwrap_or_default());
        };
        let earlier = stored::roster(&records()).bowlers().iter().map(Bowler::title).collect();
        view! {
            <form class="whose" on:submit=submit>
                <TextField label=text::whose(lang) value=typed earlier />
                <button class="button">{text::show_preview(lang)}</button>
            </form>
        }
    }
}
