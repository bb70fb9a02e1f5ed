//! The elements of the cells in view. Rows and cells are added and removed at the edges as the view moves, and each
//! is touched only when its look changes.

use std::{collections::VecDeque, ops::Range};

use oraksil_minesweeper::Cell;
use oraksil_text::Lang;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    dom::{element, set_pixels},
    geometry::{Geometry, Pair},
    look::Look,
};

pub struct Grid {
    element: HtmlElement,
    blank_cell: HtmlElement,
    rows: Run<Run<Option<Look>>>,
    /// The cell size, first column and rows that the rows were placed for.
    placed_for: Option<(f64, usize, Range<usize>)>,
}

/// Elements for consecutive indexes, each with what is known about it.
struct Run<T> {
    first: usize,
    items: VecDeque<(HtmlElement, T)>,
}

impl<T> Default for Run<T> {
    fn default() -> Self {
        Self { first: 0, items: VecDeque::new() }
    }
}

impl<T: Default> Run<T> {
    /// Makes `parent`'s children exactly those of `wanted`, keeping any that are there.
    fn cover(&mut self, wanted: &Range<usize>, parent: &HtmlElement, make: &dyn Fn(usize) -> HtmlElement) {
        while self.first < wanted.start
            && let Some((gone, _)) = self.items.pop_front()
        {
            gone.remove();
            self.first += 1;
        }
        while self.first + self.items.len() > wanted.end
            && let Some((gone, _)) = self.items.pop_back()
        {
            gone.remove();
        }
        if self.items.is_empty() {
            self.first = wanted.start;
        }
        while self.first > wanted.start {
            self.first -= 1;
            let new = make(self.first);
            let _ = parent.prepend_with_node_1(&new);
            self.items.push_front((new, T::default()));
        }
        for index in self.first + self.items.len()..wanted.end {
            let new = make(index);
            let _ = parent.append_child(&new);
            self.items.push_back((new, T::default()));
        }
    }

    fn each(&mut self) -> impl Iterator<Item = (usize, &mut (HtmlElement, T))> {
        (self.first..).zip(&mut self.items)
    }
}

impl Grid {
    pub fn new(parent: HtmlElement) -> Self {
        let blank_cell = element("div", "cell", &[("role", "gridcell"), ("data-state", "closed")]);
        Self { element: parent, blank_cell, rows: Run::default(), placed_for: None }
    }

    pub fn clear(&mut self) {
        self.element.set_text_content(None);
        self.rows = Run::default();
        self.placed_for = None;
    }

    pub fn draw(
        &mut self,
        geometry: Geometry,
        in_view: Pair<Range<usize>>,
        lang: Lang,
        look_of: &dyn Fn(Cell) -> Look,
    ) {
        let [columns, rows] = in_view;
        let placing = Some((geometry.cell, columns.start, rows.clone()));
        let has_moved = std::mem::replace(&mut self.placed_for, placing.clone()) != placing;
        self.rows.cover(&rows, &self.element, &|down| {
            element("div", "cells", &[("role", "row"), ("aria-rowindex", &(down + 1).to_string())])
        });
        for (down, (row, cells)) in self.rows.each() {
            if has_moved {
                set_pixels(row, "top", down as f64 * geometry.cell);
                set_pixels(row, "left", columns.start as f64 * geometry.cell);
            }
            cells.cover(&columns, row, &|across| {
                let cell: HtmlElement = self.blank_cell.clone_node().expect("a div can be cloned").unchecked_into();
                let (row, column) = geometry.size.row_and_column(geometry.cell_at([across, down]));
                for (name, index) in [("data-row", row), ("data-col", column), ("aria-colindex", across + 1)] {
                    let _ = cell.set_attribute(name, &index.to_string());
                }
                cell
            });
            for (across, (cell, shown)) in cells.each() {
                let look = look_of(geometry.cell_at([across, down]));
                if *shown != Some(look) {
                    look.show(cell, shown.replace(look).unwrap_or(Look::CLOSED));
                    let _ = cell.set_attribute("aria-label", &look.label(lang, [across, down]));
                }
            }
        }
    }
}
