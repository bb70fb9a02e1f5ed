//! Asking a worker on behalf of a view, which may have moved on or gone before the answer comes.

use std::pin::Pin;

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::{Arrival, Job, Latest};
use oraksil_text::Say;

use super::{
    boot::lang,
    worker::{self, NoAnswer},
};

/// A job that is sent when it is first polled, and yields the call that hands its answer on.
type Request = Pin<Box<dyn Future<Output = Box<dyn FnOnce()>>>>;

/// One line of questions. An answer is dropped if a later question was asked, or the view is gone.
#[derive(Clone, Copy)]
pub struct Asker {
    latest: RwSignal<Latest<Request>, LocalStorage>,
}

impl Default for Asker {
    fn default() -> Self {
        Self { latest: RwSignal::new_local(Latest::Idle) }
    }
}

impl Asker {
    pub fn ask<J: Job + 'static>(self, job: J, on_answer: impl FnOnce(Result<J::Answer, NoAnswer>) + 'static) {
        self.wait_for(worker::ask(job), on_answer);
    }

    /// As [`Self::ask`], for an answer that takes several jobs or has to be read from a file first.
    pub fn wait_for<T: 'static>(self, answer: impl Future<Output = T> + 'static, on_answer: impl FnOnce(T) + 'static) {
        self.send(Box::pin(async move {
            let answer = answer.await;
            Box::new(move || on_answer(answer)) as Box<dyn FnOnce()>
        }));
    }

    fn send(self, request: Request) {
        let Some(mut request) = self.latest.try_update(|latest| latest.ask(request)).flatten() else { return };
        spawn_local(async move {
            loop {
                let hand_on = request.await;
                match self.latest.try_update(Latest::arrive) {
                    Some(Arrival::Use) => return hand_on(),
                    Some(Arrival::DropAndSend(next)) => request = next,
                    Some(Arrival::Drop) | None => return,
                }
            }
        });
    }

    pub fn cancel(self) {
        if untrack(|| self.is_waiting()) {
            self.latest.update(Latest::cancel);
        }
    }

    /// A view that reads this follows it.
    pub fn is_waiting(self) -> bool {
        self.latest.try_with(Latest::is_waiting) == Some(true)
    }
}

/// Asks again whenever a signal that `job` reads changes. `None` asks nothing.
pub fn keep_asking<J: Job + 'static>(
    job: impl Fn() -> Option<J> + 'static,
    on_answer: impl Fn(Result<J::Answer, NoAnswer>) + Copy + 'static,
) {
    let asker = Asker::default();
    Effect::new(move || match job() {
        Some(job) => asker.ask(job, on_answer),
        None => asker.cancel(),
    });
}

/// Gives either way of failing as its message.
pub fn in_words<T>(answer: Result<Result<T, impl Say>, NoAnswer>) -> Result<T, String> {
    answer.map_err(|error| error.say(lang()))?.map_err(|error| error.say(lang()))
}
