//! Where a replay stands, and the ways to move through it.

use std::cell::RefCell;

use leptos::prelude::*;
use oraksil_minesweeper::advice::{Hesitation, JudgedMove, Review};
use oraksil_minesweeper::files::Recording;
use oraksil_minesweeper::{Game, Layout, Replay};
use oraksil_web::shell::clock;

// The replay last looked at, known by its layout and length, and the event that it was left before.
thread_local!(static LEFT: RefCell<Option<((Layout, usize), usize)>> = RefCell::default());

#[derive(Clone, Copy)]
pub struct Player {
    pub recording: StoredValue<Recording>,
    pub review: RwSignal<Option<Review>>,
    /// The events that stepping stops before, in order.
    pub stops: RwSignal<Vec<usize>>,
    /// The game after the events played so far.
    pub game: RwSignal<Game>,
    /// The time on the game's clock.
    pub elapsed_ms: RwSignal<f64>,
    pub duration_ms: u32,
    pub speed: RwSignal<f64>,
    /// While playing, the number of the run whose frames count.
    run: RwSignal<Option<u32>>,
    runs_started: StoredValue<u32>,
    start_ms: u32,
    /// How many events there are up to the end of the game. A file may go on after it.
    length: usize,
}

impl Player {
    /// Stands at the end of the game.
    pub fn new(recording: Recording) -> Self {
        let game = recording.replay.final_game();
        let duration_ms = game.time_ms();
        let start_ms = game.last_event().map_or(0, |last| last.time_ms) - duration_ms;
        Self {
            recording: StoredValue::new(recording),
            review: RwSignal::new(None),
            stops: RwSignal::default(),
            length: game.events().len(),
            game: RwSignal::new(game),
            elapsed_ms: RwSignal::new(duration_ms.into()),
            duration_ms,
            speed: RwSignal::new(1.0),
            run: RwSignal::new(None),
            runs_started: StoredValue::new(0),
            start_ms,
        }
    }

    /// Returns to where this replay was left, if it was the last one looked at, and remembers where it is left next.
    pub fn resume(self) {
        let identity = (self.recording.read_value().replay.layout().clone(), self.length);
        if let Some((_, event)) = LEFT.take().filter(|(last, _)| *last == identity) {
            self.stop_before(event);
        }
        on_cleanup(move || LEFT.set(self.game.try_with_untracked(|game| (identity, game.events().len()))));
    }

    pub fn replay(self) -> Replay {
        self.recording.read_value().replay.clone()
    }

    /// Takes the coach's review and, unless the player has moved on, turns to the move that lost the game.
    pub fn receive(self, review: Review) {
        let fatal = review.moves.last().filter(|last| last.fatal).map(|last| last.at.event);
        if self.review.try_set(Some(review)).is_none()
            && let Some(event) = fatal.filter(|_| untrack(|| self.played()) == self.length)
        {
            self.stop_before(event);
        }
    }

    /// The clock's reading at an event's time stamp.
    pub fn clock_at(self, stamp_ms: u32) -> u32 {
        stamp_ms.saturating_sub(self.start_ms)
    }

    pub fn is_playing(self) -> bool {
        self.run.get().is_some()
    }

    /// The judged move that is about to be made.
    pub fn move_index(self) -> Option<usize> {
        let played = self.played();
        let review = self.review.read();
        let moves = &review.as_ref()?.moves;
        Some(moves.partition_point(|judged| judged.at.event < played)).filter(|&index| index < moves.len())
    }

    pub fn judged(self, index: usize) -> Option<JudgedMove> {
        self.review.read().as_ref()?.moves.get(index).cloned()
    }

    /// The next event, unless the replay is playing.
    pub fn paused_before(self) -> Option<usize> {
        (!self.is_playing()).then(|| self.played())
    }

    /// The hesitation that the next event ends, while paused.
    pub fn hesitation(self) -> Option<Hesitation> {
        let event = self.paused_before()?;
        self.review.read().as_ref()?.hesitations.iter().copied().find(|wait| wait.at.event == event)
    }

    pub fn step_forward(self) {
        let played = self.played();
        let next = self.stops.read().iter().copied().find(|&event| event > played);
        self.stop_before(next.unwrap_or(self.length));
    }

    pub fn step_back(self) {
        let played = self.played();
        let previous = self.stops.read().iter().copied().rfind(|&event| event < played);
        self.stop_before(previous.unwrap_or(0));
    }

    pub fn pause(self) {
        self.run.set(None);
    }

    /// Pauses on what the player saw just before `event`.
    pub fn stop_before(self, event: usize) {
        let stamp_ms = self.recording.read_value().replay.events()[..self.length].get(event).map(|next| next.time_ms);
        self.pause();
        self.elapsed_ms.set(stamp_ms.map_or(self.duration_ms, |stamp_ms| self.clock_at(stamp_ms)).into());
        self.show(event);
    }

    pub fn seek(self, elapsed_ms: f64) {
        let elapsed_ms = elapsed_ms.clamp(0.0, self.duration_ms.into());
        let stamp_ms = self.start_ms + elapsed_ms as u32;
        let played = self.recording.read_value().replay.events().partition_point(|event| event.time_ms <= stamp_ms);
        self.elapsed_ms.set(elapsed_ms);
        self.show(played.min(self.length));
    }

    pub fn play_or_pause(self) {
        if self.is_playing() {
            return self.pause();
        }
        let is_at_the_end = self.elapsed_ms.get() >= self.duration_ms.into();
        if is_at_the_end {
            self.stop_before(0);
        }
        *self.runs_started.write_value() += 1;
        self.run.set(Some(self.runs_started.get_value()));
        self.animate(self.runs_started.get_value(), clock::monotonic());
    }

    fn animate(self, run: u32, last_frame: f64) {
        // No frames come while the tab is hidden, and that time should not pass in the replay.
        const LONGEST_FRAME_MS: f64 = 250.0;
        request_animation_frame(move || {
            if self.run.try_get_untracked() != Some(Some(run)) {
                return;
            }
            let now = clock::monotonic();
            let elapsed_ms =
                self.elapsed_ms.get_untracked() + (now - last_frame).min(LONGEST_FRAME_MS) * self.speed.get_untracked();
            self.seek(elapsed_ms);
            if elapsed_ms < self.duration_ms.into() { self.animate(run, now) } else { self.pause() }
        });
    }

    pub fn played(self) -> usize {
        self.game.read().events().len()
    }

    /// Plays on to `played` events, or from the beginning if that is behind.
    fn show(self, played: usize) {
        let recording = self.recording.read_value();
        self.game.maybe_update(|game| {
            let before = game.events().len();
            match recording.replay.events().get(before..played) {
                Some(ahead) => ahead.iter().for_each(|&event| _ = game.play(event)),
                None => *game = recording.replay.game_before(played),
            }
            before != played
        });
    }
}
