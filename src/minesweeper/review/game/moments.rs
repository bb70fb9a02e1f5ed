//! The verdict on the move in view, and the list of moves worth a look.

use leptos::prelude::*;
use oraksil_minesweeper::advice::{JudgedMove, Moment, Review, Verdict};
use oraksil_text::{
    Say,
    minesweeper::{coach, review as text},
};
use oraksil_web::{
    lang,
    minesweeper::board::{Mark, Overlay},
    widgets::ShowMore,
};

use super::player::Player;
use crate::refutation::show_layout;

const MOMENTS_AT_FIRST: usize = 30;

enum Notable {
    Move(Verdict),
    Wait { ms: u32 },
}

/// The cell played, the better one, and the argument.
pub fn marks_of(JudgedMove { at, verdict, .. }: &JudgedMove) -> Overlay {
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
    let content = move || {
        let total = total.get()?;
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
    view! { <div class="card verdict" data-testid="verdict" aria-live=liveness>{content}</div> }
}

#[component]
pub fn KeyMoments(player: Player) -> impl IntoView {
    move || player.review.with(|review| review.as_ref().map(|review| key_moments(player, review)))
}

fn key_moments(player: Player, review: &Review) -> AnyView {
    let lang = lang();
    let mut moments: Vec<(Moment, Notable)> = Vec::new();
    moments
        .extend(review.moves.iter().filter(|it| it.is_notable()).map(|it| (it.at, Notable::Move(it.verdict.clone()))));
    let is_flawless = moments.is_empty();
    moments.extend(review.hesitations.iter().map(|wait| (wait.at, Notable::Wait { ms: wait.waited_ms })));
    moments.sort_by_key(|(at, _)| at.event);

    let (shown, total) = (RwSignal::new(MOMENTS_AT_FIRST), moments.len());
    let next_event = Memo::new(move |_| (!player.is_playing()).then(|| player.game.read().events().len()));
    let row = move |(at, what): &(Moment, Notable)| {
        let event = at.event;
        let description = match what {
            Notable::Move(verdict @ (Verdict::ForcedGuess { risk, .. } | Verdict::NeedlessGuess { risk, .. })) => {
                view! { {badge(verdict)} <span>{coach::percent(*risk)}</span> }.into_any()
            }
            Notable::Move(verdict) => badge(verdict),
            Notable::Wait { ms } => text::hesitation(lang, &text::seconds(lang, *ms)).into_any(),
        };
        let is_current = move || (next_event.get() == Some(event)).then_some("true");
        view! {
            <li>
                <button type="button" class="button quiet" aria-current=is_current on:click=move |_| player.stop_before(event)>
                    <span class="muted when">{text::seconds(lang, player.clock_at(at.time_ms))}</span>
                    {description}
                </button>
            </li>
        }
    };
    view! {
        <section class="card moments">
            <h2>{text::key_moments(lang)}</h2>
            <ul class="legend">
                <li class="notable">{text::guesses_and_mistakes(lang)}</li>
                <li class="wait">{text::hesitations(lang)}</li>
                <li class="wasted">{text::wasted_clicks(lang, review.wasted.len())}</li>
            </ul>
            <p class="muted" hidden=!is_flawless>{text::no_key_moments(lang)}</p>
            <div class="stack rows">
                <ol>{move || moments.iter().take(shown.get()).map(row).collect_view()}</ol>
                <ShowMore shown total />
            </div>
        </section>
    }
    .into_any()
}
