//! Reading every game without holding the page up, and only once for as long as none changes.

use std::{cell::RefCell, sync::Arc};

use leptos::prelude::*;
use oraksil_records::bowling::{CARDS, Club, is_club_key};

use crate::{
    records,
    shell::{
        other_tabs::settled_changes,
        storage::{Contents, read_in_slices, when_read},
    },
};

thread_local! {
    /// The club as it was last read, with what was stored when that reading began.
    static KEPT: RefCell<Option<(Contents, Arc<Club>)>> = const { RefCell::new(None) };
}

/// Gives what is stored now instead, if the kept club was not read from it.
fn kept() -> Result<Arc<Club>, Contents> {
    let now = Contents::of(is_club_key);
    KEPT.with_borrow(|kept| kept.as_ref().filter(|(then, _)| *then == now).map(|(_, club)| Arc::clone(club))).ok_or(now)
}

fn keep(contents: Contents, club: Club) -> Arc<Club> {
    let club = Arc::new(club);
    KEPT.set(Some((contents, Arc::clone(&club))));
    club
}

pub async fn read_club() -> Arc<Club> {
    match kept() {
        Ok(club) => club,
        Err(contents) => keep(contents, Club::with_cards(&records(), read_in_slices(&CARDS).await)),
    }
}

/// For what cannot wait, such as a dialog that takes the focus. It holds the page up if the games have changed.
pub fn club_at_once() -> Arc<Club> {
    kept().unwrap_or_else(|contents| keep(contents, Club::read(&records())))
}

/// Shows `view` once the games are read.
pub fn with_club(view: impl Fn(Arc<Club>) -> AnyView + Send + 'static) -> AnyView {
    when_read(read_club(), Box::new(view))
}

/// Tells of each change that another tab makes to the club, for as long as the current view lives.
pub fn club_changes() -> Trigger {
    settled_changes(is_club_key)
}

/// As [`with_club`], and builds `view` again whenever another tab changes the club.
pub fn following_club(view: fn(Arc<Club>) -> AnyView) -> AnyView {
    let changes = club_changes();
    let shown = move || {
        changes.track();
        with_club(view)
    };
    shown.into_any()
}
