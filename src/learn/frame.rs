//! What stands around an exercise on every page: the heading above it, its loading, and the way on.

use leptos::{html::Button, prelude::*};
use oraksil_learn::Outcome;
use oraksil_text::learn as text;
use oraksil_web::{
    lang,
    shell::{asking::Asker, sound},
    widgets::{Icon, icon},
};

use crate::learn::course::{Course, Exercise, Label, Pending, Report};

/// Shows one exercise after another.
#[derive(Clone, Copy)]
pub struct Frame {
    outcome: RwSignal<Outcome>,
    label: RwSignal<Option<Label>>,
    /// What has arrived and is yet to be drawn.
    arrived: RwSignal<Option<Result<Exercise, String>>, LocalStorage>,
    asker: Asker,
}

impl Frame {
    /// `on_verdict` hears once of each exercise, with whether it was solved without a miss.
    pub fn new(on_verdict: impl Fn(Label, bool) + 'static) -> Self {
        let frame = Self {
            outcome: RwSignal::default(),
            label: RwSignal::default(),
            arrived: RwSignal::new_local(None),
            asker: Asker::default(),
        };
        let verdict = Memo::new(move |_| frame.outcome().verdict());
        Effect::new(move || {
            if let Some((solved, label)) = verdict.get().zip(frame.label.get_untracked()) {
                sound::play(if solved { sound::WIN } else { sound::LOSS });
                untrack(|| on_verdict(label, solved));
            }
        });
        frame
    }

    /// Replaces the exercise. The old one stays until the new one is ready, so that nothing flickers.
    pub fn load(self, exercise: Pending) {
        self.asker.wait_for(exercise, move |exercise| {
            self.outcome.set(Outcome::Open);
            self.label.set(exercise.as_ref().ok().map(|exercise| exercise.label.clone()));
            self.arrived.set(Some(exercise));
        });
    }

    pub fn outcome(self) -> Outcome {
        self.outcome.get()
    }

    /// `None` until an exercise has been made.
    pub fn label(self) -> Option<Label> {
        self.label.get()
    }

    pub fn is_loading(self) -> bool {
        self.asker.is_waiting()
    }

    /// Whether the last exercise could not be made.
    pub fn has_failed(self) -> bool {
        !self.is_loading() && self.label.read().is_none()
    }

    pub fn view(self) -> AnyView {
        let drawn = move || {
            self.arrived.track();
            Some(match self.arrived.write_untracked().take()? {
                Ok(exercise) => untrack(|| (exercise.view)(Report(self.outcome))),
                Err(why) => view! { <p class="callout bad" role="alert">{why}</p> }.into_any(),
            })
        };
        let outcome = move || match self.outcome() {
            Outcome::Open => "open",
            Outcome::Missed => "missed",
            Outcome::Solved => "solved",
            Outcome::Completed => "completed",
        };
        view! { <div class="exercise" data-testid="exercise" data-outcome=outcome>{fresh(drawn)}</div> }.into_any()
    }

    /// The button that leads on. It stands out, and takes the focus, once the exercise is finished.
    pub fn next_button(self, words: Signal<&'static str>, enabled: Signal<bool>, go_on: Callback<()>) -> AnyView {
        let button = NodeRef::<Button>::new();
        let is_finished = Memo::new(move |_| self.outcome().is_finished());
        Effect::new(move || {
            if let Some(button) = button.get().filter(|_| is_finished.get()) {
                button.set_disabled(false);
                let _ = button.focus();
            }
        });
        let press = move |_| {
            if !self.is_loading() {
                go_on.run(());
            }
        };
        view! {
            <button
                type="button"
                class="button"
                class:primary=is_finished
                data-testid="next"
                node_ref=button
                disabled=move || !enabled.get()
                on:click=press
            >
                {move || words.get()}
            </button>
        }
        .into_any()
    }
}

/// Draws `view` anew whenever it changes. Leptos would otherwise patch the old elements, which keep their listeners.
pub fn fresh<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> impl IntoView {
    let mut is_left = false;
    move || {
        is_left = !is_left;
        let drawn = view().into_any();
        if is_left { leptos::either::Either::Left(drawn) } else { leptos::either::Either::Right(drawn) }
    }
}

/// A page's title, with the way back to the overview and room for a figure.
pub fn heading(course: &'static dyn Course, title: &'static str, aside: AnyView) -> AnyView {
    let back = text::back(lang());
    view! {
        <header class="heading">
            <a class="button quiet square" href=course.link("") aria-label=back title=back><Icon path=icon::LEFT /></a>
            <h2 class="grow">{title}</h2>
            {aside}
        </header>
    }
    .into_any()
}
