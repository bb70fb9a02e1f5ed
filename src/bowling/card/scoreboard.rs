//! The score sheet.

use leptos::prelude::*;
use oraksil_bowling::{Ball, Card, FRAMES, Game, Line, Side, Spot, Turn};
use oraksil_text::{Say, bowling::page as text};
use oraksil_web::lang;

use super::{in_place_of_frames, notes};

/// What makes a sheet one that is being kept, and not only shown.
#[derive(Clone, Copy)]
pub struct Picks {
    /// The ball that the next throw is for.
    pub cursor: Signal<Option<Turn>>,
    /// Takes a line and a frame.
    pub frame: Callback<(usize, usize)>,
    pub line: Callback<usize>,
}

#[component]
pub fn Scoreboard(card: Signal<Card>, #[prop(optional)] picks: Option<Picks>) -> impl IntoView {
    let lines = (0..card.read_untracked().lines().len())
        .map(|index| line_view(index, Memo::new(move |_| card.read().lines()[index].clone()), picks));
    let teams = move || {
        let card = card.read();
        let sides = Some(card.sides()).filter(|sides| sides.len() < card.lines().len())?;
        let team = |side: &Side| view! { <li>{side.name()}" "<strong>{side.total()}</strong></li> };
        Some(view! { <ul class="teams">{sides.iter().map(team).collect_view()}</ul> })
    };
    view! {
        <div class="scoreboard">
            <div class="frames numbers" aria-hidden="true">
                {(1..=FRAMES).map(|number| view! { <span>{number}</span> }).collect_view()}
            </div>
            {lines.collect_view()}
            {teams}
        </div>
    }
    .into_any()
}

fn line_view(index: usize, line: Memo<Line>, picks: Option<Picks>) -> impl IntoView {
    let name = line.read_untracked().name();
    let cursor = Memo::new(move |_| picks?.cursor.get().filter(|turn| turn.line == index).map(|turn| turn.spot));
    let no_frames = Memo::new(move |_| in_place_of_frames(&line.read().score));
    let highest = move || {
        let line = line.read();
        let game = line.score.game().filter(|game| !game.is_complete())?;
        Some(text::highest(lang(), game.highest() + line.handicap.get()))
    };
    let frames = move || match no_frames.get() {
        Some(words) => view! { <p class="no-frames">{words}</p> }.into_any(),
        None => {
            let pick = picks.map(|picks| Callback::new(move |frame| picks.frame.run((index, frame))));
            let frames = (0..FRAMES).map(|frame| untrack(|| frame_view(line, frame, cursor, pick)));
            view! { <div class="frames">{frames.collect_view()}</div> }.into_any()
        }
    };
    let title = match picks {
        Some(picks) => view! {
            <button type="button" class="name" title=text::whole_game(lang(), name) on:click=move |_| picks.line.run(index)>
                {name.to_string()}
            </button>
        }
        .into_any(),
        None => view! { <span class="name">{name.to_string()}</span> }.into_any(),
    };
    view! {
        <div class="line" class:bowling-now=move || cursor.read().is_some() role="group" aria-label=name.to_string()>
            <div class="line-head">
                {title}
                <span class="notes">{move || notes(&line.read())}</span>
                <span class="highest" data-testid="highest">{highest}</span>
                <strong class="line-total" data-testid="total">{move || line.read().total()}</strong>
            </div>
            {frames}
        </div>
    }
}

#[derive(Clone, Default, PartialEq)]
struct Frame {
    balls: Vec<Ball>,
    marks: String,
    total: Option<u16>,
    /// Whether it is bowled or is the next to be.
    reached: bool,
}

impl Frame {
    fn of(game: &Game, frame: usize) -> Self {
        let reached = frame < game.frames_begun() || game.next().is_some_and(|next| next.frame == frame);
        Self { balls: game.frame(frame).to_vec(), marks: game.frame_marks(frame), total: game.totals()[frame], reached }
    }
}

fn frame_view(line: Memo<Line>, index: usize, cursor: Memo<Option<Spot>>, pick: Option<Callback<usize>>) -> AnyView {
    let name = line.read().name();
    let frame = Memo::new(move |_| line.read().score.game().map(|game| Frame::of(game, index)).unwrap_or_default());
    let cursor = Memo::new(move |_| cursor.get().filter(|spot| spot.frame == index).map(|spot| spot.ball));
    let total = move || frame.read().total.map(|total| total.to_string()).unwrap_or_default();
    let description = move || {
        let frame = frame.read();
        let balls = frame.balls.iter().map(|ball| ball.say(lang()));
        let words: Vec<_> = balls.chain(frame.total.map(|total| text::running_total(lang(), total))).collect();
        format!("{}: {}", text::frame_of(lang(), name, index + 1), words.join(", "))
    };
    let marks = move || {
        let mark = |slot: usize| {
            let ball = frame.read().balls.get(slot).copied();
            view! {
                <span class="mark" class:split=ball.is_some_and(Ball::is_split) class:cursor=cursor.get() == Some(slot)>
                    {ball.map(|ball| ball.mark().to_string())}
                </span>
            }
        };
        (0..if index + 1 == FRAMES { 3 } else { 2 }).map(mark).collect_view()
    };
    view! {
        <button
            type="button"
            class="frame"
            data-player=name.to_string()
            data-frame=index + 1
            data-marks=move || frame.read().marks.clone()
            data-score=total
            aria-label=description
            aria-current=move || cursor.get().map(|_| "true")
            disabled=move || pick.is_none() || !frame.read().reached
            on:click=move |_| pick.into_iter().for_each(|pick| pick.run(index))
        >
            <span class="marks">{marks}</span>
            <span class="running">{total}</span>
        </button>
    }
    .into_any()
}
