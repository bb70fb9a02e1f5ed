use oraksil_minesweeper::files::Recording;
use oraksil_minesweeper::measures::Survey;
use oraksil_minesweeper::{Action, Click, ClickKind, Event, Game, Point, Replay, Size, Status, Step, Tile};

use super::codes::{END, GAP, NEWEST_VERSION, NO_FLAGS, WON, bit_of};
use crate::recorder::NUMBERED_ACTIONS;

const PROGRAM: &str = concat!("Oraksil ", env!("CARGO_PKG_VERSION"));

/// Writes version 4, unsigned and not marked official: the file is for viewing, not for rankings.
pub fn write(Recording { replay, mode, player, started_at }: &Recording) -> Vec<u8> {
    let (layout, size) = (replay.layout(), replay.layout().size());
    let (events, game) = with_classic_mouse(replay);
    let summary = if game.status() == Status::Won { WON } else { 0 } | if game.used_flags() { 0 } else { NO_FLAGS };

    let mut file = vec![NEWEST_VERSION, summary, 0, size.height() as u8, size.width() as u8];
    file.extend((layout.mine_count() as u16).to_be_bytes());
    file.push(Point::UNITS_PER_CELL as u8);
    file.extend(mode.number().to_be_bytes());
    file.extend((Survey::of(layout).bbbv() as u16).to_be_bytes());
    file.extend(game.time_ms().to_be_bytes());
    let unknown_country = b"XX";
    file.extend(unknown_country);
    for since_start in [0, game.time_ms().into()] {
        file.extend(started_at.unwrap_or(0).saturating_add(since_start).saturating_mul(1000).to_be_bytes());
    }
    let (competition, unique_id) = ("", "");
    for text in [PROGRAM, player, competition, unique_id] {
        file.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }

    let empty_list = [0, 0];
    let mut bitmap = vec![0; size.area().div_ceil(8)];
    layout.mines().map(bit_of).for_each(|(byte, bit)| bitmap[byte] |= bit);
    // No device id before the mines, no metrics after them, and no checksum at the end.
    file.extend(empty_list.into_iter().chain(bitmap).chain(empty_list));
    write_events(&events, size, &mut file);
    file.extend([END].into_iter().chain(empty_list));
    file
}

/// The game again, with each click made by one button. EVF knows no touch, keys, question marks or one-click chords.
fn with_classic_mouse(replay: &Replay) -> (Vec<Event>, Game) {
    let mut events = Vec::with_capacity(replay.events().len());
    let mut flagged = vec![false; replay.layout().size().area()];
    // The latest press waits here as a move, until its click shows which button it should be.
    let mut press = None;
    // A right press that marks nothing is reported at its release, which may be over another cell.
    let mut wasted_at = Point::default();
    let mut playback = replay.playback();
    while let Some(Step { event, click, .. }) = playback.next() {
        let here = events.len();
        events.push(Event { action: Action::Move, ..event });
        match event.action {
            Action::LeftDown | Action::ShiftLeftDown | Action::MiddleDown => press = Some(here),
            Action::RightDown if click.is_none() => (press, wasted_at) = (Some(here), event.at),
            Action::Cancel | Action::Open | Action::Chord => press = None,
            _ => {}
        }
        let Some(Click { kind, cell, effective, .. }) = click else { continue };
        let press = press.take().unwrap_or(here);
        let (down, up) = match kind {
            ClickKind::Open => (Action::LeftDown, Action::LeftUp),
            ClickKind::Chord => (Action::MiddleDown, Action::MiddleUp),
            ClickKind::Flag => {
                let clears_question = cell.filter(|_| effective).is_some_and(|cell| {
                    let is_flag = playback.game().tile(cell) == Tile::Flag;
                    std::mem::replace(&mut flagged[cell], is_flag) == is_flag
                });
                if !clears_question {
                    let at = if event.action == Action::RightUp { wasted_at } else { event.at };
                    events.extend([Action::RightDown, Action::RightUp].map(|action| Event { action, at, ..event }));
                }
                continue;
            }
        };
        events[press].action = down;
        events.push(Event { action: up, ..event });
    }
    (events, playback.game().clone())
}

fn write_events(events: &[Event], size: Size, file: &mut Vec<u8>) {
    let Some(&first) = events.first() else { return };
    let side = |cells: usize| cells as i16 * Point::UNITS_PER_CELL;
    let off_board = Point { x: side(size.width()), y: side(size.height()) };
    let (mut time_ms, mut pointer) = (first.time_ms, Point::default());
    // ms_toollib cannot begin with every kind of event, but it can with a move.
    for event in [&Event { action: Action::Move, ..first }].into_iter().chain(events) {
        let mut wait = event.time_ms - time_ms;
        while wait > u8::MAX.into() {
            let gap = u16::try_from(wait).unwrap_or(u16::MAX);
            file.push(GAP);
            file.extend(gap.to_be_bytes());
            wait -= u32::from(gap);
        }
        let at = if event.at.cell(size).is_some() { event.at } else { off_board };
        let index = NUMBERED_ACTIONS.iter().position(|&action| action == event.action).expect("the mouse is classic");
        file.extend([index as u8 + 1, wait as u8]);
        file.extend([at.x - pointer.x, at.y - pointer.y].into_iter().flat_map(i16::to_be_bytes));
        (time_ms, pointer) = (event.time_ms, at);
    }
}
