//! Hints and odds: asking the worker for them, and showing them for as long as they are true.

use leptos::prelude::*;
use oraksil_jobs::minesweeper::{GetHint, GetHintSteps, GetOdds};
use oraksil_minesweeper::{
    Cell, Status, Tile,
    advice::{Hint, HintSteps, OddsError},
};
use oraksil_records::minesweeper::{Attempt, Origin};
use oraksil_text::minesweeper::play as text;
use oraksil_web::{
    lang,
    minesweeper::board::{Mark, Overlay, Phase},
    shell::{
        asking::{Asker, in_words},
        worker::{self, NoAnswer},
    },
};

use crate::current::CurrentGame;

#[derive(Clone, Copy)]
pub struct Coach {
    current: CurrentGame,
    start: Memo<Option<Cell>>,
    /// Where a resumed game was left, until it is played on.
    left_at: RwSignal<Option<Cell>>,
    pub hint: RwSignal<Option<HintSteps>>,
    hint_asker: Asker,
    pub shows_odds: RwSignal<bool>,
    odds: RwSignal<Vec<Option<f64>>>,
    odds_asker: Asker,
}

impl Coach {
    pub fn new(current: CurrentGame) -> Self {
        let attempt = current.attempt;
        // Differs whenever the open cells do.
        let position =
            Memo::new(move |_| (current.round.get(), attempt.read().game.safe_cells_left(), current.status.get()));
        let coach = Self {
            current,
            start: Memo::new(move |_| attempt.read().start().filter(|_| current.status.get() == Status::Ready)),
            left_at: RwSignal::new(
                attempt.with_untracked(|attempt| attempt.game.last_event()?.at.cell(attempt.game.size())),
            ),
            hint: RwSignal::new(None),
            hint_asker: Asker::default(),
            shows_odds: RwSignal::new(false),
            odds: RwSignal::default(),
            odds_asker: Asker::default(),
        };
        Effect::new(move |before: Option<(u32, usize, Status)>| {
            let now @ (round, _, status) = position.get();
            coach.dismiss();
            coach.left_at.maybe_update(|cell| cell.take_if(|_| before.is_some()).is_some());
            if status.is_over() || before.is_some_and(|(earlier, ..)| earlier != round) {
                coach.hide_odds();
            }
            coach.count_odds();
            now
        });
        Effect::new(move || {
            let (attempt, hint) = (attempt.read(), coach.hint.read_untracked().clone());
            if matches!(hint.as_ref().map(HintSteps::hint), Some(Hint::WrongFlag(proof)) if !is_flagged(&attempt, proof.cell))
            {
                coach.dismiss();
            }
            if matches!(attempt.origin, Origin::Dealt(deal) if deal.is_no_guess()) && attempt.game.events().is_empty() {
                worker::warm_up::<GetHint>();
            }
        });
        coach
    }

    fn can_help(self) -> bool {
        if self.current.status.get_untracked() == Status::Ready {
            self.current.refuse(text::open_a_cell_first(lang()));
        }
        self.current.phase.get_untracked() == Phase::Playing
    }

    pub fn is_thinking(self) -> bool {
        self.hint_asker.is_waiting()
    }

    /// Asks for a hint, gives away more of it, or after the last step puts it away.
    pub fn next_step(self) {
        match self.hint.get_untracked() {
            _ if !self.can_help() || untrack(|| self.is_thinking()) => {}
            None => self.ask_for_hint(),
            Some(steps) if steps.is_last() => self.dismiss(),
            Some(_) => self.hint.update(|steps| steps.iter_mut().for_each(HintSteps::advance)),
        }
    }

    pub fn step_back(self) {
        self.hint.update(|steps| steps.iter_mut().for_each(HintSteps::go_back));
    }

    fn ask_for_hint(self) {
        let game = &self.current.attempt.read_untracked().game;
        let job = GetHintSteps { position: game.position(), flags: game.flags().collect() };
        self.hint_asker.ask(job, move |answer| self.hint.set(self.accept(answer).flatten()));
    }

    /// Help that arrives makes the game practice; a failure is explained, and costs nothing.
    fn accept<T>(self, answer: Result<Result<T, OddsError>, NoAnswer>) -> Option<T> {
        in_words(answer).inspect(|_| self.current.mark_helped()).inspect_err(|why| self.current.refuse(why)).ok()
    }

    pub fn dismiss(self) {
        self.hint_asker.cancel();
        self.hint.maybe_update(|hint| hint.take().is_some());
    }

    pub fn toggle_odds(self) {
        if self.shows_odds.get_untracked() {
            self.hide_odds();
        } else if self.can_help() {
            self.shows_odds.set(true);
            self.count_odds();
        }
    }

    fn hide_odds(self) {
        self.odds_asker.cancel();
        self.shows_odds.maybe_update(std::mem::take);
        self.odds.maybe_update(|odds| !std::mem::take(odds).is_empty());
    }

    fn count_odds(self) {
        if self.shows_odds.get_untracked() {
            let job = GetOdds(self.current.attempt.read_untracked().game.position());
            self.odds_asker.ask(job, move |answer| match self.accept(answer) {
                Some(odds) => self.odds.set(odds),
                None => self.hide_odds(),
            });
        }
    }

    pub fn overlay(self) -> Overlay {
        let marks = match (&*self.hint.read(), self.start.get()) {
            (Some(steps), _) => Overlay::of_marks(steps.marks()),
            (_, Some(start)) => Overlay::of_cell(start, Mark::Start),
            _ => Overlay { focus: self.left_at.get(), ..Overlay::default() },
        };
        Overlay { odds: self.odds.get(), opening: self.current.feedback.opening.get(), ..marks }
    }

    /// While odds are shown: the one chance of a mine in all the cells that touch no number.
    pub fn remote_risk(self) -> Option<f64> {
        let (odds, size) = (self.odds.read(), self.current.attempt.read_untracked().game.size());
        let is_closed = |cell: Cell| odds.get(cell).is_some_and(Option::is_some);
        (0..odds.len())
            .find(|&cell| is_closed(cell) && size.neighbours(cell).all(is_closed))
            .and_then(|cell| odds[cell])
    }
}

fn is_flagged(attempt: &Attempt, cell: Cell) -> bool {
    cell < attempt.game.size().area() && attempt.game.tile(cell) == Tile::Flag
}
