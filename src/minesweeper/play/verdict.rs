//! Why the game was lost, told on the board where it happened.

use leptos::prelude::*;
use oraksil_minesweeper::{
    Status,
    advice::{GuessComparison, Headline, Loss, Verdict},
    learn::Lesson,
};
use oraksil_text::{
    Lang, Say, common,
    minesweeper::{coach, play as text},
};
use oraksil_web::{
    lang,
    minesweeper::{board::Overlay, replays},
    widgets::{IconButton, icon},
};

use crate::{current::CurrentGame, hint_card};

#[derive(Clone, Copy)]
pub struct Explanation {
    current: CurrentGame,
    /// `None` until the coach has answered.
    loss: RwSignal<Option<Result<Loss, String>>>,
    /// The deduction that is shown, once the player has asked why.
    step: RwSignal<Option<usize>>,
}

impl Explanation {
    pub fn new(current: CurrentGame) -> Self {
        let explanation = Self { current, loss: RwSignal::new(None), step: RwSignal::new(None) };
        Effect::new(move || {
            let (round, is_lost) = (current.round.get(), current.status.get() == Status::Lost);
            explanation.loss.maybe_update(|loss| loss.take().is_some());
            explanation.step.maybe_update(|step| step.take().is_some());
            let replay = is_lost.then(|| current.attempt.read_untracked().game.replay()).flatten();
            if let Some((game, replay)) = current.recorded().zip(replay) {
                // Not an `Asker`: every loss has its cause stored, however soon the next game begins.
                let judged = replays::judge(game, replay);
                leptos::task::spawn_local(async move {
                    let answer = judged.await.map_err(|error| error.say(lang())).transpose();
                    if current.round.try_get_untracked() == Some(round) {
                        explanation.loss.set(answer);
                    }
                });
            }
        });
        explanation
    }

    fn with_loss<T>(self, read: impl FnOnce(&Loss) -> T) -> Option<T> {
        self.loss.read().as_ref()?.as_ref().ok().map(read)
    }

    /// A deduction is shown on the board as the player saw it, without its mines.
    pub fn overlay(self) -> Option<Overlay> {
        self.with_loss(|loss| match self.step.get().and_then(|step| loss.deductions.get(step)) {
            Some(deduction) => Overlay { hides_mines: true, ..Overlay::of_marks(deduction.marks.clone()) },
            None => Overlay::of_marks(loss.marks()),
        })
    }

    /// Shows the first deduction, the next one, or after the last the verdict again.
    pub fn next_step(self) {
        let steps = untrack(|| self.with_loss(|loss| loss.deductions.len())).unwrap_or(0);
        self.step.update(|step| *step = Some(step.map_or(0, |step| step + 1)).filter(|&next| next < steps));
    }

    pub fn card(self) -> AnyView {
        let lang = lang();
        let steps = move || self.with_loss(|loss| loss.deductions.len()).unwrap_or(0);
        let sentence = move || match (&*self.loss.read(), self.step.get()) {
            (Some(Ok(loss)), Some(step)) => loss
                .deductions
                .get(step)
                .map(|step| coach::deduction(lang, step, &hint_card::number))
                .unwrap_or_default(),
            (Some(Ok(loss)), None) => summary(loss, lang).replace('<', "&lt;"),
            (Some(Err(why)), _) => why.replace('<', "&lt;"),
            (None, _) => String::new(),
        };
        let tone = move || match self.with_loss(|loss| loss.headline) {
            Some(Headline::PoorGuess { .. }) => "loss callout warn",
            Some(headline) if headline.avoidable() == Some(true) => "loss callout bad",
            _ => "loss callout",
        };
        let practice = move || {
            let link = self.with_loss(|loss| match loss.verdict {
                Verdict::ForcedGuess { .. } => Some(Lesson::Guess.link()),
                _ => loss
                    .verdict
                    .proof()
                    .and(self.current.recorded())
                    .map(|game| format!("#/learn/minesweeper/drill?game={game}")),
            })??;
            Some(view! { <a href=link>{text::practise_this(lang)}</a> })
        };
        let onward = move || match self.step.get() {
            None => text::why(lang),
            Some(step) if step + 1 < steps() => common::more(lang),
            Some(_) => text::got_it(lang),
        };
        let go_back = move |_| {
            self.step.update(|step| *step = step.and_then(|step| step.checked_sub(1)));
            self.current.focus_board();
        };
        view! {
            <div class=tone>
                <p role="status" data-testid=move || self.loss.read().is_some().then_some("verdict") inner_html=sentence></p>
                <div class="steps">
                    <span>{practice}</span>
                    <span hidden=move || self.step.get().is_none()>
                        <IconButton path=icon::LEFT label=text::step_back(lang) on:click=go_back />
                    </span>
                    <button type="button" class="button" hidden=move || steps() == 0 on:click=move |_| self.next_step()>
                        {onward}
                    </button>
                </div>
            </div>
        }
        .into_any()
    }
}

/// The headline, and what the marks on the board mean.
fn summary(loss: &Loss, lang: Lang) -> String {
    let headline = loss.headline.say(lang);
    match loss.verdict {
        Verdict::ForcedGuess { comparison, best, .. } if comparison != GuessComparison::Equal => {
            format!("{headline} {}", coach::comparison_with(lang, comparison, best.risk))
        }
        Verdict::NeedlessGuess { .. } => format!("{headline} {}", text::marked_was_safe(lang)),
        _ => headline,
    }
}
