//! The review screen: a game's replay and verdicts, the insights, and the analysis board.

mod analysis;
mod drawings;
mod example;
mod game;
mod imported;
mod insights;
mod measures;
mod opened_file;
mod opening;
mod practice;
mod refutation;
mod screenshot;
mod sketch;
mod spending;
mod start;
mod tabs;

use leptos::prelude::*;
use oraksil_jobs::review::ReviewGame;
use oraksil_text::minesweeper::reading;
use oraksil_web::{
    lang,
    shell::{
        route::{self, use_route},
        worker,
    },
    widgets::BadLink,
};

use opening::Opener;

pub fn screen() -> AnyView {
    let lang = lang();
    worker::warm_up::<ReviewGame>();
    let route = use_route();
    let place = Memo::new(move |_| route.with(|route| (route.part(0).to_owned(), route.get("game"))));
    let opener = Opener::listening();
    provide_context(opener);

    let part = move || {
        let (part, game) = place.get();
        match (part.as_str(), game.map(|id| id.parse())) {
            ("", None) => view! { <start::Start /> }.into_any(),
            ("", Some(Ok(id))) => view! { <game::OwnGame id /> }.into_any(),
            ("file", _) => view! { <opened_file::OpenedFile /> }.into_any(),
            ("insights", _) => view! { <insights::Insights /> }.into_any(),
            ("board", _) => view! { <analysis::AnalysisBoard /> }.into_any(),
            ("drill", _) => {
                route::forward("#/learn/minesweeper/drill");
                ().into_any()
            }
            _ => view! { <BadLink /> }.into_any(),
        }
    };
    view! {
            <div class="page review" class:dragging=move || opener.dragging.get()>
                <tabs::ReviewTabs />
                <p class="callout bad refusal" role="alert">{move || opener.refusal.get()}</p>
                <p class="callout refusal" role="status">{move || opener.is_reading().then(|| reading::in_progress(lang))}</p>
                {part}
            </div>
        }
        .into_any()
}
