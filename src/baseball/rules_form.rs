//! Choosing the rules of the next game.

use leptos::prelude::*;
use oraksil_baseball::{Rules, Zero};
use oraksil_records::baseball as stored;
use oraksil_text::baseball::page as text;
use oraksil_text::{Say, common};
use oraksil_web::widgets::{Choice, Dialog, Icon, Select, Toggle, icon};
use oraksil_web::{lang, records};

/// Shows the rules in play, and opens a dialog that starts a game under others.
#[component]
pub fn NewGame(
    rules: Rules,
    /// The way to play, if no tab names it.
    #[prop(optional)]
    name: Option<&'static str>,
    /// What starting would cost, if anything.
    #[prop(optional)]
    warning: Signal<Option<&'static str>>,
    start: Callback<Rules>,
    /// For games that cannot be lost.
    #[prop(optional)]
    unlimited: bool,
) -> impl IntoView {
    let lang = lang();
    let open = RwSignal::new(false);
    let start = Callback::new(move |rules| {
        stored::set_rules(&records(), rules);
        open.set(false);
        start.run(rules);
    });
    view! {
        <button class="button quiet setup" title=common::new_game(lang) on:click=move |_| open.set(true)>
            <Icon path=icon::RULE_BOOK />
            <span class="visually-hidden">{text::rules(lang)} ": "</span>
            {match name {
                Some(name) => view! { <span class="title">{name} " " <small>{rules.say(lang)}</small></span> }.into_any(),
                None => view! { <span>{rules.say(lang)}</span> }.into_any(),
            }}
        </button>
        <Dialog open title=common::new_game(lang)>{form(warning.get(), unlimited, start)}</Dialog>
    }
}

fn form(warning: Option<&'static str>, unlimited: bool, start: Callback<Rules>) -> impl IntoView {
    let lang = lang();
    let last = stored::rules(&records());
    let (length, zero) = (RwSignal::new(last.length()), RwSignal::new(last.zero()));
    let (innings, three_outs) = (RwSignal::new(last.innings()), RwSignal::new(last.has_three_outs()));
    let begin = move |_| {
        let rules = last.with_zero(zero.get()).with_three_outs(three_outs.get()).with_length(length.get());
        start.run(rules.and_then(|rules| rules.with_innings(innings.get())).expect("only valid rules are offered"));
    };
    let lengths = (Rules::MIN_LENGTH..=Rules::MAX_LENGTH).map(|count| (count, count.to_string())).collect();
    let zeros = Zero::ALL.map(|zero| (zero, text::zero_rule(lang, zero))).to_vec();
    let limits = (1..=Rules::MAX_INNINGS).map(|limit| (Some(limit), limit.to_string()));
    let limits = [(None, text::no_limit(lang).to_owned())].into_iter().chain(limits).collect();
    let ways_to_lose = view! {
        <Select label=text::innings(lang) options=limits value=innings />
        <Toggle label=text::lose_at_third_out(lang) value=three_outs />
    };
    view! {
        <Choice label=text::length(lang) options=lengths value=length />
        <Choice label=text::zero(lang) options=zeros value=zero />
        {(!unlimited).then_some(ways_to_lose)}
        {warning.map(|warning| view! { <p class="callout warn small">{warning}</p> })}
        <button class="button primary" on:click=begin>{text::start(lang)}</button>
    }
}
