//! A replay's board and controls, and beside them one of three panels: its moves, its time or its clicks.

use leptos::prelude::*;
use oraksil_jobs::review::{FindFewestClicks, FindLostClicks, TimeGame};
use oraksil_text::minesweeper::{budget, clicks as clicks_text, review as text};
use oraksil_web::{lang, minesweeper::board::Overlay};

use super::{
    asking::ask_once,
    budget::BudgetPanel,
    clicks::{Clicks, ClicksPanel, ShortestWay},
    moments::{self, CurrentMove, KeyMoments},
    overlay::{Extras, overlay},
    player::Player,
    transport::{Board, Transport},
};

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Moves,
    Time,
    Clicks,
}

/// `children` are the buttons of the moves panel.
#[component]
pub fn Workbench(player: Player, total_clicks: u32, children: ChildrenFn) -> impl IntoView {
    let lang = lang();
    let panel = RwSignal::new(Panel::Moves);
    let is_open = move |wanted| move || panel.get() == wanted;
    let layout = move || player.recording.read_value().replay.layout().clone();
    let timed = ask_once(is_open(Panel::Time), move || TimeGame { replay: player.replay(), started_at: None });
    let fewest = ask_once(is_open(Panel::Clicks), move || FindFewestClicks(layout()));
    let lost = ask_once(move || fewest.read().is_some(), move || FindLostClicks(player.replay()));
    let clicks = Clicks { fewest, lost, shows_shortest: RwSignal::new(false) };

    // Stepping and the marks go by what the open panel lists.
    Effect::new(move || {
        player.stops.set(match panel.get() {
            Panel::Clicks => clicks.lost_moments().iter().map(|at| at.event).collect(),
            _ => player.review.read().iter().flat_map(|review| &review.moves).map(|judged| judged.at.event).collect(),
        });
    });
    let marked = Memo::new(move |_| match panel.get() {
        Panel::Clicks => clicks.marks(player),
        _ => moments::marks(player),
    });
    let extras = Extras::default();
    let overlay = overlay(player, marked, extras);

    let stage = move || match clicks.shows_shortest.get().then(|| fewest.get()) {
        Some(Some(Ok(fewest))) => {
            player.pause();
            view! { <ShortestWay layout=layout() fewest /> }.into_any()
        }
        _ => game(player, overlay, extras),
    };
    let switch = move |(choice, name): (Panel, &'static str)| {
        let choose = move |_| {
            panel.set(choice);
            clicks.shows_shortest.maybe_update(std::mem::take);
        };
        let is_pressed = move || (panel.get() == choice).to_string();
        view! { <button type="button" class="button" aria-pressed=is_pressed on:click=choose>{name}</button> }
    };
    let panels = [
        (Panel::Moves, text::moves(lang)),
        (Panel::Time, budget::time(lang)),
        (Panel::Clicks, clicks_text::clicks(lang)),
    ];
    let content = move || match panel.get() {
        Panel::Moves => view! { <CurrentMove player /> {children()} <KeyMoments player /> }.into_any(),
        Panel::Time => view! { <BudgetPanel timed /> }.into_any(),
        Panel::Clicks => view! { <ClicksPanel player clicks total=total_clicks /> }.into_any(),
    };
    view! {
        <div class="stage">{stage}</div>
        <div class="stack side">
            <div class="panels">{panels.map(switch)}</div>
            {content}
        </div>
    }
}

fn game(player: Player, overlay: RwSignal<Overlay>, extras: Extras) -> AnyView {
    let lang = lang();
    let reading = Memo::new(move |_| text::seconds(lang, player.elapsed_ms.get() as u32));
    let toggle = |(is_on, name): (RwSignal<bool>, &'static str)| {
        let flip = move |_| is_on.update(|is_on| *is_on = !*is_on);
        view! { <button type="button" class="button" aria-pressed=move || is_on.get().to_string() on:click=flip>{name}</button> }
    };
    view! {
        <Board player overlay />
        <Transport player reading>{[(extras.trail, text::trail(lang)), (extras.odds, text::odds(lang))].map(toggle)}</Transport>
    }
    .into_any()
}
