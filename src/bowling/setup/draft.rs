//! Keeps the set-up form while another tab of the screen is visited, such as to add a bowler.

use leptos::prelude::*;
use oraksil_web::shell::clock;

use super::form::Form;

#[derive(Clone, Copy)]
pub struct Draft {
    /// Owns the form's signals, and lives as long as the screen.
    owner: StoredValue<Owner>,
    /// With the day on which it was begun.
    kept: StoredValue<Option<(Form, i32)>>,
}

impl Default for Draft {
    fn default() -> Self {
        Self { owner: StoredValue::new(Owner::new()), kept: StoredValue::new(None) }
    }
}

impl Draft {
    /// The form as it was left today, or else a fresh one.
    pub(super) fn form(self) -> Form {
        if let Some((form, _)) = self.kept.get_value().filter(|&(_, day)| day == clock::today()) {
            form.refresh();
            return form;
        }
        let form = self.owner.get_value().with_cleanup(Form::new);
        self.kept.set_value(Some((form, clock::today())));
        form
    }

    pub(super) fn use_up(self) {
        self.kept.set_value(None);
    }
}
