//! Playing time, by a clock that the system's date cannot move.

use oraksil_web::shell::clock::monotonic;

#[derive(Clone, Copy)]
pub struct Stopwatch {
    banked_ms: f64,
    running_since: Option<f64>,
}

impl Stopwatch {
    pub fn stopped_at(millis: u32) -> Self {
        Self { banked_ms: millis.into(), running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool) {
        if running != self.is_running() {
            *self = Self { banked_ms: self.read(), running_since: running.then(monotonic) };
        }
    }

    pub fn millis(self) -> u32 {
        self.read() as u32
    }

    fn read(self) -> f64 {
        self.banked_ms + self.running_since.map_or(0.0, |since| monotonic() - since)
    }
}
