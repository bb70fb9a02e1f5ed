//! A card as a PNG, dark on white whatever the theme.

use std::f64::consts::TAU;

use leptos::{html, prelude::*};
use oraksil_bowling::{Card, FRAMES, Game, Line};
use oraksil_text::bowling as text;
use oraksil_web::{bowling::history::heading, lang, shell::files};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

use super::{in_place_of_frames, notes};

const MARGIN: f64 = 40.0;
/// The side of one ball's box. A frame is two wide and two high, and the tenth three wide.
const BOX: f64 = 52.0;
const SHEET_WIDTH: f64 = 21.0 * BOX;
const LINE_HEIGHT: f64 = 3.3 * BOX;
const INK: &str = "#1c2030";
const RULE: &str = "#9aa0b4";

pub fn download(card: &Card) {
    let lines_end = MARGIN + BOX + LINE_HEIGHT * card.lines().len() as f64;
    let (width, height) = (SHEET_WIDTH + 2.0 * MARGIN, lines_end + BOX + MARGIN);
    let canvas = html::canvas().width(width as u32).height(height as u32).build();
    let canvas: &HtmlCanvasElement = canvas.unchecked_ref();
    let Ok(Some(context)) = canvas.get_context("2d") else { return };
    let pen = Pen(context.unchecked_into());
    pen.clear(width, height);
    pen.write(&heading(card), (MARGIN, MARGIN + 10.0), "left", 30, SHEET_WIDTH);
    for (index, line) in card.lines().iter().enumerate() {
        pen.line(line, MARGIN + BOX + LINE_HEIGHT * index as f64);
    }
    if card.is_complete() {
        pen.write(&text::result(lang(), card), (MARGIN, lines_end + BOX / 2.0), "left", 32, SHEET_WIDTH);
    }
    let save = |blob: Option<Blob>| blob.iter().for_each(|blob| files::download_blob("oraksil-bowling.png", blob));
    let _ = canvas.to_blob(Closure::once_into_js(save).unchecked_ref());
}

struct Pen(CanvasRenderingContext2d);

impl Pen {
    fn clear(&self, width: f64, height: f64) {
        self.0.set_fill_style_str("white");
        self.0.fill_rect(0.0, 0.0, width, height);
        self.0.set_fill_style_str(INK);
        self.0.set_stroke_style_str(RULE);
        self.0.set_line_width(2.0);
        self.0.set_text_baseline("middle");
    }

    fn write(&self, words: &str, (x, y): (f64, f64), align: &str, size: u8, widest: f64) {
        self.0.set_font(&format!("600 {size}px system-ui, sans-serif"));
        self.0.set_text_align(align);
        let _ = self.0.fill_text_with_max_width(words, x, y, widest);
    }

    fn line(&self, line: &Line, top: f64) {
        let (middle, below) = (top + BOX / 2.0, top + BOX);
        self.write(&line.name().to_string(), (MARGIN, middle), "left", 36, 2.0 * BOX);
        self.write(&notes(line), (MARGIN + 2.2 * BOX, middle), "left", 24, 16.0 * BOX);
        self.write(&line.total().to_string(), (MARGIN + SHEET_WIDTH, middle), "right", 36, 2.0 * BOX);
        self.0.stroke_rect(MARGIN, below, SHEET_WIDTH, 2.0 * BOX);
        if let Some(words) = in_place_of_frames(&line.score) {
            self.write(words, (MARGIN + SHEET_WIDTH / 2.0, below + BOX), "center", 28, SHEET_WIDTH);
        }
        if let Some(game) = line.score.game() {
            (0..FRAMES).for_each(|frame| self.frame(game, frame, below));
        }
    }

    fn frame(&self, game: &Game, frame: usize, top: f64) {
        let left = MARGIN + 2.0 * BOX * frame as f64;
        let width = if frame + 1 == FRAMES { 3.0 * BOX } else { 2.0 * BOX };
        self.0.stroke_rect(left, top, width, 2.0 * BOX);
        for (index, ball) in game.frame(frame).iter().enumerate() {
            let (x, y) = (left + BOX * (index as f64 + 0.5), top + BOX / 2.0);
            self.write(&ball.mark().to_string(), (x, y + 2.0), "center", 28, BOX);
            if ball.is_split() {
                self.0.begin_path();
                let _ = self.0.arc(x, y, 0.38 * BOX, 0.0, TAU);
                self.0.stroke();
            }
        }
        if let Some(total) = game.totals()[frame] {
            self.write(&total.to_string(), (left + width / 2.0, top + 1.5 * BOX), "center", 34, width);
        }
    }
}
