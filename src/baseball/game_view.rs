//! One hunt for one secret on the screen: the scoreboard, the memo grid and the keypad.

use leptos::{html, prelude::*};
use oraksil_baseball::{Code, Game, Rules, Status};
use oraksil_jobs::baseball::{Advise, RuleOut};
use oraksil_text::baseball::{page as text, reasons};
use oraksil_text::{Say, common};
use oraksil_web::baseball::scoreboard::{Entry, MemoGrid, Pencil, Scoreboard, legend};
use oraksil_web::lang;
use oraksil_web::shell::{sound, worker};
use oraksil_web::widgets::{Icon, confirm, icon};

use crate::asked::Asked;
use crate::controls::controls;
use crate::hint::Hints;

pub type GameChange = Box<dyn FnOnce(&mut Game)>;

/// The game must keep its rules for as long as this is shown.
#[component]
pub fn GameView(
    game: Memo<Game>,
    pencil: Pencil,
    /// Applies a change to the game, and saves it.
    change: Callback<GameChange>,
    /// Whether the coach may be asked.
    #[prop(optional)]
    coached: bool,
    /// What to show once the game is over.
    #[prop(into)]
    finish: ViewFn,
) -> impl IntoView {
    let lang = lang();
    let rules = game.read_untracked().rules();
    let hints = Hints::new(Memo::new(move |_| game.read().clues()), pencil);
    let batter = Batter { game, pencil, change, hints, typed: RwSignal::default() };
    let is_over = move || game.read().is_over();
    view! {
        <div class="diamond" class:hinting=move || hints.is_open()>
            <div class="field-view">
                <Scoreboard
                    label=text::guesses(lang)
                    rules
                    turns=Signal::derive(move || game.read().turns().collect::<Vec<_>>())
                    memo=pencil.pad
                    next=Signal::derive(move || (!is_over()).then(|| batter.typed.get()))
                    cited=hints.cited_innings()
                >
                    <h2>{text::goal(lang, rules)}</h2>
                    {legend()}
                </Scoreboard>
                <MemoGrid rules pad=pencil.pad pencil cited=hints.cited_facts() />
            </div>
            {controls(is_over, move |is_over| if is_over { finish.run() } else { batter.view(rules, coached) })}
        </div>
    }
}

#[derive(Clone, Copy)]
struct Batter {
    game: Memo<Game>,
    pencil: Pencil,
    change: Callback<GameChange>,
    hints: Hints,
    typed: RwSignal<String>,
}

impl Batter {
    fn guess(self, guess: Code) -> Result<(), String> {
        let mut played = self.game.get_untracked();
        let score = played.guess(guess).map_err(|refusal| refusal.say(lang()))?;
        sound::play(match played.status() {
            Status::Playing if score.strikes() > 0 => sound::STRIKE,
            Status::Playing => sound::TICK,
            Status::Won => sound::WIN,
            Status::GaveUp | Status::OutOfInnings | Status::ThreeOuts => sound::LOSS,
        });
        self.change.run(Box::new(move |game| *game = played));
        Ok(())
    }

    fn ask_coach(self) {
        if self.game.read_untracked().was_helped() {
            return self.hints.open();
        }
        worker::warm_up::<Advise>();
        confirm(text::coach_question(lang()), text::ask_coach(lang()), move || {
            self.change.try_run(Box::new(Game::take_help));
            self.hints.open();
        });
    }

    /// In a practice game, why the last guess could not have been the secret. In any other that would be help.
    fn lesson(self) -> impl IntoView {
        let last_guess = Memo::new(move |_| {
            let mut earlier = self.game.read().clues();
            let last = earlier.remove(earlier.turns().len().checked_sub(1)?)?;
            Some((earlier, last.guess))
        });
        let is_practice = move || self.game.read_untracked().was_helped();
        let asked =
            Asked::new(move || last_guess.get().filter(|_| is_practice()).map(|(clues, it)| RuleOut(clues, it)));
        let words = move || Some(reasons::ruled_out(lang(), last_guess.get()?.1, &asked.get()??));
        view! { <p class="aside callout warn" role="status" data-testid="ruled-out">{words}</p> }
    }

    fn view(self, rules: Rules, coached: bool) -> AnyView {
        let Self { game, pencil, hints, typed, .. } = self;
        let lang = lang();
        let field = NodeRef::<html::Input>::new();
        let label = Signal::derive(move || {
            let practice = game.read().was_helped().then(|| common::practice(lang).to_owned());
            let parts = [text::your_guess(lang).to_owned()].into_iter().chain(text::limits_left(lang, &game.read()));
            parts.chain(practice).collect::<Vec<_>>().join(" · ")
        });
        let leave_coach = Callback::new(move |taken: Option<Code>| {
            taken.inspect(|guess| typed.set(guess.to_string()));
            pencil.is_on.set(false);
            // The field is hidden while the pencil is on, and comes back only after this handler.
            queue_microtask(move || drop(field.try_get_untracked().flatten().map(|field| field.focus())));
        });
        let bulb = view! {
            <button class="button square" aria-label=text::coach(lang) title=text::coach(lang) on:click=move |_| self.ask_coach()>
                <Icon path=icon::BULB />
            </button>
        };
        view! {
            {self.lesson()}
            <Entry rules label typed field pencil submit=Callback::new(move |guess| self.guess(guess))>
                {coached.then_some(bulb)}
            </Entry>
            {hints.view(leave_coach)}
        }
        .into_any()
    }
}
