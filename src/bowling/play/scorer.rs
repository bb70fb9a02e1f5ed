//! The match on the screen: every input becomes a call here, and is saved here.

use leptos::prelude::*;
use oraksil_bowling::{Card, Details, Move, Occasion, Rack, Throw, ThrowError, Turn};
use oraksil_records::bowling::{self as stored, Sitting, UNDER_WAY};
use oraksil_text::Say;
use oraksil_web::{lang, records, shell::storage::on_saved_by_other_tabs};

#[derive(Clone, Copy)]
pub struct Scorer {
    sitting: RwSignal<Sitting>,
    /// False for a game opened from the history.
    under_way: bool,
    /// A ball chosen out of turn, most often to correct it.
    picked: RwSignal<Option<Turn>>,
    pub card: Memo<Card>,
    /// The ball that the next throw is for.
    pub cursor: Memo<Option<Turn>>,
    pub refusal: RwSignal<String>,
}

impl Scorer {
    pub fn new(sitting: Sitting, under_way: bool) -> Self {
        let (sitting, picked) = (RwSignal::new(sitting), RwSignal::new(None));
        // Two tabs on one match show the same balls, so that neither records over the other's.
        on_saved_by_other_tabs(&UNDER_WAY, move |saved| {
            if saved.id() == sitting.read().id() {
                picked.set(None);
                sitting.set(saved);
            }
        });
        Self {
            sitting,
            under_way,
            picked,
            card: Memo::new(move |_| sitting.read().play.card().clone()),
            cursor: Memo::new(move |_| picked.get().or_else(|| sitting.read().play.turn())),
            refusal: RwSignal::default(),
        }
    }

    pub fn rack(self) -> Option<Rack> {
        let turn = self.cursor.get()?;
        self.sitting.read().play.rack(turn)
    }

    pub fn can_undo(self) -> bool {
        self.sitting.read().play.can_undo()
    }

    pub fn pick(self, turn: Option<Turn>) {
        self.picked.set(turn);
        self.refusal.set(String::new());
    }

    pub fn pick_frame(self, line: usize, frame: usize) {
        let turn = self.sitting.read().play.pick(line, frame);
        self.pick(turn);
    }

    pub fn throw(self, throw: Throw) {
        let Some(turn) = self.cursor.get() else { return self.refusal.set(ThrowError::GameOver.say(lang())) };
        if self.make(Move::Throw(turn, throw)) {
            // Someone bowling out of turn finishes their frame.
            let next = self.card.read().lines()[turn.line].score.game().and_then(|game| game.next());
            let same_frame = next.filter(|spot| spot.frame == turn.spot.frame);
            self.pick(same_frame.map(|spot| Turn { spot, ..turn }));
        }
    }

    /// Says whether the move was accepted.
    pub fn make(self, made: Move) -> bool {
        self.change(|sitting| sitting.play.apply(made))
    }

    pub fn undo(self) {
        if self.can_undo() {
            self.change(|sitting| {
                sitting.play.undo();
                Ok(())
            });
        }
    }

    pub fn amend(self, occasion: Occasion, details: &[Details]) {
        self.change(|sitting| {
            sitting.amend(&records(), occasion, details);
            Ok(())
        });
    }

    /// Records what was bowled of an unfinished match.
    pub fn leave(self) {
        self.sitting.get().leave(&records());
    }

    fn change(self, change: impl FnOnce(&mut Sitting) -> Result<(), ThrowError>) -> bool {
        let mut sitting = self.sitting.get();
        if let Err(error) = change(&mut sitting) {
            self.refusal.set(error.say(lang()));
            return false;
        }
        sitting.record(&records());
        // The match under way may also be open from the history, and must not go back to how it was.
        if self.under_way || records().load(&UNDER_WAY).is_some_and(|current| current.id() == sitting.id()) {
            stored::save_under_way(&records(), &sitting);
        }
        self.sitting.set(sitting);
        self.pick(None);
        true
    }
}
