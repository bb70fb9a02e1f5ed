//! The page of a finished game or duel, with the way to the others.

use leptos::prelude::*;
use oraksil_baseball::{Game, Origin, Rules, Side};
use oraksil_records::Id;
use oraksil_records::baseball::{self as stored, History, Past};
use oraksil_text::Say;
use oraksil_text::baseball::{self as words, page as text};
use oraksil_web::baseball::{loading::with_history, past_games::PastGames};
use oraksil_web::shell::clock;
use oraksil_web::shell::route::{self, use_route};
use oraksil_web::widgets::{DeleteButton, afresh};
use oraksil_web::{lang, records};

use crate::controls::focused;
use crate::review::{panel, side_by_side};

/// The last is the secret. The third repeats a digit that is out, which gives the coach something to explain.
const EXAMPLE: [&str; 5] = ["123", "456", "142", "178", "713"];

/// With no `id`, it shows the latest game.
pub fn view(id: &str) -> AnyView {
    let (route, id, deletions) = (use_route(), id.to_owned(), RwSignal::new(0));
    let on_deleted = Callback::new(move |()| {
        route::replace(route, "#/baseball/review");
        deletions.try_update(|count| *count += 1);
    });
    afresh(
        move || deletions.get(),
        move |_: u32| {
            let id = id.clone();
            with_history(move |history| page(history, &id, on_deleted))
        },
    )
}

fn page(history: History, id: &str, on_deleted: Callback<()>) -> AnyView {
    let lang = lang();
    let wanted: Option<Id> = id.parse().ok();
    let found = history.newest_first().find(|past| id.is_empty() || Some(past.id()) == wanted);
    let (shown, except) = match found {
        Some(past) => (recorded(past, on_deleted), Some(past.id())),
        None if id.is_empty() => (example(), None),
        None => (view! { <p class="empty" role="alert">{text::no_such_game(lang)}</p> }.into_any(), None),
    };
    view! { <div class="sheet stack">{shown} <PastGames title=text::other_games(lang) history except /></div> }
        .into_any()
}

fn recorded(past: Past, on_deleted: Callback<()>) -> AnyView {
    let (lang, id) = (lang(), past.id());
    let (title, rules, body, delete): (_, _, _, fn(&_, _)) = match past {
        Past::Game(entry) => {
            let game = &entry.value;
            let title = [words::outcome(lang, game)].into_iter();
            let title = title.chain(words::kinds(lang, game).map(str::to_owned)).collect::<Vec<_>>().join(" · ");
            (title, game.rules(), of_game(game.clone()), stored::delete)
        }
        Past::Duel(entry) => {
            let (duel, computer) = (&entry.value.duel, entry.value.computer);
            let sides = Side::BOTH.map(|side| (text::duellist(lang, computer, side), duel.game(side).clone()));
            (text::duel_result(lang, computer, duel.ending()), duel.rules(), side_by_side(sides), stored::delete_duel)
        }
    };
    let on_delete = move || {
        delete(&records(), id);
        on_deleted.run(());
    };
    view! {
        <section class="card">
            <header class="row">
                <div class="grow">
                    <h2 tabindex="-1" node_ref=focused()>{title}</h2>
                    <p class="muted small">{rules.say(lang)} " · " {clock::moment_text(past.created())}</p>
                </div>
                <DeleteButton question=text::delete_question(lang) on_delete />
            </header>
            {body}
        </section>
    }
    .into_any()
}

/// A win shows the secret in its last inning, and a loss has to say it.
fn of_game(game: Game) -> AnyView {
    let secret = words::loss(lang(), game.status()).map(|_| words::secret_was(lang(), &game.secret().to_string()));
    view! { {secret.map(|secret| view! { <p>{secret}</p> })} {panel(game)} }.into_any()
}

fn example() -> AnyView {
    let (lang, rules) = (lang(), Rules::default());
    let codes = EXAMPLE.map(|typed| rules.parse(typed).expect("the example obeys the rules"));
    let [.., secret] = codes;
    let mut game = Game::new(rules, secret, Origin::Chosen).expect("the secret was parsed by these rules");
    codes.into_iter().for_each(|code| _ = game.guess(code));
    view! {
        <section class="callout invitation">
            <p>{text::no_game_to_review(lang)}</p>
            <a class="button primary" href="#/baseball">{text::play_now(lang)}</a>
        </section>
        <section class="card">
            <h2>{text::example_review(lang)}</h2>
            {panel(game)}
        </section>
    }
    .into_any()
}
