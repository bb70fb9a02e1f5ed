//! One match, at whatever step it has reached.

use leptos::{html, prelude::*};
use oraksil_baseball::by_link::{LinkMatch, Step};
use oraksil_baseball::{Game, MemoPad, Side};
use oraksil_records::baseball::matches::{self, KeptMatch, MATCHES};
use oraksil_records::{Id, Saved};
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, by_link as text, page};
use oraksil_web::baseball::scoreboard::{Entry, Pencil};
use oraksil_web::shell::storage::on_changed_by_other_tabs;
use oraksil_web::widgets::{Dialog, IconButton, SendLink, icon};
use oraksil_web::{lang, records};

use super::result::{dead_end, earlier_rounds, round, running_score};
use crate::afresh::afresh;
use crate::game_view::GameView;
use crate::toolbar::{GiveUp, Help, Toolbar};

const FILE_NAME: &str = "oraksil-baseball-match.txt";

pub fn view(id: Id) -> AnyView {
    let Some(kept) = records().find_saved(&MATCHES, id) else { return dead_end(text::no_such_match(lang()).into()) };
    let current = CurrentMatch { kept: RwSignal::new(kept) };
    on_changed_by_other_tabs(&MATCHES.log, move || {
        let newer = current.kept.with_untracked(|kept| records().newer(&MATCHES, kept));
        newer.into_iter().for_each(|newer| current.kept.set(newer));
    });
    let stage = move || current.kept.with(|kept| (kept.played.rounds().len(), kept.played.step()));
    afresh(stage, move |(_, step)| if step == Step::Solve { current.solving() } else { current.between_games(step) })
}

/// A match on the screen, saved at each change.
#[derive(Clone, Copy)]
struct CurrentMatch {
    kept: RwSignal<Saved<KeptMatch>>,
}

impl CurrentMatch {
    fn played(self) -> LinkMatch {
        self.kept.read_untracked().played.clone()
    }

    fn change<T>(self, change: impl FnOnce(&mut KeptMatch) -> T) -> T {
        let mut kept = self.kept.write();
        let outcome = change(&mut kept);
        records().save(&MATCHES, &mut kept);
        outcome
    }

    fn change_game(self, change: impl FnOnce(&mut Game)) {
        self.change(|kept| {
            kept.played.game_to_solve().map(change);
            if kept.played.step() != Step::Solve {
                kept.memo = MemoPad::default();
            }
        });
    }

    fn solving(self) -> AnyView {
        let (lang, played) = (lang(), self.played());
        let (index, friend) = (played.rounds().len() - 1, played.owner().other());
        let own_game = move |kept: &KeptMatch| kept.played.rounds()[index].game(kept.played.owner()).cloned();
        let game = Memo::new(move |_| own_game(&self.kept.read()).expect("there is a game to solve"));
        let pencil = Pencil::new(Signal::derive(move || self.kept.read().memo), move |memo| {
            self.change(|kept| kept.memo = memo)
        });
        // What there is to beat, or else how the last round went.
        let news = match played.rounds()[index].game(friend).filter(|game| game.is_over()) {
            Some(game) => format!("{}: {}", text::name(lang, &played, friend), words::outcome(lang, game)),
            None => played.rules().say(lang),
        };
        let open = RwSignal::new(
            index > 0 && game.read_untracked().tries() == 0 && played.rounds()[index].game(friend).is_none(),
        );
        let last_round = index.checked_sub(1).map(|last| {
            let title = text::round_result(lang, &played, last);
            view! {
                <IconButton path=icon::CHART label=text::earlier_rounds(lang) on:click=move |_| open.set(true) />
                <Dialog open title>
                    <div class="match stack">
                        {running_score(&self.played())}
                        {round(&self.played(), last)}
                        <button class="button primary" on:click=move |_| open.set(false)>{text::play_round(lang, index + 1)}</button>
                    </div>
                </Dialog>
            }
        });
        view! {
            <Toolbar rules=played.rules() help=Help::Duel>
                <p class="title"><bdi>{text::versus(lang, &played)}</bdi> <small>{news}</small></p>
                {last_round}
                <GiveUp
                    question=page::give_up_question(lang)
                    allowed=true
                    give_up=Callback::new(move |()| self.change_game(Game::give_up))
                />
            </Toolbar>
            <GameView game pencil change=Callback::new(move |change| self.change_game(change)) finish=|| () />
        }
        .into_any()
    }

    fn between_games(self, step: Step) -> AnyView {
        let (lang, played) = (lang(), self.played());
        let (index, friend) = (played.rounds().len() - 1, text::name(lang, &played, played.owner().other()));
        let has_guest = played.player(Side::Second).is_some();
        let (headline, body) = match step {
            Step::Finished(_) => {
                let body = view! {
                    {round(&played, index)}
                    {self.rematch(&friend)}
                    <p class="small">{text::send_result(lang, &friend)}</p>
                    {link(&played)}
                };
                (text::round_result(lang, &played, index), body.into_any())
            }
            Step::ChooseSecret => (own_result(&played), self.secret_entry(&friend)),
            Step::Wait | Step::Join | Step::Solve => {
                let body = view! {
                    {link(&played)}
                    <p class="small">{text::then_open_reply(lang)}</p>
                    <p class="muted small">{text::rests_on_trust(lang)}</p>
                };
                (
                    if has_guest { text::send_to(lang, &friend) } else { text::send_invitation(lang).into() },
                    body.into_any(),
                )
            }
        };
        let heading = NodeRef::<html::H2>::new();
        heading.on_load(|heading| drop(heading.focus()));
        view! {
            <div class="sheet stack match">
                <section class="card">
                    {has_guest.then(|| running_score(&played))}
                    <h2 class="outcome" dir="auto" tabindex="-1" node_ref=heading data-testid="outcome">{headline}</h2>
                    {body}
                </section>
                {earlier_rounds(&played, index)}
                <a class="button quiet" href="#/baseball/match">{text::matches(lang)}</a>
            </div>
        }
        .into_any()
    }

    fn secret_entry(self, friend: &str) -> AnyView {
        let submit = Callback::new(move |secret| {
            self.change(|kept| kept.played.choose_secret(secret)).map_err(|error| error.say(lang()))
        });
        view! { <Entry rules=self.played().rules() label=text::secret_for(lang(), friend) submit /> }.into_any()
    }

    fn rematch(self, friend: &str) -> impl IntoView + use<> {
        let (open, friend, label) = (RwSignal::new(false), friend.to_owned(), text::rematch(lang()));
        view! {
            <button class="button primary" on:click=move |_| open.set(true)>{label}</button>
            <Dialog open title=label>{self.secret_entry(&friend)}</Dialog>
        }
    }
}

fn own_result(played: &LinkMatch) -> String {
    let game = played.own_game().expect("a secret is chosen after solving one");
    match words::loss(lang(), game.status()) {
        None => words::found_in(lang(), game.tries()),
        Some(_) => words::secret_was(lang(), &game.secret().to_string()),
    }
}

fn link(played: &LinkMatch) -> AnyView {
    match matches::token(played) {
        Ok(token) => view! { <SendLink hash=format!("#/baseball/match/{token}") file_name=FILE_NAME /> }.into_any(),
        Err(error) => view! { <p class="alert" role="alert">{error.say(lang())}</p> }.into_any(),
    }
}
