//! The review screen: a game's replay and verdicts, and the analysis board.

mod analysis;
mod drawings;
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

use leptos::prelude::*;
use oraksil_jobs::review::ReviewGame;
use oraksil_text::minesweeper::{budget, reading, review as text};
use oraksil_web::{
    lang,
    shell::{
        route::{self, Screen, use_route},
        screen, worker,
    },
    widgets::{BadLink, Tabs},
};

use opening::{OPENED, Opened, Opener};

fn main() {
    screen::run(Screen::Review, || {
        let lang = lang();
        worker::warm_up::<ReviewGame>();
        let route = use_route();
        let place = Memo::new(move |_| route.with(|route| (route.part(0).to_owned(), route.get("game"))));
        let opener = Opener::listening();
        provide_context(opener);

        let tabs =
            vec![("", text::review(lang)), ("insights", budget::insights(lang)), ("board", text::analysis_board(lang))];
        let part = move || {
            let (part, game) = place.get();
            match (part.as_str(), game.map(|id| id.parse())) {
                ("", None) => view! { <opened_file::OpenedFile /> }.into_any(),
                ("", Some(Ok(id))) => {
                    // So that the tab leads back to this game.
                    OPENED.with(|opened| opened.set(Some(Opened::OwnGame(id))));
                    view! { <game::OwnGame id /> }.into_any()
                }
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
                <Tabs screen=Screen::Review label=text::review(lang) tabs />
                <p class="callout bad refusal" role="alert">{move || opener.refusal.get()}</p>
                <p class="callout refusal" role="status">{move || opener.is_reading().then(|| reading::in_progress(lang))}</p>
                {part}
            </div>
        }
        .into_any()
    });
}
