//! The row above the board, and its dialogs.

use leptos::prelude::*;
use oraksil_baseball::Rules;
use oraksil_records::baseball as stored;
use oraksil_text::baseball::{self as words, page as text};
use oraksil_text::{Say, common};
use oraksil_web::widgets::{Choice, Dialog, Icon, IconButton, Toggle, confirm, icon};
use oraksil_web::{lang, records};

use crate::board::legend;

const WHITE_FLAG: &str = "M6 21V4M6 5c4-2 7 2 12 0v9c-5 2-8-2-12 0";

#[component]
pub fn Toolbar(#[prop(into)] rules: Signal<Rules>, children: Children) -> impl IntoView {
    let lang = lang();
    let open = RwSignal::new(false);
    view! {
        <div class="toolbar">
            {children()}
            <IconButton path=icon::HELP label=common::how_to_play(lang) on:click=move |_| open.set(true) />
            <Dialog open title=common::how_to_play(lang)>
                <p>{goal(rules.get())}</p>
                {legend()}
                <p>{text::example(lang)}</p>
                <p>{text::memo_help(lang)}</p>
                <p>{text::coach_help(lang)}</p>
                <p class="muted small">{text::keys_help(lang)}</p>
            </Dialog>
        </div>
    }
}

pub fn goal(rules: Rules) -> String {
    text::goal(lang(), rules.length(), &words::digit_range(lang(), *rules.digits().start()))
}

/// A game under way, as it is listed among others.
pub fn summary(rules: Rules, guesses: usize) -> String {
    text::game_so_far(lang(), &rules.say(lang()), guesses)
}

/// Shows the rules in play, and opens a dialog that starts a game under others.
#[component]
pub fn NewGame(
    #[prop(into)] rules: Signal<Rules>,
    /// What starting would cost, if anything.
    #[prop(optional)]
    warning: Signal<Option<&'static str>>,
    start: Callback<Rules>,
    /// For games that have no innings to limit.
    #[prop(optional)]
    unlimited: bool,
) -> impl IntoView {
    let lang = lang();
    let open = RwSignal::new(false);
    let form = move || {
        let chosen = stored::rules(&records());
        let length = RwSignal::new(chosen.length());
        let (zero, limited) = (RwSignal::new(chosen.has_zero()), RwSignal::new(chosen.is_limited()));
        let begin = move |_| {
            let rules =
                chosen.with_length(length.get()).unwrap_or(chosen).with_zero(zero.get()).with_limit(limited.get());
            stored::set_rules(&records(), rules);
            open.set(false);
            start.run(rules);
        };
        let options = (Rules::MIN_LENGTH..=Rules::MAX_LENGTH).map(|count| (count, count.to_string())).collect();
        view! {
            <Choice label=text::length(lang) options value=length />
            <Toggle label=text::allow_zero(lang) value=zero />
            {(!unlimited).then(|| view! { <Toggle label=text::limit_innings(lang) value=limited /> })}
            {warning.get().map(|warning| view! { <p class="callout warn small">{warning}</p> })}
            <button class="button primary" on:click=begin>{text::start(lang)}</button>
        }
    };
    view! {
        <button class="button quiet setup" title=common::new_game(lang) on:click=move |_| open.set(true)>
            <Icon path=icon::SLIDERS />
            <span class="visually-hidden">{text::rules(lang)} ": "</span>
            <span>{move || rules.get().say(lang)}</span>
        </button>
        <Dialog open title=common::new_game(lang)>{form()}</Dialog>
    }
}

#[component]
pub fn GiveUp(question: &'static str, #[prop(into)] allowed: Signal<bool>, give_up: Callback<()>) -> impl IntoView {
    let label = text::give_up(lang());
    let ask = move |_| confirm(question, label, move || give_up.try_run(()).unwrap_or_default());
    view! { <IconButton path=WHITE_FLAG label attr:disabled=move || !allowed.get() on:click=ask /> }
}
