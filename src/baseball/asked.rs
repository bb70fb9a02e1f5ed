//! An answer from the coach that follows the state of the screen.

use leptos::prelude::*;
use oraksil_jobs::Job;
use oraksil_text::Say;
use oraksil_text::baseball::page as text;
use oraksil_web::lang;
use oraksil_web::shell::{asking::keep_asking, worker::NoAnswer};

#[derive(Clone)]
pub struct Asked<T: 'static> {
    answer: RwSignal<Option<Result<T, NoAnswer>>>,
    retry: Trigger,
}

impl<T: Clone> Copy for Asked<T> {}

impl<T: Clone + Send + Sync + 'static> Asked<T> {
    /// Asks again whenever a signal that `job` reads changes. A late answer to an earlier job is dropped.
    pub fn new<J: Job<Answer = T> + 'static>(job: impl Fn() -> Option<J> + 'static) -> Self {
        let (answer, retry) = (RwSignal::new(None), Trigger::new());
        let job = move || {
            retry.track();
            answer.set(None);
            job()
        };
        keep_asking(job, move |outcome| answer.set(Some(outcome)));
        Self { answer, retry }
    }

    pub fn get(self) -> Option<T> {
        self.answer.get()?.ok()
    }

    /// The answer as `show` draws it. Until then, a word of patience or a way to try again.
    pub fn view(self, show: impl Fn(T) -> AnyView + Send + Sync + 'static) -> AnyView {
        let lang = lang();
        let state = move || match self.answer.get() {
            Some(Ok(answer)) => untrack(|| show(answer)),
            None => view! { <p class="thinking muted">{text::thinking(lang)}</p> }.into_any(),
            Some(Err(error)) => view! {
                <div class="row">
                    <p class="alert grow" role="alert">{error.say(lang)}</p>
                    <button class="button" on:click=move |_| self.retry.notify()>{text::try_again(lang)}</button>
                </div>
            }
            .into_any(),
        };
        state.into_any()
    }
}
