//! One match, at whatever step it has reached.

use leptos::prelude::*;
use oraksil_baseball::by_link::{LinkMatch, Step};
use oraksil_baseball::{Ending, Game, MemoPad, Side};
use oraksil_records::baseball::matches::{self, KeptMatch, MATCHES};
use oraksil_records::{Id, Saved};
use oraksil_text::baseball::{self as words, by_link as text, page};
use oraksil_text::{Say, common};
use oraksil_web::baseball::scoreboard::{Entry, Pencil, Scoreboard};
use oraksil_web::shell::{route, storage::on_changed_by_other_tabs};
use oraksil_web::widgets::{Dialog, IconButton, SendLink, afresh, confirm, icon};
use oraksil_web::{lang, records};

use super::result::{dead_end, earlier_rounds, own_best, round, round_card, running_score};
use crate::controls::focused;
use crate::game_view::GameView;
use crate::result;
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
    afresh(stage, move |(_, step)| match step {
        Step::Solve => current.solving(),
        Step::ChooseSecret => current.choosing(),
        Step::Wait | Step::Join => current.between_games(current.waiting()),
        Step::Finished(ending) => current.between_games(current.finished(ending)),
    })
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
            <Toolbar rules=played.rules() help=Help::ByLink>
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

    /// The owner's game as it ended, and the keypad for the secret that goes back.
    fn choosing(self) -> AnyView {
        let played = self.played();
        let game = played.own_game().expect("a secret is chosen after solving one");
        let card = result::of_game(game, own_best(&played, played.rounds().len() - 1), ().into_any());
        let innings =
            view! { <Scoreboard label=page::guesses(lang()) rules=game.rules() turns=game.clues().turns().to_vec() /> };
        view! {
            <Toolbar rules=played.rules() help=Help::ByLink>
                <p class="title"><bdi>{text::versus(lang(), &self.played())}</bdi></p>
            </Toolbar>
            <div class="diamond">
                <div class="briefing">{card} {(game.tries() > 0).then_some(innings)}</div>
                <div class="controls">{self.secret_entry()}</div>
            </div>
        }
        .into_any()
    }

    fn waiting(self) -> AnyView {
        let (lang, played) = (lang(), self.played());
        let has_guest = played.player(Side::Second).is_some();
        let headline = if has_guest { text::send_to(lang, &self.friend()) } else { text::send_invitation(lang).into() };
        view! {
            <section class="card">
                {has_guest.then(|| running_score(&played))}
                <h2 dir="auto" tabindex="-1" node_ref=focused()>{headline}</h2>
                {link(&played)}
                <p class="small">{text::then_open_reply(lang)}</p>
                <p class="muted small">{text::rests_on_trust(lang)}</p>
            </section>
        }
        .into_any()
    }

    fn finished(self, ending: Ending) -> AnyView {
        let (lang, played, open) = (lang(), self.played(), RwSignal::new(false));
        let (index, rematch) = (played.rounds().len() - 1, text::rematch(lang));
        let more = view! {
            {round(&played, index)}
            <p class="small">{text::send_result(lang, &self.friend())}</p>
            {link(&played)}
            <button class="button" on:click=move |_| open.set(true)>{rematch}</button>
            <Dialog open title=rematch>{self.secret_entry()}</Dialog>
        };
        round_card(&played, index, ending, more.into_any())
    }

    /// `latest` is about the last round. The earlier ones follow it.
    fn between_games(self, latest: AnyView) -> AnyView {
        let (lang, played) = (lang(), self.played());
        let delete = move || {
            self.kept.try_with_untracked(|kept| records().discard(&MATCHES, kept));
            route::forward("#/baseball/match");
        };
        let ask = move |_| confirm(text::delete_question(lang), common::delete(lang), delete);
        view! {
            <div class="sheet stack match">
                {latest}
                {earlier_rounds(&played, played.rounds().len() - 1)}
                <div class="next">
                    <a class="button" href="#/baseball/match">{text::matches(lang)}</a>
                    <button class="button" on:click=ask>{text::delete_match(lang)}</button>
                </div>
            </div>
        }
        .into_any()
    }

    fn friend(self) -> String {
        self.kept.with_untracked(|kept| text::name(lang(), &kept.played, kept.played.owner().other()))
    }

    fn secret_entry(self) -> AnyView {
        let submit = Callback::new(move |secret| {
            self.change(|kept| kept.played.choose_secret(secret)).map_err(|error| error.say(lang()))
        });
        view! { <Entry rules=self.played().rules() label=text::secret_for(lang(), &self.friend()) submit /> }.into_any()
    }
}

fn link(played: &LinkMatch) -> AnyView {
    match matches::token(played) {
        Ok(token) => view! { <SendLink hash=format!("#/baseball/match/{token}") file_name=FILE_NAME /> }.into_any(),
        Err(error) => view! { <p class="alert" role="alert">{error.say(lang())}</p> }.into_any(),
    }
}
