//! Where a person says what a guess earned.

use leptos::prelude::*;
use oraksil_baseball::{Rules, Score};
use oraksil_text::Say;
use oraksil_text::baseball::{page as text, short_score};
use oraksil_web::lang;
use oraksil_web::shell::events::{key_character, on_game_key};
use oraksil_web::widgets::Alert;

use crate::controls::focused;

/// A key for each possible score. On a keyboard, a score is its strikes and then its balls.
#[component]
pub fn ScorePad(rules: Rules, answer: Callback<Score>) -> impl IntoView {
    let lang = lang();
    let strikes = RwSignal::new(None);
    let refusal = RwSignal::new(String::new());
    on_game_key(move |event| {
        let count = key_character(&event).filter(char::is_ascii_digit);
        refusal.set(String::new());
        let Some((first, second)) = strikes.get_untracked().zip(count) else { return strikes.set(count) };
        strikes.set(None);
        match rules.parse_score(&format!("{first}{second}")) {
            Ok(score) => answer.run(score),
            Err(error) => refusal.set(error.say(lang)),
        }
    });
    let key = |score: Score| {
        let is_begun = move || strikes.get().and_then(|key: char| key.to_digit(10)) == Some(score.strikes() as u32);
        view! {
            <button
                class="button"
                class:primary=score == rules.win()
                class:begun=is_begun
                aria-label=score.say(lang)
                on:click=move |_| answer.run(score)
            >
                {short_score(lang, score)}
            </button>
        }
    };
    view! {
        <Alert message=refusal />
        <div class="scores" role="group" aria-label=text::result_of(lang) tabindex="-1" node_ref=focused()>
            {rules.scores().map(key).collect_view()}
        </div>
    }
}
