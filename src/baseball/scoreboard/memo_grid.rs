//! The memo pad as a grid: a row for each digit, and a column for each place.

use leptos::prelude::*;
use oraksil_baseball::{Digit, Fact, MemoPad, Rules};
use oraksil_text::baseball::page as text;

use super::pencil::Pencil;
use super::tiles::mark_class;
use crate::lang;

/// With a pencil, a press on a digit marks it out or in, and a press on a cell crosses it out of that place. The
/// pencil's own keys do the same for the keyboard, and at full size for the finger.
#[component]
pub fn MemoGrid(
    rules: Rules,
    #[prop(into)] pad: Signal<MemoPad>,
    #[prop(optional)] pencil: Option<Pencil>,
    /// The facts that a hint is about.
    #[prop(optional, into)]
    cited: Signal<Vec<Fact>>,
) -> impl IntoView {
    let lang = lang();
    // One effect draws every cell: with several each, a guess spends longer waking them than a mark does redrawing.
    let shown = Memo::new(move |_| (pad.get(), cited.get()));
    let rows = move || {
        let (pad, cited) = shown.get();
        rules.digits().map(|digit| row(rules, digit, pad, &cited, pencil)).collect_view()
    };
    // Five columns leave a phone no room for words.
    let is_long = rules.length() == Rules::MAX_LENGTH;
    let head = |place: usize| {
        view! { <th scope="col">{if is_long { (place + 1).to_string() } else { text::place(lang, place).into() }}</th> }
    };
    view! {
        <div class="memo-grid" class:long=is_long class:editable=pencil.is_some() style=("--length", rules.length().to_string())>
            <table aria-label=text::memo(lang) data-testid="memo">
                <thead>
                    <tr>
                        <th scope="col"><span class="visually-hidden">{text::digit(lang)}</span></th>
                        {(0..rules.length()).map(head).collect_view()}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn row(rules: Rules, digit: Digit, pad: MemoPad, cited: &[Fact], pencil: Option<Pencil>) -> impl IntoView + use<> {
    let lang = lang();
    let is_cited = |place| cited.iter().any(|fact| (fact.digit, fact.place) == (digit, place));
    let mark = move |place| pencil.into_iter().for_each(|pencil| pencil.mark_at(digit, place));
    let cell = |place: usize| {
        let states = [
            (Fact::is_at(digit, place), "here", text::here(lang)),
            (Fact::is_not_at(digit, place), "not-here", text::not_here(lang)),
        ];
        let state = states.into_iter().find(|&(fact, ..)| pad.shows(rules, fact));
        view! {
            <td data-state=state.map(|(_, name, _)| name) class:cited=is_cited(Some(place)) on:click=move |_| mark(Some(place))>
                {state.map(|(.., words)| view! { <span class="visually-hidden">{words}</span> })}
            </td>
        }
    };
    view! {
        <tr data-digit=digit>
            <th scope="row" class:cited=is_cited(None) on:click=move |_| mark(None)>
                <b class=mark_class(pad.mark(digit))>{digit}</b>
                {text::mark(lang, pad.mark(digit)).map(|words| view! { <span class="visually-hidden">" " {words}</span> })}
            </th>
            {(0..rules.length()).map(cell).collect_view()}
        </tr>
    }
}
