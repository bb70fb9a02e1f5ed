//! Jobs that can take seconds on a huge game.

use leptos::prelude::*;
use oraksil_jobs::Job;
use oraksil_text::Say;
use oraksil_web::{
    lang,
    shell::{asking::Asker, worker},
};

/// A job's answer, or the words for why there is none. `None` until it comes.
pub type Answer<T> = RwSignal<Option<Result<T, String>>>;

/// Asks once, as soon as `is_wanted`. If the view goes first the worker is stopped, so as not to hold up the next game.
pub fn ask_once<J: Job<Answer: Send + Sync> + 'static>(
    is_wanted: impl Fn() -> bool + 'static,
    job: impl Fn() -> J + 'static,
) -> Answer<J::Answer> {
    let (answer, asker) = (RwSignal::new(None), Asker::default());
    on_cleanup(move || {
        if untrack(|| asker.is_waiting()) {
            worker::stop::<J>();
        }
    });
    Effect::new(move |was_asked: Option<bool>| {
        let is_due = was_asked != Some(true) && is_wanted();
        if is_due {
            asker.ask(untrack(&job), move |answered| answer.set(Some(answered.map_err(|error| error.say(lang())))));
        }
        is_due || was_asked == Some(true)
    });
    answer
}
