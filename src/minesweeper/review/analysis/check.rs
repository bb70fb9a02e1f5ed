//! Checking what was read against its source, and putting it right.

use leptos::prelude::*;
use oraksil_minesweeper::reading::{Face, Source};
use oraksil_minesweeper::{Cell, Tile};
use oraksil_text::minesweeper::{board, reading as text};
use oraksil_web::{
    lang,
    minesweeper::board::{Mark, Overlay},
    widgets::{IconButton, Toggle, icon},
};
use web_sys::{HtmlElement, MouseEvent};

use super::editor::Editor;
use crate::review::imported::{self, Imported};
use crate::review::sketch::Sketch;

#[derive(Clone, Copy)]
pub struct Check {
    editor: Editor,
    imported: Memo<Option<Imported>>,
    with_alike: RwSignal<bool>,
}

impl Check {
    pub fn of(editor: Editor) -> Self {
        let imported = Memo::new(move |_| imported::shown_on(&editor.sketch.read()));
        let check = Self { editor, imported, with_alike: RwSignal::new(true) };
        // The brushes are out of sight while there is a picture, so none may stay chosen.
        Effect::new(move || {
            if check.has_picture() && editor.brush.get().is_some() {
                editor.brush.set(None);
            }
        });
        check
    }

    pub fn has_picture(self) -> bool {
        self.imported.read().as_ref().is_some_and(|imported| imported.picture.is_some())
    }

    /// The cells that may have been misread from a picture.
    pub fn doubtful(self) -> Vec<Cell> {
        let imported = self.imported.get().filter(|imported| imported.picture.is_some());
        imported.map(|imported| imported.reading.doubtful).unwrap_or_default()
    }

    fn correct(self, cell: Cell, face: Face, with_alike: bool) {
        let Some(mut imported) = self.imported.get_untracked() else { return };
        imported.reading.correct(cell, face, with_alike);
        let Ok(diagram) = imported.reading.diagram(self.editor.sketch.read_untracked().mines()) else { return };
        imported::keep(Some(imported));
        self.with_alike.set(true);
        self.editor.show(Sketch::from(diagram));
    }

    /// The question about a symbol of a text that could be an open blank or a closed cell.
    pub fn symbol_question(self) -> Option<AnyView> {
        let (lang, reading) = (lang(), self.imported.get()?.reading);
        let Source::Text { ambiguous: Some(symbol) } = reading.source else { return None };
        let cell = *reading.doubtful.first()?;
        let answer = |face, label| {
            view! { <button type="button" class="button grow" on:click=move |_| self.correct(cell, face, true)>{label}</button> }
        };
        let question = view! {
            <div class="callout warn stack" data-testid="doubt">
                <p role="status">{text::taken_as(lang, symbol, reading.faces[cell] == Face::BLANK)}</p>
                <div class="row">
                    {answer(Face::BLANK, text::it_is_open(lang))} {answer(Face::Closed, text::it_is_closed(lang))}
                </div>
            </div>
        };
        Some(question.into_any())
    }

    /// Asks what the pressed cell shows, or else the first that is in doubt.
    pub fn cell_question(self) -> Option<AnyView> {
        let (lang, Imported { reading, picture, .. }) = (lang(), self.imported.get()?);
        let cell = self.editor.pressed.get().or(reading.doubtful.first().copied())?;
        let enlarged = picture?.part(reading.frame_of(cell)?, text::enlarged(lang));
        let (row, column) = reading.size.row_and_column(cell);
        let question = text::what_is_it(lang, &board::place(lang, row + 1, column + 1));
        let (others, doubtful) = (reading.alike(cell).count() - 1, reading.doubtful.len());
        let answer = |face: Face| {
            let correct = move |_| self.correct(cell, face, self.with_alike.get_untracked());
            let is_as_read = (reading.faces[cell] == face).to_string();
            view! {
                <button type="button" class="button" aria-pressed=is_as_read on:click=correct>
                    {board::tile(lang, Tile::from(face))}
                </button>
            }
        };
        let faces = [Face::Closed, Face::Flag].into_iter().chain((0..=8).map(Face::Open));
        let question = view! {
            <div class="callout stack correction" class:warn={doubtful > 0} role="group" aria-label=question.clone()>
                <div class="row">
                    {enlarged}
                    <p class="grow" role="status">
                        {(doubtful > 0).then(|| view! { <span data-testid="doubt">{text::in_doubt(lang, doubtful)}" "</span> })}
                        <strong>{question.clone()}</strong>
                    </p>
                </div>
                <div class="faces">{faces.map(answer).collect_view()}</div>
                {(others > 0).then(|| view! { <Toggle label=text::also_alike(lang, others) value=self.with_alike /> })}
            </div>
        };
        Some(question.into_any())
    }

    /// The board as it was found in the picture, with the move and the doubts of `overlay` drawn on it.
    pub fn picture(self, overlay: Signal<Overlay>) -> Option<AnyView> {
        let (lang, Imported { reading, picture, usual_total }) = (lang(), self.imported.get()?);
        let (Source::Picture(frame), size) = (reading.source, reading.size) else { return None };
        let press = move |event: MouseEvent| {
            let Some(part) = event_target::<HtmlElement>(&event).closest(".picture-part").ok().flatten() else {
                return;
            };
            let bounds = part.get_bounding_client_rect();
            let row = (f64::from(event.client_y()) - bounds.top()) / bounds.height() * size.height() as f64;
            let column = (f64::from(event.client_x()) - bounds.left()) / bounds.width() * size.width() as f64;
            size.cell(row as usize, column as usize).into_iter().for_each(|cell| self.editor.press(cell));
        };
        let percent = |cells: usize, of: usize| format!("{}%", 100.0 * cells as f64 / of as f64);
        let ring = move |(cell, mark): (Cell, Mark)| {
            let (row, column) = size.row_and_column(cell);
            view! {
                <span
                    class="ring"
                    class:doubt=mark == Mark::Doubt
                    style:left=percent(column, size.width())
                    style:top=percent(row, size.height())
                    style:width=percent(1, size.width())
                    style:height=percent(1, size.height())
                />
            }
        };
        let is_drawn = |(_, mark): &(Cell, Mark)| matches!(mark, Mark::Safe | Mark::Start | Mark::Doubt);
        let rings = move || overlay.get().marks.into_iter().filter(is_drawn).map(ring).collect_view();
        let part = picture?.part(frame, text::screenshot(lang));
        let put_away = move |_| imported::keep(Some(Imported { reading: reading.clone(), picture: None, usual_total }));
        let figure = view! {
            <figure class="screenshot" data-testid="screenshot">
                <div class="found" style=("--shape", (f64::from(frame.width) / f64::from(frame.height)).to_string()) on:click=press>{part}{rings}</div>
                <figcaption class="row">
                    <span class="grow muted small">{text::compare(lang)}</span>
                    <IconButton path=icon::CLOSE label=text::put_away(lang) on:click=put_away />
                </figcaption>
            </figure>
        };
        Some(figure.into_any())
    }

    /// Says where the mine total came from, or asks for it.
    pub fn total_note(self) -> Option<AnyView> {
        let (lang, sketch) = (lang(), self.editor.sketch.read());
        let words = if sketch.has_total() {
            let Imported { reading, usual_total, .. } = self.imported.get()?;
            let mines = usual_total.filter(|&usual| usual == sketch.mines())?;
            let assumed = text::standard_total(lang, reading.size.width(), reading.size.height(), mines);
            format!("{assumed} {}", text::change_the_total(lang))
        } else {
            text::ask_the_total(lang).into()
        };
        let is_asking = !sketch.has_total();
        Some(
            view! { <p class="callout small" class:warn=is_asking role="status" data-testid="total">{words}</p> }
                .into_any(),
        )
    }
}
