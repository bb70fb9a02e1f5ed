//! The duel by link: starting a match, opening a friend's link, and playing it.

mod arrival;
mod play;
mod result;
mod start;

use leptos::prelude::*;

/// The page at `#/baseball/match/PLACE`: the list of matches, one of them by its id, or a link's token.
pub fn view(place: &str) -> AnyView {
    const ID_LENGTH: usize = 16;
    match place.parse() {
        _ if place.is_empty() => start::view(),
        Ok(id) if place.len() == ID_LENGTH => play::view(id),
        _ => arrival::view(place),
    }
}
