//! The evening's line-up: one row a bowler, with their team, average and handicap.

use leptos::prelude::*;
use oraksil_bowling::Grid;
use oraksil_text::{
    bowling::{club as text, setup},
    common,
};
use oraksil_web::{
    lang,
    shell::random,
    widgets::{DeleteButton, IconButton, confirm, icon},
};

use super::{
    cells::{self, Shown},
    column::Column,
    editor::Editor,
    sheet::Pasted,
};
use crate::fields::team_draw;

const COLUMNS: [Column; 3] = [Column::Team, Column::Average, Column::Handicap];

pub fn view(editor: Editor, on_paste: Callback<Pasted>) -> AnyView {
    let last_heading = view! { <span class="visually-hidden">{common::delete(lang())}</span> }.into_any();
    let bowlers = Signal::derive(move || editor.open.read().grid().evening().rows.len());
    let draw = Callback::new(move |teams| editor.edit(&|grid| grid.draw_teams(teams, &mut random::rng())));
    view! {
        {team_draw(bowlers, draw, editor.refusal)}
        {cells::table(editor, editor.row_limit(), COLUMNS.into(), last_heading, Callback::new(move |shown| row(editor, shown)), on_paste)}
        <p class="muted small">{text::line_up_hint(lang())}</p>
        <div class="row">
            <button type="button" class="button grow" on:click=move |_| editor.edit(&Grid::work_out_again)>
                {text::work_out_again(lang())}
            </button>
            <DeleteButton question=text::delete_evening(lang()) on_delete=move || editor.edit(&Grid::clear) />
        </div>
    }
    .into_any()
}

fn row(editor: Editor, shown: Shown) -> AnyView {
    let fields =
        COLUMNS.into_iter().enumerate().map(|(at, column)| view! { <td>{shown.field(at, column)}</td> }).collect_view();
    let label = setup::remove_player(lang(), &shown.title);
    let ask = move |_| {
        let subject = shown.row.subject.clone();
        let remove = move || editor.edit(&|grid| grid.remove(&subject));
        if shown.row.games.is_empty() {
            remove();
        } else {
            confirm(&text::remove_with_games(lang(), &shown.title), common::delete(lang()), remove);
        }
    };
    view! { {fields} <td><IconButton path=icon::CLOSE label on:click=ask /></td> }.into_any()
}
