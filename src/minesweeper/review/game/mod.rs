//! The review of one game.

pub mod export;
mod moments;
mod player;
mod transport;

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::minesweeper::GetOdds;
use oraksil_jobs::review::ReviewGame;
use oraksil_minesweeper::advice::Headline;
use oraksil_minesweeper::files::{Diagram, Mode, Recording};
use oraksil_minesweeper::{Game, Status, measures::Summary};
use oraksil_records::Id;
use oraksil_records::minesweeper::replays::{KEPT, LATEST};
use oraksil_text::{
    Say,
    minesweeper::{review as text, setup_name},
};
use oraksil_web::{
    lang,
    minesweeper::{
        board::{Minefield, Overlay},
        replays::{self, Missing},
    },
    records,
    shell::{
        asking::{Asker, in_words, keep_asking},
        boot, worker,
    },
    widgets::{Icon, icon},
};

use crate::{
    measures::Measures,
    opening::{Invitation, OpenButton, Opener},
    practice::practise,
};
use player::Player;

const BOOKMARK: &str = "M7 4h10v16l-5-4-5 4z";

/// One of the player's own games, from storage.
#[component]
pub fn OwnGame(id: Id) -> impl IntoView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { drop(loaded.try_set(Some(replays::load(id).await))) });
    move || {
        let message = match loaded.get()? {
            Ok(replay) => {
                let recording = Recording { replay, mode: Mode::STANDARD, player: String::new(), started_at: None };
                return Some(view! { <GameReview recording own=Some(id) /> }.into_any());
            }
            Err(Missing::NotStored) => text::no_replay(lang(), LATEST),
            Err(Missing::Unreadable) => text::unreadable_replay(lang()).into(),
        };
        Some(view! { <Invitation message is_refusal=true /> }.into_any())
    }
}

/// The replay plays at once; the verdicts join it when the worker has them.
#[component]
pub fn GameReview(recording: Recording, own: Option<Id>) -> impl IntoView {
    let lang = lang();
    let (summary, mode) = (Summary::of(&recording.replay), recording.mode);
    let caption = [setup_name(lang, summary.setup), recording.player.clone()].join(" · ");
    let player = Player::new(recording, &summary);
    let failure = request_review(player);
    let shows_odds = RwSignal::new(false);
    let overlay = overlay(player, shows_odds);

    let headline = move || player.review.with(|review| review.as_ref().map(|review| review.headline));
    let tone = move || match headline() {
        _ if mode.moves_mines() => "",
        Some(Headline::Won { .. }) => "good",
        Some(lost) => lost.avoidable().map_or("", |avoidable| if avoidable { "bad" } else { "warn" }),
        None => "",
    };
    let sentence = move || match headline() {
        Some(headline) => text::headline(lang, headline, mode),
        None => failure.get().unwrap_or_else(|| text::reviewing(lang).into()),
    };
    view! {
        <div class=move || format!("callout headline {}", tone())>
            <p role="status" data-testid="headline" data-judged=move || headline().is_some()>{sentence}</p>
            <p class="small">{caption.trim_end_matches([' ', '·']).to_owned()}</p>
        </div>
        <div class="workbench replay">
            <div class="stack">
                <div class="board"><Minefield<Game> picture=player.game overlay /></div>
                <transport::Transport player shows_odds />
            </div>
            <div class="stack">
                <moments::CurrentMove player />
                <Actions player own />
                <moments::KeyMoments player />
            </div>
        </div>
        <section class="card">
            <h2>{text::measures::title(lang)}</h2>
            <Measures list=text::measures::of_game(lang, &summary) />
            <details>
                <summary>{text::measures::more(lang)}</summary>
                <Measures list=text::measures::for_experts(lang, &summary) />
            </details>
        </section>
    }
}

/// Gives the player its review, or else fills the signal returned with why not.
fn request_review(player: Player) -> RwSignal<Option<String>> {
    let failure = RwSignal::new(None);
    let asker = Asker::default();
    let job = ReviewGame(player.recording.read_value().replay.clone());
    // A huge game that nobody is waiting for would hold up the next one.
    on_cleanup(move || {
        if untrack(|| asker.is_waiting()) {
            worker::stop::<ReviewGame>();
        }
    });
    asker.ask(job, move |answer| match answer {
        Ok(review) => player.receive(review),
        Err(error) => failure.set(Some(error.say(lang()))),
    });
    failure
}

/// Its three parts change at very different rates, so each is written by itself.
fn overlay(player: Player, shows_odds: RwSignal<bool>) -> RwSignal<Overlay> {
    let overlay = RwSignal::new(Overlay::default());
    Effect::new(move || {
        let pointer = player.game.with(|game| game.pointer().filter(|point| point.cell(game.size()).is_some()));
        overlay.write().pointer = pointer.filter(|_| !player.is_on_a_move());
    });

    let shown_move = Memo::new(move |_| player.move_index().map(|index| (index, player.is_on_a_move())));
    Effect::new(move || {
        let marked = shown_move.get().and_then(|(index, is_on_it)| {
            let judged = player.judged(index)?;
            Some(if is_on_it {
                moments::marks_of(&judged)
            } else {
                Overlay { focus: Some(judged.at.cell), ..Overlay::default() }
            })
        });
        let Overlay { marks, focus, .. } = marked.unwrap_or_default();
        overlay.update(|overlay| (overlay.marks, overlay.focus) = (marks, focus));
    });

    let progress = Memo::new(move |_| player.game.with(|game| (game.safe_cells_left(), game.status())));
    keep_asking(
        move || {
            let is_wanted = shows_odds.get() && progress.get().1 != Status::Won;
            let position = is_wanted.then(|| Diagram::of(&player.game.read_untracked()).position);
            // Until the answer comes, the old odds stay on the cells that are still closed, so that they do not flicker.
            let is_closed = |cell| position.as_ref().is_some_and(|position| position.clue(cell).is_none());
            overlay
                .write()
                .odds
                .iter_mut()
                .enumerate()
                .for_each(|(cell, risk)| *risk = risk.filter(|_| is_closed(cell)));
            position.map(GetOdds)
        },
        move |odds| overlay.write().odds = in_words(odds).inspect_err(|why| boot::toast(why)).unwrap_or_default(),
    );
    overlay
}

#[component]
fn Actions(player: Player, own: Option<Id>) -> impl IntoView {
    let lang = lang();
    let opener: Opener = expect_context();
    let is_won = Memo::new(move |_| player.game.read().status() == Status::Won);
    view! {
        <div class="row tools">
            <button type="button" class="button primary" disabled=is_won on:click=move |_| practise(&player.game.get())>
                <Icon path=icon::UNDO />
                {text::try_from_here(lang)}
            </button>
            <button type="button" class="button" on:click=move |_| opener.analyse(&Diagram::of(&player.game.get()))>
                <Icon path=icon::PENCIL />
                {text::analyse_position(lang)}
            </button>
            <export::Export player own />
            {own.map_or_else(|| view! { <OpenButton /> }.into_any(), keep_button)}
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
