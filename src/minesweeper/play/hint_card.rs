//! The card that says a hint. Where it has to lie over the board, it keeps clear of the cells that it marks.

use leptos::{html::Div, prelude::*};
use oraksil_minesweeper::{
    Tile,
    advice::{HintStep, HintSteps, Mark, Outlook},
    learn::{Lesson, Theme},
};
use oraksil_text::{
    Say, common,
    minesweeper::{
        coach::{hint_step, outlook as words, percent},
        play as text,
    },
};
use oraksil_web::{
    lang,
    minesweeper::board::sample_cell,
    widgets::{IconButton, icon},
};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{coach::Coach, current::CurrentGame};

pub fn view(current: CurrentGame, coach: Coach) -> AnyView {
    let lang = lang();
    let card = NodeRef::<Div>::new();
    let hint = Memo::new(move |_| coach.hint.get().filter(|_| !current.is_paused()));
    let is = move |test: fn(&HintSteps) -> bool| hint.read().as_ref().is_some_and(test);
    let sentence = move || hint.read().as_ref().map(|steps| hint_step(lang, steps, &number)).unwrap_or_default();
    let guesses = move || match hint.read().as_ref()?.step() {
        HintStep::Choose(outlook) => Some(guesses(outlook)),
        _ => None,
    };
    let lesson = move || {
        let steps = hint.get().filter(|steps| !steps.is_first())?;
        let theme = steps.hint().proof().map(|proof| Theme::of(proof.reason));
        let name = theme.map_or(text::guessing(lang).into(), |theme| theme.say(lang));
        let link = theme.map_or(Lesson::Guess, Lesson::Reasoning).link();
        Some(view! { <a href=link>{text::lesson(lang, &name)}</a> })
    };
    Effect::new(move || {
        let is_shown = hint.read().is_some();
        request_animation_frame(move || {
            card.try_get_untracked().flatten().iter().for_each(|card| place(card, is_shown))
        });
    });
    let then_focus_board = move |act: fn(Coach)| {
        act(coach);
        current.focus_board();
    };
    view! {
        <div class="hint callout" class:empty-note=move || hint.read().is_none() node_ref=card>
            <div role="status" data-testid="hint">
                <p inner_html=sentence></p>
                {guesses}
            </div>
            <div class="steps">
                <span>{lesson}</span>
                <span hidden=move || is(HintSteps::is_first)>
                    <IconButton path=icon::LEFT label=text::step_back(lang) on:click=move |_| then_focus_board(Coach::step_back) />
                </span>
                <button type="button" class="button" hidden=move || is(HintSteps::is_last) on:click=move |_| then_focus_board(Coach::next_step)>
                    {common::more(lang)}
                </button>
                <IconButton path=icon::CLOSE label=common::close(lang) on:click=move |_| then_focus_board(Coach::dismiss) />
            </div>
        </div>
    }
    .into_any()
}

/// A number in a sentence, as HTML that looks like its cell.
pub fn number(number: u8, mark: Mark) -> String {
    sample_cell(Tile::Open(number), mark)
}

fn guesses(outlook: &Outlook) -> AnyView {
    let lang = lang();
    let has_wins = outlook.candidates.iter().any(|guess| guess.win.is_some());
    let columns = |cell: &dyn Fn(usize) -> String| (0..outlook.candidates.len()).map(cell).collect::<String>();
    let heading = |place| {
        let (sample, letter) = (sample_cell(Tile::Closed, Mark::Candidate(place as u8)), Mark::letter(place as u8));
        format!(r#"<th scope="col" aria-label="{letter}">{sample}</th>"#)
    };
    let chance =
        |chance: Option<f64>| format!("<td>{}</td>", chance.map(percent).unwrap_or_default().replace('<', "&lt;"));
    let row = |name: &str, cells: String| format!(r#"<tr><th scope="row">{name}</th>{cells}</tr>"#);
    let mut table = row(words::cell(lang), columns(&heading));
    table += &row(words::risk(lang), columns(&|place| chance(Some(outlook.candidates[place].risk))));
    if has_wins {
        table += &row(words::win_heading(lang, outlook), columns(&|place| chance(outlook.candidates[place].win)));
    }
    let warnings = words::warnings(lang, outlook)
        .map(|(mark, meaning)| format!(r#"<p class="warning">{}{meaning}</p>"#, sample_cell(Tile::Closed, mark)));
    view! { <div class="guesses" inner_html=format!("<table>{table}</table>{}", warnings.collect::<String>())></div> }
        .into_any()
}

/// Tries the foot of the board and then its head. If the card covers a mark at both, the board gives up room for it.
fn place(card: &Element, is_shown: bool) {
    let covers_a_mark = || {
        let area = card.get_bounding_client_rect();
        let Ok(marked) = document().query_selector_all("[data-mark]:not([data-mark=support])") else { return false };
        let mut cells = (0..marked.length()).filter_map(|index| marked.item(index)?.dyn_into::<Element>().ok());
        cells.any(|cell| {
            let cell = cell.get_bounding_client_rect();
            cell.bottom() > area.top()
                && cell.top() < area.bottom()
                && cell.right() > area.left()
                && cell.left() < area.right()
        })
    };
    // The card stays where it is for as long as it can, so that its buttons do not move from under a finger.
    if !is_shown {
        let _ = card.remove_attribute("data-place");
    } else if card.get_attribute("data-place").as_deref() != Some("beside") {
        for place in ["foot", "head", "beside"] {
            if covers_a_mark() {
                let _ = card.set_attribute("data-place", place);
            }
        }
    }
}
