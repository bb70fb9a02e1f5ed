//! The fewest clicks of the board in view, played move by move, and the clicks that the game lost.

use leptos::prelude::*;
use oraksil_jobs::review::FindFewestClicks;
use oraksil_minesweeper::advice::{FewestClicks, LostClick, Moment};
use oraksil_minesweeper::files::{Mode, Recording};
use oraksil_minesweeper::{Cell, ClickKind, Layout};
use oraksil_text::{common, minesweeper::clicks as text};
use oraksil_web::{
    lang,
    minesweeper::board::{Mark, Overlay},
};

use super::{
    asking::{Answer, ask_once},
    moments::MomentList,
    player::Player,
    transport::{Board, Transport},
};

/// The pace of the shortest way at normal speed.
const MILLIS_PER_CLICK: u32 = 600;

/// What the coach has said of a game's clicks.
#[derive(Clone, Copy)]
pub struct Clicks {
    pub fewest: Answer<FewestClicks>,
    pub lost: Answer<Option<Vec<LostClick>>>,
    /// Whether the board shows the shortest way in place of the game.
    pub shows_shortest: RwSignal<bool>,
}

impl Clicks {
    /// The lost clicks that were on the board, once they are known.
    pub fn lost_moments(self) -> Vec<Moment> {
        self.lost.read().iter().flatten().flatten().flatten().filter_map(|click| click.at).collect()
    }

    /// Marks the lost click that is paused on, if any.
    pub fn marks(self, player: Player) -> Overlay {
        let next =
            player.paused_before().and_then(|event| self.lost_moments().into_iter().find(|at| at.event == event));
        next.map(|at| Overlay::of_cell(at.cell, Mark::Guess)).unwrap_or_default()
    }
}

#[component]
pub fn ClicksPanel(player: Player, clicks: Clicks, total: u32) -> impl IntoView {
    let (lang, shows_shortest) = (lang(), clicks.shows_shortest);
    let lost = move || match &*clicks.lost.read() {
        Some(Ok(Some(lost))) => lost_clicks(player, lost, total, shows_shortest),
        Some(Ok(None)) => text::too_large_to_weigh(lang).into_any(),
        Some(Err(why)) => why.clone().into_any(),
        None => text::weighing(lang).into_any(),
    };
    view! {
        {verdict(clicks.fewest, shows_shortest, text::back_to_game(lang))}
        <section class="card moments" data-testid="lost-clicks">
            <h2>{text::lost_title(lang)}</h2>
            {lost}
        </section>
    }
}

/// The fewest clicks of a board that comes without a game.
#[component]
pub fn FewestOfBoard(layout: Layout) -> impl IntoView {
    let (layout, shows_shortest) = (StoredValue::new(layout), RwSignal::new(false));
    let fewest = ask_once(|| true, move || FindFewestClicks(layout.get_value()));
    let way = move || {
        let fewest = fewest.get().filter(|_| shows_shortest.get())?.ok()?;
        Some(view! { <div class="stage"><ShortestWay layout=layout.get_value() fewest /></div> })
    };
    view! { {verdict(fewest, shows_shortest, common::close(lang()))} {way} }
}

/// The count, and the button that shows its moves. While they are shown, the button is named `leave`.
fn verdict(fewest: Answer<FewestClicks>, shows_shortest: RwSignal<bool>, leave: &'static str) -> AnyView {
    let lang = lang();
    let words = move || match &*fewest.read() {
        Some(Ok(fewest)) => format!("{} {}", text::verdict(lang, fewest), text::knowing_the_mines(lang)),
        Some(Err(why)) => why.clone(),
        None => text::searching(lang).into(),
    };
    view! {
        <p class="callout small" role="status" data-testid="fewest">{words}</p>
        <button
            type="button"
            class="button"
            disabled=move || !matches!(*fewest.read(), Some(Ok(_)))
            on:click=move |_| shows_shortest.update(|shows| *shows = !*shows)
        >
            {move || if shows_shortest.get() { leave } else { text::watch(lang) }}
        </button>
    }
    .into_any()
}

fn lost_clicks(player: Player, lost: &[LostClick], total: u32, shows_shortest: RwSignal<bool>) -> AnyView {
    let lang = lang();
    let causes = text::causes(lang, lost).into_iter().map(|(cause, count)| view! { <li>{cause} <b>{count}</b></li> });
    let moments: Vec<_> =
        lost.iter().filter_map(|click| Some((click.at?, None, text::cause(lang, click).to_owned()))).collect();
    view! {
        <div class="stack rows">
            <p class="small">{text::lost(lang, lost.iter().map(|click| click.loss).sum(), total)}</p>
            <ul class="causes small">{causes.collect_view()}</ul>
            <MomentList player moments on:click=move |_| shows_shortest.maybe_update(std::mem::take) />
        </div>
    }
    .into_any()
}

/// The board and the controls that play the shortest way. The click that comes next is marked.
#[component]
pub fn ShortestWay(layout: Layout, fewest: FewestClicks) -> impl IntoView {
    let lang = lang();
    let replay = fewest.replay(layout, MILLIS_PER_CLICK);
    let player = Player::new(Recording { replay, mode: Mode::KNOWN_BOARD, player: String::new(), started_at: None });
    let total = fewest.moves.len();
    player.stops.set((0..total).collect());
    untrack(|| player.stop_before(0));
    let next = Memo::new(move |_| fewest.moves.get(player.played()).map(|&click| (player.played(), click)));
    let overlay = Signal::derive(move || next.get().map(|(_, click)| marked(click)).unwrap_or_default());
    let reading = Signal::derive(move || match next.get() {
        Some((index, (kind, _))) => format!("{}/{total} {}", index + 1, text::kind_name(lang, kind)),
        None => text::cleared(lang).into(),
    });
    view! {
        <Board player overlay />
        <Transport player reading />
    }
}

fn marked((kind, cell): (ClickKind, Cell)) -> Overlay {
    let mark = match kind {
        ClickKind::Open => Mark::Safe,
        ClickKind::Flag => Mark::Mine,
        ClickKind::Chord => Mark::Clue,
    };
    Overlay::of_cell(cell, mark)
}
