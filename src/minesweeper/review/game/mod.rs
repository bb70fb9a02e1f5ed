//! The review of one game.

mod asking;
mod budget;
mod clicks;
pub mod export;
mod moments;
mod overlay;
mod player;
mod transport;
mod workbench;

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::review::ReviewGame;
use oraksil_minesweeper::advice::Headline;
use oraksil_minesweeper::files::{Diagram, Mode, Recording};
use oraksil_minesweeper::{Status, measures::Summary};
use oraksil_records::Id;
use oraksil_records::minesweeper::replays::{KEPT, LATEST};
use oraksil_records::minesweeper::{Origin, RESULTS};
use oraksil_text::minesweeper::{review as text, setup_name};
use oraksil_web::{
    lang,
    minesweeper::replays::{self, Missing},
    qna::ask_about::{AskAbout, Exhibit},
    records,
    widgets::{Icon, icon},
};

use crate::review::{
    measures::Measures,
    opening::{OpenButton, Opener},
    practice::practise,
    start::Start,
};
use asking::ask_once;
pub use clicks::FewestOfBoard;
use player::Player;
use workbench::Workbench;

const BOOKMARK: &str = "M7 4h10v16l-5-4-5 4z";

/// One of the player's own games, from storage.
#[component]
pub fn OwnGame(id: Id) -> impl IntoView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { drop(loaded.try_set(Some(replays::load(id).await))) });
    move || {
        let refusal = match loaded.get()? {
            Ok(replay) => {
                let recording = Recording { replay, mode: Mode::STANDARD, player: String::new(), started_at: None };
                return Some(view! { <GameReview recording own=Some(id) /> }.into_any());
            }
            Err(Missing::NotStored) => text::no_replay(lang(), LATEST),
            Err(Missing::Unreadable) => text::unreadable_replay(lang()).into(),
        };
        Some(view! { <Start refusal /> }.into_any())
    }
}

/// The replay plays at once; the verdicts join it when the worker has them.
#[component]
pub fn GameReview(recording: Recording, own: Option<Id>) -> impl IntoView {
    let lang = lang();
    let (summary, mode) = (Summary::of(&recording.replay), recording.mode);
    let caption = [setup_name(lang, summary.setup), recording.player.clone()].join(" · ");
    let player = Player::new(recording);
    untrack(|| player.resume());
    let review = ask_once(|| true, move || ReviewGame(player.replay()));
    Effect::new(move || {
        if let Some(Ok(review)) = review.get() {
            untrack(|| player.receive(review));
        }
    });

    let headline = move || player.review.with(|review| review.as_ref().map(|review| review.headline));
    let tone = move || match headline() {
        _ if mode.moves_mines() => "",
        Some(Headline::Won { .. }) => "good",
        Some(lost) => lost.avoidable().map_or("", |avoidable| if avoidable { "bad" } else { "warn" }),
        None => "",
    };
    let sentence = move || match headline() {
        Some(headline) => text::headline(lang, headline, mode),
        None => review.get().and_then(Result::err).unwrap_or_else(|| text::reviewing(lang).into()),
    };
    view! {
        <div class="workbench replay">
            <div class=move || format!("callout lead headline {}", tone())>
                <p role="status" data-testid="headline" data-judged=move || headline().is_some()>{sentence}</p>
                <p class="small">{caption.trim_end_matches([' ', '·']).to_owned()}</p>
            </div>
            <Workbench player total_clicks=summary.clicks.total()><Actions player own /></Workbench>
        </div>
        <section class="card">
            <h2>{text::measures::title(lang)}</h2>
            <Measures usual=text::measures::of_game(lang, &summary) more=text::measures::for_experts(lang, &summary) />
        </section>
        <div class="row">{own.map(keep_button)} <export::Export player own /> <OpenButton /></div>
    }
}

#[component]
fn Actions(player: Player, own: Option<Id>) -> impl IntoView {
    let lang = lang();
    let opener: Opener = expect_context();
    let is_won = Memo::new(move |_| player.game.read().status() == Status::Won);
    let try_from_here = move |_| {
        let has_result = own.is_some_and(|id| records().find(&RESULTS, id).is_some());
        practise(&player.game.get(), if has_result { Origin::Known } else { Origin::Imported });
    };
    view! {
        <div class="row tools with-lead">
            <button type="button" class="button primary" disabled=is_won on:click=try_from_here>
                <Icon path=icon::UNDO />
                {text::try_from_here(lang)}
            </button>
            <button type="button" class="button" on:click=move |_| opener.analyse(&Diagram::of(&player.game.get()))>
                <Icon path=icon::PENCIL />
                {text::analyse_position(lang)}
            </button>
            <AskAbout exhibit=move || Exhibit::Minesweeper(Diagram::of(&player.game.read())) />
        </div>
    }
}

fn keep_button(game: Id) -> AnyView {
    let is_kept = RwSignal::new(records().read(&KEPT).iter().any(|kept| kept.id == game));
    let toggle = move |_| {
        is_kept.update(|is_kept| *is_kept = !*is_kept);
        if is_kept.get() {
            records().put(&KEPT, game, &())
        } else {
            records().delete(&KEPT, game)
        };
    };
    view! {
        <button type="button" class="button" aria-pressed=move || is_kept.get().to_string() on:click=toggle>
            <Icon path=BOOKMARK />
            {text::keep(lang())}
        </button>
    }
    .into_any()
}
