//! The whole board at a pixel a cell: small in a corner, to show where the view is, or in place of cells too small to
//! draw.

use std::{cell::Cell as Shared, time::Duration};

use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};
use oraksil_minesweeper::{Cell, Tile};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

use super::{
    dom::{element, set_pixels},
    geometry::{Geometry, Pair},
};

const LONGER_SIDE: f64 = 88.0;
/// How long the map counts as moving after the view has stopped.
const LINGER: Duration = Duration::from_millis(1200);

pub struct Map {
    pub element: HtmlElement,
    canvas: HtmlCanvasElement,
    window: HtmlElement,
    shown: Shared<Option<(Geometry, Pair<f64>)>>,
    settle: Shared<Option<TimeoutHandle>>,
}

impl Map {
    pub fn new() -> Self {
        let map = element("div", "map", &[("aria-hidden", "true"), ("data-testid", "map"), ("hidden", "")]);
        let (canvas, window) = (element("canvas", "", &[]), element("div", "window", &[]));
        let _ = map.append_with_node_2(&canvas, &window);
        Self {
            element: map,
            canvas: canvas.unchecked_into(),
            window,
            shown: Shared::default(),
            settle: Shared::default(),
        }
    }

    /// Whether enough of the board is out of view for a map to earn its room.
    pub fn is_needed(geometry: Geometry) -> bool {
        geometry.is_overview() || (0..2).any(|axis| geometry.extent()[axis] > 1.3 * geometry.view[axis])
    }

    pub fn paint(&self, geometry: Geometry, tile_of: &dyn Fn(Cell) -> Tile) -> Result<(), JsValue> {
        let [width, height] = geometry.places();
        let mut pixels = Vec::with_capacity(4 * width * height);
        for down in 0..height {
            for across in 0..width {
                // Translucent, so that one set of colours suits every theme.
                pixels.extend_from_slice(match tile_of(geometry.cell_at([across, down])) {
                    Tile::Open(0) => &[0, 0, 0, 0],
                    Tile::Open(_) => &[110, 125, 160, 50],
                    Tile::Closed | Tile::Pressed | Tile::Question => &[110, 125, 160, 170],
                    Tile::Flag | Tile::Mine | Tile::Exploded | Tile::WrongFlag => &[225, 60, 50, 255],
                });
            }
        }
        self.canvas.set_width(width as u32);
        self.canvas.set_height(height as u32);
        let context: CanvasRenderingContext2d = self.canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        context.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(&pixels), width as u32)?, 0.0, 0.0)
    }

    /// It stays out of sight on a board that `has_marks`, since it might cover them.
    pub fn follow(&self, geometry: Geometry, scroll: Pair<f64>, has_marks: bool) {
        if has_marks {
            self.element.set_class_name("map");
        }
        if self.shown.replace(Some((geometry, scroll))) == Some((geometry, scroll)) {
            return;
        }
        let extent = geometry.extent();
        let scale = if geometry.is_overview() { 1.0 } else { LONGER_SIDE / extent[0].max(extent[1]) };
        for (axis, (length, side)) in [("width", "left"), ("height", "top")].into_iter().enumerate() {
            set_pixels(&self.element, length, (extent[axis] * scale).max(4.0));
            set_pixels(&self.window, length, geometry.view[axis].min(extent[axis]) * scale);
            set_pixels(&self.window, side, scroll[axis] * scale);
        }
        if has_marks {
            return;
        }
        self.element.set_class_name("map moving");
        let element = self.element.clone();
        let settle = set_timeout_with_handle(move || element.set_class_name("map"), LINGER).ok();
        self.settle.replace(settle).iter().for_each(TimeoutHandle::clear);
    }
}
