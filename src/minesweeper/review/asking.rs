//! Asking a worker about something that keeps changing.

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::Job;
use oraksil_minesweeper::advice::OddsError;
use oraksil_text::Say;
use oraksil_web::{
    lang,
    shell::worker::{NoAnswer, ask},
};

/// Asks the coach `job` whenever what it reads changes, and hands on each answer that is still current, or the words
/// for why there is none. Only one job is out at a time, so scrubbing or drawing builds no queue in the worker.
pub fn keep_asking<T, J: Job<Answer = Result<T, OddsError>> + 'static>(
    job: impl Fn() -> Option<J> + 'static,
    on_answer: impl Fn(Result<T, String>) + Copy + 'static,
) {
    // Filled at each change, with `None` where nothing is to be asked.
    let changed = StoredValue::new_local(None::<Option<J>>);
    let is_asking = StoredValue::new(false);
    Effect::new(move || {
        changed.set_value(Some(job()));
        if is_asking.try_update_value(|is_asking| std::mem::replace(is_asking, true)) != Some(false) {
            return;
        }
        spawn_local(async move {
            while let Some(job) = changed.try_update_value(Option::take).flatten().flatten() {
                let answer = ask(job).await;
                if changed.try_with_value(Option::is_none) == Some(true) {
                    on_answer(in_words(answer));
                }
            }
            is_asking.try_set_value(false);
        });
    });
}

/// Gives either way of failing as its message.
pub fn in_words<T>(answer: Result<Result<T, impl Say>, NoAnswer>) -> Result<T, String> {
    answer.map_err(|error| error.say(lang()))?.map_err(|error| error.say(lang()))
}
