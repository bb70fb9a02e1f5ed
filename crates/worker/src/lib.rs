//! The Web Workers that run the solvers and file readers of Oraksil. Each program in `bin/` fills a [`Desk`] and
//! opens it; `public/worker.js` carries the messages.

use oraksil_jobs::Job;
use wasm_bindgen::prelude::*;

type Handler = Box<dyn Fn(&[u8]) -> postcard::Result<Vec<u8>>>;

/// The jobs that a worker answers: `Desk::default().answers(|job: Advise| ...).open()`.
#[derive(Default)]
pub struct Desk {
    handlers: Vec<(&'static str, Handler)>,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = answerJobsWith)]
    fn answer_jobs_with(answer: JsValue);
}

impl Desk {
    #[must_use]
    pub fn answers<J: Job>(mut self, work: impl Fn(J) -> J::Answer + 'static) -> Self {
        let handler = move |request: &[u8]| postcard::to_allocvec(&work(postcard::from_bytes(request)?));
        self.handlers.push((J::NAME, Box::new(handler)));
        self
    }

    pub fn open(self) {
        let answer = move |name: String, request: Vec<u8>| -> Option<Vec<u8>> {
            let (_, handler) = self.handlers.iter().find(|(known, _)| *known == name)?;
            handler(&request).ok()
        };
        answer_jobs_with(Closure::<dyn Fn(String, Vec<u8>) -> Option<Vec<u8>>>::new(answer).into_js_value());
    }
}
