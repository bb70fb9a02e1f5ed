//! The scoreboard: guesses, and what they earned.

use leptos::{html, prelude::*};
use oraksil_baseball::{Code, MemoPad, Score, Turn};
use oraksil_text::Say;
use oraksil_text::baseball::{page as text, short_score};
use oraksil_web::lang;

use crate::memo::mark_class;

/// A list that announces each new turn and keeps it in view. Its children show while it is empty.
#[component]
pub fn Board(
    #[prop(into)] label: String,
    #[prop(into)] turns: Signal<Vec<Turn>>,
    #[prop(optional, into)] memo: Signal<MemoPad>,
    /// Draws more at the end of the row with this index.
    #[prop(optional)]
    beside: Option<Callback<usize, AnyView>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let scroller = NodeRef::<html::Div>::new();
    let count = Memo::new(move |_| turns.read().len());
    Effect::new(move || {
        count.track();
        if let Some(scroller) = scroller.get() {
            request_animation_frame(move || scroller.set_scroll_top(scroller.scroll_height()));
        }
    });
    let row = move |(index, turn): (usize, Turn)| {
        view! {
            <li data-testid="turn" data-strikes=turn.score.strikes() data-balls=turn.score.balls()>
                {inning(index)}
                {marked_digits(turn.guess, memo)}
                {score(turn.score)}
                {beside.map(|beside| beside.run(index))}
            </li>
        }
    };
    view! {
        <div class="board" role="log" aria-label=label tabindex="0" node_ref=scroller>
            {children.map(|children| view! { <div class="intro" hidden=move || count.get() != 0>{children()}</div> })}
            <ol>
                <For each=move || turns.get().into_iter().enumerate() key=|&row| row children=row />
            </ol>
        </div>
    }
}

pub fn inning(index: usize) -> impl IntoView {
    view! {
        <span class="inning" aria-hidden="true">{index + 1}</span>
        <span class="visually-hidden">{text::inning(lang(), index + 1)} ": "</span>
    }
}

pub fn digits(code: Code) -> impl IntoView {
    marked_digits(code, Signal::default())
}

fn marked_digits(code: Code, memo: Signal<MemoPad>) -> impl IntoView {
    let tile = |(place, digit)| {
        let class = move || {
            let memo = memo.get();
            format!("{} {}", mark_class(memo.mark(digit)), if memo.is_crossed(digit, place) { "crossed" } else { "" })
        };
        view! { <b class=class>{digit}</b> }
    };
    view! { <span class="digits">{code.digits().enumerate().map(tile).collect_view()}</span> }
}

/// Lamps, and the same in words. Narrow boards show the short form.
pub fn score(score: Score) -> impl IntoView {
    let kinds = [("strike", score.strikes()), ("ball", score.balls()), ("out", usize::from(score == Score::OUT))];
    let lamps = kinds.into_iter().flat_map(|(kind, count)| (0..count).map(move |_| lamp(kind)));
    view! {
        <span class="score">
            <span class="lamps">{lamps.collect_view()}</span>
            <span class="words">" " {score.say(lang())}</span>
            <span class="short" aria-hidden="true" data-text=short_score(lang(), score)></span>
        </span>
    }
}

fn lamp(kind: &str) -> impl IntoView + use<> {
    view! { <i class=format!("lamp {kind}")></i> }
}

/// What the lamps mean.
pub fn legend() -> impl IntoView {
    let lang = lang();
    let meanings =
        [("strike", text::strike_means(lang)), ("ball", text::ball_means(lang)), ("out", text::out_means(lang))];
    view! {
        <ul class="legend">{meanings.map(|(kind, meaning)| view! { <li>{lamp(kind)} {meaning}</li> })}</ul>
    }
}

/// Takes the place of the keypad when a game ends, and the focus with it, so that the result is read out.
#[component]
pub fn Finish(won: bool, #[prop(into)] headline: String, children: Children) -> impl IntoView {
    let panel = NodeRef::<html::Div>::new();
    panel.on_load(|panel| drop(panel.focus()));
    view! {
        <div class="finish" class:won=won data-testid=won.then_some("won") role="status" tabindex="-1" node_ref=panel>
            <h2>{headline}</h2>
            {children()}
        </div>
    }
}
