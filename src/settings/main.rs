//! The settings screen.

mod backup;
mod general;
#[path = "../minesweeper/settings.rs"]
mod minesweeper;
mod space;

use leptos::prelude::*;
use oraksil_web::shell::{events::after_frame, route::Screen, screen};

fn main() {
    screen::run(Screen::Settings, || {
        // Restoring or erasing changes what every part shows, so they are all drawn again.
        let changed = Trigger::new();
        // The last card is below the fold, and measures everything that is stored.
        let is_drawn = RwSignal::new(false);
        after_frame(move || _ = is_drawn.try_set(true));
        view! {
            <div class="page">
                {move || {
                    changed.track();
                    untrack(|| view! { <general::General /> <minesweeper::Options /> })
                }}
                <backup::Backups changed />
                {move || is_drawn.get().then(|| view! { <space::Space changed /> })}
            </div>
        }
        .into_any()
    });
}
