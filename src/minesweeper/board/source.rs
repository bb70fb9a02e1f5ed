//! What a board is given by its owner.

use leptos::prelude::*;
use oraksil_records::minesweeper::CellSize;

use super::{habits::Habits, input::Input, overlay::Overlay, phase::Phase, picture::Picture};

/// A board's properties without their types, so that the rest is compiled once.
pub(super) struct Source {
    pub look_at: Box<LookAt>,
    pub overlay: Signal<Overlay>,
    pub phase: MaybeProp<Phase>,
    pub cell_size: Signal<CellSize>,
    pub habits: Habits,
    pub on_input: Option<Callback<Input>>,
}

pub(super) type LookAt = dyn Fn(&mut dyn FnMut(&dyn Picture));
