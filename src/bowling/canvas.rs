//! Drawing a picture to share, dark on white whatever the theme.

use std::f64::consts::TAU;

use leptos::{html, prelude::*};
use oraksil_web::shell::share;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

pub const MARGIN: f64 = 40.0;
const INK: &str = "#1c2030";
const RULE: &str = "#9aa0b4";
const SHADE: &str = "#eeeefb";

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    /// A white sheet with a [`MARGIN`] around that width and height.
    pub fn new(width: f64, height: f64) -> Option<Self> {
        let (width, height) = (width + 2.0 * MARGIN, height + 2.0 * MARGIN);
        let element = html::canvas().width(width as u32).height(height as u32).build();
        let element = element.unchecked_ref::<HtmlCanvasElement>().clone();
        let context: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
        context.set_fill_style_str("white");
        context.fill_rect(0.0, 0.0, width, height);
        context.set_stroke_style_str(RULE);
        context.set_line_width(2.0);
        context.set_text_baseline("middle");
        Some(Self { element, context })
    }

    /// Words wider than `widest` are squeezed.
    pub fn write(&self, words: &str, (x, y): (f64, f64), align: Align, size: u8, widest: f64) {
        self.context.set_fill_style_str(INK);
        self.context.set_font(&format!("600 {size}px system-ui, sans-serif"));
        self.context.set_text_align(match align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        let _ = self.context.fill_text_with_max_width(words, x, y, widest);
    }

    pub fn shade(&self, left: f64, top: f64, width: f64, height: f64) {
        self.context.set_fill_style_str(SHADE);
        self.context.fill_rect(left, top, width, height);
    }

    pub fn rectangle(&self, left: f64, top: f64, width: f64, height: f64) {
        self.context.stroke_rect(left, top, width, height);
    }

    pub fn circle(&self, (x, y): (f64, f64), radius: f64) {
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius, 0.0, TAU);
        self.context.stroke();
    }

    pub fn share(self, name: &'static str) {
        let save = move |blob: Option<Blob>| blob.iter().for_each(|blob| share::picture(name, blob));
        let _ = self.element.to_blob(Closure::once_into_js(save).unchecked_ref());
    }
}
