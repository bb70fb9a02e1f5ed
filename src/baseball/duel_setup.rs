//! Choosing an opponent and the secrets.

use leptos::prelude::*;
use oraksil_baseball::{Code, Duel, Rules, Strength};
use oraksil_records::baseball::Match;
use oraksil_text::Say;
use oraksil_text::baseball::page as text;
use oraksil_web::baseball::scoreboard::Entry;
use oraksil_web::lang;
use oraksil_web::shell::random;
use oraksil_web::widgets::Choice;

#[component]
pub fn DuelSetup(rules: Rules, computer: RwSignal<Option<Strength>>, begin: Callback<Match>) -> impl IntoView {
    let lang = lang();
    let first_secret = RwSignal::new(None);
    Effect::new(move || {
        computer.track();
        first_secret.set(None);
    });
    let label = Signal::derive(move || match (computer.get(), first_secret.get()) {
        (Some(_), _) => text::your_secret(lang).to_owned(),
        (None, first) => text::secret_of(lang, &text::player(lang, if first.is_some() { 2 } else { 1 })),
    });
    let submit = Callback::new(move |secret: Code| {
        let computer = computer.get_untracked();
        let secrets = match (computer, first_secret.get_untracked()) {
            (Some(_), _) => [secret, rules.random_code(&mut random::rng())],
            (None, Some(first)) => [first, secret],
            (None, None) => {
                first_secret.set(Some(secret));
                return Ok(());
            }
        };
        let duel = Duel::new(rules, secrets).map_err(|error| error.say(lang))?;
        begin.run(Match { duel, computer, memos: Default::default() });
        Ok(())
    });
    let strengths = [Strength::Rookie, Strength::Regular, Strength::Ace].map(|it| (Some(it), text::strength(lang, it)));
    let options = strengths.into_iter().chain([(None, text::friend(lang))]).collect();
    view! {
        <div class="diamond">
            <div class="briefing">
                <section class="card">
                    <Choice label=text::opponent(lang) options value=computer />
                    <p class="muted small about">{move || text::opponent_is(lang, computer.get())}</p>
                    <p>{text::duel_rule(lang)}</p>
                </section>
            </div>
            <div class="controls">
                <Entry rules label submit masked=Signal::derive(move || computer.get().is_none()) />
            </div>
        </div>
    }
}
