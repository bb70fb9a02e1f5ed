//! Showing how pasted cells will be read, before they go into the grid.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{Paste, PasteError, PastedColumn, PastedRow};
use oraksil_text::{Say, bowling::club as text};
use oraksil_web::{
    lang, records,
    widgets::{Alert, Dialog, Select, afresh},
};

use super::{column::Column, editor::Editor, sheet::Pasted};
use crate::{
    club::tables,
    fields::{linked, number_in_name_choice},
};

const PREVIEW_ROWS: usize = 6;

#[derive(Clone, Copy)]
pub struct Pasting {
    editor: Editor,
    is_open: RwSignal<bool>,
    text: RwSignal<String>,
    paste: RwSignal<Result<Paste, PasteError>>,
    first_row: RwSignal<usize>,
    first_game: RwSignal<u16>,
}

impl Pasting {
    pub fn new(editor: Editor) -> Self {
        let (paste, first_game) = (RwSignal::new(Ok(Paste::default())), RwSignal::new(1));
        Self {
            editor,
            is_open: RwSignal::default(),
            text: RwSignal::default(),
            paste,
            first_row: RwSignal::default(),
            first_game,
        }
    }

    /// Scores alone go straight into a game's column. Anything else is shown first.
    pub fn begin(self, (pasted, row, column): Pasted) {
        self.first_row.set(row);
        self.first_game.set(if let Column::Game(number) = column { number } else { 1 });
        self.read(pasted);
        if let Ok(paste) = &mut *self.paste.write()
            && let [only] = &mut paste.columns[..]
        {
            *only = match column {
                Column::Team => PastedColumn::Team,
                Column::Average => PastedColumn::Average,
                Column::Handicap => PastedColumn::Handicap,
                Column::Game(_) => *only,
            };
        }
        let is_plain = matches!(column, Column::Game(_)) && self.paste.read().as_ref().is_ok_and(Paste::is_plain);
        self.is_open.set(!(is_plain && self.enter().is_ok()));
    }

    fn read(self, pasted: String) {
        self.paste.set(Paste::guess(&pasted));
        self.text.set(pasted);
    }

    fn enter(self) -> Result<(), PasteError> {
        let (paste, row, game) = (self.paste.get()?, self.first_row.get(), self.first_game.get());
        self.editor.open.write().edit(&records(), &|grid, roster| paste.enter(grid, roster, row, game))
    }

    /// The names of the bowlers whom entering it would add to the roster.
    fn try_out(self) -> Result<Vec<String>, PasteError> {
        let open = self.editor.open.read_untracked();
        let (mut grid, mut roster) = (open.grid().clone(), open.roster().clone());
        self.paste.get()?.enter(&mut grid, &mut roster, self.first_row.get(), self.first_game.get())?;
        Ok(roster.bowlers()[open.roster().bowlers().len()..].iter().map(|bowler| bowler.title()).collect())
    }

    pub fn dialog(self) -> AnyView {
        view! { <Dialog open=self.is_open title=text::paste(lang())>{self.form()}</Dialog> }.into_any()
    }

    fn form(self) -> AnyView {
        let outcome = Memo::new(move |_| self.try_out());
        let refusal = Signal::derive(move || outcome.get().err().map(|error| error.say(lang())).unwrap_or_default());
        let new_bowlers = move || {
            let names = outcome.get().ok().filter(|names| !names.is_empty())?;
            Some(text::new_bowlers(lang(), &names.join(", ")))
        };
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            self.is_open.set(self.enter().is_err());
        };
        let last_game = self.editor.open.read_untracked().grid().evening().games().max(self.first_game.get_untracked());
        let games = (1..=last_game.saturating_add(1)).map(|number| (number, text::game(lang(), number))).collect();
        view! {
            <form class="stack paste" on:submit=submit>
                <label class="field">
                    <span>{text::pasted_text(lang())}</span>
                    <textarea
                        rows="4"
                        wrap="off"
                        placeholder=text::paste_example(lang())
                        prop:value=self.text.get_untracked()
                        on:input=move |event| self.read(event_target_value(&event))
                    ></textarea>
                </label>
                {afresh(move || self.text.get(), move |_| self.preview())}
                <Select label=text::first_game(lang()) options=games value=self.first_game />
                <p class="muted small">{new_bowlers}</p>
                <Alert message=refusal />
                {self.ask_number_in_name()}
                <button class="button primary">{text::enter_pasted(lang())}</button>
            </form>
        }
        .into_any()
    }

    fn ask_number_in_name(self) -> AnyView {
        let is_asked = Memo::new(move |_| self.paste.read().as_ref().ok().and_then(Paste::number_in_name).is_some());
        let answer = move || self.paste.read().as_ref().ok()?.handicap_in_name;
        let choose = move |is_handicap| {
            if let Ok(paste) = &mut *self.paste.write() {
                paste.handicap_in_name = is_handicap;
            }
        };
        (move || is_asked.get().then(|| number_in_name_choice(linked(answer, choose)))).into_any()
    }

    fn preview(self) -> Option<AnyView> {
        let paste = self.paste.get_untracked().ok().filter(|paste| !paste.rows.is_empty())?;
        let menu = |column: usize| {
            let role = move || self.paste.read().as_ref().ok().and_then(|paste| paste.columns.get(column).copied());
            let choose = move |role| {
                if let (Ok(paste), Some(role)) = (&mut *self.paste.write(), role) {
                    paste.columns[column] = role;
                }
            };
            let options = PastedColumn::ALL.map(|role| (Some(role), role.say(lang()))).to_vec();
            view! { <td><Select label=text::column(lang(), column + 1) options value=linked(role, choose) unlabelled=true /></td> }
        };
        let columns = 0..paste.columns.len();
        let row = |row: &PastedRow| {
            view! { <tr>{columns.clone().map(|column| view! { <td>{row.cell(column).to_owned()}</td> }).collect_view()}</tr> }
        };
        let table = view! {
            <table class="table">
                <tr>{columns.clone().map(menu).collect_view()}</tr>
                {paste.rows.iter().take(PREVIEW_ROWS).map(row).collect_view()}
            </table>
        };
        let above: Vec<_> =
            paste.above.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty()).cloned().collect();
        let skipped = (!above.is_empty())
            .then(|| view! { <p class="muted small">{text::skipped_lines(lang(), &above.join(", "))}</p> });
        Some(
            view! { <div class="stack">{tables::scrolling(text::paste(lang()), table.into_any())} {skipped}</div> }
                .into_any(),
        )
    }
}
