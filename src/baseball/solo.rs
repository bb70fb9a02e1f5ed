//! One player against one secret: the plain game, and what the daily puzzle and challenges share with it.

use leptos::prelude::*;
use oraksil_baseball::{Code, Game, MemoPad, Rules, Status};
use oraksil_jobs::baseball::Advise;
use oraksil_records::Slot;
use oraksil_records::baseball::{self as stored, Sitting};
use oraksil_text::baseball::{self as words, page as text};
use oraksil_text::{Say, common};
use oraksil_web::shell::{random, sound, storage, worker};
use oraksil_web::widgets::{Dialog, Icon, confirm, icon};
use oraksil_web::{lang, records};

use crate::afresh::afresh;
use crate::board::{Board, Finish, digits, legend};
use crate::challenge::{MakeChallenge, PassItOn};
use crate::coach::CoachPanel;
use crate::entry::Entry;
use crate::memo::Pencil;
use crate::review::ReviewButton;
use crate::toolbar::{GiveUp, NewGame, Toolbar, goal};

/// A game on the screen, saved at each change.
#[derive(Clone, Copy)]
pub struct Solo {
    slot: &'static Slot<Sitting>,
    sitting: RwSignal<Sitting>,
    pub game: Memo<Game>,
    /// How many times the game has been replaced.
    round: RwSignal<usize>,
}

impl Solo {
    pub fn new(slot: &'static Slot<Sitting>, sitting: Sitting) -> Self {
        let sitting = RwSignal::new(sitting);
        // Two tabs on one game show the same guesses, so that it is recorded once.
        storage::on_saved_by_other_tabs(slot, move |saved| {
            if saved.game.continues(&sitting.read_untracked().game) {
                sitting.set(saved);
            }
        });
        Self { slot, sitting, game: Memo::new(move |_| sitting.read().game.clone()), round: RwSignal::new(0) }
    }

    pub fn is_under_way(self) -> bool {
        self.game.with(|game| game.tries() > 0 && !game.is_over())
    }

    /// A game under way is recorded as given up, unless another tab has played on since.
    pub fn replace(self, next: Game) {
        if records().load(self.slot) == Some(self.sitting.get_untracked()) {
            self.change(|sitting| sitting.game.give_up());
        }
        self.sitting.set(next.into());
        records().save(self.slot, &self.sitting.read_untracked());
        *self.round.write() += 1;
    }

    fn change<T>(self, change: impl FnOnce(&mut Sitting) -> T) -> T {
        let mut sitting = self.sitting.get_untracked();
        let was_over = sitting.game.is_over();
        let outcome = change(&mut sitting);
        if !was_over {
            stored::record(&records(), &sitting.game);
        }
        records().save(self.slot, &sitting);
        self.sitting.set(sitting);
        outcome
    }

    fn guess(self, guess: Code) -> Result<(), String> {
        self.change(|sitting| sitting.game.guess(guess)).map_err(|refusal| refusal.say(lang()))?;
        sound::play(match self.game.read_untracked().status() {
            Status::Playing => sound::TICK,
            Status::Won => sound::WIN,
            Status::GaveUp | Status::OutOfInnings | Status::ThreeOuts => sound::LOSS,
        });
        Ok(())
    }
}

pub fn view() -> AnyView {
    let deal = |rules| Game::random(rules, &mut random::rng());
    let saved = records().load(&stored::SOLO);
    let solo = Solo::new(&stored::SOLO, saved.unwrap_or_else(|| deal(stored::rules(&records())).into()));
    let rules = Signal::derive(move || solo.game.read().rules());
    let start = Callback::new(move |rules| solo.replace(deal(rules)));
    let warning = Signal::derive(move || solo.is_under_way().then(|| text::counts_as_given_up(lang())));
    let again = move || {
        view! { <button class="button primary" on:click=move |_| start.run(rules.get())>{common::new_game(lang())}</button> }
    };
    view! { <Play solo next=again><NewGame rules warning start /></Play> }.into_any()
}

/// Its children head the toolbar. `next` draws what to do once the game is over.
#[component]
pub fn Play(solo: Solo, #[prop(into)] next: ViewFn, children: Children) -> impl IntoView {
    let lang = lang();
    let game = solo.game;
    let rules = Signal::derive(move || game.read().rules());
    let memo = Signal::derive(move || solo.sitting.read().memo);
    let stage = move || (solo.round.get(), game.read().is_over());
    let controls =
        afresh(stage, move |(_, is_over)| if is_over { finish(game.get(), next.run()) } else { guessing(solo, memo) });
    view! {
        <Toolbar rules>
            {children()}
            <MakeChallenge rules />
            <GiveUp
                question=text::give_up_question(lang)
                allowed=Signal::derive(move || !game.read().is_over())
                give_up=Callback::new(move |()| solo.change(|sitting| sitting.game.give_up()))
            />
        </Toolbar>
        <div class="diamond">
            <Board label=text::guesses(lang) turns=Signal::derive(move || game.read().turns().collect::<Vec<_>>()) memo>
                <h2>{move || goal(rules.get())}</h2>
                {legend()}
            </Board>
            <div class="controls">{controls}</div>
        </div>
    }
}

fn guessing(solo: Solo, memo: Signal<MemoPad>) -> AnyView {
    let lang = lang();
    let game = solo.game;
    let rules = game.read().rules();
    let (typed, coach_open) = (RwSignal::new(String::new()), RwSignal::new(false));
    let pencil = Pencil::new(memo, move |memo| solo.change(|sitting| sitting.memo = memo));
    let label = Signal::derive(move || {
        let left = rules.is_limited().then(|| text::innings_left(lang, Rules::INNINGS - game.read().tries()));
        let practice = game.read().was_helped().then(|| common::practice(lang).to_owned());
        [text::your_guess(lang).to_owned()].into_iter().chain(left).chain(practice).collect::<Vec<_>>().join(" · ")
    });
    let take_help = move || {
        if coach_open.try_set(true).is_none() {
            solo.change(|sitting| sitting.game.take_help());
        }
    };
    let ask_coach = move |_| {
        if game.read_untracked().was_helped() {
            coach_open.set(true);
        } else {
            worker::warm_up::<Advise>();
            confirm(text::coach_question(lang), text::ask_coach(lang), take_help);
        }
    };
    let choose = Callback::new(move |guess: Code| {
        typed.set(guess.to_string());
        coach_open.set(false);
    });
    view! {
        <Entry rules label typed pencil submit=Callback::new(move |guess| solo.guess(guess))>
            <button class="button square" aria-label=text::coach(lang) title=text::coach(lang) on:click=ask_coach>
                <Icon path=icon::BULB />
            </button>
        </Entry>
        <Dialog open=coach_open title=text::coach(lang)>
            <CoachPanel clues=game.read().clues() choose />
        </Dialog>
    }
    .into_any()
}

fn finish(game: Game, next: AnyView) -> AnyView {
    let lang = lang();
    let loss = words::loss(lang, game.status());
    let sentence = match loss {
        None => words::found_in(lang, game.tries()),
        Some(_) => words::secret_was(lang, &game.secret().to_string()),
    };
    view! {
        <Finish won=loss.is_none() headline=loss.unwrap_or(words::correct(lang))>
            <div aria-hidden="true">{digits(game.secret())}</div>
            <p>{sentence} {game.was_helped().then(|| view! { " " <span class="badge">{common::practice(lang)}</span> })}</p>
            <div class="row">
                {next}
                <ReviewButton label=text::review(lang) game=game.clone() />
                <PassItOn challenge=(&game).into() />
            </div>
        </Finish>
    }
    .into_any()
}
