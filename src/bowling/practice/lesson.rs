//! For a newcomer: scoring in three examples, and what the coach can tell.

use leptos::prelude::*;
use oraksil_bowling::{Game, Scoring};
use oraksil_text::bowling::{page, practice as text};
use oraksil_web::lang;

pub fn scoring() -> AnyView {
    let examples = [
        ("72 81", "7 + 2 = 9", text::open(lang()), text::open_explained(lang())),
        ("7/ 81", "10 + 8 = 18", page::spare(lang()), text::spare_explained(lang())),
        ("X 81", "10 + 8 + 1 = 19", page::strike(lang()), text::strike_explained(lang())),
    ];
    let example = |(marks, sum, name, explained): (&str, &'static str, &'static str, &'static str)| {
        view! {
            <li>
                {two_frames(marks)}
                <div>
                    <p class="cost"><strong>{name}</strong>" "<span>{sum}</span></p>
                    <p class="small">{explained}</p>
                </div>
            </li>
        }
    };
    view! {
        <p>{text::frames(lang())}</p>
        <ol class="practise examples" data-testid="examples">{examples.map(example)}</ol>
        <p>{text::tenth(lang())}</p>
    }
    .into_any()
}

/// The start of a score sheet, with the total of the first frame only.
fn two_frames(marks: &str) -> Option<AnyView> {
    let game = Game::from_marks(Scoring::Traditional, marks).ok()?;
    let frame = |frame: usize| {
        let mark = |ball: usize| game.frame(frame).get(ball).map(|ball| ball.mark().to_string());
        view! {
            <div class="frame">
                <span class="marks">{[0, 1].map(|ball| view! { <span class="mark">{mark(ball)}</span> })}</span>
                <span class="running">{game.totals()[frame].filter(|_| frame == 0)}</span>
            </div>
        }
    };
    Some(view! { <div class="line frames" aria-hidden="true">{[0, 1].map(frame)}</div> }.into_any())
}

pub fn coach() -> AnyView {
    let things = [text::coach_in_play, text::coach_after, text::coach_by_pins];
    view! {
        <h2>{text::coach(lang())}</h2>
        <ul class="coach">{things.map(|thing| view! { <li>{thing(lang())}</li> })}</ul>
    }
    .into_any()
}
