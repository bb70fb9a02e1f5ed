//! Asks the Web Workers, so that the page never waits on a solver or a file reader.

use std::{cell::RefCell, collections::VecDeque};

use js_sys::{Array, Function, Promise, Uint8Array};
use oraksil_jobs::Job;
use oraksil_text::{Lang, Say, common};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Worker, WorkerOptions, WorkerType};

use super::boot;

/// The worker could not be downloaded, failed, or was stopped. The next job starts it afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoAnswer;

impl Say for NoAnswer {
    fn say(&self, lang: Lang) -> String {
        common::no_answer(lang).into()
    }
}

struct Running {
    name: &'static str,
    worker: Worker,
    /// Resolves the jobs that were sent, in the order that they will be answered.
    waiting: VecDeque<Function>,
}

thread_local!(static RUNNING: RefCell<Vec<Running>> = RefCell::default());

/// The view that asked may be gone when this returns: use `try_set` and `try_get` afterwards.
///
/// # Errors
/// See [`NoAnswer`].
pub async fn ask<J: Job>(job: J) -> Result<J::Answer, NoAnswer> {
    let answer = exchange(J::WORKER, J::NAME, postcard::to_allocvec(&job).or(Err(NoAnswer))?).await?;
    postcard::from_bytes(&answer).or(Err(NoAnswer))
}

/// Starts the worker for `J` ahead of its first job.
pub fn warm_up<J: Job>() {
    with_worker(J::WORKER, &mut |_| {});
}

/// Ends the worker for `J`, and with it every job that it has not answered.
pub fn stop<J: Job>() {
    stop_named(J::WORKER);
}

async fn exchange(worker: &'static str, job: &str, request: Vec<u8>) -> Result<Vec<u8>, NoAnswer> {
    let message = Array::of2(&job.into(), &Uint8Array::from(request.as_slice()));
    let answer = Promise::new(&mut |resolve, reject| {
        let mut sent = false;
        with_worker(worker, &mut |running| {
            running.waiting.push_back(resolve.clone());
            sent = running.worker.post_message(&message).is_ok();
        });
        if !sent {
            let _ = reject.call0(&JsValue::NULL);
        }
    });
    let answer = JsFuture::from(answer).await.and_then(JsCast::dyn_into::<Uint8Array>);
    answer.map(|bytes| bytes.to_vec()).or(Err(NoAnswer))
}

fn with_worker(name: &'static str, action: &mut dyn FnMut(&mut Running)) {
    RUNNING.with_borrow_mut(|all| {
        if !all.iter().any(|running| running.name == name) {
            all.extend(start(name));
        }
        all.iter_mut().filter(|running| running.name == name).for_each(action);
    });
}

fn start(name: &'static str) -> Option<Running> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    options.set_name(name);
    let worker = Worker::new_with_options(&boot::asset("worker.js"), &options).ok()?;
    // An error event has no data, and neither has the message of a failed job.
    let listener = Closure::<dyn Fn(web_sys::MessageEvent)>::new(move |event: web_sys::MessageEvent| {
        if event.data().is_undefined() || event.data().is_null() {
            return stop_named(name);
        }
        with_worker(name, &mut |running| {
            running.waiting.pop_front().map(|resolve| resolve.call1(&JsValue::NULL, &event.data()));
        });
    });
    let listener = listener.into_js_value();
    worker.set_onmessage(Some(listener.unchecked_ref()));
    worker.set_onerror(Some(listener.unchecked_ref()));
    Some(Running { name, worker, waiting: VecDeque::new() })
}

fn stop_named(name: &str) {
    RUNNING.with_borrow_mut(|all| {
        for running in all.extract_if(.., |running| running.name == name) {
            running.worker.terminate();
            running.waiting.iter().for_each(|resolve| drop(resolve.call0(&JsValue::NULL)));
        }
    });
}
