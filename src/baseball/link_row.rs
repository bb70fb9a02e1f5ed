//! A row of a list that leads to a page.

use leptos::prelude::*;

use crate::widgets::{Icon, icon};

/// For a `<ul class="list">`. `kind` is its test id.
pub fn link_row(kind: &'static str, place: String, title: String, badges: Vec<String>, details: String) -> AnyView {
    let badges = badges.into_iter().map(|badge| view! { " " <span class="badge">{badge}</span> }).collect_view();
    view! {
        <li data-testid=kind>
            <a class="link-row" href=place>
                <div class="grow">
                    <p><b><bdi>{title}</bdi></b> {badges}</p>
                    <p class="muted small">{details}</p>
                </div>
                <Icon path=icon::RIGHT />
            </a>
        </li>
    }
    .into_any()
}
