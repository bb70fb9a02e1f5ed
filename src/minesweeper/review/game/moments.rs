//! The verdict on the move in view, and the list of moves worth a look.

use leptos::prelude::*;
use oraksil_minesweeper::advice::{Hesitation, JudgedMove, Moment, Review, Verdict};
use oraksil_text::{
    Say,
    minesweeper::{budget, coach, review as text},
};
use oraksil_web::{
    lang,
    minesweeper::board::{Mark, Overlay},
    widgets::ShowMore,
};

use super::player::Player;
use crate::review::refutation::show_layout;

const MOMENTS_AT_FIRST: usize = 30;

/// The marks of the move or the hesitation that is paused on. Otherwise the next move is only kept in view.
pub fn marks(player: Player) -> Overlay {
    let next = player.move_index().and_then(|index| player.judged(index));
    let is_on_it = |judged: &&JudgedMove| player.paused_before() == Some(judged.at.event);
    let in_view = || Overlay { focus: next.as_ref().map(|judged| judged.at.cell), ..Overlay::default() };
    let mut overlay = next.as_ref().filter(is_on_it).map_or_else(in_view, marks_of);
    if let Some(Hesitation { at, nearest, .. }) = player.hesitation() {
        overlay.marks.insert(0, (at.cell, Mark::Guess));
        overlay.marks.extend(nearest.map(|(cell, _)| (cell, Mark::Safe)));
        overlay.focus = Some(at.cell);
    }
    overlay
}

/// The cell played, the better one, and the argument.
fn marks_of(JudgedMove { at, verdict, .. }: &JudgedMove) -> Overlay {
    let mut overlay = verdict.proof().map(Overlay::of_proof).unwrap_or_default();
    overlay.marks.insert(0, (at.cell, Mark::Guess));
    overlay.marks.extend(verdict.better_cell().map(|better| (better, Mark::Start)));
    Overlay { focus: Some(at.cell), ..overlay }
}

fn badge(verdict: &Verdict) -> AnyView {
    let class = match verdict {
        Verdict::Safe => "badge good",
        Verdict::ForcedGuess { .. } => "badge warn",
        Verdict::NeedlessGuess { .. } | Verdict::Mistake(_) => "badge bad",
        Verdict::First | Verdict::Unknown => "badge",
    };
    view! { <span class=class>{coach::verdict_name(lang(), verdict)}</span> }.into_any()
}

#[component]
pub fn CurrentMove(player: Player) -> impl IntoView {
    let lang = lang();
    let total = Memo::new(move |_| player.review.with(|review| review.as_ref().map(|review| review.moves.len())));
    let index = Memo::new(move |_| player.move_index());
    let hesitation = Memo::new(move |_| player.hesitation());
    let content = move || {
        // A flag has no verdict, and the next move's would seem to speak of it.
        let is_on_a_flag = |wait: Hesitation| !player.stops.read().contains(&wait.at.event);
        let total = total.get().filter(|_| !hesitation.get().is_some_and(is_on_a_flag))?;
        let Some((index, judged)) = index.get().and_then(|index| Some((index, player.judged(index)?))) else {
            return Some(view! { <p class="muted">{text::game_over(lang)}</p> }.into_any());
        };
        let verdict = &judged.verdict;
        let has_better = verdict.better_cell().is_some_and(|better| better != judged.at.cell);
        let has_clues = verdict.proof().is_some_and(|proof| !proof.clues.is_empty());
        let content = view! {
            <div class="row">
                {badge(verdict)}
                {judged.fatal.then(|| view! { <strong class="small">{text::hit_a_mine(lang)}</strong> })}
                <span class="muted small number">{text::move_number(lang, index + 1, total)}</span>
            </div>
            <p>{verdict.say(lang)}</p>
            <ul class="legend" aria-hidden="true">
                <li class="played">{text::played_cell(lang)}</li>
                <li class="better" hidden=!has_better>{text::better_cell(lang)}</li>
                <li class="clue" hidden=!has_clues>{text::clue_cells(lang)}</li>
            </ul>
            {(!player.is_playing()).then(|| show_layout(player.game.into(), &judged))}
        };
        Some(content.into_any())
    };
    // During playback the verdicts come too fast to be read out.
    let liveness = move || if player.is_playing() { "off" } else { "polite" };
    view! { <div class="card verdict" data-testid="verdict" aria-live=liveness>{content}{move || hesitation.get().map(hesitated)}</div> }
}

fn hesitated(hesitation: Hesitation) -> AnyView {
    let lang = lang();
    let nearest = match hesitation.nearest {
        Some((cell, _)) if cell == hesitation.at.cell => budget::played_the_nearest(lang).into(),
        Some((_, theme)) => budget::nearest_is_marked(lang, &theme.say(lang)),
        None => budget::nothing_was_safe(lang).to_owned(),
    };
    view! { <p class="small" data-testid="hesitation"><b>{budget::hesitation(lang, &hesitation)}</b><br />{nearest}</p> }.into_any()
}

#[component]
pub fn KeyMoments(player: Player) -> impl IntoView {
    move || player.review.with(|review| review.as_ref().map(|review| key_moments(player, review)))
}

fn key_moments(player: Player, review: &Review) -> AnyView {
    let lang = lang();
    let notable = review.moves.iter().filter(|judged| judged.is_notable()).map(|JudgedMove { at, verdict, .. }| {
        let risk = match verdict {
            Verdict::ForcedGuess { risk, .. } | Verdict::NeedlessGuess { risk, .. } => coach::percent(*risk),
            _ => String::new(),
        };
        (*at, Some(verdict.clone()), risk)
    });
    let mut moments: Vec<_> = notable.collect();
    let is_flawless = moments.is_empty();
    moments.extend(review.hesitations.iter().map(|wait| (wait.at, None, budget::hesitation(lang, wait))));
    tiny_sort::stable::sort_by_key(&mut moments, |(at, ..)| at.event);
    view! {
        <section class="card moments">
            <h2>{text::key_moments(lang)}</h2>
            <ul class="legend">
                <li class="notable">{text::guesses_and_mistakes(lang)}</li>
                <li class="wait">{text::hesitations(lang)}</li>
                <li class="wasted" hidden=review.wasted.is_empty()>{text::wasted_clicks(lang, review.wasted.len())}</li>
            </ul>
            <p class="muted" hidden=!is_flawless>{text::no_key_moments(lang)}</p>
            <div class="rows"><MomentList player moments /></div>
        </section>
    }
    .into_any()
}

/// Buttons that each turn the replay to a moment, and show its verdict if it has one, and some words.
#[component]
pub fn MomentList(player: Player, moments: Vec<(Moment, Option<Verdict>, String)>) -> impl IntoView {
    let (shown, total) = (RwSignal::new(MOMENTS_AT_FIRST), moments.len());
    let next_event = Memo::new(move |_| player.paused_before());
    let row = move |(at, verdict, words): &(Moment, Option<Verdict>, String)| {
        let event = at.event;
        let is_current = move || (next_event.get() == Some(event)).then_some("true");
        view! {
            <li>
                <button type="button" class="button quiet" aria-current=is_current on:click=move |_| player.stop_before(event)>
                    <span class="muted when">{text::seconds(lang(), player.clock_at(at.time_ms))}</span>
                    {verdict.as_ref().map(badge)}
                    <span>{words.clone()}</span>
                </button>
            </li>
        }
    };
    view! {
        <div class="stack">
            <ol>{move || moments.iter().take(shown.get()).map(row).collect_view()}</ol>
            <ShowMore shown total />
        </div>
    }
}
