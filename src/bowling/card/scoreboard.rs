//! The score sheet.

use leptos::prelude::*;
use oraksil_bowling::{Ball, Card, FRAMES, Game, Line, Roster, Side, Spot, Turn};
use oraksil_text::{Say, bowling::page as text};
use oraksil_web::lang;

use super::notes::{in_place_of_frames, notes};
use crate::leave;

/// What makes a sheet one that is being kept, and not only shown.
#[derive(Clone, Copy)]
pub struct Picks {
    /// The ball that the next throw is for.
    pub cursor: Signal<Option<Turn>>,
    /// The ball to cheer.
    pub strike: Signal<Option<Turn>>,
    /// Takes a line and a frame.
    pub frame: Callback<(usize, usize)>,
    pub line: Callback<usize>,
    /// Whether balls are entered by their pins, so that the frames need room for leaves.
    pub by_pins: Signal<bool>,
    /// For each line, the scores of the series' earlier games.
    pub earlier: Signal<Vec<Vec<u16>>>,
}

#[component]
pub fn Scoreboard(
    card: Signal<Card>,
    roster: StoredValue<Roster>,
    #[prop(optional)] picks: Option<Picks>,
) -> impl IntoView {
    let count = card.read_untracked().lines().len();
    let lines =
        (0..count).map(|index| line_view(index, Memo::new(move |_| card.read().lines()[index].clone()), roster, picks));
    let teams = move || {
        let team =
            |side: &Side| view! { <li>{side.title(&roster.read_value())}" "<strong>{side.total()}</strong></li> };
        let teams: Vec<_> = card.read().teams().iter().map(team).collect();
        (!teams.is_empty()).then(|| view! { <ul class="teams">{teams}</ul> })
    };
    let with_leaves = move || {
        let has_leaves =
            |game: &Game| (0..FRAMES).flat_map(|frame| game.frame(frame)).any(|ball| ball.left().is_some());
        picks.is_some_and(|picks| picks.by_pins.get())
            || card.read().lines().iter().filter_map(|line| line.score.game()).any(has_leaves)
    };
    view! {
        <div class="scoreboard" class:with-leaves=with_leaves style=("--lines", count.to_string())>
            <div class="frames numbers" aria-hidden="true">
                {(1..=FRAMES).map(|number| view! { <span>{number}</span> }).collect_view()}
            </div>
            {lines.collect_view()}
            {teams}
        </div>
    }
    .into_any()
}

fn line_view(index: usize, line: Memo<Line>, roster: StoredValue<Roster>, picks: Option<Picks>) -> impl IntoView {
    let name = line.read_untracked().title(&roster.read_value());
    let notes = move || {
        let earlier = picks.and_then(|picks| picks.earlier.read().get(index).cloned()).unwrap_or_default();
        notes(&line.read(), &roster.read_value(), &earlier)
    };
    let own = move |turn: Signal<Option<Turn>>| turn.get().filter(|turn| turn.line == index).map(|turn| turn.spot);
    let spots = Memo::new(move |_| picks.map_or([None; 2], |picks| [picks.cursor, picks.strike].map(own)));
    let is_bowling = move || matches!(spots.get(), [Some(_), _]);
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
            let frames = (0..FRAMES).map(|frame| untrack(|| frame_view(line, roster, frame, spots, pick)));
            view! { <div class="frames">{frames.collect_view()}</div> }.into_any()
        }
    };
    let title = match picks {
        Some(picks) => view! {
            <button type="button" class="name" title=text::whole_game(lang(), &name) on:click=move |_| picks.line.run(index)>
                {name.to_string()}
            </button>
        }
        .into_any(),
        None => view! { <span class="name">{name.to_string()}</span> }.into_any(),
    };
    view! {
        <div class="line" class:bowling-now=is_bowling role="group" aria-label=name.to_string()>
            <div class="line-head">
                {title}
                <span class="notes">{notes}</span>
                <span class="highest" data-testid="highest">{highest}</span>
                <strong class="line-total" data-testid="total">{move || line.read().total()}</strong>
            </div>
            {frames}
        </div>
    }
}

/// All that a frame shows. One memo and one effect draw it, since every ball wakes those of every frame.
#[derive(Clone, Default, PartialEq)]
struct Frame {
    balls: Vec<Ball>,
    marks: String,
    total: Option<u16>,
    /// Whether it is bowled or is the next to be.
    reached: bool,
    cursor: Option<usize>,
    strike: Option<usize>,
}

impl Frame {
    fn of(game: &Game, frame: usize, spots: [Option<Spot>; 2]) -> Self {
        let reached = frame < game.frames_begun() || game.next().is_some_and(|next| next.frame == frame);
        let [cursor, strike] = spots.map(|spot| spot.filter(|spot| spot.frame == frame).map(|spot| spot.ball));
        let (balls, marks) = (game.frame(frame).to_vec(), game.frame_marks(frame));
        Self { balls, marks, total: game.totals()[frame], reached, cursor, strike }
    }

    fn mark(&self, slot: usize) -> impl IntoView + use<> {
        let ball = self.balls.get(slot).copied();
        let classes = [
            ("mark", true),
            (" split", ball.is_some_and(Ball::is_split)),
            (" cursor", self.cursor == Some(slot)),
            (" struck", self.strike == Some(slot)),
        ];
        let class: String = classes.into_iter().filter_map(|(name, applies)| applies.then_some(name)).collect();
        view! { <span class=class>{ball.map(|ball| ball.mark().to_string())}</span> }
    }
}

fn frame_view(
    line: Memo<Line>,
    roster: StoredValue<Roster>,
    index: usize,
    spots: Memo<[Option<Spot>; 2]>,
    pick: Option<Callback<usize>>,
) -> AnyView {
    let (name, title) = (line.read().name(), line.read().title(&roster.read_value()));
    let frame = Memo::new(move |_| {
        line.read().score.game().map(|game| Frame::of(game, index, spots.get())).unwrap_or_default()
    });
    let draw = move || {
        let frame = frame.read();
        let total = frame.total.map(|total| total.to_string()).unwrap_or_default();
        let balls = frame.balls.iter().map(|ball| ball.say(lang()));
        let words: Vec<_> = balls.chain(frame.total.map(|total| text::running_total(lang(), total))).collect();
        let marks = (0..if index + 1 == FRAMES { 3 } else { 2 }).map(|slot| frame.mark(slot)).collect_view();
        let leaves = frame.balls.iter().filter(|ball| ball.is_first()).filter_map(|ball| ball.left());
        let leaves: Vec<_> = leaves.map(leave::drawing).collect();
        view! {
            <button
                type="button"
                class="frame"
                data-player=name.to_string()
                data-frame=index + 1
                data-marks=frame.marks.clone()
                data-score=total.clone()
                aria-label=format!("{}: {}", text::frame_of(lang(), &title, index + 1), words.join(", "))
                aria-current=frame.cursor.map(|_| "true")
                disabled=pick.is_none() || !frame.reached
                on:click=move |_| pick.into_iter().for_each(|pick| pick.run(index))
            >
                <span class="marks">{marks}</span>
                <span class="running">{total.clone()}</span>
                {(!leaves.is_empty()).then(|| view! { <span class="frame-leaves">{leaves}</span> })}
            </button>
        }
    };
    draw.into_any()
}
