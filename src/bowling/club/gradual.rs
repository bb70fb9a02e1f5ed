//! Drawing a long table a screenful at a time. A hundred rows at once would hold a slow phone up for a third of a second.

use leptos::prelude::*;
use oraksil_web::shell::events::after_frame;

const SCREENFUL: usize = 25;

/// How many rows to draw. Once all are drawn there is no limit, so a table that is built again keeps its height.
#[derive(Clone, Copy, Default)]
pub struct RowLimit(RwSignal<usize>);

impl RowLimit {
    pub fn rising_to(total: usize) -> Self {
        let limit = Self::default();
        limit.raise_to(total);
        limit
    }

    /// By a screenful now, and by another after each frame.
    pub fn raise_to(self, total: usize) {
        let Some(raised) = self.0.try_get_untracked().map(|limit| limit.saturating_add(SCREENFUL)) else { return };
        self.0.set(if raised < total { raised } else { usize::MAX });
        if raised < total {
            after_frame(move || self.raise_to(total));
        }
    }

    /// A view that reads this follows it.
    pub fn get(self) -> usize {
        self.0.get()
    }
}
