//! Where in the app we are: the URL's hash, as `#/screen/part?name=value`.

use leptos::prelude::*;
use web_sys::UrlSearchParams;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Minesweeper,
    Learn,
    Review,
    Baseball,
    Bowling,
    Qna,
    Records,
    Settings,
}

impl Screen {
    /// The first segment of its routes, and the name of its program and its style sheet.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Minesweeper => "minesweeper",
            Self::Learn => "learn",
            Self::Review => "review",
            Self::Baseball => "baseball",
            Self::Bowling => "bowling",
            Self::Qna => "qna",
            Self::Records => "records",
            Self::Settings => "settings",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    path: String,
    query: String,
}

impl Route {
    pub(crate) fn current() -> Self {
        let hash = location().hash().unwrap_or_default();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        Self { path: path.trim_start_matches(['#', '/']).to_owned(), query: query.to_owned() }
    }

    /// Whether the front page is showing.
    pub fn is_front() -> bool {
        Self::current().path.is_empty()
    }

    pub(crate) fn is_on(&self, screen: Screen) -> bool {
        self.path.split('/').next() == Some(screen.name())
    }

    /// A segment after the screen's name, or `""`: part 0 of `#/bowling/stats` is `stats`.
    pub fn part(&self, index: usize) -> &str {
        self.path.split('/').nth(index + 1).unwrap_or_default()
    }

    pub fn has_query(&self) -> bool {
        !self.query.is_empty()
    }

    /// The decoded value of a query parameter.
    pub fn get(&self, name: &str) -> Option<String> {
        UrlSearchParams::new_with_str(&self.query).ok()?.get(name)
    }
}

/// The route, which changes while the player moves about within this screen.
pub fn use_route() -> RwSignal<Route> {
    expect_context()
}

/// Follows a link such as `#/records`.
pub fn go(hash: &str) {
    let _ = location().set_hash(hash);
}

/// Goes on to where a page has moved, leaving no step for Back.
pub fn forward(hash: &str) {
    let _ = location().replace(hash);
}

/// Rewrites the address within this screen, leaving no step for Back: for links that are used once.
pub fn replace(route: RwSignal<Route>, hash: &str) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(hash)));
    route.try_set(Route::current());
}

/// The whole address of `hash`, for sharing.
pub fn link(hash: &str) -> String {
    let address = location().href().unwrap_or_default();
    format!("{}{hash}", address.split(['#', '?']).next().unwrap_or_default())
}
