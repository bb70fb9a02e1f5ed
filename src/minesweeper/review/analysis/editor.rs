//! Drawing a position.

use leptos::prelude::*;
use oraksil_minesweeper::{Action, Cell, InvalidPosition, Size, Tile};
use oraksil_text::{Say, minesweeper::review as text};
use oraksil_web::{
    lang,
    minesweeper::board::{Input, Picture},
    shell::events::{key_character, on_game_key},
    widgets::{Alert, Choice, confirm},
};
use web_sys::KeyboardEvent;

use crate::review::{
    drawings::{Drawings, EarlierDrawings},
    imported,
    sketch::Sketch,
};

#[derive(Clone, Copy)]
pub struct Editor {
    pub sketch: RwSignal<Sketch>,
    pub drawings: Drawings,
    /// The closed cell that the player wants explained.
    pub asked: RwSignal<Option<Cell>>,
    /// The cell that was last pressed, which may be corrected if it came from a picture.
    pub pressed: RwSignal<Option<Cell>>,
    /// Whether the position is as it arrived, so that the board may move to show the advice.
    pub is_untouched: StoredValue<bool>,
    /// What a click paints. Without one, it asks.
    pub brush: RwSignal<Option<Tile>>,
    is_dragging: StoredValue<bool>,
}

impl Editor {
    pub fn new() -> Self {
        let drawings = Drawings::new(Sketch::default().diagram());
        let (asked, brush, is_dragging) = (RwSignal::new(None), RwSignal::new(None), StoredValue::new(false));
        let (pressed, is_untouched) = (RwSignal::new(None), StoredValue::new(true));
        Self {
            sketch: RwSignal::new(drawings.shown().into()),
            drawings,
            asked,
            pressed,
            is_untouched,
            brush,
            is_dragging,
        }
    }

    pub fn replace(self, sketch: Sketch) {
        self.drawings.replace(sketch.diagram());
        self.redraw();
    }

    pub fn redraw(self) {
        self.show(self.drawings.shown().into());
    }

    /// Changes the drawing that is shown, and starts afresh with its advice.
    pub fn show(self, sketch: Sketch) {
        self.is_untouched.set_value(true);
        self.pressed.set(None);
        self.asked.set(None);
        self.sketch.set(sketch);
    }

    pub fn follow(self, input: Input) {
        if let Input::Mouse(action, _) = input
            && action != Action::Move
        {
            self.is_dragging.set_value(action == Action::LeftDown);
        }
        let (size, picked) = self.sketch.with_untracked(|sketch| (sketch.size(), sketch.picked(input)));
        let (flagged, dragged_over) = match input {
            Input::Mouse(Action::RightDown, point) => (point.cell(size), None),
            Input::LongPress(cell) | Input::Key(Action::Flag, cell) => (Some(cell), None),
            Input::Mouse(Action::Move, point) if self.is_dragging.get_value() => (None, point.cell(size)),
            _ => (None, None),
        };
        if let Some(cell) = flagged {
            self.paint(cell, if self.tile(cell) == Tile::Closed { Tile::Flag } else { Tile::Closed });
        } else if let Some((cell, tile)) = picked.or(dragged_over).zip(self.brush.get_untracked()) {
            self.paint(cell, tile);
        } else if let Some(cell) = picked {
            self.press(cell);
        }
    }

    pub fn press(self, cell: Cell) {
        self.is_untouched.set_value(false);
        self.pressed.set(Some(cell));
        self.asked.set(self.tile(cell).can_mark().then_some(cell));
    }

    /// Takes a digit as the brush of that number, and says whether the key was one.
    pub fn choose_brush(self, event: &KeyboardEvent) -> bool {
        let number =
            key_character(event).and_then(|key| key.to_digit(9)).filter(|_| !event.ctrl_key() && !event.meta_key());
        number.inspect(|&number| self.brush.set(Some(Tile::Open(number as u8)))).is_some()
    }

    fn tile(self, cell: Cell) -> Tile {
        self.sketch.read_untracked().tile(cell)
    }

    fn paint(self, cell: Cell, tile: Tile) {
        if self.tile(cell) != tile {
            self.is_untouched.set_value(false);
            imported::repaint(&self.sketch.read_untracked(), cell, tile);
            self.asked.set(None);
            self.sketch.write().paint(cell, tile);
        }
    }
}

#[component]
pub fn Brushes(editor: Editor) -> impl IntoView {
    let lang = lang();
    on_game_key(move |event| _ = editor.choose_brush(&event));
    let named = [
        (None, text::brush_ask(lang)),
        (Some(Tile::Closed), text::brush_closed(lang)),
        (Some(Tile::Flag), text::brush_flag(lang)),
    ];
    let numbers = (0..=8).map(|number| (Some(Tile::Open(number)), number.to_string()));
    let options = named.into_iter().map(|(brush, name)| (brush, name.to_owned())).chain(numbers).collect();
    view! { <div class="brushes"><Choice label=text::brush(lang) options value=editor.brush unlabelled=true /></div> }
}

#[component]
pub fn Dimensions(editor: Editor) -> impl IntoView {
    let lang = lang();
    let refusal = RwSignal::new(String::new());
    let numbers = Memo::new(move |_| editor.sketch.with(|it| [it.size().width(), it.size().height(), it.mines()]));
    let resize = move |[width, height, mines]: [usize; 3], mines_were_typed: bool| {
        let size = Size::new(width, height).map_err(|error| error.say(lang))?;
        if mines_were_typed && mines > size.area() {
            return Err(InvalidPosition::TooManyMines.say(lang));
        }
        let resized = editor.sketch.read_untracked().resized(size, mines);
        editor.replace(resized);
        Ok(())
    };
    let field = move |(index, label): (usize, &'static str)| {
        let changed = move |event| {
            let mut numbers = numbers.get();
            let typed = event_target_value(&event).trim().parse().map_err(|_| text::whole_number(lang).to_owned());
            let resized = typed.and_then(|typed| {
                numbers[index] = typed;
                resize(numbers, index == 2)
            });
            refusal.set(resized.err().unwrap_or_default());
        };
        let is_unknown = move || index == 2 && !editor.sketch.read().has_total();
        let shown = move || if is_unknown() { String::new() } else { numbers.get()[index].to_string() };
        view! {
            <label class="field grow" class:wanted=is_unknown>
                <span>{label}</span>
                <input inputmode="numeric" prop:value=shown on:change=changed />
            </label>
        }
    };
    let clear = move |_| {
        let blank = editor.sketch.with_untracked(|sketch| Sketch::blank(sketch.size(), sketch.mines()));
        confirm(text::clear_question(lang), text::clear(lang), move || {
            if !editor.sketch.is_disposed() {
                editor.replace(blank);
            }
        });
    };
    let labels = [text::width(lang), text::height(lang), text::mines(lang)];
    view! {
        <div class="row dimensions">
            {labels.into_iter().enumerate().map(field).collect_view()}
            <button type="button" class="button" on:click=clear>{text::clear(lang)}</button>
            <EarlierDrawings drawings=editor.drawings on_change=Callback::new(move |()| editor.redraw()) />
        </div>
        <Alert message=refusal />
    }
}
