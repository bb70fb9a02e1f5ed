//! The row above the scoreboard.

use leptos::prelude::*;
use oraksil_baseball::{Clues, Rules};
use oraksil_text::baseball::{by_link, page as text};
use oraksil_text::{Lang, Say, common, qna};
use oraksil_web::baseball::scoreboard::legend;
use oraksil_web::lang;
use oraksil_web::qna::ask_about::{Exhibit, SPEECH_BUBBLE, ask_about};
use oraksil_web::widgets::{Dialog, IconButton, confirm, icon};

pub const WHITE_FLAG: &str = "M6 21V4M6 5c4-2 7 2 12 0v9c-5 2-8-2-12 0";

/// Which "How to play" a mode has. Each speaks only of the controls that the mode shows.
#[derive(Clone, Copy)]
pub enum Help {
    Rules,
    Solo,
    Duel,
    ByLink,
    Computer,
    Helper,
}

type Paragraph = fn(Lang) -> &'static str;

impl Help {
    /// What it says, and what it adds for a keyboard.
    fn paragraphs(self) -> (&'static [Paragraph], Option<Paragraph>) {
        match self {
            Self::Rules => (&[], None),
            Self::Solo => (&[text::memo_help, text::coach_help], Some(text::guess_keys)),
            Self::Duel => (&[text::duel_rule, text::memo_help], Some(text::guess_keys)),
            Self::ByLink => (&[by_link::how_it_goes, text::memo_help], Some(text::guess_keys)),
            Self::Computer => (&[text::computer_help, text::correction_help], Some(text::result_keys)),
            Self::Helper => (&[text::helper_help, text::correction_help], Some(text::result_keys)),
        }
    }
}

#[component]
pub fn Toolbar(rules: Rules, help: Help, children: Children) -> impl IntoView {
    let lang = lang();
    let (open, (paragraphs, keys)) = (RwSignal::new(false), help.paragraphs());
    view! {
        <div class="toolbar">
            {children()}
            <IconButton path=icon::HELP label=common::how_to_play(lang) on:click=move |_| open.set(true) />
            <Dialog open title=common::how_to_play(lang)>
                <p>{text::goal(lang, rules)}</p>
                {legend()}
                <p>{text::example(lang)}</p>
                {paragraphs.iter().map(|paragraph| view! { <p>{paragraph(lang)}</p> }).collect_view()}
                {keys.map(|keys| view! { <p class="keys">{keys(lang)}</p> })}
            </Dialog>
        </div>
    }
}

/// A game under way, as it is listed among others.
pub fn summary(rules: Rules, guesses: usize) -> String {
    text::game_so_far(lang(), &rules.say(lang()), guesses)
}

/// Starts a question that shows the innings so far.
pub fn ask_button(clues: impl Fn() -> Clues + 'static) -> impl IntoView {
    let ask = move |_| ask_about(Exhibit::innings(untrack(&clues)));
    view! { <IconButton path=SPEECH_BUBBLE label=qna::ask_about(lang()) on:click=ask /> }
}

#[component]
pub fn GiveUp(question: &'static str, #[prop(into)] allowed: Signal<bool>, give_up: Callback<()>) -> impl IntoView {
    let label = text::give_up(lang());
    let ask = move |_| confirm(question, label, move || give_up.try_run(()).unwrap_or_default());
    view! { <IconButton path=WHITE_FLAG label attr:disabled=move || !allowed.get() on:click=ask /> }
}
