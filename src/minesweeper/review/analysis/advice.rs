//! Asking the coach about the position on the board, as it changes.

use leptos::prelude::*;
use oraksil_jobs::minesweeper::{GetHint, GetOdds};
use oraksil_jobs::review::{Explain, FindCertainties};
use oraksil_minesweeper::advice::{Certainties, Finding, Hint, Proof};
use oraksil_minesweeper::files::Diagram;
use oraksil_minesweeper::reading::known_total;
use oraksil_minesweeper::{Cell, Position};
use oraksil_text::{
    Lang, Say,
    minesweeper::{coach, reading, review as text},
};
use oraksil_web::{
    minesweeper::board::{Mark, Overlay},
    shell::asking::{in_words, keep_asking},
};

/// What the coach says of the whole position, or of the cell that was asked about.
#[derive(Clone)]
enum Advice {
    Awaited,
    Best(Option<Hint>),
    /// A safe move by the numbers alone, where the mine total is not known.
    BestForAnyTotal(Option<Proof>),
    Settled(Proof),
    Uncertain(Cell),
    Refused(String),
}

#[derive(Clone, Copy)]
pub struct Consultation {
    /// Each cell's chance of a mine where it is known, or why none is.
    odds: RwSignal<Result<Vec<Option<f64>>, String>>,
    advice: RwSignal<Advice>,
}

impl Consultation {
    pub fn about(diagram: Memo<Diagram>, asked: RwSignal<Option<Cell>>) -> Self {
        let (odds, advice) = (RwSignal::new(Ok(Vec::new())), RwSignal::new(Advice::Awaited));
        let advise = move |answer: Result<Advice, String>| advice.set(answer.unwrap_or_else(Advice::Refused));
        let explained = move |proof: Option<Proof>| {
            proof.map_or(asked.get_untracked().map_or(Advice::Awaited, Advice::Uncertain), Advice::Settled)
        };
        let position = move |with_total: bool| -> Option<Position> {
            Some(diagram.get().position).filter(|position| known_total(position).is_some() == with_total)
        };
        keep_asking(
            move || {
                odds.set(Ok(Vec::new()));
                position(true).map(GetOdds)
            },
            move |answer| odds.set(in_words(answer)),
        );
        keep_asking(
            move || {
                advice.set(Advice::Awaited);
                // Told of no flags, the coach gives the best move even where one is wrong. The odds show that one.
                position(true).filter(|_| asked.get().is_none()).map(|position| GetHint { position, flags: Vec::new() })
            },
            move |answer| advise(in_words(answer).map(Advice::Best)),
        );
        keep_asking(
            move || Some(Explain(position(true)?, asked.get()?)),
            move |answer| advise(in_words(answer).map(explained)),
        );
        keep_asking(
            move || Some(FindCertainties(position(false)?, asked.get())),
            move |answer| {
                advise(in_words(answer).map(|Certainties { findings, proof }| {
                    let chance = |finding: Option<Finding>| Some(f64::from(finding? == Finding::Mine));
                    odds.set(Ok(findings.into_iter().map(chance).collect()));
                    if asked.get_untracked().is_some() { explained(proof) } else { Advice::BestForAnyTotal(proof) }
                }));
            },
        );
        Self { odds, advice }
    }

    pub fn overlay(self) -> Overlay {
        let marked = match &*self.advice.read() {
            Advice::Best(Some(hint)) => marks_of(hint),
            Advice::BestForAnyTotal(Some(proof)) | Advice::Settled(proof) => Overlay::of_proof(proof),
            Advice::Uncertain(cell) => Overlay::of_cell(*cell, Mark::Guess),
            _ => Overlay::default(),
        };
        Overlay { odds: self.odds.get().unwrap_or_default(), ..marked }
    }

    pub fn is_awaited(self) -> bool {
        matches!(*self.advice.read(), Advice::Awaited)
    }

    pub fn is_refused(self) -> bool {
        matches!(*self.advice.read(), Advice::Refused(_))
    }

    pub fn words(self, lang: Lang) -> String {
        let words = match self.advice.get() {
            Advice::Awaited => return String::new(),
            Advice::Refused(why) => return why,
            Advice::Best(Some(hint)) => format!("{} {}", coach::hint_exists(lang, &hint), coach::hint_why(lang, &hint)),
            Advice::Best(None) => text::only_mines_left(lang).into(),
            Advice::BestForAnyTotal(Some(proof)) => format!("{} {}", reading::safe_for_any(lang), proof.say(lang)),
            Advice::BestForAnyTotal(None) => reading::nothing_safe_for_any(lang).into(),
            Advice::Settled(proof) => proof.say(lang),
            Advice::Uncertain(cell) => match self.odds.get().map(|odds| odds.get(cell).copied()) {
                Ok(Some(Some(risk))) => text::cell_risk(lang, &coach::percent(risk)),
                Ok(Some(None)) => reading::depends_on_total(lang).into(),
                _ => String::new(),
            },
        };
        // Simple reasoning can find a safe move where there are too many layouts to give the odds.
        match self.odds.get() {
            Ok(_) => words,
            Err(why) => format!("{words} {why}"),
        }
    }
}

fn marks_of(hint: &Hint) -> Overlay {
    match hint {
        Hint::Safe(proof) | Hint::WrongFlag(proof) => Overlay::of_proof(proof),
        Hint::Guess(guess) => Overlay::of_cell(guess.cell, Mark::Start),
    }
}
