//! Inviting a friend, and finding a match again.

use leptos::prelude::*;
use oraksil_baseball::by_link::{InvalidNickname, LinkMatch, Nickname, Player};
use oraksil_baseball::{Code, Rules};
use oraksil_records::baseball::{self as stored, matches};
use oraksil_text::Say;
use oraksil_text::baseball::{by_link as text, page};
use oraksil_web::baseball::match_list::MatchList;
use oraksil_web::baseball::scoreboard::Entry;
use oraksil_web::shell::{random, route};
use oraksil_web::widgets::{OpenLinkFile, afresh};
use oraksil_web::{lang, records};

use crate::rules_form::NewGame;
use crate::toolbar::{Help, Toolbar};

/// A player's nickname as it is being typed. It starts as the one last used.
#[derive(Clone, Copy)]
pub struct NicknameField(RwSignal<String>);

impl NicknameField {
    pub fn new() -> Self {
        Self(RwSignal::new(records().setting(&matches::NICKNAME)))
    }

    pub fn view(self) -> impl IntoView {
        view! {
            <label class="field">
                <span>{text::nickname(lang())}</span>
                <input autocomplete="nickname" bind:value=self.0 />
            </label>
        }
    }

    /// A new player of this name, which is remembered for next time.
    pub fn player(self) -> Result<Player, String> {
        let name: Nickname = self.0.read_untracked().parse().map_err(|error: InvalidNickname| error.say(lang()))?;
        records().set_setting(&matches::NICKNAME, name.to_string());
        Ok(Player { id: random::seed() as u32, name })
    }
}

pub fn view() -> AnyView {
    let (rules, nickname) = (RwSignal::new(stored::rules(&records())), NicknameField::new());
    afresh(move || rules.get(), move |chosen| form(chosen, Callback::new(move |other| rules.set(other)), nickname))
}

fn form(rules: Rules, start: Callback<Rules>, nickname: NicknameField) -> AnyView {
    let lang = lang();
    let submit = Callback::new(move |secret: Code| {
        let invitation = LinkMatch::invite(rules, nickname.player()?, secret).map_err(|error| error.say(lang))?;
        route::go(&format!("#/baseball/match/{}", matches::keep(&records(), invitation)));
        Ok(())
    });
    view! {
        <Toolbar rules help=Help::ByLink><NewGame rules start /></Toolbar>
        <div class="diamond">
            <div class="briefing match">
                <MatchList />
                <section class="card">
                    <h2>{text::new_match(lang)}</h2>
                    {nickname.view()}
                    <p class="small">{text::how_it_goes(lang)}</p>
                    <p class="muted small">{text::rests_on_trust(lang)}</p>
                </section>
                <div><OpenLinkFile place="baseball/match" limit=matches::LARGEST_FILE /></div>
            </div>
            <div class="controls"><Entry rules label=page::challenge_secret(lang).to_owned() submit /></div>
        </div>
    }
    .into_any()
}
