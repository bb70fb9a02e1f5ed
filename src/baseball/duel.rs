//! A duel against the computer or a friend.

use leptos::prelude::*;
use oraksil_baseball::{Code, Ending, Rules, Side, Strength};
use oraksil_jobs::baseball::OpponentGuess;
use oraksil_records::baseball::{self as stored, DUEL, Match};
use oraksil_text::baseball::page as text;
use oraksil_text::{Say, common};
use oraksil_web::shell::{random, sound, storage::on_saved_by_other_tabs};
use oraksil_web::{lang, records};

use crate::afresh::afresh;
use crate::asked::Asked;
use crate::board::{Board, Finish};
use crate::duel_setup::DuelSetup;
use crate::entry::Entry;
use crate::memo::Pencil;
use crate::review::ReviewButton;
use crate::toolbar::{GiveUp, NewGame, Toolbar};

pub fn view() -> AnyView {
    let saved = records().load(&DUEL);
    let computer = RwSignal::new(saved.as_ref().map_or(Some(Strength::Regular), |saved| saved.computer));
    let (current, rules) = (RwSignal::new(saved), RwSignal::new(stored::rules(&records())));
    let begin = Callback::new(move |begun: Match| {
        records().save(&DUEL, &begun);
        current.set(Some(begun));
    });
    let reset = Callback::new(move |chosen| {
        records().clear(&DUEL);
        rules.set(chosen);
        current.set(None);
    });
    afresh(
        move || (current.read().is_some(), rules.get()),
        move |(_, rules)| match current.get() {
            Some(begun) => Contest { state: RwSignal::new(begun), reset }.view(),
            None => view! {
                <Toolbar rules><NewGame rules start=reset /></Toolbar>
                <DuelSetup rules computer begin />
            }
            .into_any(),
        },
    )
}

/// A duel on the screen, saved at each change.
#[derive(Clone, Copy)]
struct Contest {
    state: RwSignal<Match>,
    /// Goes back to the set-up, under these rules.
    reset: Callback<Rules>,
}

impl Contest {
    fn change<T>(self, change: impl FnOnce(&mut Match) -> T) -> T {
        let outcome = change(&mut self.state.write());
        records().save(&DUEL, &self.state.read_untracked());
        outcome
    }

    fn computer(self) -> Option<Strength> {
        self.state.read_untracked().computer
    }

    fn is_person(self, side: Side) -> bool {
        side == Side::First || self.computer().is_none()
    }

    /// The person who may guess now.
    fn batter(self) -> Option<Side> {
        self.state.read().duel.at_bat().filter(|&side| self.is_person(side))
    }

    fn name(self, side: Side) -> String {
        match (self.computer(), side) {
            (None, _) => text::player(lang(), side as usize + 1),
            (Some(_), Side::First) => text::you(lang()).to_owned(),
            (Some(strength), Side::Second) => text::strength(lang(), strength).to_owned(),
        }
    }

    fn guess(self, guess: Code) -> Result<(), String> {
        self.change(|state| state.duel.guess(guess)).map_err(|refusal| refusal.say(lang()))?;
        let ending = self.state.read_untracked().duel.ending();
        sound::play(match ending {
            None => sound::TICK,
            Some(Ending::Winner(side)) if self.is_person(side) => sound::WIN,
            Some(_) => sound::LOSS,
        });
        Ok(())
    }

    fn view(self) -> AnyView {
        let lang = lang();
        let rules = self.state.read_untracked().duel.rules();
        on_saved_by_other_tabs(&DUEL, move |saved| {
            let is_same = |side| saved.duel.game(side).continues(self.state.read_untracked().duel.game(side));
            // The computer takes its turn in one tab only.
            let is_waiting = saved.duel.at_bat().is_none_or(|side| self.is_person(side));
            if is_waiting && is_same(Side::First) && is_same(Side::Second) {
                self.state.set(saved);
            }
        });
        let ending = Memo::new(move |_| self.state.read().duel.ending());
        let controls =
            afresh(move || ending.get(), move |ending| ending.map_or_else(|| self.guessing(), |end| self.finish(end)));
        view! {
            <Toolbar rules>
                <NewGame
                    rules
                    warning=Signal::derive(move || ending.get().is_none().then(|| text::will_be_lost(lang)))
                    start=self.reset
                />
                <GiveUp
                    question=text::concede_question(lang)
                    allowed=Signal::derive(move || self.batter().is_some())
                    give_up=Callback::new(move |()| self.change(|state| state.duel.give_up()))
                />
            </Toolbar>
            <div class="diamond duel">
                <div class="sides">{Side::BOTH.map(|side| self.side(side))}</div>
                <div class="controls">{controls}</div>
            </div>
        }
        .into_any()
    }

    fn side(self, side: Side) -> impl IntoView {
        let state = self.state;
        // The secret that this side hunts. A player may see their own, at which the computer guesses.
        let target = move || {
            let duel = &state.read().duel;
            let is_shown = duel.ending().is_some() || !self.is_person(side);
            if is_shown { duel.game(side).secret().to_string() } else { "?".repeat(duel.rules().length()) }
        };
        view! {
            <section class:at-bat=move || state.read().duel.at_bat() == Some(side)>
                <h2>{self.name(side)} <small>" → " {target}</small></h2>
                <Board
                    label=self.name(side)
                    turns=Signal::derive(move || state.read().duel.game(side).turns().collect::<Vec<_>>())
                    memo=Signal::derive(move || state.read().memos[side as usize])
                />
                {(!self.is_person(side)).then(|| self.computer_at_bat())}
            </section>
        }
    }

    /// Lets the computer guess whenever it is its turn.
    fn computer_at_bat(self) -> impl IntoView {
        let clues = Memo::new(move |_| {
            let duel = &self.state.read().duel;
            (duel.at_bat() == Some(Side::Second)).then(|| duel.game(Side::Second).clues())
        });
        let asked = Asked::new(move || {
            Some(OpponentGuess { clues: clues.get()?, strength: self.computer()?, seed: random::seed() })
        });
        Effect::new(move || {
            if let Some(Ok(guess)) = asked.get().filter(|_| clues.read_untracked().is_some()) {
                self.guess(guess).expect("the computer makes a new, valid guess");
            }
        });
        view! { <div class="pondering" hidden=move || clues.read().is_none()>{asked.view(|_| ().into_any())}</div> }
    }

    fn guessing(self) -> AnyView {
        let lang = lang();
        let writer = move || self.batter().unwrap_or(Side::First) as usize;
        let pad = Signal::derive(move || self.state.read().memos[writer()]);
        let pencil = Pencil::new(pad, move |pad| {
            let writer = untrack(writer);
            self.change(|state| state.memos[writer] = pad);
        });
        let label = Signal::derive(move || match self.batter() {
            Some(side) if self.computer().is_none() => text::at_bat(lang, &self.name(side)),
            _ => text::your_guess(lang).to_owned(),
        });
        let submit = Callback::new(move |guess| {
            untrack(|| self.batter()).ok_or(text::wait_for_opponent(lang))?;
            self.guess(guess)
        });
        view! { <Entry rules=self.state.read().duel.rules() label pencil submit /> }.into_any()
    }

    fn finish(self, ending: Ending) -> AnyView {
        let lang = lang();
        let (won, headline) = match ending {
            Ending::Draw => (false, text::draw(lang).to_owned()),
            Ending::Winner(Side::First) if self.computer().is_some() => (true, text::you_win(lang).to_owned()),
            Ending::Winner(side) => (self.is_person(side), text::wins(lang, &self.name(side))),
        };
        let again = move |_| self.reset.run(self.state.get_untracked().duel.rules());
        let review = move |side| {
            let game = self.state.read_untracked().duel.game(side).clone();
            view! { <ReviewButton label=text::review_of(lang, &self.name(side)) game /> }
        };
        view! {
            <Finish won headline>
                <div class="row">
                    <button class="button primary" on:click=again>{common::new_game(lang)}</button>
                    {Side::BOTH.map(review)}
                </div>
            </Finish>
        }
        .into_any()
    }
}
