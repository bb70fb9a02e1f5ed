//! The drill: positions in which the player lost a game that logic could have saved.

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::minesweeper::{GetHint, GetOdds};
use oraksil_jobs::review::Explain;
use oraksil_minesweeper::advice::Hint;
use oraksil_minesweeper::files::Diagram;
use oraksil_minesweeper::{Cell, Game};
use oraksil_records::Id;
use oraksil_records::minesweeper::progress::{Cause, Causes};
use oraksil_text::{
    Say,
    minesweeper::{coach, review as text},
};
use oraksil_web::shell::asking::in_words;
use oraksil_web::{
    lang,
    minesweeper::{
        board::{Mark, Minefield, Overlay, Picture},
        replays,
    },
    records,
    shell::{random, worker::ask},
};
use rand::seq::SliceRandom;

use crate::{analysis::marks_of, practice::practise, sketch::Sketch};

/// Odds that are equal in truth may differ in their last digits.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Default)]
struct Score {
    right: usize,
    asked: usize,
}

#[derive(Clone)]
struct Marking {
    is_right: bool,
    words: String,
    overlay: Overlay,
}

#[component]
pub fn Drill() -> impl IntoView {
    // `None` while loading, and `Some(None)` when there is nothing to drill.
    let problem = RwSignal::new(None);
    let deck = StoredValue::new(Vec::new());
    let score = RwSignal::new(Score::default());
    let deal = move || {
        spawn_local(async move {
            if deck.try_with_value(Vec::is_empty) == Some(true) {
                deck.try_set_value(shuffled_mistakes().await);
            }
            while let Some(id) = deck.try_update_value(Vec::pop).flatten() {
                if let Ok(replay) = replays::load(id).await {
                    problem.try_set(Some(Some((id, replay.final_game()))));
                    return;
                }
            }
            problem.try_set(Some(None));
        });
    };
    deal();
    move || {
        Some(match problem.get()? {
            Some((id, game)) => view! { <Problem id game score on_next=deal /> }.into_any(),
            None => view! {
                <div class="empty">
                    <p>{text::drill_empty(lang())}</p>
                    <a class="button primary" href="#/minesweeper">{text::play_minesweeper(lang())}</a>
                </div>
            }
            .into_any(),
        })
    }
}

async fn shuffled_mistakes() -> Vec<Id> {
    let mut games = replays::stored().await;
    let causes = Causes::read(&records());
    games.retain(|&game| causes.of(game) == Some(Cause::Avoidable));
    games.shuffle(&mut random::rng());
    games
}

#[component]
fn Problem(id: Id, game: Game, score: RwSignal<Score>, on_next: impl Fn() + Send + 'static) -> impl IntoView {
    let lang = lang();
    let sketch = RwSignal::new(Sketch::from(Diagram::of(&game)));
    let chosen = StoredValue::new(false);
    let marking = RwSignal::new(None::<Result<Marking, String>>);
    let choose = move |input| {
        let sketch = sketch.read_untracked();
        let Some(cell) = sketch.picked(input).filter(|&cell| sketch.tile(cell).can_mark() && !chosen.get_value())
        else {
            return;
        };
        chosen.set_value(true);
        let diagram = sketch.diagram();
        spawn_local(async move {
            let marked = mark(diagram, cell).await;
            chosen.try_set_value(marked.is_ok());
            if let Ok(Marking { is_right, .. }) = marked {
                score.try_update(|Score { right, asked }| {
                    (*right, *asked) = (*right + usize::from(is_right), *asked + 1)
                });
            }
            marking.try_set(Some(marked));
        });
    };

    let overlay = Signal::derive(move || marking.get().and_then(Result::ok).map(|it| it.overlay).unwrap_or_default());
    let (tone, words) = (
        move || match marking.get() {
            None => "callout advice",
            Some(Ok(Marking { is_right: true, .. })) => "callout advice good",
            Some(_) => "callout advice bad",
        },
        move || {
            marking.get().map_or(text::drill_task(lang).into(), |marked| marked.map_or_else(|why| why, |it| it.words))
        },
    );
    let tally =
        move || Some(score.get()).filter(|it| it.asked > 0).map(|it| text::drill_score(lang, it.right, it.asked));
    view! {
        <div class="workbench">
            <div class="stack">
                <div class="board"><Minefield<Sketch> picture=sketch overlay on_input=choose /></div>
            </div>
            <div class="stack">
                <p class=tone role="status" data-testid="advice">{words}</p>
                <p class="muted">{text::mine_total(lang, game.setup().mines())}<br />{tally}</p>
                <div class="row">
                    <button type="button" class="button primary" on:click=move |_| on_next()>{text::drill_next(lang)}</button>
                    <button type="button" class="button" on:click=move |_| practise(&game)>
                        {text::try_from_here(lang)}
                    </button>
                    <a class="button" href=format!("#/review?game={id}")>{text::review(lang)}</a>
                </div>
            </div>
        </div>
    }
}

/// A choice is right if it is safe or, where nothing is, no riskier than the coach's guess.
async fn mark(Diagram { position, .. }: Diagram, cell: Cell) -> Result<Marking, String> {
    let lang = lang();
    let risk = in_words(ask(GetOdds(position.clone())).await)?[cell].unwrap_or_default();
    if risk == 0.0
        && let Some(proof) = in_words(ask(Explain(position.clone(), cell)).await)?
    {
        let words = format!("{} {}", text::drill_right(lang), proof.say(lang));
        return Ok(Marking { is_right: true, words, overlay: Overlay::of_proof(&proof) });
    }
    let hint = in_words(ask(GetHint { position, flags: Vec::new() }).await)?.ok_or(text::only_mines_left(lang))?;
    let is_right = matches!(hint, Hint::Guess(best) if risk <= best.risk + ROUNDING);
    let verdict =
        if is_right { text::drill_right(lang).into() } else { text::drill_wrong(lang, &coach::percent(risk)) };
    let mut overlay = marks_of(&hint);
    overlay.marks.push((cell, Mark::Guess));
    Ok(Marking { is_right, words: format!("{verdict} {}", coach::hint_why(lang, &hint)), overlay })
}
