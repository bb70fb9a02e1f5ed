//! The board's view: fitting, scrolling, zooming and redrawing.

use std::{
    cell::{Cell as Shared, RefCell},
    rc::Rc,
};

use leptos::prelude::*;
use oraksil_minesweeper::{Cell, Level, Point, Size, Tile};
use oraksil_records::minesweeper::CellSize;
use oraksil_text::Lang;
use wasm_bindgen::prelude::*;
use web_sys::{Event, ResizeObserver};

use super::{
    dom::set_pixels,
    geometry::{Geometry, Pair, SCROLLING_CELL, each},
    grid::Grid,
    habits::Habits,
    input::Input,
    look::{CURSOR_ID, Look},
    map::Map,
    memory::View,
    overlay::Overlay,
    parts::Parts,
    phase::Phase,
    picture::is_satisfied,
    source::Source,
};
use crate::{lang, shell::events::listen};

pub(super) struct Surface {
    pub parts: Parts,
    source: Source,
    lang: Lang,
    grid: RefCell<Grid>,
    /// `None` until the board has been given its room.
    geometry: Shared<Option<Geometry>>,
    /// The room and the scroll are kept, since asking for them would lay the page out in the middle of a move.
    view: Shared<Pair<f64>>,
    upright: Shared<bool>,
    scroll: Shared<Pair<f64>>,
    /// The cell size that the player has zoomed to, and the option that it overrides.
    zoom: Shared<Option<(f64, CellSize)>>,
    /// The cells that the overlay has asked to have in view.
    shown: RefCell<Vec<Cell>>,
    /// Whether the board is zoomed out for their sake, which the player's own zooming ends.
    fits_shown: Shared<bool>,
    /// Where in the window the mouse was last seen.
    pub mouse: Shared<Option<Pair<f64>>>,
    pub cursor: Shared<Cell>,
    /// The cells under fingers that may yet tap.
    pub touched: RefCell<Vec<Cell>>,
}

impl Surface {
    pub fn new(parts: Parts, source: Source) -> Self {
        Self {
            grid: RefCell::new(Grid::new(parts.grid.clone())),
            parts,
            source,
            lang: lang(),
            geometry: Shared::default(),
            view: Shared::default(),
            upright: Shared::default(),
            scroll: Shared::default(),
            zoom: Shared::default(),
            shown: RefCell::default(),
            fits_shown: Shared::default(),
            mouse: Shared::default(),
            cursor: Shared::default(),
            touched: RefCell::default(),
        }
    }

    pub fn watch_layout(self: &Rc<Self>) {
        let surface = Rc::clone(self);
        listen(&self.parts.scroller, "scroll", move |_: Event| {
            if surface.read_scroll() {
                surface.draw();
            }
        });
        if self.source.habits.keeps_view {
            let surface = Rc::clone(self);
            listen(&window(), "pagehide", move |_: Event| surface.keep_view());
            let surface = Rc::clone(self);
            listen(&window(), "hashchange", move |_: Event| surface.keep_view());
        }
        let surface = Rc::clone(self);
        let on_resize = Closure::<dyn Fn()>::new(move || {
            let root = &surface.parts.root;
            let length = |length: Result<JsValue, _>| length.ok().and_then(|length| length.as_f64());
            surface.view.set([root.client_width().into(), root.client_height().into()]);
            surface.upright.set(length(window().inner_height()) > length(window().inner_width()));
            surface.refresh();
        });
        if let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) {
            observer.observe(&self.parts.root);
            StoredValue::new_local(Watch { observer, _callback: on_resize });
        }
    }

    pub fn geometry(&self) -> Option<Geometry> {
        self.geometry.get()
    }

    pub fn habits(&self) -> Habits {
        self.source.habits
    }

    pub fn is_playable(&self) -> bool {
        self.source.on_input.is_some()
    }

    pub fn report(&self, input: Input) {
        self.source.on_input.map(|on_input| on_input.try_run(input));
    }

    /// Redraws after a change to what is shown, or to the room for it.
    pub fn refresh(&self) {
        let mut size = None;
        (self.source.look_at)(&mut |picture| size = Some(picture.size()));
        let Some(size) = size.filter(|_| self.view.get().iter().all(|&length| length > 0.0)) else { return };
        let mut wanted = self.source.overlay.with_untracked(Overlay::cells_to_show);
        wanted.retain(|&cell| cell < size.area());
        let before = self.geometry();
        let shown = self.shown.replace(wanted.clone());
        let is_new = shown != wanted || before.is_none_or(|before| before.size != size);
        self.fits_shown.set(wanted.len() > 1 && (is_new || self.fits_shown.get()));
        let kept = (before.is_none() && self.source.habits.keeps_view).then(|| View::recall(size)).flatten();
        self.arrange(size, kept);
        let has_less_room = self.fits_shown.get() && before.is_some_and(|before| before.view != self.view.get());
        if let Some(&focus) = wanted.first().filter(|_| is_new || has_less_room) {
            self.cursor.set(focus);
            if kept.is_none() {
                self.bring_into_view(&wanted, 3.0);
            }
        }
        self.paint_map();
        self.draw();
    }

    fn keep_view(&self) {
        if let Some(geometry) = self.geometry() {
            let zoom = self.zoom.get().map(|(cell, _)| (cell as u8).max(1));
            View { zoom, middle: geometry.point_at(self.middle(geometry)) }.keep(geometry.size);
        }
    }

    fn arrange(&self, size: Size, kept: Option<View>) {
        let before = self.geometry();
        let choice = self.source.cell_size.get_untracked();
        let may_turn = self.upright.get() && !self.source.habits.never_turns;
        let mut geometry = Geometry::fitted(size, self.view.get(), may_turn, choice);
        let same_board = before.filter(|before| before.size == size);
        let reshaped = same_board.is_none_or(|before| before.turned != geometry.turned);
        let zoom = self.zoom.get().filter(|&(_, overridden)| !reshaped && overridden == choice).map(|(cell, _)| cell);
        let mut zoom = zoom.or(kept.and_then(|view| view.zoom).map(f64::from));
        // An overview draws no marks.
        zoom.take_if(|&mut cell| self.fits_shown.get() && geometry.zoomed(cell).is_overview());
        self.zoom.set(zoom.map(|cell| (cell, choice)));
        geometry = zoom.map_or(geometry, |cell| geometry.zoomed(cell));
        if self.fits_shown.get() {
            geometry = geometry.shrunk_to_show(&self.shown.borrow());
        }
        if before == Some(geometry) {
            return;
        }
        let middle = same_board.map(|before| before.point_at(self.middle(before))).or(kept.map(|view| view.middle));
        if same_board.is_none() {
            self.cursor.set(0);
        }
        if reshaped {
            self.grid.borrow_mut().clear();
        }
        self.resize(geometry);
        let middle = middle.map(|middle| geometry.pixel_of(middle));
        self.scroll_to(middle.map_or([0.0; 2], |middle| each(|axis| middle[axis] - geometry.view[axis] / 2.0)));
    }

    /// The board's pixel in the middle of the view.
    fn middle(&self, geometry: Geometry) -> Pair<f64> {
        each(|axis| self.scroll.get()[axis] + geometry.view[axis].min(geometry.extent()[axis]) / 2.0)
    }

    fn resize(&self, geometry: Geometry) {
        let Parts { root, sheet, grid, map, .. } = &self.parts;
        self.geometry.set(Some(geometry));
        let ([width, height], [columns, rows]) = (geometry.extent(), geometry.places());
        set_pixels(sheet, "width", width);
        set_pixels(sheet, "height", height);
        set_pixels(sheet, "--cell", geometry.cell);
        let _ = grid.set_attribute("aria-colcount", &columns.to_string());
        let _ = grid.set_attribute("aria-rowcount", &rows.to_string());
        let _ = root.class_list().toggle_with_force("overflowing", geometry.overflows());
        let _ = root.class_list().toggle_with_force("vast", geometry.size.area() > Level::Expert.setup().size().area());
        let _ = root.class_list().toggle_with_force("roomy", geometry.cell >= SCROLLING_CELL);
        let _ = if geometry.is_overview() { sheet } else { root }.append_child(&map.element);
        map.element.set_hidden(!Map::is_needed(geometry));
        // The style sheet of a screen can then place things against the board's edges.
        if let Ok(Some(screen)) = root.closest("[data-around-board]") {
            for (axis, name) in ["--spare-x", "--spare-y"].into_iter().enumerate() {
                set_pixels(
                    screen.unchecked_ref(),
                    name,
                    (geometry.view[axis] - geometry.extent()[axis]).max(0.0) / 2.0,
                );
            }
        }
    }

    fn is_veiled(&self) -> bool {
        self.source.phase.try_get_untracked().flatten() == Some(Phase::Paused)
    }

    fn paint_map(&self) {
        if let Some(geometry) = self.geometry().filter(|&geometry| Map::is_needed(geometry)) {
            let veiled = self.is_veiled();
            (self.source.look_at)(&mut |picture| {
                if picture.size() == geometry.size {
                    let _ =
                        self.parts.map.paint(geometry, &|cell| if veiled { Tile::Closed } else { picture.tile(cell) });
                }
            });
        }
    }

    pub fn draw(&self) {
        let Some(geometry) = self.geometry() else { return };
        let in_view = geometry.in_view(self.scroll.get());
        let cursor = self.cursor.get();
        let _ = if (0..2).all(|axis| in_view[axis].contains(&geometry.place_of(cursor)[axis])) {
            self.parts.grid.set_attribute("aria-activedescendant", CURSOR_ID)
        } else {
            self.parts.grid.remove_attribute("aria-activedescendant")
        };

        let Some(overlay) = self.source.overlay.try_read_untracked() else { return };
        if Map::is_needed(geometry) {
            self.parts.map.follow(geometry, self.scroll.get(), !overlay.marks.is_empty());
        }
        self.place_pointer(geometry, overlay.pointer);
        self.parts.trail.draw(geometry, &overlay.trail);
        self.parts.ripple.draw(geometry, overlay.opening);
        let (touched, veiled) = (self.touched.borrow(), self.is_veiled());
        (self.source.look_at)(&mut |picture| {
            let is_remote = |cell| !overlay.odds.is_empty() && overlay.is_remote(cell, geometry.size.neighbours(cell));
            let labelled = (!overlay.odds.is_empty()).then(|| self.most_central(geometry, &is_remote)).flatten();
            let look_of = |cell| {
                let is_cursor = cell == cursor;
                let tile = match picture.tile(cell) {
                    _ if veiled => return Look { is_cursor, ..Look::CLOSED },
                    Tile::Mine | Tile::Exploded if overlay.hides_mines => Tile::Closed,
                    Tile::WrongFlag if overlay.hides_mines => Tile::Flag,
                    Tile::Closed if touched.contains(&cell) => Tile::Pressed,
                    tile => tile,
                };
                let mark = overlay.marks.iter().find(|&&(marked, _)| marked == cell).map(|&(_, mark)| mark);
                let percent = overlay.percent(cell).filter(|_| tile.clue().is_none());
                let is_unlabelled = is_remote(cell) && labelled != Some(cell);
                let is_dimmed = self.source.habits.dims_satisfied && is_satisfied(picture, cell);
                Look { tile, mark, percent, is_unlabelled, is_dimmed, is_cursor }
            };
            // A new picture may have arrived that the geometry has yet to hear of.
            if picture.size() == geometry.size {
                self.grid.borrow_mut().draw(geometry, in_view.clone(), self.lang, &look_of);
            }
        });
    }

    /// Of the cells in view that are `wanted`, the one nearest the middle.
    fn most_central(&self, geometry: Geometry, wanted: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let [columns, rows] = geometry.in_view(self.scroll.get());
        let (middle_x, middle_y) = (columns.start.midpoint(columns.end), rows.start.midpoint(rows.end));
        let places = rows.flat_map(|down| columns.clone().map(move |across| [across, down]));
        let places = places.filter(|&place| wanted(geometry.cell_at(place)));
        places.min_by_key(|[x, y]| x.abs_diff(middle_x) + y.abs_diff(middle_y)).map(|place| geometry.cell_at(place))
    }

    fn place_pointer(&self, geometry: Geometry, at: Option<Point>) {
        let at = at.filter(|at| at.cell(geometry.size).is_some());
        self.parts.pointer.set_hidden(at.is_none());
        if let Some([left, top]) = at.map(|at| geometry.pixel_of(at)) {
            set_pixels(&self.parts.pointer, "left", left);
            set_pixels(&self.parts.pointer, "top", top);
        }
    }

    /// Says whether the scroll has changed.
    fn read_scroll(&self) -> bool {
        let scroll = [self.parts.scroller.scroll_left().into(), self.parts.scroller.scroll_top().into()];
        self.scroll.replace(scroll) != scroll
    }

    fn scroll_to(&self, [left, top]: Pair<f64>) -> bool {
        self.parts.scroller.scroll_to_with_x_and_y(left, top);
        self.read_scroll()
    }

    pub fn scroll(&self) -> Pair<f64> {
        self.scroll.get()
    }

    /// Says whether the board moved.
    pub fn pan_to(&self, scroll: Pair<f64>) -> bool {
        let moved = self.scroll_to(scroll);
        if moved {
            self.draw();
        }
        moved
    }

    /// Scrolls as little as will show `cells`, with `margin` cells around them.
    pub fn bring_into_view(&self, cells: &[Cell], margin: f64) {
        if let Some(geometry) = self.geometry().filter(|geometry| geometry.overflows()) {
            self.scroll_to(geometry.scroll_to_show(cells, margin, self.scroll.get()));
        }
    }

    /// The board's pixel at a spot of the window.
    fn pixel_at(&self, [x, y]: Pair<f64>) -> Pair<f64> {
        let board = self.parts.sheet.get_bounding_client_rect();
        [x - board.left(), y - board.top()]
    }

    /// The engine's point for a spot of the window. A part of the board that is scrolled away counts as off it.
    pub fn point_at(&self, spot @ [x, y]: Pair<f64>) -> Point {
        let view = self.parts.scroller.get_bounding_client_rect();
        let is_in_view = (view.left()..view.right()).contains(&x) && (view.top()..view.bottom()).contains(&y);
        let geometry = self.geometry().filter(|_| is_in_view);
        geometry.map_or(Point { x: -1, y: -1 }, |geometry| geometry.point_at(self.pixel_at(spot)))
    }

    pub fn cell_at(&self, spot: Pair<f64>) -> Option<Cell> {
        self.point_at(spot).cell(self.geometry()?.size)
    }

    /// Zooms, keeping still what is at `anchor` in the window, or else in the middle.
    pub fn zoom_by(&self, factor: f64, anchor: Option<Pair<f64>>) {
        let Some(before) = self.geometry() else { return };
        let was_fitted = self.fits_shown.take();
        let zoom = self.zoom.get().filter(|_| !was_fitted);
        let cell = before.limit_zoom(factor * zoom.map_or(before.cell, |(cell, _)| cell));
        self.zoom.set(self.source.cell_size.try_get_untracked().map(|choice| (cell, choice)));
        let after = before.zoomed(cell);
        if after == before {
            return;
        }
        let pixel = anchor.map_or_else(|| self.middle(before), |anchor| self.pixel_at(anchor));
        let margin = each(|axis| (before.view[axis] - before.extent()[axis]).max(0.0) / 2.0);
        let in_view = each(|axis| margin[axis] + pixel[axis] - self.scroll.get()[axis]);
        self.resize(after);
        self.scroll_to(each(|axis| pixel[axis] * after.cell / before.cell - in_view[axis]));
        if !Map::is_needed(before) {
            self.paint_map();
        }
        self.draw();
    }

    /// An overview cannot be played on: a click there zooms in. Says whether it did.
    pub fn leave_overview(&self, anchor: Option<Pair<f64>>) -> bool {
        let overview = self.geometry().filter(|geometry| geometry.is_overview());
        overview.map(|geometry| self.zoom_by((SCROLLING_CELL + 0.5) / geometry.cell, anchor)).is_some()
    }

    pub fn reset_zoom(&self) {
        self.zoom.set(None);
        self.refresh();
    }
}

struct Watch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
