//! The evening on the screen: every edit becomes a call here, and is saved here.

use leptos::prelude::*;
use oraksil_bowling::{Grid, GridError, Roster};
use oraksil_records::bowling::OpenEvening;
use oraksil_text::Say;
use oraksil_web::{lang, records};

use crate::club::gradual::RowLimit;

#[derive(Clone, Copy)]
pub struct Editor {
    pub open: RwSignal<OpenEvening>,
    pub refusal: RwSignal<String>,
    /// Tells of each undoing, which also takes back any text that was refused.
    pub undone: Trigger,
}

impl Editor {
    pub fn new(open: OpenEvening) -> Self {
        Self { open: RwSignal::new(open), refusal: RwSignal::default(), undone: Trigger::new() }
    }

    /// For a table of the evening's bowlers that is about to be shown.
    pub fn row_limit(self) -> RowLimit {
        RowLimit::rising_to(self.open.read_untracked().grid().evening().rows.len())
    }

    /// Makes and saves a change, or else shows why not. Says whether it was made.
    pub fn try_edit(self, change: &dyn Fn(&mut Grid, &mut Roster) -> Result<(), GridError>) -> bool {
        // A field reports its change as it is taken off the page, when the evening may be gone.
        let Some(outcome) = self.open.try_update(|open| open.edit(&records(), change)) else { return false };
        self.refusal.set(outcome.err().map(|error| error.say(lang())).unwrap_or_default());
        outcome.is_ok()
    }

    pub fn edit(self, change: &dyn Fn(&mut Grid)) {
        self.try_edit(&|grid, _| {
            change(grid);
            Ok(())
        });
    }

    pub fn undo(self) {
        self.open.write().undo(&records());
        self.undone.notify();
        self.refusal.set(String::new());
    }

    /// Reads the evening again, after its league's rules or another tab changed it.
    pub fn reload(self) {
        self.open.update(|open| *open = OpenEvening::open(&records(), &open.grid().evening().id));
    }
}
