//! A puzzle on the screen: its innings, a memo grid, hints, and why a wrong answer is wrong.

use leptos::prelude::*;
use oraksil_baseball::learn::{Mistake, Puzzle, Question};
use oraksil_baseball::{Code, Deduction, Digit, Fact, MemoPad, Rules};
use oraksil_text::Say;
use oraksil_text::baseball::{learn as text, page};
use oraksil_web::baseball::scoreboard::{Entry, MemoGrid, Pencil, Scoreboard};
use oraksil_web::lang;
use oraksil_web::shell::events::{key_character, on_game_key};
use oraksil_web::widgets::{Icon, Key, Keypad, icon};

use crate::learn::course::{Exercise, Label, Report};

pub fn exercise(puzzle: Puzzle) -> Exercise {
    let label = Label { theme: puzzle.topic.name(), rating: puzzle.rating, code: puzzle.code() };
    Exercise { label, view: Box::new(move |report| Solver::new(puzzle, report).view()) }
}

/// What is said beside the scoreboard, with the innings and the facts that it is about.
#[derive(Default)]
struct Remark {
    /// The callout's class.
    tone: &'static str,
    words: String,
    innings: Vec<usize>,
    facts: Vec<Fact>,
}

#[derive(Clone, Copy)]
struct Solver {
    puzzle: StoredValue<Puzzle>,
    rules: Rules,
    pencil: Pencil,
    remark: RwSignal<Remark>,
    /// The right answers so far to a question about digits.
    found: RwSignal<Vec<Digit>>,
    report: Report,
}

impl Solver {
    fn new(puzzle: Puzzle, report: Report) -> Self {
        let pad = RwSignal::new(MemoPad::default());
        Self {
            rules: puzzle.clues.rules(),
            puzzle: StoredValue::new(puzzle),
            pencil: Pencil::new(pad.into(), move |marked| pad.set(marked)),
            remark: RwSignal::default(),
            found: RwSignal::default(),
            report,
        }
    }

    fn is_finished(self) -> bool {
        self.report.outcome().is_finished()
    }

    fn say(self, tone: &'static str, words: String) {
        self.remark.set(Remark { tone, words, ..Remark::default() });
    }

    fn explain(self, tone: &'static str, opening: &str, deduction: Deduction) {
        let words = format!("{opening} {}", deduction.say(lang()));
        self.remark.set(Remark { tone, words, facts: deduction.main_facts(), innings: deduction.because });
    }

    fn refute(self, mistake: &Mistake) {
        self.report.miss();
        self.say("bad", mistake.say(lang()));
        if let Mistake::NotTheSecret(_, reason) = mistake {
            self.remark.write().innings = reason.because();
        }
    }

    fn answer_digit(self, digit: Digit, is_in: bool) {
        if self.is_finished() || self.found.read().contains(&digit) {
            return;
        }
        let puzzle = self.puzzle.read_value();
        let fact = match puzzle.judge_digit(digit, is_in) {
            Ok(fact) => fact,
            Err(mistake) => return self.refute(&mistake),
        };
        self.found.write().push(digit);
        self.pencil.note(self.rules, &[fact]);
        match (puzzle.wanted(is_in).count() - self.found.read().len(), puzzle.deductions.of(fact)) {
            (0, Some(deduction)) => {
                self.explain("good", text::right(lang()), deduction);
                self.report.finish();
            }
            (left, _) => self.say("", text::more_to_find(lang(), left)),
        }
    }

    fn answer_code(self, code: Code) {
        let puzzle = self.puzzle.read_value();
        if let Some(mistake) = puzzle.judge_code(code) {
            return self.refute(&mistake);
        }
        self.say("good", text::solved(lang(), &puzzle, code));
        self.report.finish();
    }

    /// Each press notes the fact on show and gives the next. When none is left, it gives the answer.
    fn hint(self) {
        self.report.miss();
        self.pencil.note(self.rules, &self.remark.read().facts);
        let puzzle = self.puzzle.read_value();
        let deduction = match puzzle.question {
            Question::Digits { are_in } => {
                let missing = puzzle.wanted(are_in).find(|fact| !self.found.read().contains(&fact.digit));
                missing.and_then(|fact| puzzle.deductions.of(fact))
            }
            Question::Secret => puzzle.deductions.next_hint(self.rules, &self.pencil.pad.get()),
            Question::Probe => None,
        };
        match deduction {
            Some(deduction) => self.explain("warn", "", deduction),
            None => puzzle.solution().into_iter().for_each(|code| self.say("warn", text::try_this(lang(), code))),
        }
    }

    fn digit_keys(self, are_in: bool) -> AnyView {
        on_game_key(move |event| {
            let digit = key_character(&event).and_then(|key| key.to_digit(10)).map(|digit| digit as Digit);
            digit.filter(|digit| self.rules.digits().contains(digit)).inspect(|&it| self.answer_digit(it, are_in));
        });
        let key = |digit: Digit| Key::new(digit.to_string(), move || self.answer_digit(digit, are_in));
        view! { <Keypad label=page::keypad(lang()) columns=5 keys=self.rules.digits().map(key).collect() /> }.into_any()
    }

    fn view(self) -> AnyView {
        let (lang, Self { rules, pencil, remark, .. }) = (lang(), self);
        let puzzle = self.puzzle.get_value();
        let task = text::task(lang, &puzzle);
        let answers = match puzzle.question {
            Question::Digits { are_in } => self.digit_keys(are_in),
            Question::Secret | Question::Probe => {
                let submit = Callback::new(move |code| {
                    if !self.is_finished() {
                        self.answer_code(code);
                    }
                    Ok(())
                });
                view! { <Entry rules label=text::answer(lang).to_owned() pencil submit /> }.into_any()
            }
        };
        view! {
            <div class="baseball-puzzle" data-code=puzzle.code()>
                <div class="field-view">
                    <Scoreboard
                        label=page::guesses(lang)
                        rules
                        turns=puzzle.clues.turns().to_vec()
                        memo=pencil.pad
                        cited=Signal::derive(move || remark.read().innings.clone())
                    />
                    <MemoGrid rules pad=pencil.pad pencil cited=Signal::derive(move || remark.read().facts.clone()) />
                </div>
                <div class="controls">
                    <div class="task">
                        <p class="question">{task}</p>
                        <button class="button" disabled=move || self.is_finished() on:click=move |_| self.hint()>
                            <Icon path=icon::BULB />
                            <span>{text::hint(lang)}</span>
                        </button>
                        <p class=move || format!("callout {}", remark.read().tone) role="status" data-testid="remark">
                            {move || remark.read().words.clone()}
                        </p>
                    </div>
                    <div hidden=move || self.is_finished()>{answers}</div>
                </div>
            </div>
        }
        .into_any()
    }
}
