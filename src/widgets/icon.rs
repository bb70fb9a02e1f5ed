//! Line icons on a 24-unit grid. Each constant is the `d` of one stroked path.

use leptos::prelude::*;

pub const BACKSPACE: &str = "M9 5h11v14H9l-6-7zM11.5 9.5l5 5m0-5-5 5";
pub const BULB: &str = "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z";
pub const CHART: &str = "M5 20v-7M12 20V4M19 20V9";
pub const CHECK: &str = "m5 12.5 4.5 4.5L19 7";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const DOWNLOAD: &str = "M12 4v11m-4-4 4 4 4-4M5 19h14";
pub const HELP: &str =
    "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1";
pub const LEFT: &str = "m14.5 6-6 6 6 6";
pub const LINK: &str = "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11";
pub const PAUSE: &str = "M8.5 5v14M15.5 5v14";
pub const PENCIL: &str = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5";
pub const PLAY: &str = "M8 5v14l11-7z";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const RIGHT: &str = "m9.5 6 6 6-6 6";
pub const RULE_BOOK: &str = "M5 19V6a2 2 0 0 1 2-2h12v13H7a2 2 0 0 0 0 4h12M9 8.5h6M9 12h4";
pub const TRASH: &str = "M4.5 7h15M10 4h4M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5";
pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10";
pub const UPLOAD: &str = "M12 15V4M8 8l4-4 4 4M5 19h14";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

/// A button that shows only an icon. Give it `on:click`.
// Transparent, since a boxed component keeps its first listener when a list is redrawn over it.
#[component(transparent)]
pub fn IconButton(path: &'static str, #[prop(into)] label: String) -> impl IntoView {
    view! {
        <button type="button" class="button quiet square" aria-label=label.clone() title=label>
            <Icon path />
        </button>
    }
}
