//! The game on the screen. Every move passes through here, to be timed, played, announced and saved.

use std::time::Duration;

use leptos::{html::Div, prelude::*};
use oraksil_jobs::minesweeper::DealNoGuess;
use oraksil_minesweeper::{Action, Cell, Click, Deal, Event, Game, Layout, NeedsLayout, Point, Status};
use oraksil_records::{
    Saved,
    minesweeper::{Attempt, GAMES, Origin, rules},
};
use oraksil_text::{Say, minesweeper::play as text};
use oraksil_web::{
    lang,
    minesweeper::board::Phase,
    records,
    shell::{
        asking::{Asker, in_words},
        events::listen,
        random, resume,
    },
};

use crate::{
    feedback::Feedback,
    new_game,
    saving::{PLACE, Saver},
    stopwatch::Stopwatch,
};

/// A game younger than this may have been begun by a slip, and is no great loss.
const SECONDS_OF_A_SLIP: u32 = 10;

#[derive(Clone, Copy)]
pub struct CurrentGame {
    pub attempt: RwSignal<Saved<Attempt>>,
    /// Tells of changes to the saved games that were not made here.
    pub changes: Trigger,
    pub status: Memo<Status>,
    pub phase: Memo<Phase>,
    paused: RwSignal<bool>,
    /// Asks a worker for a board. The board takes no moves until it comes.
    pub dealer: Asker,
    /// Counts the games begun.
    pub round: RwSignal<u32>,
    pub seconds: RwSignal<u32>,
    /// Whether a tap flags, and a long press opens.
    pub flag_mode: RwSignal<bool>,
    pub refusal: RwSignal<String>,
    pub feedback: Feedback,
    pub board: NodeRef<Div>,
    /// Whether a dialog is open.
    pub in_dialog: StoredValue<bool>,
    /// On the scale of the game's events.
    stopwatch: StoredValue<Stopwatch>,
    next_tick: StoredValue<Option<TimeoutHandle>>,
    saver: Saver,
    /// The last game that was given up, for as long as that can be taken back.
    given_up: RwSignal<Option<Saved<Attempt>>>,
}

fn last_event_ms(game: &Game) -> u32 {
    game.last_event().map_or(0, |event| event.time_ms)
}

fn arriving() -> Saved<Attempt> {
    resume::arriving(PLACE, records().saved(&GAMES)).unwrap_or_else(|| records().begin(new_game::first()))
}

impl CurrentGame {
    /// Takes up the saved game, and saves it again whenever the screen is hidden or left.
    pub fn new() -> Self {
        let attempt = RwSignal::new(arriving());
        let status = Memo::new(move |_| attempt.read().game.status());
        let (paused, dealer) = (RwSignal::new(false), Asker::default());
        let current = Self {
            attempt,
            changes: resume::changes(&GAMES),
            status,
            phase: Memo::new(move |_| Phase::of(status.get(), paused.get(), dealer.is_waiting())),
            paused,
            dealer,
            round: RwSignal::new(0),
            seconds: RwSignal::new(0),
            flag_mode: RwSignal::new(false),
            refusal: RwSignal::default(),
            feedback: Feedback::default(),
            board: NodeRef::new(),
            in_dialog: StoredValue::new(false),
            stopwatch: StoredValue::new(Stopwatch::stopped_at(0)),
            next_tick: StoredValue::new(None),
            saver: Saver::new(attempt),
            given_up: RwSignal::new(None),
        };
        current.take_up();
        current.put_down_if_hidden();
        listen(&document(), "visibilitychange", move |_: web_sys::Event| current.put_down_if_hidden());
        listen(&window(), "pagehide", move |_: web_sys::Event| current.put_down());
        on_cleanup(move || current.put_down());
        Effect::watch(move || current.changes.track(), move |(), _, _| current.follow(), false);
        current
    }

    /// Two tabs on one game show the same board. The one not played in waits, paused.
    fn follow(self) {
        let newer = self.attempt.with_untracked(|attempt| {
            if records().is_gone(&GAMES, attempt) { Some(arriving()) } else { records().newer(&GAMES, attempt) }
        });
        if let Some(newer) = newer {
            self.paused.set(newer.game.status() == Status::Playing);
            self.attempt.set(newer);
            self.take_up();
        }
    }

    fn take_up(self) {
        self.attempt.update(|attempt| {
            attempt.game.let_go();
            attempt.game.set_rules(rules(&records()));
            let millis = last_event_ms(&attempt.game).saturating_add(attempt.idle_ms);
            self.stopwatch.set_value(Stopwatch::stopped_at(millis));
        });
        self.keep_time();
    }

    fn put_down(self) {
        self.pause();
        self.saver.flush();
    }

    fn put_down_if_hidden(self) {
        if document().hidden() {
            self.put_down();
        }
    }

    /// Replaces the game. One that was under way is recorded as abandoned.
    pub fn begin(self, attempt: Attempt) {
        self.note_idle_time();
        if self.has_progress() {
            self.given_up.set(Some(self.attempt.get_untracked()));
        }
        self.saver.leave();
        self.show(records().begin(attempt));
        self.save();
        self.feedback.announce(text::new_game_ready(lang()).into());
    }

    /// Whether a game is under way that it would hurt to lose by a slip.
    pub fn has_progress(self) -> bool {
        let moves = self.attempt.read_untracked().game.clicks().effective;
        self.is_playing() && (moves > 1 || self.seconds.get_untracked() >= SECONDS_OF_A_SLIP)
    }

    /// A view that reads this follows it.
    pub fn can_take_back(self) -> bool {
        self.given_up.read().is_some()
    }

    /// Goes back to the game that was given up, which then does not count as lost.
    pub fn take_back(self) {
        if let Some(left) = self.given_up.try_update(Option::take).flatten() {
            self.switch_to(self.saver.take_back(&left));
        }
    }

    /// Goes on with another saved game. One that was under way here stays so.
    pub fn switch_to(self, other: Saved<Attempt>) {
        if self.is_playing() {
            self.put_down();
        } else {
            self.saver.leave();
        }
        resume::remember(PLACE, other.id());
        self.show(other);
    }

    fn show(self, attempt: Saved<Attempt>) {
        self.attempt.set(attempt);
        self.paused.set(false);
        self.feedback.opening.set(None);
        self.dealer.cancel();
        *self.round.write() += 1;
        self.refuse("");
        self.take_up();
        self.focus_board();
    }

    /// The id of the game's result, once it has ended.
    pub fn recorded(self) -> Option<oraksil_records::Id> {
        self.attempt.try_with_untracked(|attempt| attempt.game.status().is_over().then(|| attempt.id()))?
    }

    pub fn is_playing(self) -> bool {
        self.status.get_untracked() == Status::Playing
    }

    /// A view that reads this follows it.
    pub fn is_paused(self) -> bool {
        self.phase.get() == Phase::Paused
    }

    pub fn now_ms(self) -> u32 {
        self.stopwatch.get_value().millis()
    }

    pub fn play(self, action: Action, at: Point) {
        if !self.phase.get_untracked().takes_moves() {
            return;
        }
        let event = Event { time_ms: self.now_ms(), action, at };
        // A pointer that only passes over the board changes nothing that is drawn.
        let played = self
            .attempt
            .try_maybe_update(|attempt| (action != Action::Move || attempt.game.is_button_held(), attempt.play(event)));
        match played {
            Some(Ok(Some(click))) => self.after(click),
            Some(Err(NeedsLayout { first })) => self.deal(first, event),
            _ => {}
        }
    }

    fn deal(self, first: Cell, event: Event) {
        let (setup, origin) = self.attempt.with_untracked(|attempt| (attempt.game.setup(), attempt.origin));
        let deal = if let Origin::Dealt(deal) = origin { deal } else { Deal::Classic };
        let lay = move |layout: Result<Layout, String>| {
            let mut attempt = self.attempt.write();
            let laid = layout.map(|layout| attempt.game.lay(layout));
            if laid != Ok(Ok(())) {
                attempt.game.let_go();
                return self.refuse(&laid.err().unwrap_or_default());
            }
            drop(attempt);
            self.play(event.action, event.at);
            self.put_down_if_hidden();
        };
        if deal.is_no_guess() {
            self.dealer.ask(DealNoGuess { setup, first, grade: deal.grade(), seed: random::seed() }, move |answer| {
                lay(in_words(answer))
            });
        } else {
            lay(setup.scatter(deal, first, &mut random::rng()).map_err(|error| error.say(lang())));
        }
    }

    fn after(self, click: Click) {
        if click.effective {
            if !self.is_playing() || !self.stopwatch.get_value().is_running() {
                self.keep_time();
            }
            self.save();
            self.refuse("");
        }
        self.feedback.answer(click, &self.attempt.read_untracked().game);
    }

    /// Runs or stops the clock as the game requires, shows it, and comes back when the next second is due.
    fn keep_time(self) {
        let running = self.is_playing() && !self.paused.get_untracked();
        self.stopwatch.update_value(|stopwatch| stopwatch.set_running(running));
        let millis = self.attempt.read_untracked().game.time_ms().saturating_add(self.idle_ms());
        self.seconds.set(millis / 1000);
        if self.attempt.read_untracked().game.status() == Status::Won || millis / 1000 >= SECONDS_OF_A_SLIP {
            self.given_up.maybe_update(|game| game.take().is_some());
        }
        let wait = Duration::from_millis((1000 - millis % 1000).into());
        let tick = running.then(|| set_timeout_with_handle(move || self.keep_time(), wait).ok()).flatten();
        std::mem::replace(&mut *self.next_tick.write_value(), tick).iter().for_each(TimeoutHandle::clear);
    }

    fn idle_ms(self) -> u32 {
        let last_event_ms = last_event_ms(&self.attempt.read_untracked().game);
        if self.is_playing() { self.now_ms().saturating_sub(last_event_ms) } else { 0 }
    }

    fn note_idle_time(self) {
        let idle_ms = self.idle_ms();
        self.attempt.write_untracked().idle_ms = idle_ms;
    }

    fn save(self) {
        self.note_idle_time();
        self.saver.save_soon();
    }

    /// From here on the game sets no best time.
    pub fn mark_helped(self) {
        if !self.attempt.read_untracked().helped {
            self.attempt.write().helped = true;
            self.save();
        }
    }

    pub fn pause(self) {
        if self.is_playing() && !self.paused.get_untracked() {
            self.attempt.write().game.let_go();
            self.paused.set(true);
            self.keep_time();
            self.save();
        }
    }

    pub fn resume(self) {
        self.paused.set(false);
        self.keep_time();
        self.focus_board();
    }

    pub fn toggle_pause(self) {
        if self.paused.get_untracked() { self.resume() } else { self.pause() }
    }

    pub fn focus_board(self) {
        self.board.try_get_untracked().flatten().map(|board| board.focus());
    }

    /// Shows why something was not done, until the next move. An empty message clears it.
    pub fn refuse(self, message: &str) {
        if *self.refusal.read_untracked() != message {
            self.refusal.set(message.into());
        }
    }
}
