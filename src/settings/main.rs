//! The settings screen.

mod backup;
mod general;
#[path = "../minesweeper/settings.rs"]
mod minesweeper;

use leptos::prelude::*;
use oraksil_web::shell::{route::Screen, screen};

fn main() {
    screen::run(Screen::Settings, || {
        view! {
            <div class="page">
                <general::General />
                <minesweeper::Options />
                <backup::Backups />
            </div>
        }
        .into_any()
    });
}
