//! The scoreboard: a row for each inning, with its guess and what that earned.

use leptos::{html, prelude::*};
use oraksil_baseball::{MemoPad, Rules, Turn};
use oraksil_text::baseball::page as text;

use super::tiles::{inning, marked_digits, score};
use crate::{lang, widgets::keyed};

/// It announces each new turn and keeps it in view. Its children show until the first guess.
#[component]
pub fn Scoreboard(
    #[prop(into)] label: String,
    rules: Rules,
    #[prop(into)] turns: Signal<Vec<Turn>>,
    #[prop(optional, into)] memo: Signal<MemoPad>,
    /// What is typed so far for the next inning, while there is one. With it, the innings to come are drawn too.
    #[prop(optional, into)]
    next: Signal<Option<String>>,
    /// The innings that a reason rests on.
    #[prop(optional, into)]
    cited: Signal<Vec<usize>>,
    /// Draws more at the end of the row with this index.
    #[prop(optional)]
    beside: Option<Callback<usize, AnyView>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let lang = lang();
    let scroller = NodeRef::<html::Div>::new();
    let count = Memo::new(move |_| turns.read().len());
    let is_playing = Memo::new(move |_| next.read().is_some());
    Effect::new(move || {
        if let Some(scroller) = scroller.get().filter(|_| count.get() > 0) {
            request_animation_frame(move || scroller.set_scroll_top(scroller.scroll_height()));
        }
    });
    let played = move |(index, turn): (usize, Turn)| {
        view! {
            <li
                class="turn"
                class:hit=turn.score == rules.win()
                class:cited=move || cited.read().contains(&index)
                data-testid="turn"
                data-strikes=turn.score.strikes()
                data-balls=turn.score.balls()
            >
                {inning(index)}
                {marked_digits(turn.guess, memo)}
                {score(turn.score)}
                {beside.map(|beside| beside.run(index))}
            </li>
        }
    };
    let to_come = move || {
        let (first, limit) = (count.get(), rules.innings().unwrap_or(usize::MAX));
        first..if is_playing.get() { limit.min(Rules::INNINGS.max(first + 1)) } else { first }
    };
    let empty = move |index| empty_row(rules, index, Memo::new(move |_| (count.get() == index).then(|| next.get())?));
    view! {
        <div class="scoreboard" style=("--length", rules.length().to_string())>
            <p class="heads" aria-hidden="true">
                <span>{text::inning_head(lang)}</span>
                <span>{text::result_head(lang)}</span>
            </p>
            <div class="rows" role="log" aria-label=label tabindex="0" node_ref=scroller>
                <ol>
                    {keyed(move || turns.get().into_iter().enumerate(), played)}
                </ol>
                <div class="to-come" aria-hidden="true" hidden=move || !is_playing.get()>
                    {keyed(to_come, empty)}
                </div>
                {children.map(|children| view! { <div class="intro" hidden=move || count.get() != 0>{children()}</div> })}
            </div>
        </div>
    }
    .into_any()
}

fn empty_row(rules: Rules, index: usize, typed: Memo<Option<String>>) -> impl IntoView {
    let digit = move |place| typed.read().as_ref()?.chars().filter(|c| c.is_numeric()).nth(place).map(String::from);
    let tiles = move || (0..rules.length()).map(|place| view! { <b data-digit=digit(place)></b> }).collect_view();
    view! { <p class="turn"><span class="inning">{index + 1}</span><span class="slots">{tiles}</span></p> }
}
