//! The analysis board: any position, with its odds, its reasons and its best move.

mod editor;
mod transfer;

use leptos::prelude::*;
use oraksil_jobs::minesweeper::{GetHint, GetOdds};
use oraksil_jobs::review::Explain;
use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::{Hint, Proof};
use oraksil_minesweeper::files::Diagram;
use oraksil_text::{
    Say,
    minesweeper::{coach, review as text},
};
use oraksil_web::{
    lang,
    minesweeper::board::{Mark, Minefield, Overlay},
    shell::asking::{in_words, keep_asking},
};

use crate::{opening::Opener, sketch::Sketch};
use editor::{Brushes, Dimensions, Editor};

/// What the coach says of the whole position, or of the cell that was asked about.
#[derive(Clone)]
enum Advice {
    Awaited,
    Best(Option<Hint>),
    Settled(Proof),
    Uncertain(Cell),
    Refused(String),
}

#[component]
pub fn AnalysisBoard() -> impl IntoView {
    let lang = lang();
    let opener: Opener = expect_context();
    let editor = Editor::new();
    let Editor { sketch, asked, .. } = editor;
    let diagram = Memo::new(move |_| sketch.read().diagram());
    Effect::watch(
        move || opener.analysed.track(),
        move |(), _, _| {
            editor.drawings.reopen();
            editor.redraw();
        },
        false,
    );
    Effect::watch(move || diagram.get(), move |diagram, _, _| editor.drawings.change(diagram), false);

    let (odds, advice) = consult(diagram, asked);
    let overlay = Signal::derive(move || {
        let marked = match &*advice.read() {
            Advice::Best(Some(hint)) => marks_of(hint),
            Advice::Settled(proof) => Overlay::of_proof(proof),
            Advice::Uncertain(cell) => Overlay::of_cell(*cell, Mark::Guess),
            _ => Overlay::default(),
        };
        // Following the advice about would move the board, and the keyboard's cursor, from under the brush.
        Overlay { odds: odds.get(), focus: None, ..marked }
    });
    let words = move || match advice.get() {
        Advice::Awaited => String::new(),
        Advice::Best(Some(hint)) => format!("{} {}", coach::hint_exists(lang, &hint), coach::hint_why(lang, &hint)),
        Advice::Best(None) => text::only_mines_left(lang).into(),
        Advice::Settled(proof) => proof.say(lang),
        Advice::Uncertain(cell) => {
            let risk = odds.read().get(cell).copied().flatten();
            risk.map(|risk| text::cell_risk(lang, &coach::percent(risk))).unwrap_or_default()
        }
        Advice::Refused(why) => why,
    };
    let is_refused = move || matches!(*advice.read(), Advice::Refused(_));
    view! {
        <div class="workbench">
            <div class="stack">
                <div class="board"><Minefield<Sketch> picture=sketch overlay on_input=move |input| editor.follow(input) /></div>
                <Brushes editor />
            </div>
            <div class="stack">
                <p class="callout advice" class:bad=is_refused role="status" data-testid="advice">{words}</p>
                <p class="muted small">{text::how_to_analyse(lang)}</p>
                <Dimensions editor />
                <transfer::Transfer diagram />
            </div>
        </div>
    }
}

pub fn marks_of(hint: &Hint) -> Overlay {
    match hint {
        Hint::Safe(proof) | Hint::WrongFlag(proof) => Overlay::of_proof(proof),
        Hint::Guess(guess) => Overlay::of_cell(guess.cell, Mark::Start),
    }
}

fn consult(diagram: Memo<Diagram>, asked: RwSignal<Option<Cell>>) -> (RwSignal<Vec<Option<f64>>>, RwSignal<Advice>) {
    let (odds, advice) = (RwSignal::new(Vec::new()), RwSignal::new(Advice::Awaited));
    let advise = move |answer: Result<Advice, String>| advice.set(answer.unwrap_or_else(Advice::Refused));
    keep_asking(
        move || {
            odds.set(Vec::new());
            Some(GetOdds(diagram.get().position))
        },
        move |answer| odds.set(in_words(answer).unwrap_or_default()),
    );
    keep_asking(
        move || {
            advice.set(Advice::Awaited);
            // Told of no flags, the coach gives the best move even where one is wrong. The odds show that one.
            asked.get().is_none().then(|| GetHint { position: diagram.get().position, flags: Vec::new() })
        },
        move |answer| advise(in_words(answer).map(Advice::Best)),
    );
    keep_asking(
        move || asked.get().map(|cell| Explain(diagram.get().position, cell)),
        move |answer| {
            let uncertain = asked.get_untracked().map_or(Advice::Awaited, Advice::Uncertain);
            advise(in_words(answer).map(|proof| proof.map_or(uncertain, Advice::Settled)));
        },
    );
    (odds, advice)
}
