//! The settings screen.

mod backup;
mod general;
#[path = "../minesweeper/settings.rs"]
mod minesweeper;
mod space;

use leptos::prelude::*;
use oraksil_web::shell::{route::Screen, screen};

fn main() {
    screen::run(Screen::Settings, || {
        // Restoring or erasing changes what every part shows, so they are all drawn again.
        let changed = Trigger::new();
        view! {
            <div class="page">
                {move || {
                    changed.track();
                    untrack(|| view! { <general::General /> <minesweeper::Options /> })
                }}
                <backup::Backups changed />
                <space::Space changed />
            </div>
        }
        .into_any()
    });
}
