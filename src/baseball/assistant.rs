//! The two modes in which a person gives the scores, and so may give a wrong one.

use leptos::prelude::*;
use oraksil_baseball::advice::{Advice, RuledOut};
use oraksil_baseball::{Clues, Code, Contradiction, MemoPad, Rules, Score, Turn};
use oraksil_jobs::baseball::Advise;
use oraksil_records::baseball::{self as stored, ASSISTED, Assisted, Role};
use oraksil_records::{Id, Saved};
use oraksil_text::baseball::{self as words, page as text, reasons};
use oraksil_text::{Say, common};
use oraksil_web::baseball::scoreboard::{Entry, MemoGrid, Scoreboard, digits, legend};
use oraksil_web::shell::{resume, sound};
use oraksil_web::widgets::{IconButton, Mood, Resumable, UnderWay, afresh, icon};
use oraksil_web::{lang, records};

use crate::asked::Asked;
use crate::coach::best_guess;
use crate::controls::controls;
use crate::result::Finish;
use crate::rules_form::NewGame;
use crate::score_pad::ScorePad;
use crate::toolbar::{Help, Toolbar, ask_button, summary};

/// What the controls are for just now.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Step {
    Guessing,
    Scoring(Code),
    Correcting(usize),
    Stuck(Contradiction),
    Solved,
}

#[derive(Clone, Copy)]
struct Assistant {
    role: Role,
    saved: RwSignal<Saved<Assisted>>,
    clues: Memo<Clues>,
    /// A step that the player chose, which comes before the one that the clues call for.
    chosen: RwSignal<Option<Step>>,
    advice: Asked<Result<Advice, Contradiction>>,
}

pub fn view(role: Role) -> AnyView {
    let all = move || records().saved(&ASSISTED).into_iter().filter(move |game| game.role == role);
    let fresh = || records().begin(Assisted { role, clues: blank(stored::rules(&records())) });
    let saved = RwSignal::new(resume::arriving(place(role), all().collect()).unwrap_or_else(fresh));
    let clues = Memo::new(move |_| saved.read().clues.clone());
    let advice = Asked::new(move || Some(Advise(clues.get())));
    let assistant = Assistant { role, saved, clues, chosen: RwSignal::new(None), advice };
    let changes = resume::changes(&ASSISTED);
    let follow = move || saved.with_untracked(|game| records().newer(&ASSISTED, game)).map(|it| assistant.show(it));
    Effect::watch(move || changes.track(), move |(), _, _| follow(), false);
    let others = Memo::new(move |_| {
        changes.track();
        let line = |game: Saved<Assisted>| Resumable::new(&game, summary(game.clues.rules(), game.clues.turns().len()));
        let shown = saved.read().id();
        all().filter(|other| other.id() != shown && other.is_under_way()).map(line).collect()
    });
    let resume =
        Callback::new(move |id| records().find_saved(&ASSISTED, id).into_iter().for_each(|it| assistant.show(it)));

    afresh(move || clues.read().rules(), move |rules| assistant.view(rules, others, resume))
}

/// The name under which a tab remembers its game.
fn place(role: Role) -> &'static str {
    if role == Role::Guesser { "baseball-computer" } else { "baseball-helper" }
}

fn blank(rules: Rules) -> Clues {
    Clues::new(rules.without_limits())
}

impl Assistant {
    fn view(self, rules: Rules, others: Memo<Vec<Resumable>>, resume: Callback<Id>) -> AnyView {
        let (lang, Self { role, clues, chosen, .. }) = (lang(), self);
        let contradiction = Memo::new(move |_| clues.read().secrets().err());
        let step = move || {
            let natural = if clues.read().is_solved() { Step::Solved } else { Step::Guessing };
            chosen.get().or_else(|| contradiction.get().map(Step::Stuck)).unwrap_or(natural)
        };
        let correct_button = Callback::new(move |index| {
            let correct = move |_| chosen.set(Some(Step::Correcting(index)));
            view! { <IconButton path=icon::PENCIL label=text::correct_result(lang, index + 1) on:click=correct /> }
                .into_any()
        });
        let typed = RwSignal::new(String::new());
        let next = Signal::derive(move || match step() {
            Step::Scoring(guess) => Some(guess.to_string()),
            Step::Solved => None,
            _ => Some(typed.get()),
        });
        // The last known facts stay while the coach works out the next.
        let certain = Memo::new(move |last: Option<&MemoPad>| match self.advice.get() {
            Some(answer) => answer.map(|advice| advice.deductions.memo(rules)).unwrap_or_default(),
            None => last.copied().unwrap_or_default(),
        });
        let (name, help, intro) = match role {
            Role::Helper => (text::helper(lang), Help::Helper, text::helper_intro(lang).to_owned()),
            Role::Guesser => (text::computer(lang), Help::Computer, text::think_of(lang, rules)),
        };
        let played = move || clues.read().turns().len();
        view! {
            <Toolbar rules help>
                <NewGame
                    name
                    rules
                    warning=Signal::derive(move || (played() > 0).then(|| text::will_be_lost(lang)))
                    start=Callback::new(move |rules| self.restart(rules))
                    unlimited=true
                />
                <UnderWay others resume />
                {(role == Role::Helper).then(|| ask_button(move || clues.get()))}
                <IconButton
                    path=icon::UNDO
                    label=common::undo(lang)
                    attr:disabled=move || played() == 0 && chosen.read().is_none()
                    on:click=move |_| self.undo()
                />
            </Toolbar>
            <div class="diamond assisted">
                <div class="field-view">
                    <Scoreboard
                        label=text::guesses(lang)
                        rules
                        turns=Signal::derive(move || clues.read().turns().to_vec())
                        next
                        cited=Signal::derive(move || contradiction.get().map(|found| found.turns).unwrap_or_default())
                        beside=correct_button
                    >
                        <p>{intro}</p>
                        {(role == Role::Guesser).then(legend)}
                    </Scoreboard>
                    <MemoGrid rules pad=certain />
                </div>
                {controls(move || (played(), step()), move |(_, step)| self.controls(rules, step, typed))}
            </div>
        }
        .into_any()
    }

    /// Takes back a guess that has no result yet, or else the last inning.
    fn undo(self) {
        if self.chosen.write().take().is_none() {
            self.change(|clues| _ = clues.remove(clues.turns().len().saturating_sub(1)));
        }
    }

    /// Why a guess cannot be the secret, once the coach knows.
    fn ruled_out(self, guess: Code) -> Option<String> {
        let reason = RuledOut::find(guess, self.clues.read().turns(), &self.advice.get()?.ok()?.deductions)?;
        Some(reasons::ruled_out(lang(), guess, &reason))
    }

    fn change(self, change: impl FnOnce(&mut Clues)) {
        self.chosen.set(None);
        let mut saved = self.saved.write();
        change(&mut saved.clues);
        records().save(&ASSISTED, &mut saved);
        resume::remember(place(self.role), saved.id());
    }

    fn show(self, game: Saved<Assisted>) {
        resume::remember(place(self.role), game.id());
        self.chosen.set(None);
        self.saved.set(game);
    }

    fn restart(self, rules: Rules) {
        records().discard(&ASSISTED, &self.saved.read_untracked());
        self.show(records().begin(Assisted { role: self.role, clues: blank(rules) }));
        self.change(|_| {});
    }

    fn add(self, guess: Code, score: Score) {
        self.change(|clues| clues.push(Turn { guess, score }).expect("the keys offer only what the rules allow"));
        sound::play(if self.clues.read_untracked().is_solved() { sound::WIN } else { sound::TICK });
    }

    fn controls(self, rules: Rules, step: Step, typed: RwSignal<String>) -> AnyView {
        let lang = lang();
        match step {
            Step::Guessing if self.role == Role::Guesser => self.computer_guessing(rules),
            Step::Guessing => self.player_guessing(rules, typed),
            Step::Scoring(guess) => {
                let answer = Callback::new(move |score| self.add(guess, score));
                view! {
                    <p class="aside callout warn" role="status" data-testid="ruled-out">{move || self.ruled_out(guess)}</p>
                    {self.question(text::result_of(lang).into(), guess, None)}
                    <ScorePad rules answer />
                }
                .into_any()
            }
            Step::Correcting(index) => {
                let guess = self.clues.read().turns()[index].guess;
                let answer = Callback::new(move |score| {
                    self.change(|clues| clues.correct(index, score).expect("the keys offer only possible scores"));
                });
                let question = self.question(text::correct_result(lang, index + 1), guess, Some(index));
                view! { {question} <ScorePad rules answer /> }.into_any()
            }
            Step::Stuck(contradiction) => {
                let fix = |&index: &usize| {
                    let correct = move |_| self.chosen.set(Some(Step::Correcting(index)));
                    view! { <button class="button" on:click=correct>{text::correct_result(lang, index + 1)}</button> }
                };
                view! {
                    <div class="callout bad stack">
                        <p role="alert">{contradiction.say(lang)}</p>
                        <div class="row">{contradiction.turns.iter().map(fix).collect_view()}</div>
                    </div>
                }
                .into_any()
            }
            Step::Solved => {
                let title =
                    if self.role == Role::Guesser { text::computer_found_it(lang) } else { words::correct(lang) };
                view! {
                    <Finish mood=Mood::Won title tries=Some(self.clues.read().turns().len())>
                        <button class="button primary" on:click=move |_| self.restart(rules)>{common::new_game(lang)}</button>
                    </Finish>
                }
                .into_any()
            }
        }
    }

    fn computer_guessing(self, rules: Rules) -> AnyView {
        let lang = lang();
        let call = self.advice.view(move |answer| {
            let show = |advice: Advice| {
                view! {
                    <p class="caption">{text::result_of(lang)} " · " {words::secrets_left(lang, advice.secrets.len())}</p>
                    {digits(advice.best.guess)}
                }
            };
            answer.ok().map(show).into_any()
        });
        let answer = Callback::new(move |score| {
            if let Some(Ok(advice)) = untrack(|| self.advice.get()) {
                self.add(advice.best.guess, score);
            }
        });
        view! { <div class="call" role="status" data-testid="call">{call}</div> <ScorePad rules answer /> }.into_any()
    }

    fn player_guessing(self, rules: Rules, typed: RwSignal<String>) -> AnyView {
        let lang = lang();
        let choose = Callback::new(move |guess| self.chosen.set(Some(Step::Scoring(guess))));
        let submit = Callback::new(move |guess| {
            choose.run(guess);
            Ok(())
        });
        view! {
            <div class="advice callout" role="status">
                {self.advice.view(move |answer| answer.ok().map(|advice| best_guess(rules, &advice, choose)).into_any())}
            </div>
            <Entry rules label=text::your_guess(lang).to_owned() typed submit />
        }
        .into_any()
    }

    /// Heads the score pad for a guess that the player chose. A helper's turn may have been mistyped, and can go.
    fn question(self, caption: String, guess: Code, turn: Option<usize>) -> impl IntoView {
        let lang = lang();
        let remove = turn.filter(|_| self.role == Role::Helper).map(|index| {
            let remove = move |_| self.change(|clues| _ = clues.remove(index));
            view! { <IconButton path=icon::TRASH label=text::remove_turn(lang) on:click=remove /> }
        });
        view! {
            <div class="call" role="status">
                <p class="caption">{caption}</p>
                {digits(guess)}
                {remove}
                <IconButton path=icon::CLOSE label=common::cancel(lang) on:click=move |_| self.chosen.set(None) />
            </div>
        }
    }
}
