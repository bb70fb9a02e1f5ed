//! A duel against the computer or a friend.

use leptos::prelude::*;
use oraksil_baseball::{Code, Ending, Rules, Side, Strength};
use oraksil_jobs::baseball::OpponentGuess;
use oraksil_records::Saved;
use oraksil_records::baseball::{self as stored, DUELS, Match};
use oraksil_text::baseball::page as text;
use oraksil_text::{Say, common};
use oraksil_web::shell::{random, resume, sound};
use oraksil_web::widgets::{Resumable, UnderWay};
use oraksil_web::{lang, records};

use crate::afresh::afresh;
use crate::asked::Asked;
use crate::board::{Board, Finish};
use crate::duel_setup::DuelSetup;
use crate::entry::Entry;
use crate::memo::Pencil;
use crate::review::ReviewButton;
use crate::toolbar::{GiveUp, NewGame, Toolbar, summary};

/// The name under which a tab remembers its duel.
const PLACE: &str = "baseball-duel";

pub fn view() -> AnyView {
    let saved = resume::arriving(PLACE, records().saved(&DUELS));
    let computer = RwSignal::new(saved.as_ref().map_or(Some(Strength::Regular), |saved| saved.computer));
    let (current, rules) = (RwSignal::new(saved), RwSignal::new(stored::rules(&records())));
    let show = move |duel: Saved<Match>| {
        resume::remember(PLACE, duel.id());
        current.set(Some(duel));
    };
    let begin = Callback::new(move |begun: Match| {
        let mut duel = records().begin(begun);
        records().save(&DUELS, &mut duel);
        show(duel);
    });
    let reset = Callback::new(move |chosen| {
        rules.set(chosen);
        current.set(None);
    });
    let (changes, shown) = (resume::changes(&DUELS), move || current.read().as_ref().map(Saved::id));
    let others = Memo::new(move |_| {
        changes.track();
        let (shown, all) = (shown(), records().saved(&DUELS));
        let line = |it: &Saved<Match>| Resumable::new(it, summary(it.duel.rules(), it.duel.game(Side::First).tries()));
        all.iter().filter(|other| Some(other.id()) != shown && other.is_under_way()).map(line).collect()
    });
    let resume = Callback::new(move |id| records().find_saved(&DUELS, id).into_iter().for_each(show));
    afresh(
        move || (shown(), rules.get()),
        move |(_, rules)| match current.get() {
            Some(begun) => Contest { state: RwSignal::new(begun), reset }.view(changes, others, resume),
            None => view! {
                <Toolbar rules><NewGame rules start=reset /><UnderWay others resume /></Toolbar>
                <DuelSetup rules computer begin />
            }
            .into_any(),
        },
    )
}

/// A duel on the screen, saved at each change.
#[derive(Clone, Copy)]
struct Contest {
    state: RwSignal<Saved<Match>>,
    /// Goes back to the set-up, under these rules.
    reset: Callback<Rules>,
}

impl Contest {
    fn change<T>(self, change: impl FnOnce(&mut Match) -> T) -> T {
        let mut state = self.state.write();
        let outcome = change(&mut state);
        records().save(&DUELS, &mut state);
        outcome
    }

    fn end(self, next_rules: Rules) {
        records().discard(&DUELS, &self.state.read_untracked());
        self.reset.run(next_rules);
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

    fn view(self, changes: Trigger, others: Memo<Vec<Resumable>>, resume: Callback<oraksil_records::Id>) -> AnyView {
        let lang = lang();
        let rules = self.state.read_untracked().duel.rules();
        let follow = move || {
            let newer = self.state.with_untracked(|state| records().newer(&DUELS, state));
            // The computer takes its turn in one tab only.
            let newer = newer.filter(|newer| newer.duel.at_bat().is_none_or(|side| self.is_person(side)));
            newer.map(|newer| self.state.set(newer));
        };
        Effect::watch(move || changes.track(), move |(), _, _| follow(), false);
        let ending = Memo::new(move |_| self.state.read().duel.ending());
        let controls =
            afresh(move || ending.get(), move |ending| ending.map_or_else(|| self.guessing(), |end| self.finish(end)));
        view! {
            <Toolbar rules>
                <NewGame
                    rules
                    warning=Signal::derive(move || ending.get().is_none().then(|| text::will_be_lost(lang)))
                    start=Callback::new(move |rules| self.end(rules))
                />
                <UnderWay others resume />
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
        let again = move |_| self.end(self.state.get_untracked().duel.rules());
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
