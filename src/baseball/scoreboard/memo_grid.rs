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
    let pad = Memo::new(move |_| pad.get());
    let is_cited = move |digit, place| cited.read().iter().any(|fact| (fact.digit, fact.place) == (digit, place));
    let mark = move |digit, place| pencil.into_iter().for_each(|pencil| pencil.mark_at(digit, place));
    let cell = move |digit: Digit, place: usize| {
        let state = move || {
            let shows = |fact| pad.read().shows(rules, fact);
            [
                (Fact::is_at(digit, place), "here", text::here(lang)),
                (Fact::is_not_at(digit, place), "not-here", text::not_here(lang)),
            ]
            .into_iter()
            .find_map(|(fact, name, words)| shows(fact).then_some((name, words)))
        };
        view! {
            <td
                data-state=move || state().map(|(name, _)| name)
                class:cited=move || is_cited(digit, Some(place))
                on:click=move |_| mark(digit, Some(place))
            >
                <span class="visually-hidden">{move || state().map(|(_, words)| words)}</span>
            </td>
        }
    };
    let row = |digit: Digit| {
        view! {
            <tr data-digit=digit>
                <th scope="row" class:cited=move || is_cited(digit, None) on:click=move |_| mark(digit, None)>
                    <b class=move || mark_class(pad.read().mark(digit))>{digit}</b>
                    <span class="visually-hidden">" " {move || text::mark(lang, pad.read().mark(digit))}</span>
                </th>
                {(0..rules.length()).map(|place| cell(digit, place)).collect_view()}
            </tr>
        }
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
                <tbody>{rules.digits().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
