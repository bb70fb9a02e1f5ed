//! The game on the screen. Every move passes through here, to be timed, played, announced and saved.

use std::time::Duration;

use leptos::{html::Div, prelude::*};
use oraksil_jobs::minesweeper::DealNoGuess;
use oraksil_minesweeper::{Action, Cell, Click, ClickKind, Deal, Event, Game, Layout, NeedsLayout, Point, Status};
use oraksil_records::minesweeper::{Origin, SITTING, Sitting, rules};
use oraksil_text::{
    Say,
    minesweeper::{self, board, play as text},
};
use oraksil_web::{
    lang,
    minesweeper::{board::Phase, replays},
    records,
    shell::{
        asking::{Asker, in_words},
        events::listen,
        random, sound,
        storage::on_saved_by_other_tabs,
    },
};

use crate::{new_game, results, saving::Saver, stopwatch::Stopwatch};

#[derive(Clone, Copy)]
pub struct CurrentGame {
    pub sitting: RwSignal<Sitting>,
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
    pub spoken: RwSignal<String>,
    pub board: NodeRef<Div>,
    /// Whether a dialog is open.
    pub in_dialog: StoredValue<bool>,
    /// On the scale of the game's events.
    stopwatch: StoredValue<Stopwatch>,
    next_tick: StoredValue<Option<TimeoutHandle>>,
    saver: Saver,
}

fn last_event_ms(game: &Game) -> u32 {
    game.last_event().map_or(0, |event| event.time_ms)
}

impl CurrentGame {
    /// Takes up the saved game, and saves it again whenever the screen is hidden or left.
    pub fn new() -> Self {
        let sitting = RwSignal::new(records().load(&SITTING).unwrap_or_else(new_game::first));
        let status = Memo::new(move |_| sitting.read().game.status());
        let (paused, dealer) = (RwSignal::new(false), Asker::default());
        let current = Self {
            sitting,
            status,
            phase: Memo::new(move |_| Phase::of(status.get(), paused.get(), dealer.is_waiting())),
            paused,
            dealer,
            round: RwSignal::new(0),
            seconds: RwSignal::new(0),
            flag_mode: RwSignal::new(false),
            refusal: RwSignal::default(),
            spoken: RwSignal::default(),
            board: NodeRef::new(),
            in_dialog: StoredValue::new(false),
            stopwatch: StoredValue::new(Stopwatch::stopped_at(0)),
            next_tick: StoredValue::new(None),
            saver: Saver::new(sitting),
        };
        current.take_up();
        current.put_down_if_hidden();
        listen(&document(), "visibilitychange", move |_: web_sys::Event| current.put_down_if_hidden());
        listen(&window(), "pagehide", move |_: web_sys::Event| current.put_down());
        on_cleanup(move || current.put_down());
        on_saved_by_other_tabs(&SITTING, move |saved| current.follow(saved));
        current
    }

    /// Two tabs on one game show the same board, so that it is recorded once. The one not played in waits, paused.
    fn follow(self, saved: Sitting) {
        if saved.is_same_game(&self.sitting.read_untracked()) {
            self.paused.set(saved.game.status() == Status::Playing);
            self.sitting.set(saved);
            self.take_up();
        }
    }

    fn take_up(self) {
        self.sitting.update(|sitting| {
            sitting.game.let_go();
            sitting.game.set_rules(rules(&records()));
            let millis = last_event_ms(&sitting.game).saturating_add(sitting.idle_ms);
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
    pub fn begin(self, sitting: Sitting) {
        self.record();
        self.sitting.set(sitting);
        self.paused.set(false);
        self.dealer.cancel();
        *self.round.write() += 1;
        self.refuse("");
        self.take_up();
        self.save();
        self.announce(text::new_game_ready(lang()).into());
        self.focus_board();
    }

    fn record(self) {
        let mut sitting = self.sitting.write_untracked();
        if let Some((id, outcome)) = sitting.record(&records())
            && let Some(replay) = sitting.game.replay()
        {
            results::add(id, outcome);
            replays::keep(id, &replay);
        }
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
        let played = self.sitting.try_maybe_update(|sitting| {
            (action != Action::Move || sitting.game.is_button_held(), sitting.game.play(event))
        });
        match played {
            Some(Ok(Some(click))) => self.after(click),
            Some(Err(NeedsLayout { first })) => self.deal(first, event),
            _ => {}
        }
    }

    fn deal(self, first: Cell, event: Event) {
        let (setup, origin) = self.sitting.with_untracked(|sitting| (sitting.game.setup(), sitting.origin));
        let deal = if let Origin::Dealt(deal) = origin { deal } else { Deal::Classic };
        let lay = move |layout: Result<Layout, String>| {
            let mut sitting = self.sitting.write();
            let laid = layout.map(|layout| sitting.game.lay(layout));
            if laid != Ok(Ok(())) {
                sitting.game.let_go();
                return self.refuse(&laid.err().unwrap_or_default());
            }
            drop(sitting);
            self.play(event.action, event.at);
            self.put_down_if_hidden();
        };
        if deal == Deal::NoGuess {
            self.dealer.ask(DealNoGuess { setup, first, seed: random::seed() }, move |answer| lay(in_words(answer)));
        } else {
            lay(setup.scatter(deal, first, &mut random::rng()).map_err(|error| error.say(lang())));
        }
    }

    fn after(self, click: Click) {
        let lang = lang();
        if !click.effective {
            return self.announce(text::nothing_changed(lang).into());
        }
        let status = self.status.get_untracked();
        if status != Status::Playing || !self.stopwatch.get_value().is_running() {
            self.keep_time();
        }
        if status.is_over() {
            self.record();
        }
        self.save();
        self.refuse("");
        self.announce(match (click.kind, click.cell) {
            (ClickKind::Flag, Some(cell)) => self.sitting.with_untracked(|Sitting { game, .. }| {
                text::marked(lang, board::tile(lang, game.tile(cell)), game.mines_left())
            }),
            // The status line tells of a loss.
            _ if status == Status::Lost => String::new(),
            _ => minesweeper::cells_opened(lang, click.opened),
        });
        sound::play(match status {
            Status::Won => sound::WIN,
            Status::Lost => sound::LOSS,
            _ if click.kind == ClickKind::Flag => sound::MARK,
            _ => sound::TICK,
        });
    }

    /// Runs or stops the clock as the game requires, shows it, and comes back when the next second is due.
    fn keep_time(self) {
        let running = self.is_playing() && !self.paused.get_untracked();
        self.stopwatch.update_value(|stopwatch| stopwatch.set_running(running));
        let millis = self.sitting.read_untracked().game.time_ms().saturating_add(self.idle_ms());
        self.seconds.set(millis / 1000);
        let wait = Duration::from_millis((1000 - millis % 1000).into());
        let tick = running.then(|| set_timeout_with_handle(move || self.keep_time(), wait).ok()).flatten();
        std::mem::replace(&mut *self.next_tick.write_value(), tick).iter().for_each(TimeoutHandle::clear);
    }

    fn idle_ms(self) -> u32 {
        let last_event_ms = last_event_ms(&self.sitting.read_untracked().game);
        if self.is_playing() { self.now_ms().saturating_sub(last_event_ms) } else { 0 }
    }

    fn save(self) {
        let idle_ms = self.idle_ms();
        self.sitting.write_untracked().idle_ms = idle_ms;
        self.saver.save_soon();
    }

    /// From here on the game sets no best time.
    pub fn mark_helped(self) {
        if !self.sitting.read_untracked().helped {
            self.sitting.write().helped = true;
            self.save();
        }
    }

    pub fn pause(self) {
        if self.is_playing() && !self.paused.get_untracked() {
            self.sitting.write().game.let_go();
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

    fn announce(self, mut words: String) {
        // A live region is silent unless its text changes.
        if *self.spoken.read_untracked() == words {
            words.push('\u{a0}');
        }
        self.spoken.set(words);
    }
}
