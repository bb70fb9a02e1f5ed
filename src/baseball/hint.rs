//! The coach in a game: one fact at a time, and at last the best guess.

use leptos::prelude::*;
use oraksil_baseball::advice::Advice;
use oraksil_baseball::{Clues, Code, Contradiction, Deduction, Fact, Rules};
use oraksil_jobs::baseball::Advise;
use oraksil_text::baseball::{page as text, reasons};
use oraksil_text::{Say, common};
use oraksil_web::baseball::scoreboard::Pencil;
use oraksil_web::lang;
use oraksil_web::widgets::{IconButton, afresh, icon};

use crate::asked::Asked;
use crate::coach::best_guess;
use crate::controls::focused;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Showing {
    Nothing,
    FirstFact,
    /// From the second fact on, the player may skip to the best guess.
    LaterFact,
    BestGuess,
}

#[derive(Clone, Copy)]
pub struct Hints {
    rules: Rules,
    pencil: Pencil,
    showing: RwSignal<Showing>,
    advice: Asked<Result<Advice, Contradiction>>,
    /// The simplest deduction that is not on the memo pad.
    fact: Memo<Option<Deduction>>,
}

impl Hints {
    pub fn new(clues: Memo<Clues>, pencil: Pencil) -> Self {
        let rules = clues.read_untracked().rules();
        let showing = RwSignal::new(Showing::Nothing);
        let is_open = Memo::new(move |_| showing.get() != Showing::Nothing);
        Effect::watch(move || clues.track(), move |(), _, _| showing.set(Showing::Nothing), false);
        let advice = Asked::new(move || is_open.get().then(|| Advise(clues.get())));
        let fact = Memo::new(move |_| {
            let wants_fact = matches!(showing.get(), Showing::FirstFact | Showing::LaterFact);
            advice.get().filter(|_| wants_fact)?.ok()?.deductions.next_hint(rules, &pencil.pad.get())
        });
        Self { rules, pencil, showing, advice, fact }
    }

    pub fn is_open(self) -> bool {
        self.showing.get() != Showing::Nothing
    }

    pub fn open(self) {
        self.showing.try_set(Showing::FirstFact);
    }

    fn close(self) {
        self.showing.set(Showing::Nothing);
    }

    pub fn cited_innings(self) -> Signal<Vec<usize>> {
        Signal::derive(move || self.fact.get().map(|fact| fact.because).unwrap_or_default())
    }

    pub fn cited_facts(self) -> Signal<Vec<Fact>> {
        Signal::derive(move || self.fact.read().as_ref().map(Deduction::main_facts).unwrap_or_default())
    }

    /// `on_close` gets the best guess, if the player takes it.
    pub fn view(self, on_close: Callback<Option<Code>>) -> AnyView {
        let close = Callback::new(move |guess| {
            self.close();
            on_close.run(guess);
        });
        let step = move |advice: Advice| {
            // Each fact has a button of its own, so that a double tap does not note the next one unread.
            let words = move || self.fact.read().as_ref().map(|fact| fact.say(lang()));
            afresh(words, move |words| match words {
                Some(words) => self.fact_view(words),
                None => best_guess(self.rules, &advice, Callback::new(move |guess| close.run(Some(guess)))),
            })
        };
        let card = move || {
            view! {
                <div class="hint callout" role="status" data-testid="hint">
                    <IconButton path=icon::CLOSE label=common::close(lang()) on:click=move |_| close.run(None) />
                    {self.advice.view(move |answer| answer.ok().map(step).into_any())}
                </div>
            }
        };
        afresh(move || self.is_open(), move |is_open| is_open.then(card).into_any())
    }

    fn fact_view(self, words: String) -> AnyView {
        let lang = lang();
        let note = move |_| {
            self.fact.get_untracked().inspect(|fact| self.pencil.note(self.rules, &fact.main_facts()));
            self.showing.set(Showing::LaterFact);
        };
        view! {
            <p class="caption">{move || reasons::sources(lang, &self.cited_innings().get())}</p>
            <p class="reason">{words}</p>
            <div class="row">
                <button class="button primary" node_ref=focused() on:click=note>{text::note_it(lang)}</button>
                <button
                    class="button quiet"
                    hidden=move || self.showing.get() == Showing::FirstFact
                    on:click=move |_| self.showing.set(Showing::BestGuess)
                >
                    {text::skip_to_guess(lang)}
                </button>
            </div>
        }
        .into_any()
    }
}
