//! A player in one tab. The tab never hears of other tabs' moves, so its games are often stale.

use std::{cell::RefCell, rc::Rc};

use oraksil_bowling::{Card, Line, Match, Move, Occasion, Roster, Scoring, Throw};
use oraksil_minesweeper::{Action, Layout, Size};
use oraksil_records::{
    Games, MemoryStore, Record, Records, Saved, Stage,
    baseball::{self, Round},
    bowling,
    minesweeper::{self, Attempt},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use crate::{
    expected::{Deed, EARLY_FRAMES, Expected},
    unreliable::{Fault, Unreliable},
};

pub struct Tab {
    pub host: Unreliable,
    pub records: Records,
    rng: Pcg64,
    expected: Rc<RefCell<Expected>>,
    waiting: Vec<Deed>,
    bowling: Option<(Saved<Match>, bowling::Baseline)>,
    baseball: Option<Saved<Round>>,
    minesweeper: Option<Saved<Attempt>>,
}

fn new_match() -> Match {
    let player = Roster::default().enrol("PJS".parse().ok(), &Default::default());
    let game = oraksil_bowling::Game::from_marks(Scoring::Traditional, &"-- ".repeat(9)).unwrap();
    let line = Line { score: game.into(), ..Line::blank(player, Scoring::Traditional) };
    Match::new(Card::new(Occasion::on(None), Scoring::Traditional, vec![line]).unwrap())
}

fn new_attempt() -> Attempt {
    let layout = Layout::new(Size::new(5, 1).unwrap(), [1, 3]).unwrap();
    Attempt::on(layout, None, minesweeper::Origin::Known, Default::default())
}

impl Tab {
    pub fn open(device: &MemoryStore, expected: &Rc<RefCell<Expected>>, seed: u64) -> Self {
        let host = Unreliable::new(device, seed);
        Self {
            records: Records::new(host.clone()),
            host,
            rng: Pcg64::seed_from_u64(!seed),
            expected: Rc::clone(expected),
            waiting: Vec::new(),
            bowling: None,
            baseball: None,
            minesweeper: None,
        }
    }

    pub fn plan(&self, fault: Fault) {
        self.host.fault.replace(fault);
    }

    pub fn note_what_is_saved(&mut self) {
        if !self.records.has_unsaved() {
            self.waiting.drain(..).for_each(|deed| self.expected.borrow_mut().saved(deed));
        }
    }

    /// Acts between two of another tab's writes.
    pub fn interrupt(&mut self) {
        self.plan(Fault::None);
        self.act();
        self.records.compact();
        self.note_what_is_saved();
    }

    pub fn act(&mut self) {
        self.records.save_unsaved();
        match self.rng.random_range(0..16) {
            0..=4 => self.bowl(),
            5..=6 => self.guess(),
            7..=8 => self.dig(),
            9..=10 => self.correct(),
            11 => self.delete(),
            12 => self.leave(),
            13 => self.reload(),
            _ => self.records.compact(),
        }
    }

    fn did(&mut self, deed: Deed) {
        self.expected.borrow_mut().tried(deed);
        self.waiting.push(deed);
    }

    fn moved<T: Record>(&mut self, game: &Saved<T>) {
        let is_finished = game.rank().stage == Stage::Finished;
        self.did(if is_finished { Deed::Finished(game.id()) } else { Deed::Played(game.id()) });
    }

    fn bowl(&mut self) {
        let (mut play, mut baseline) =
            self.bowling.take().unwrap_or_else(|| self.with_baseline(self.records.begin(new_match())));
        let before = play.card().clone();
        if play.can_undo() && self.rng.random_bool(0.15) {
            play.undo();
        } else if play.roll(Throw::Count(self.rng.random_range(0..5))).is_err() {
            return bowling::leave(&self.records, &play);
        }
        // Undoing a correction is one more correction, back to a miss.
        let frames = [&before, play.card()].map(|card| card.lines()[0].score.game().unwrap());
        let undone = (0..EARLY_FRAMES).filter(|&frame| frames[0].frame(frame) != frames[1].frame(frame));
        self.expected.borrow_mut().ever_undone.extend(undone.map(|frame| (play.id(), frame)));
        bowling::save(&self.records, &mut play, &mut baseline);
        self.moved(&play);
        self.bowling = Some((play, baseline));
    }

    fn with_baseline(&self, play: Saved<Match>) -> (Saved<Match>, bowling::Baseline) {
        let baseline = bowling::Baseline::of(&self.records, &play);
        (play, baseline)
    }

    fn guess(&mut self) {
        let fresh = oraksil_baseball::Game::random(Default::default(), &mut self.rng);
        let mut round = self.baseball.take().unwrap_or_else(|| self.records.begin(fresh.clone().into()));
        let guess =
            if self.rng.random_bool(0.4) { round.game.secret() } else { fresh.rules().random_code(&mut self.rng) };
        if round.game.guess(guess).is_err() {
            return baseball::leave(&self.records, &round);
        }
        baseball::save(&self.records, &mut round);
        self.moved(&round);
        self.baseball = Some(round);
    }

    fn dig(&mut self) {
        let mut attempt = self.minesweeper.take().unwrap_or_else(|| self.records.begin(new_attempt()));
        if attempt.game.status().is_over() {
            minesweeper::leave(&self.records, &attempt);
            return;
        }
        attempt.game.act(Action::Open, self.rng.random_range(0..5), 0).unwrap();
        minesweeper::save(&self.records, &mut attempt);
        self.moved(&attempt);
        self.minesweeper = Some(attempt);
    }

    fn correct(&mut self) {
        let Some(card) = bowling::card_entries(&self.records).choose(&mut self.rng).map(|card| card.id) else { return };
        let (mut play, mut baseline) = self.with_baseline(bowling::reopen(&self.records, card).unwrap());
        let frame = self.rng.random_range(0..EARLY_FRAMES);
        let (before, turn) = (play.card().clone(), play.pick(0, frame).unwrap());
        play.apply(Move::Throw(turn, Throw::Count(self.rng.random_range(1..10)))).unwrap();
        bowling::save(&self.records, &mut play, &mut baseline);
        if *play.card() != before {
            self.did(Deed::Corrected(card, frame));
        }
    }

    fn delete(&mut self) {
        let records = &self.records;
        let (games, delete): (Vec<_>, fn(&Records, _)) = match self.rng.random_range(0..3) {
            0 => (bowling::card_entries(records).iter().map(|entry| entry.id).collect(), bowling::delete_card),
            1 => (baseball::results(records).iter().map(|entry| entry.id).collect(), baseball::delete),
            _ => (records.read(&minesweeper::RESULTS).iter().map(|entry| entry.id).collect(), minesweeper::delete),
        };
        if let Some(&game) = games.choose(&mut self.rng) {
            delete(records, game);
            self.did(Deed::Deleted(game));
        }
    }

    fn leave(&mut self) {
        self.bowling.take().inspect(|(play, _)| bowling::leave(&self.records, play));
        self.baseball.take().inspect(|round| baseball::leave(&self.records, round));
        self.minesweeper.take().inspect(|attempt| _ = minesweeper::leave(&self.records, attempt));
    }

    /// Takes up any of the saved games, which may be another tab's or device's.
    fn reload(&mut self) {
        self.bowling = self.any(&bowling::GAMES).map(|play| self.with_baseline(play));
        self.baseball = self.any(&baseball::GAMES);
        self.minesweeper = self.any(&minesweeper::GAMES);
    }

    fn any<T: Record + Clone>(&mut self, games: &Games<T>) -> Option<Saved<T>> {
        let chosen = self.records.saved(games).choose(&mut self.rng).cloned();
        self.records.tidy(games);
        chosen
    }
}
