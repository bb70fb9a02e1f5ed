//! One player against one secret: the plain game, and what the daily puzzle and challenges share with it.

use leptos::prelude::*;
use oraksil_baseball::{Code, Game, MemoPad, Origin, Rules, Status};
use oraksil_jobs::baseball::Advise;
use oraksil_records::Saved;
use oraksil_records::baseball::{self as stored, GAMES, Round};
use oraksil_text::baseball::{self as words, page as text};
use oraksil_text::{Say, common};
use oraksil_web::shell::{random, resume, sound, worker};
use oraksil_web::widgets::{Dialog, Icon, Resumable, UnderWay, confirm, icon};
use oraksil_web::{lang, records};

use crate::afresh::afresh;
use crate::board::{Board, Finish, digits, legend};
use crate::challenge::{MakeChallenge, PassItOn};
use crate::coach::CoachPanel;
use crate::entry::Entry;
use crate::memo::Pencil;
use crate::review::ReviewButton;
use crate::toolbar::{GiveUp, NewGame, Toolbar, goal, summary};

/// A game on the screen, saved at each change.
#[derive(Clone, Copy)]
pub struct Solo {
    saved: RwSignal<Saved<Round>>,
    pub game: Memo<Game>,
    /// The other games of this kind that are under way.
    others: Memo<Vec<Resumable>>,
}

/// The name under which a tab remembers its game of each kind.
fn place(game: &Game) -> &'static str {
    match game.origin() {
        Origin::Random => "baseball",
        Origin::Daily(_) => "baseball-daily",
        Origin::Chosen => "baseball-challenge",
    }
}

/// The saved games of the same kind as `game`.
pub fn saved_like(game: &Game) -> Vec<Saved<Round>> {
    records().saved(&GAMES).into_iter().filter(|round| place(&round.game) == place(game)).collect()
}

/// The saved game to go on with, of the same kind as `game`.
pub fn arriving_like(game: &Game) -> Option<Saved<Round>> {
    resume::arriving(place(game), saved_like(game))
}

/// A game is saved as soon as it is shown, so that a second tab shows the same game and not a twin of it.
fn shown(mut round: Saved<Round>) -> Saved<Round> {
    if !round.is_stored() {
        stored::save(&records(), &mut round);
    }
    resume::remember(place(&round.game), round.id());
    round
}

impl Solo {
    pub fn new(round: Saved<Round>) -> Self {
        let (saved, changes) = (RwSignal::new(shown(round)), resume::changes(&GAMES));
        let follow = move || saved.with_untracked(|round| records().newer(&GAMES, round)).map(|newer| saved.set(newer));
        Effect::watch(move || changes.track(), move |(), _, _| follow(), false);
        let id = Memo::new(move |_| saved.read().id());
        let others = Memo::new(move |_| {
            changes.track();
            let (id, all) = (id.get(), saved_like(&saved.read_untracked().game));
            let line = |round: &Saved<Round>| Resumable::new(round, summary(round.game.rules(), round.game.tries()));
            all.iter().filter(|round| round.id() != id && round.is_under_way()).map(line).collect()
        });
        Self { saved, game: Memo::new(move |_| saved.read().game.clone()), others }
    }

    pub fn is_under_way(self) -> bool {
        self.saved.read().is_under_way()
    }

    /// Starts another game. One that was under way is recorded as given up.
    pub fn replace(self, next: Game) {
        stored::leave(&records(), &self.saved.read_untracked());
        self.saved.set(shown(records().begin(next.into())));
    }

    /// Shows another game. One that was under way stays so.
    pub fn switch_to(self, other: Saved<Round>) {
        if !untrack(|| self.is_under_way()) {
            stored::leave(&records(), &self.saved.read_untracked());
        }
        self.saved.set(shown(other));
    }

    fn change<T>(self, change: impl FnOnce(&mut Round) -> T) -> T {
        let mut round = self.saved.write();
        let outcome = change(&mut round);
        stored::save(&records(), &mut round);
        outcome
    }

    fn guess(self, guess: Code) -> Result<(), String> {
        self.change(|round| round.game.guess(guess)).map_err(|refusal| refusal.say(lang()))?;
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
    let fresh = deal(stored::rules(&records()));
    let solo = Solo::new(arriving_like(&fresh).unwrap_or_else(|| records().begin(fresh.into())));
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
    let memo = Signal::derive(move || solo.saved.read().memo);
    let stage = move || (solo.saved.read().id(), game.read().is_over());
    let resume =
        Callback::new(move |id| records().find_saved(&GAMES, id).into_iter().for_each(|it| solo.switch_to(it)));
    let controls =
        afresh(stage, move |(_, is_over)| if is_over { finish(game.get(), next.run()) } else { guessing(solo, memo) });
    view! {
        <Toolbar rules>
            {children()}
            <UnderWay others=solo.others resume />
            <MakeChallenge rules />
            <GiveUp
                question=text::give_up_question(lang)
                allowed=Signal::derive(move || !game.read().is_over())
                give_up=Callback::new(move |()| solo.change(|round| round.game.give_up()))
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
    let pencil = Pencil::new(memo, move |memo| solo.change(|round| round.memo = memo));
    let label = Signal::derive(move || {
        let left = rules.is_limited().then(|| text::innings_left(lang, Rules::INNINGS - game.read().tries()));
        let practice = game.read().was_helped().then(|| common::practice(lang).to_owned());
        [text::your_guess(lang).to_owned()].into_iter().chain(left).chain(practice).collect::<Vec<_>>().join(" · ")
    });
    let take_help = move || {
        if coach_open.try_set(true).is_none() {
            solo.change(|round| round.game.take_help());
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
