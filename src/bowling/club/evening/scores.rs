//! The grid of bowlers by games.

use leptos::prelude::*;
use oraksil_bowling::{Grid, Outcome};
use oraksil_text::bowling::{self as words, club as text};
use oraksil_web::{
    lang,
    widgets::{Icon, afresh, icon},
};

use super::{
    cells::{self, Shown},
    column::Column,
    editor::Editor,
    sheet::Pasted,
};

const USUAL_GAMES: u16 = 3;

pub fn view(editor: Editor, on_paste: Callback<Pasted>) -> AnyView {
    let (wanted, limit) = (RwSignal::new(USUAL_GAMES), editor.row_limit());
    // A column stays once it is shown, so that emptying its last cell does not take it from under the cursor.
    let games = Memo::new(move |before: Option<&u16>| {
        let games = editor.open.read().grid().evening().games();
        games.max(wanted.get()).max(before.copied().unwrap_or(0)).min(Grid::MAX_GAMES)
    });
    let table = move |games: u16| {
        let (columns, total) = ((1..=games).map(Column::Game).collect(), text::total(lang()).into_any());
        cells::table(editor, limit, columns, total, Callback::new(move |shown| row(editor, &shown, games)), on_paste)
    };
    view! {
        {afresh(move || games.get(), table)}
        <div class="row">
            <p class="muted small grow">{text::grid_hint(lang())}</p>
            <button type="button" class="button" disabled=move || games.get() == Grid::MAX_GAMES on:click=move |_| wanted.set(games.get() + 1)>
                <Icon path=icon::PLUS />
                {text::add_game(lang())}
            </button>
        </div>
    }
    .into_any()
}

fn row(editor: Editor, shown: &Shown, games: u16) -> AnyView {
    let cell = |number: u16| {
        let scored =
            shown.row.game(number).filter(|game| matches!(game.outcome, Outcome::Finished | Outcome::Unfinished));
        let content = match scored {
            Some(game) => {
                let address = format!("#/bowling/game/{}", editor.open.read_untracked().card_id(game));
                let unfinished = (!game.counts()).then(|| view! { <small>{words::unfinished(lang())}</small> });
                view! { <a href=address>{game.pins}{unfinished}</a> }.into_any()
            }
            None => shown.field(usize::from(number) - 1, Column::Game(number)),
        };
        view! { <td>{content}</td> }
    };
    let pins = shown.row.pins();
    view! { {(1..=games).map(cell).collect_view()} <td class="sum">{(pins.count > 0).then_some(pins.sum)}</td> }
        .into_any()
}
