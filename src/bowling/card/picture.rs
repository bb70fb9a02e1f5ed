//! A card as a PNG.

use oraksil_bowling::{Card, FRAMES, Game, Line, Roster};
use oraksil_text::bowling as text;
use oraksil_web::{bowling::titles::heading, lang};

use super::notes::{in_place_of_frames, notes};
use crate::canvas::{Align, Canvas, MARGIN};

/// The side of one ball's box. A frame is two wide and two high, and the tenth three wide.
const BOX: f64 = 52.0;
const SHEET_WIDTH: f64 = 21.0 * BOX;
const LINE_HEIGHT: f64 = 3.3 * BOX;

pub fn share(card: &Card, roster: &Roster) {
    let teams = card.teams();
    let lines_top = MARGIN + 1.6 * BOX;
    let lines_end = lines_top + LINE_HEIGHT * card.lines().len() as f64;
    let teams_end = lines_end + BOX * teams.len() as f64;
    let Some(canvas) = Canvas::new(SHEET_WIDTH, teams_end + BOX - MARGIN) else { return };
    canvas.write(&heading(card), (MARGIN, MARGIN + 10.0), Align::Left, 30, SHEET_WIDTH);
    for frame in 0..FRAMES {
        let (left, width) = place(frame);
        canvas.write(&(frame + 1).to_string(), (left + width / 2.0, lines_top - 0.3 * BOX), Align::Centre, 22, width);
    }
    for (index, line) in card.lines().iter().enumerate() {
        draw_line(&canvas, line, roster, lines_top + LINE_HEIGHT * index as f64);
    }
    for (index, team) in teams.iter().enumerate() {
        name_and_total(&canvas, &team.title(roster), team.total(), lines_end + BOX * index as f64);
    }
    if card.is_complete() {
        canvas.write(
            &text::result(lang(), card, roster),
            (MARGIN, teams_end + 0.7 * BOX),
            Align::Left,
            32,
            SHEET_WIDTH,
        );
    }
    canvas.share("oraksil-bowling.png");
}

/// A frame's left edge and width.
fn place(frame: usize) -> (f64, f64) {
    (MARGIN + 2.0 * BOX * frame as f64, if frame + 1 == FRAMES { 3.0 * BOX } else { 2.0 * BOX })
}

fn name_and_total(canvas: &Canvas, name: &str, total: u16, top: f64) {
    canvas.write(name, (MARGIN, top + BOX / 2.0), Align::Left, 36, 7.0 * BOX);
    canvas.write(&total.to_string(), (MARGIN + SHEET_WIDTH, top + BOX / 2.0), Align::Right, 36, 2.0 * BOX);
}

fn draw_line(canvas: &Canvas, line: &Line, roster: &Roster, top: f64) {
    let below = top + BOX;
    name_and_total(canvas, &line.title(roster), line.total(), top);
    canvas.write(&notes(line, roster, &[]), (MARGIN + 18.5 * BOX, top + BOX / 2.0), Align::Right, 24, 11.0 * BOX);
    canvas.rectangle(MARGIN, below, SHEET_WIDTH, 2.0 * BOX);
    if let Some(words) = in_place_of_frames(&line.score) {
        canvas.write(words, (MARGIN + SHEET_WIDTH / 2.0, below + BOX), Align::Centre, 28, SHEET_WIDTH);
    }
    if let Some(game) = line.score.game() {
        (0..FRAMES).for_each(|frame| draw_frame(canvas, game, frame, below));
    }
}

fn draw_frame(canvas: &Canvas, game: &Game, frame: usize, top: f64) {
    let (left, width) = place(frame);
    canvas.rectangle(left, top, width, 2.0 * BOX);
    for (index, ball) in game.frame(frame).iter().enumerate() {
        let (x, y) = (left + BOX * (index as f64 + 0.5), top + BOX / 2.0);
        canvas.write(&ball.mark().to_string(), (x, y + 2.0), Align::Centre, 28, BOX);
        if ball.is_split() {
            canvas.circle((x, y), 0.38 * BOX);
        }
    }
    if let Some(total) = game.totals()[frame] {
        canvas.write(&total.to_string(), (left + width / 2.0, top + 1.5 * BOX), Align::Centre, 34, width);
    }
}
