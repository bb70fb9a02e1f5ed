//! The elements that a board is made of, apart from its cells.

use web_sys::HtmlElement;

use super::{dom::element, map::Map, ripple::Ripple, trail::Trail};

pub struct Parts {
    pub root: HtmlElement,
    pub scroller: HtmlElement,
    /// As large as the whole board.
    pub sheet: HtmlElement,
    pub grid: HtmlElement,
    pub pointer: HtmlElement,
    pub trail: Trail,
    pub ripple: Ripple,
    pub map: Map,
}

impl Parts {
    pub fn new() -> Self {
        let parts = Self {
            root: element("div", "minefield", &[]),
            scroller: element("div", "scroller", &[("tabindex", "-1")]),
            sheet: element("div", "sheet", &[]),
            grid: element("div", "", &[("role", "grid"), ("tabindex", "0")]),
            pointer: element("div", "pointer", &[("hidden", "")]),
            trail: Trail::new(),
            ripple: Ripple::new(),
            map: Map::new(),
        };
        let _ = parts.sheet.append_with_node_3(&parts.grid, &parts.trail.drawing, &parts.pointer);
        let _ = parts.sheet.append_child(&parts.ripple.frame);
        let _ = parts.scroller.append_child(&parts.sheet);
        let _ = parts.root.append_child(&parts.scroller);
        parts
    }
}
