//! The match on the screen: every input becomes a call here, and is saved here.

use leptos::prelude::*;
use oraksil_bowling::{Card, Details, Mark, Match, Move, Occasion, Rack, Roster, Throw, ThrowError, Turn};
use oraksil_records::{
    Id, Saved,
    bowling::{self as stored, Baseline, CORRECTIONS, GAMES},
};
use oraksil_text::Say;
use oraksil_web::{
    lang, records,
    shell::{sound, storage::on_changed_by_other_tabs},
};

#[derive(Clone, Copy)]
pub struct Scorer {
    play: RwSignal<Saved<Match>>,
    baseline: StoredValue<Baseline>,
    /// Whether it stays among the saved matches when it is complete. A game opened from the history does not.
    stays: bool,
    /// A ball chosen out of turn, most often to correct it.
    picked: RwSignal<Option<Turn>>,
    pub card: Memo<Card>,
    pub roster: StoredValue<Roster>,
    /// The ball that the next throw is for.
    pub cursor: Memo<Option<Turn>>,
    /// The ball just thrown, if it was a strike.
    pub strike: RwSignal<Option<Turn>>,
    pub refusal: RwSignal<String>,
}

impl Scorer {
    pub fn new(play: Saved<Match>, is_on_board: bool) -> Self {
        let stays = is_on_board || play.is_stored() && play.card().is_complete();
        let baseline = StoredValue::new(Baseline::of(&records(), &play));
        let (play, picked) = (RwSignal::new(play), RwSignal::new(None));
        // Two tabs on one match show the same balls.
        let follow = move || {
            if let Some(newer) = play.with_untracked(|play| stored::newer(&records(), play)) {
                picked.set(None);
                play.set(newer);
            }
            baseline.set_value(Baseline::of(&records(), &play.read_untracked()));
        };
        on_changed_by_other_tabs(&GAMES.log, follow);
        on_changed_by_other_tabs(&CORRECTIONS, follow);
        Self {
            play,
            baseline,
            stays,
            picked,
            card: Memo::new(move |_| play.read().card().clone()),
            roster: StoredValue::new(stored::roster(&records())),
            cursor: Memo::new(move |_| picked.get().or_else(|| play.read().turn())),
            strike: RwSignal::default(),
            refusal: RwSignal::default(),
        }
    }

    pub fn rack(self) -> Option<Rack> {
        let turn = self.cursor.get()?;
        self.play.read().rack(turn)
    }

    pub fn can_undo(self) -> bool {
        self.play.read().can_undo()
    }

    pub fn pick(self, turn: Option<Turn>) {
        self.picked.set(turn);
        self.refusal.set(String::new());
    }

    pub fn pick_frame(self, line: usize, frame: usize) {
        let turn = self.play.read().pick(line, frame);
        self.pick(turn);
    }

    pub fn throw(self, throw: Throw) {
        let Some(turn) = self.cursor.get() else { return self.refusal.set(ThrowError::GameOver.say(lang())) };
        let was_complete = self.card.read().is_complete();
        if self.make(Move::Throw(turn, throw)) {
            let next = self.play.read().after(turn);
            self.pick(next);
            self.cheer(turn, was_complete);
        }
    }

    fn cheer(self, turn @ Turn { line, spot }: Turn, was_complete: bool) {
        let card = self.card.read();
        let ball = card.lines()[line].score.game().and_then(|game| game.frame(spot.frame).get(spot.ball));
        let is_strike = ball.is_some_and(|ball| ball.mark() == Mark::Strike);
        self.strike.set(is_strike.then_some(turn));
        if card.is_complete() && !was_complete {
            sound::play(sound::WIN);
        } else if is_strike {
            sound::play(sound::STRIKE);
        }
    }

    pub fn id(self) -> Id {
        self.play.read_untracked().id()
    }

    /// Says whether the move was accepted.
    pub fn make(self, made: Move) -> bool {
        self.change(|play| play.apply(made))
    }

    pub fn undo(self) {
        if self.can_undo() {
            self.change(|play| {
                play.undo();
                Ok(())
            });
        }
    }

    pub fn amend(self, occasion: Occasion, details: &[Details]) {
        self.change(|play| {
            stored::amend(&records(), play, occasion, details);
            Ok(())
        });
    }

    /// Takes the match off the board, and records what was bowled of an unfinished one.
    pub fn leave(self) {
        stored::leave(&records(), &self.play.read_untracked());
    }

    pub fn delete(self) {
        stored::delete_card(&records(), self.id());
    }

    fn change(self, change: impl FnOnce(&mut Saved<Match>) -> Result<(), ThrowError>) -> bool {
        let mut play = self.play.get();
        if let Err(error) = change(&mut play) {
            self.refusal.set(error.say(lang()));
            return false;
        }
        stored::save(&records(), &mut play, &mut self.baseline.write_value());
        if !self.stays && play.card().is_complete() {
            records().put_away(&GAMES, &play);
        }
        self.play.set(play);
        self.strike.set(None);
        self.pick(None);
        true
    }
}
