//! Reading every result without holding the page up.

use leptos::prelude::*;
use oraksil_baseball::Game;
use oraksil_records::{
    Entry,
    baseball::{DUEL_RESULTS, History, RESULTS, results_among},
};

use crate::{
    records,
    shell::storage::{read_in_slices, when_read},
};

pub async fn read_results() -> Vec<Entry<Game>> {
    results_among(&records(), read_in_slices(&RESULTS).await)
}

/// Shows `view` once the results are read.
pub fn with_history(view: impl Fn(History) -> AnyView + Send + 'static) -> AnyView {
    let history = async { History { games: read_results().await, duels: read_in_slices(&DUEL_RESULTS).await } };
    when_read(history, Box::new(view))
}
