//! Reading every game without holding the page up.

use leptos::{prelude::*, task::spawn_local};
use oraksil_records::bowling::{CARDS, Club};

use crate::{records, shell::storage::read_in_slices};

pub async fn read_club() -> Club {
    let recorded = read_in_slices(&CARDS).await;
    Club::with_cards(&records(), recorded)
}

/// Shows `view` once the games are read, which is before the next frame unless there are thousands.
pub fn with_club(view: impl Fn(Club) -> AnyView + Send + 'static) -> AnyView {
    with_club_boxed(Box::new(view))
}

/// Apart from [`with_club`], so that it is compiled once and not for each closure.
fn with_club_boxed(view: Box<dyn Fn(Club) -> AnyView + Send>) -> AnyView {
    let read = RwSignal::new(None);
    spawn_local(async move { drop(read.try_set(Some(read_club().await))) });
    let shown = move || {
        read.track();
        let club = read.write_untracked().take();
        club.map(|club| untrack(|| view(club)))
    };
    shown.into_any()
}
