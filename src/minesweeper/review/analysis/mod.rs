//! The analysis board: any position, with its odds, its reasons and its best move.

mod advice;
mod check;
mod editor;
mod transfer;

use leptos::prelude::*;
use oraksil_text::minesweeper::{reading, review as text};
use oraksil_web::{
    lang,
    minesweeper::board::{Habits, Mark, Minefield},
    qna::ask_about::{AskAbout, Exhibit},
};
use web_sys::KeyboardEvent;

use crate::review::{
    opening::{OpenButton, Opener, ScreenshotButton},
    sketch::Sketch,
};
use advice::Consultation;
use check::Check;
use editor::{Brushes, Dimensions, Editor};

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
            window().scroll_to_with_x_and_y(0.0, 0.0);
        },
        false,
    );
    Effect::watch(move || diagram.get(), move |diagram, _, _| editor.drawings.change(diagram), false);

    let (coach, check) = (Consultation::about(diagram, asked), Check::of(editor));
    let has_picture = Memo::new(move |_| check.has_picture());
    let overlay = Signal::derive(move || {
        let mut overlay = coach.overlay();
        let doubtful = check.doubtful();
        // Following the advice any longer would move the board, and the keyboard's cursor, from under the brush.
        overlay.focus = overlay.focus.or(doubtful.first().copied()).filter(|_| editor.is_untouched.get_value());
        overlay.marks.splice(..0, Mark::Doubt.on(&doubtful));
        overlay
    });
    // The board would take 0 as its key for the whole view.
    let choose_brush = move |event: KeyboardEvent| {
        if !has_picture.get_untracked() && editor.choose_brush(&event) {
            event.stop_propagation();
        }
    };
    let is_blank = move || {
        let has_numbers = diagram.read().position.clues().iter().any(Option::is_some);
        !has_numbers && asked.get().is_none() && !has_picture.get()
    };
    let habits = Habits { never_turns: true, ..Habits::default() };
    view! {
        <div class="workbench analysis" class:checking=has_picture>
            <div class="row tools lead"><ScreenshotButton /> <transfer::Paste /></div>
            <div class="board" on:keydown:capture=choose_brush>
                <Minefield<Sketch> picture=sketch overlay habits on_input=move |input| editor.follow(input) />
            </div>
            <div class="stack side">
                <p
                    class="callout advice"
                    class:bad=move || coach.is_refused()
                    role="status"
                    data-testid="advice"
                    data-waiting=move || coach.is_awaited().then(|| reading::counting(lang))
                >
                    {move || if is_blank() { reading::invitation(lang).into() } else { coach.words(lang) }}
                </p>
                {move || check.symbol_question()}
                {move || (!has_picture.get()).then(|| view! { <Brushes editor /> })}
                {move || check.cell_question()}
                {move || check.picture(overlay)}
                {move || check.total_note()}
                <Dimensions editor />
                <div class="row tools">
                    <transfer::Share diagram />
                    <AskAbout exhibit=move || Exhibit::Minesweeper(diagram.get()) />
                    <OpenButton />
                </div>
                <p class="muted small" hidden=has_picture>{text::how_to_analyse(lang)}" "{reading::how_to_bring(lang)}</p>
            </div>
        </div>
    }
}
