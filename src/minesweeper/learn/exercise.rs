//! A puzzle on the screen: its board, the words beside it, and its tools.

use leptos::{html::Div, prelude::*};
use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::files::Diagram;
use oraksil_minesweeper::learn::{Puzzle, Task};
use oraksil_minesweeper::{Action, Cell, Size};
use oraksil_text::{minesweeper::learn as text, qna};
use oraksil_web::{
    lang,
    minesweeper::board::{Input, Minefield},
    qna::ask_about::{Exhibit, ask_about},
    widgets::Choice,
};

use super::solving::{Remark, Solving, State, Tone};
use crate::learn::course::{Exercise, Label, Report};

pub fn exercise(puzzle: Puzzle) -> Exercise {
    exercise_saying(text::task(lang(), &puzzle.task), puzzle)
}

pub fn exercise_saying(task: &'static str, puzzle: Puzzle) -> Exercise {
    let label = Label { theme: puzzle.theme.name(), rating: puzzle.rating, code: puzzle.board.code() };
    Exercise { label, view: Box::new(move |report| view(task, puzzle, report)) }
}

fn view(task: &'static str, puzzle: Puzzle, report: Report) -> AnyView {
    let (lang, size) = (lang(), puzzle.board.size());
    // What a tap or a left click calls a cell.
    let tool = RwSignal::new(if puzzle.task == Task::Flag { Finding::Mine } else { Finding::Safe });
    let solving = Solving::new(puzzle, report);
    let state = solving.state;
    let on_input = move |input| {
        if let Some((cell, called)) = meaning(input, size, tool.get_untracked()) {
            solving.answer(cell, called);
        }
    };

    let grid = NodeRef::<Div>::new();
    let focus_board = move || {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        grid.try_get_untracked().flatten().map(|grid| grid.focus_with_options(&options));
    };
    // The board joins the page only after this view has.
    request_animation_frame(focus_board);

    let counts = move || {
        let attempt = &state.read().attempt;
        format!("{} · {}", text::mines_left(lang, attempt.mines_left()), text::to_find(lang, attempt.left_to_find()))
    };
    let tone = move || match state.read().words(task).0 {
        Tone::Plain => "callout",
        Tone::Good => "callout good",
        Tone::Warn => "callout warn",
        Tone::Bad => "callout bad",
    };
    let words = Memo::new(move |_| state.read().words(task).1);
    let way_on = Memo::new(move |_| match &state.read().remark {
        Remark::Refuted { .. } => Some(text::try_again(lang)),
        Remark::Hint(steps) if steps.len() > 1 => Some(text::next_step(lang)),
        _ => None,
    });
    let help = move |_| {
        if matches!(state.read().remark, Remark::Refuted { .. }) {
            focus_board();
        }
        solving.help();
    };
    let ask = move |_| {
        let diagram = state.with_untracked(|State { attempt, .. }| Diagram {
            position: attempt.puzzle().board.position(),
            flags: attempt.flags().collect(),
        });
        ask_about(Exhibit::Minesweeper(diagram));
    };
    let options = vec![(Finding::Safe, text::safe(lang)), (Finding::Mine, text::mine(lang))];
    view! {
        <div class="puzzle" style=("--rows", size.height().to_string())>
            <div class="board">
                <Minefield<State> picture=state overlay=Signal::derive(move || state.read().overlay()) on_input grid />
            </div>
            <div class="stack">
                <div class="counts">
                    <p class="muted small" data-testid="counts">{counts}</p>
                    <button type="button" class="text-button" data-testid="ask-about" on:click=ask>{qna::ask_about(lang)}</button>
                </div>
                <p class=tone role="status" data-testid="remark" inner_html=move || words.get()></p>
                <div class="tools">
                    <Choice label=text::mark_as(lang) options value=tool unlabelled=true />
                    <button
                        type="button"
                        class="button"
                        class:primary=move || way_on.get().is_some()
                        disabled=move || report.outcome().is_finished()
                        on:click=help
                    >
                        {move || way_on.get().unwrap_or(text::hint(lang))}
                    </button>
                </div>
                <p class="usage muted small">
                    <span class="for-mouse">{text::other_mark_by_mouse(lang)} " "</span>
                    <span class="for-touch">{text::other_mark_by_touch(lang)}</span>
                </p>
            </div>
        </div>
    }
    .into_any()
}

/// The cell that an input is about, and what it calls that cell. A chord calls it nothing.
fn meaning(input: Input, size: Size, tool: Finding) -> Option<(Cell, Option<Finding>)> {
    let other = if tool == Finding::Safe { Finding::Mine } else { Finding::Safe };
    Some(match input {
        Input::Mouse(Action::LeftUp, point) => (point.cell(size)?, Some(tool)),
        Input::Mouse(Action::RightDown, point) => (point.cell(size)?, Some(other)),
        Input::Mouse(Action::MiddleUp, point) => (point.cell(size)?, None),
        Input::Tap(cell) => (cell, Some(tool)),
        Input::LongPress(cell) => (cell, Some(other)),
        Input::Key(Action::Open, cell) => (cell, Some(Finding::Safe)),
        Input::Key(Action::Flag, cell) => (cell, Some(Finding::Mine)),
        Input::Key(_, cell) => (cell, None),
        Input::Mouse(..) => return None,
    })
}
