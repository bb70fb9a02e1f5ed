//! Hints and odds: asking the worker for them, and showing them for as long as they are true.

use leptos::{html::Div, prelude::*, task::spawn_local};
use oraksil_jobs::minesweeper::{GetHint, GetOdds};
use oraksil_minesweeper::{
    Cell, Deal, Status, Tile,
    advice::{Hint, OddsError},
};
use oraksil_records::minesweeper::{Origin, Sitting};
use oraksil_text::{
    Say, common,
    minesweeper::{coach as words, play as text},
};
use oraksil_web::{
    lang,
    minesweeper::board::{Mark, Overlay},
    shell::worker::{self, NoAnswer},
    widgets::{IconButton, icon},
};

use crate::table::Table;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Exists,
    Where,
    Why,
}

#[derive(Clone, Copy)]
pub struct Coach {
    table: Table,
    /// Differs whenever the open cells do.
    position: Memo<(u32, usize, Status)>,
    start: Memo<Option<Cell>>,
    /// Where a resumed game was left, until it is played on.
    left_at: RwSignal<Option<Cell>>,
    hint: RwSignal<Option<(Hint, Step)>>,
    pub thinking: RwSignal<bool>,
    pub shows_odds: RwSignal<bool>,
    odds: RwSignal<Vec<Option<f64>>>,
    counting: StoredValue<bool>,
}

impl Coach {
    pub fn new(table: Table) -> Self {
        let sitting = table.sitting;
        let coach = Self {
            table,
            position: Memo::new(move |_| {
                (table.round.get(), sitting.read().game.safe_cells_left(), table.status.get())
            }),
            start: Memo::new(move |_| sitting.read().start().filter(|_| table.status.get() == Status::Ready)),
            left_at: RwSignal::new(
                sitting.with_untracked(|Sitting { game, .. }| game.last_event()?.at.cell(game.size())),
            ),
            hint: RwSignal::new(None),
            thinking: RwSignal::new(false),
            shows_odds: RwSignal::new(false),
            odds: RwSignal::default(),
            counting: StoredValue::new(false),
        };
        Effect::new(move |before: Option<(u32, usize, Status)>| {
            let now @ (round, _, status) = coach.position.get();
            coach.dismiss();
            coach.left_at.maybe_update(|cell| cell.take_if(|_| before.is_some()).is_some());
            if status.is_over() || before.is_some_and(|(earlier, ..)| earlier != round) {
                coach.hide_odds();
            }
            coach.count_odds();
            now
        });
        Effect::new(move || {
            let (sitting, hint) = (sitting.read(), coach.hint.read_untracked().clone());
            if matches!(hint, Some((Hint::WrongFlag(proof), _)) if !is_flagged(&sitting, proof.cell)) {
                coach.dismiss();
            }
            if sitting.origin == Origin::Dealt(Deal::NoGuess) && sitting.game.events().is_empty() {
                worker::warm_up::<GetHint>();
            }
        });
        coach
    }

    fn can_help(self) -> bool {
        if self.table.status.get_untracked() == Status::Ready {
            self.table.refuse(text::open_a_cell_first(lang()));
        }
        self.table.is_playing() && !self.table.paused.get_untracked()
    }

    /// Asks for a hint, gives away more of it, or after the last step puts it away.
    pub fn next_step(self) {
        match self.hint.get_untracked() {
            _ if !self.can_help() || self.thinking.get_untracked() => {}
            None => self.ask_for_hint(),
            Some((_, Step::Why)) => self.dismiss(),
            Some((hint @ Hint::Guess(_), _) | (hint, Step::Where)) => self.hint.set(Some((hint, Step::Why))),
            Some((hint, Step::Exists)) => self.hint.set(Some((hint, Step::Where))),
        }
    }

    fn ask_for_hint(self) {
        let asked_at = self.position.get_untracked();
        let game = &self.table.sitting.read_untracked().game;
        let job = GetHint { position: game.position(), flags: game.flags().collect() };
        self.thinking.set(true);
        spawn_local(async move {
            let answer = worker::ask(job).await;
            self.thinking.try_set(false);
            if self.position.try_get_untracked() == Some(asked_at) {
                self.hint.set(self.accept(answer).flatten().map(|hint| (hint, Step::Exists)));
            }
        });
    }

    /// Help that arrives makes the game practice; a failure is explained, and costs nothing.
    fn accept<T>(self, answer: Result<Result<T, OddsError>, NoAnswer>) -> Option<T> {
        match &answer {
            Ok(Ok(_)) => self.table.mark_helped(),
            Ok(Err(error)) => self.table.refuse(&error.say(lang())),
            Err(error) => self.table.refuse(&error.say(lang())),
        }
        answer.ok()?.ok()
    }

    pub fn dismiss(self) {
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
        self.shows_odds.maybe_update(std::mem::take);
        self.odds.maybe_update(|odds| !std::mem::take(odds).is_empty());
    }

    /// One request at a time, so that quick moves on a hard board do not queue up.
    fn count_odds(self) {
        if !self.shows_odds.get_untracked() || self.counting.get_value() {
            return;
        }
        let asked_at = self.position.get_untracked();
        let job = GetOdds(self.table.sitting.read_untracked().game.position());
        self.counting.set_value(true);
        spawn_local(async move {
            let answer = worker::ask(job).await;
            self.counting.try_set_value(false);
            if self.shows_odds.try_get_untracked() != Some(true) {
                return;
            }
            if self.position.get_untracked() != asked_at {
                return self.count_odds();
            }
            self.accept(answer).map_or_else(|| self.hide_odds(), |odds| self.odds.set(odds));
        });
    }

    pub fn overlay(self) -> Overlay {
        let marks = match (&*self.hint.read(), self.start.get()) {
            (Some((Hint::Safe(proof) | Hint::WrongFlag(proof), Step::Where)), _) => Overlay::of_clues(proof),
            (Some((Hint::Safe(proof) | Hint::WrongFlag(proof), Step::Why)), _) => Overlay::of_proof(proof),
            (Some((Hint::Guess(guess), Step::Why)), _) => Overlay::of_cell(guess.cell, Mark::Guess),
            (_, Some(start)) => Overlay::of_cell(start, Mark::Start),
            _ => Overlay { focus: self.left_at.get(), ..Overlay::default() },
        };
        Overlay { odds: self.odds.get(), ..marks }
    }

    pub fn card(self) -> AnyView {
        let lang = lang();
        let card = NodeRef::<Div>::new();
        let sentence = move || {
            self.hint.read().as_ref().filter(|_| !self.table.paused.get()).map(|(hint, step)| match step {
                Step::Exists => words::hint_exists(lang, hint),
                Step::Where => words::hint_where(lang, hint),
                Step::Why => words::hint_why(lang, hint),
            })
        };
        Effect::new(move || {
            if self.hint.read().is_some() {
                request_animation_frame(move || {
                    card.try_get_untracked().flatten().iter().for_each(|card| dodge_marks(card))
                });
            }
        });
        let is_last = move || matches!(*self.hint.read(), Some((_, Step::Why)));
        let then_focus_board = move |act: fn(Self)| {
            act(self);
            self.table.focus_board();
        };
        view! {
            <div class="hint callout" class:empty-note=move || sentence().is_none() node_ref=card>
                <p role="status" data-testid="hint">{sentence}</p>
                <button type="button" class="button" hidden=is_last on:click=move |_| then_focus_board(Self::next_step)>
                    {text::more(lang)}
                </button>
                <IconButton path=icon::CLOSE label=common::close(lang) on:click=move |_| then_focus_board(Self::dismiss) />
            </div>
        }
        .into_any()
    }
}

fn is_flagged(sitting: &Sitting, cell: Cell) -> bool {
    cell < sitting.game.size().area() && sitting.game.tile(cell) == Tile::Flag
}

/// On a small screen the card lies over the foot of the board: moves it to the head if the move it marks is there.
fn dodge_marks(card: &web_sys::Element) {
    let _ = card.class_list().remove_1("at-top");
    let top = card.get_bounding_client_rect().top();
    let Ok(marked) = document().query_selector_all("[data-mark]:not([data-mark=support])") else { return };
    let cells = (0..marked.length()).filter_map(|index| wasm_bindgen::JsCast::dyn_into(marked.item(index)?).ok());
    let covers = cells.into_iter().any(|cell: web_sys::Element| cell.get_bounding_client_rect().bottom() > top);
    let _ = card.class_list().toggle_with_force("at-top", covers);
}
