//! One player against one secret: the plain game, and what the daily puzzle and challenges share with it.

use leptos::prelude::*;
use oraksil_baseball::{Game, Origin, Rules, Tally};
use oraksil_records::Saved;
use oraksil_records::baseball::History;
use oraksil_records::baseball::{self as stored, GAMES, Round};
use oraksil_text::baseball::{self as words, page as text};
use oraksil_text::common;
use oraksil_web::baseball::loading::with_history;
use oraksil_web::baseball::scoreboard::Pencil;
use oraksil_web::shell::{random, resume, share};
use oraksil_web::widgets::{Resumable, UnderWay, afresh};
use oraksil_web::{lang, records};

use crate::challenge_link::passed_on;
use crate::game_view::{GameChange, GameView};
use crate::result::{self, against_best, found_in, review_link};
use crate::rules_form::NewGame;
use crate::toolbar::{GiveUp, Help, Toolbar, ask_button, summary};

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
fn saved_like(game: &Game) -> Vec<Saved<Round>> {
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

    pub fn rules(self) -> Rules {
        self.game.read_untracked().rules()
    }

    /// `title` heads the toolbar. Once the game is over, `next` draws the way on and `message` is what it shares.
    pub fn view(self, title: ViewFn, next: ViewFn, message: fn(&Game) -> String) -> AnyView {
        let finish = ViewFn::from(move || {
            let next = next.clone();
            with_history(move |history| self.finish(&history, next.run(), message))
        });
        afresh(move || self.saved.read().id(), move |_| self.game_view(title.run(), finish.clone()))
    }

    fn finish(self, history: &History, next: AnyView, message: fn(&Game) -> String) -> AnyView {
        let (lang, id, game) = (lang(), self.saved.read_untracked().id(), self.game.get_untracked());
        let counts = Tally::counts(&game);
        let earlier_best = counts.then(|| stored::best_before(&history.games, id, game.rules()));
        let best = earlier_best.and_then(|best| against_best(found_in(&game), best));
        let share = move |_| share::text(message(&self.game.read_untracked()));
        let kinds = || words::kinds(lang, &game).last().unwrap_or_default();
        let caveat = (!counts && found_in(&game).is_some()).then(|| text::not_a_record(lang, kinds()));
        let more = view! {
            {caveat.map(|caveat| view! { <p class="muted small">{caveat}</p> })}
            <div class="next">
                {next}
                {(game.tries() > 0).then(|| review_link(id))}
                <button class="button" on:click=share>{common::share(lang)}</button>
            </div>
        };
        result::of_game(&game, best, more.into_any())
    }

    fn game_view(self, title: AnyView, finish: ViewFn) -> AnyView {
        let (game, rules) = (self.game, self.rules());
        let memo = Signal::derive(move || self.saved.read().memo);
        let pencil = Pencil::new(memo, move |memo| self.change(|round| round.memo = memo));
        let change = Callback::new(move |change: GameChange| self.change(|round| change(&mut round.game)));
        let resume =
            Callback::new(move |id| records().find_saved(&GAMES, id).into_iter().for_each(|it| self.switch_to(it)));
        view! {
            <Toolbar rules help=Help::Solo>
                {title}
                <UnderWay others=self.others resume />
                {ask_button(move || game.read().clues())}
                <GiveUp
                    question=text::give_up_question(lang())
                    allowed=Signal::derive(move || !game.read().is_over())
                    give_up=Callback::new(move |()| self.change(|round| round.game.give_up()))
                />
            </Toolbar>
            <GameView game pencil change coached=true finish />
        }
        .into_any()
    }
}

pub fn view() -> AnyView {
    let deal = |rules| Game::random(rules, &mut random::rng());
    let fresh = deal(stored::rules(&records()));
    let solo = Solo::new(arriving_like(&fresh).unwrap_or_else(|| records().begin(fresh.into())));
    let start = Callback::new(move |rules| solo.replace(deal(rules)));
    let warning = Signal::derive(move || solo.is_under_way().then(|| text::counts_as_given_up(lang())));
    let again = move || {
        view! { <button class="button primary" on:click=move |_| start.run(solo.rules())>{common::new_game(lang())}</button> }
    };
    solo.view((move || view! { <NewGame rules=solo.rules() warning start /> }).into(), again.into(), passed_on)
}
