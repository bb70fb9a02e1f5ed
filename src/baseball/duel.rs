//! A duel against the computer or a friend.

use leptos::prelude::*;
use oraksil_baseball::{Code, Ending, Rules, Side, Strength};
use oraksil_jobs::baseball::OpponentGuess;
use oraksil_records::Saved;
use oraksil_records::baseball::{self as stored, DUEL_RESULTS, DUELS, Match};
use oraksil_text::baseball::page as text;
use oraksil_text::{Say, common};
use oraksil_web::baseball::scoreboard::{Entry, MemoGrid, Pencil, Scoreboard};
use oraksil_web::shell::{random, resume, sound};
use oraksil_web::widgets::{Dialog, IconButton, Mood, Resumable, UnderWay, afresh};
use oraksil_web::{lang, records};

use crate::asked::Asked;
use crate::controls::controls;
use crate::duel_setup::DuelSetup;
use crate::result::{Finish, against_best, found_in, review_link};
use crate::rules_form::NewGame;
use crate::toolbar::{GiveUp, Help, Toolbar, WHITE_FLAG, ask_button, summary};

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
            Some(begun) => CurrentDuel { state: RwSignal::new(begun), reset }.view(changes, others, resume),
            None => view! {
                <Toolbar rules help=Help::Duel><NewGame rules start=reset /><UnderWay others resume /></Toolbar>
                <DuelSetup rules computer begin />
            }
            .into_any(),
        },
    )
}

/// A duel on the screen, saved at each change.
#[derive(Clone, Copy)]
struct CurrentDuel {
    state: RwSignal<Saved<Match>>,
    /// Goes back to the set-up, under these rules.
    reset: Callback<Rules>,
}

impl CurrentDuel {
    fn change<T>(self, change: impl FnOnce(&mut Match) -> T) -> T {
        let mut state = self.state.write();
        let outcome = change(&mut state);
        stored::save_duel(&records(), &mut state);
        outcome
    }

    fn end(self, next_rules: Rules) {
        stored::leave_duel(&records(), &self.state.read_untracked());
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
        text::duellist(lang(), self.computer(), side)
    }

    fn guess(self, guess: Code) -> Result<(), String> {
        let is_person = untrack(|| self.batter()).is_some();
        let score = self.change(|state| state.duel.guess(guess)).map_err(|refusal| refusal.say(lang()))?;
        let ending = self.state.read_untracked().duel.ending();
        sound::play(match ending {
            None if is_person && score.strikes() > 0 => sound::STRIKE,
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
            if let Some(newer) = newer.filter(|newer| newer.duel.at_bat().is_none_or(|side| self.is_person(side))) {
                self.state.set(newer);
            }
        };
        Effect::watch(move || changes.track(), move |(), _, _| follow(), false);
        let ending = Memo::new(move |_| self.state.read().duel.ending());
        let (pencil, typed) = (self.pencil(), RwSignal::new(String::new()));
        let step =
            move |ending: Option<Ending>| ending.map_or_else(|| self.guessing(pencil, typed), |end| self.finish(end));
        view! {
            <Toolbar rules help=Help::Duel>
                <NewGame
                    rules
                    warning=Signal::derive(move || ending.get().is_none().then(|| text::counts_as_unfinished(lang)))
                    start=Callback::new(move |rules| self.end(rules))
                />
                <UnderWay others resume />
                {ask_button(move || self.state.read().duel.game(self.batter().unwrap_or(Side::First)).clues())}
                {self.concede_button()}
            </Toolbar>
            <div class="diamond duel">
                <div class="field-view">
                    <div class="sides">{Side::BOTH.map(|side| self.side(side, typed))}</div>
                    <MemoGrid rules pad=pencil.pad pencil />
                </div>
                {controls(move || ending.get(), step)}
            </div>
        }
        .into_any()
    }

    /// Between friends it asks who concedes, since either may be holding the device.
    fn concede_button(self) -> AnyView {
        let lang = lang();
        let concede = move |side| self.change(|state| state.duel.concede(side));
        let allowed = Signal::derive(move || self.batter().is_some());
        if self.computer().is_some() {
            let give_up = Callback::new(move |()| concede(Side::First));
            return view! { <GiveUp question=text::concede_question(lang) allowed give_up /> }.into_any();
        }
        let open = RwSignal::new(false);
        let button = move |side| {
            let press = move |_| {
                open.set(false);
                concede(side);
            };
            let is_done = self.state.read_untracked().duel.game(side).is_over();
            view! { <button class="button" disabled=is_done on:click=press>{text::concedes(lang, &self.name(side))}</button> }
        };
        view! {
            <IconButton path=WHITE_FLAG label=text::give_up(lang) attr:disabled=move || !allowed.get() on:click=move |_| open.set(true) />
            <Dialog open title=text::who_concedes(lang)>{Side::BOTH.map(button)}</Dialog>
        }
        .into_any()
    }

    fn side(self, side: Side, typed: RwSignal<String>) -> impl IntoView {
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
                <Scoreboard
                    label=self.name(side)
                    rules=state.read_untracked().duel.rules()
                    next=Signal::derive(move || {
                        state.read().duel.at_bat()?;
                        Some(if self.batter() == Some(side) { typed.get() } else { String::new() })
                    })
                    turns=Signal::derive(move || state.read().duel.game(side).turns().collect::<Vec<_>>())
                    memo=Memo::new(move |_| state.read().memos[side as usize])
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

    /// It marks the memo pad of whoever is at bat.
    fn pencil(self) -> Pencil {
        let writer = move || self.batter().unwrap_or(Side::First) as usize;
        Pencil::new(Signal::derive(move || self.state.read().memos[writer()]), move |pad| {
            let writer = untrack(writer);
            self.change(|state| state.memos[writer] = pad);
        })
    }

    fn guessing(self, pencil: Pencil, typed: RwSignal<String>) -> AnyView {
        let lang = lang();
        let label =
            Signal::derive(move || self.state.with(|state| text::whose_turn(lang, state.computer, &state.duel)));
        let submit = Callback::new(move |guess| {
            untrack(|| self.batter()).ok_or(text::wait_for_opponent(lang))?;
            self.guess(guess)
        });
        view! { <Entry rules=self.state.read().duel.rules() label typed pencil submit /> }.into_any()
    }

    fn finish(self, ending: Ending) -> AnyView {
        let (lang, played) = (lang(), self.state.get_untracked());
        let (mood, tries) = match ending {
            Ending::Winner(side) if self.is_person(side) => (Mood::Won, found_in(played.duel.game(side))),
            Ending::Winner(side) => (Mood::Lost, found_in(played.duel.game(side))),
            Ending::Draw => (Mood::Even, found_in(played.duel.game(Side::First))),
        };
        let earlier_best = stored::best_duel_before(&records().read(&DUEL_RESULTS), played.id(), &played);
        let (best, rules) = (against_best(played.beaten_in(), earlier_best), played.duel.rules());
        let review = review_link(played.id());
        view! {
            <Finish mood title=text::duel_result(lang, self.computer(), Some(ending)) tries best>
                <div class="next">
                    <button class="button primary" on:click=move |_| self.end(rules)>{common::new_game(lang)}</button>
                    {review}
                </div>
            </Finish>
        }
        .into_any()
    }
}
