//! A past game in a list, on the records screen and on the review screen.

use leptos::prelude::*;
use oraksil_records::minesweeper::{Ending, Origin, Outcome, progress::Cause};
use oraksil_records::{Entry, Id};
use oraksil_text::common;
use oraksil_text::minesweeper::{daily, deal_name, records as text, review, setup_name, time};

use crate::{
    lang,
    shell::clock,
    widgets::{Icon, icon},
};

pub fn review_link(game: Id) -> String {
    format!("#/review?game={game}")
}

/// The whole row leads to the game's review, if its replay is still stored.
pub fn game_row(
    &Entry { id, created, value: game }: &Entry<Outcome>,
    cause: Option<Cause>,
    has_replay: bool,
) -> AnyView {
    let lang = lang();
    let (badge, ending) = match (game.ending, cause) {
        (Ending::Won, _) => ("badge good", text::won(lang)),
        (Ending::Abandoned, _) => ("badge", text::abandoned(lang)),
        (Ending::Lost, Some(Cause::Avoidable)) => ("badge bad", text::lost_avoidably(lang)),
        (Ending::Lost, Some(Cause::PoorGuess)) => ("badge warn", text::lost_to_a_poor_guess(lang)),
        (Ending::Lost, Some(Cause::BadLuck)) => ("badge warn", text::lost_to_luck(lang)),
        (Ending::Lost, _) => ("badge", text::lost(lang)),
    };
    let origin = match game.origin {
        Origin::Dealt(deal) => deal_name(lang, deal),
        Origin::Daily { .. } => daily(lang),
        Origin::Known | Origin::Imported => common::practice(lang),
    };
    let when = clock::moment_text(created);
    let details: Vec<&str> =
        [origin].into_iter().chain(game.helped.then(|| text::helped(lang))).chain([&*when]).collect();
    view! {
        <a class="game-row" href=has_replay.then(|| review_link(id))>
            <div class="grow">
                <div class="row">
                    <strong>{setup_name(lang, game.setup)}</strong>
                    <span>{time(lang, game.millis)}</span>
                    <span class=badge>{ending}</span>
                </div>
                <p class="muted small">{details.join(" · ")}</p>
            </div>
            {has_replay.then(|| view! { <span class="action">{review::review(lang)}</span> <Icon path=icon::RIGHT /> })}
        </a>
    }
    .into_any()
}
