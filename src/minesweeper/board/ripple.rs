//! The ring that spreads from an opening. It is one element, since moving each opened cell would hold up the next click.

use std::cell::Cell as Shared;

use oraksil_minesweeper::{Cell, Point};
use web_sys::HtmlElement;

use super::{
    dom::{element, set_pixels},
    geometry::Geometry,
};

pub struct Ripple {
    pub frame: HtmlElement,
    last: Shared<Option<Cell>>,
}

impl Ripple {
    pub fn new() -> Self {
        Self { frame: element("div", "ripple", &[]), last: Shared::default() }
    }

    pub fn draw(&self, geometry: Geometry, opening: Option<Cell>) {
        if self.last.replace(opening) == opening {
            return;
        }
        self.frame.set_text_content(None);
        if let Some(cell) = opening {
            // A new element starts its animation afresh.
            let ring = element("div", "", &[]);
            let [left, top] = geometry.pixel_of(Point::centre(geometry.size, cell));
            set_pixels(&ring, "left", left);
            set_pixels(&ring, "top", top);
            let _ = self.frame.append_child(&ring);
        }
    }
}
