//! Keeping score.

mod awake;
mod coach;
mod deck;
mod details;
mod pad;
mod result;
mod scorer;
mod whole_game;

use leptos::{html, prelude::*, task::spawn_local};
use oraksil_bowling::{Card, Match, Throw};
use oraksil_records::{
    Saved,
    bowling::{BallEntry, ENTRY, TARGET},
};
use oraksil_text::{bowling::page as text, common};
use oraksil_web::{
    bowling::{
        loading::{club_changes, read_club, with_club},
        titles::heading,
    },
    lang,
    shell::{
        events::{key_character, on_game_key},
        route,
        storage::setting_signal,
    },
    widgets::{Alert, DeleteButton, Dialog, Icon, IconButton, confirm, icon},
};
use web_sys::KeyboardEvent;

use crate::{
    card::{Picks, Scoreboard, Share},
    help,
};
use scorer::Scorer;

/// `replace` starts another card, or with `None` a new set-up. A game opened from the history has none.
pub fn view(play: Saved<Match>, replace: Option<Callback<Option<Card>>>) -> AnyView {
    let scorer = Scorer::new(play, replace.is_some());
    let bowling = Memo::new(move |_| scorer.cursor.read().is_some());
    let (entry, target) = (setting_signal(&ENTRY), setting_signal(&TARGET));
    let (entering, entered_line) = (RwSignal::new(false), RwSignal::new(0));
    let picks = Picks {
        cursor: scorer.cursor.into(),
        strike: scorer.strike.into(),
        frame: Callback::new(move |(line, frame)| scorer.pick_frame(line, frame)),
        line: Callback::new(move |line| {
            entered_line.set(line);
            entering.set(true);
        }),
        by_pins: Signal::derive(move || entry.get() == BallEntry::Pins),
        earlier: earlier_games(scorer),
    };
    on_game_key(move |event| press(scorer, &event));
    awake::stay_awake_while(bowling);
    let pad = NodeRef::<html::Div>::new();
    keep_line_in_view(scorer, pad, entry);
    view! {
        <div class="match">
            <div class="sheet">
                {toolbar(scorer, target, replace)}
                <Scoreboard card=scorer.card.into() roster=scorer.roster picks />
            </div>
            <div class="pad" class:ended=move || !bowling.get() node_ref=pad>
                {move || {
                    if bowling.get() { untrack(|| controls(scorer, entry, target)) } else { finished(scorer, replace) }
                }}
            </div>
        </div>
        <Dialog open=entering title=text::enter_game(lang())>{whole_game::form(scorer, entered_line.get(), entering)}</Dialog>
    }
    .into_any()
}

fn controls(scorer: Scorer, entry: RwSignal<BallEntry>, target: RwSignal<u16>) -> AnyView {
    view! {
        <div class="pad-head">
            <p class="prompt" role="status">{move || pad::prompt(scorer)}</p>
            {pad::entry_choice(entry)}
            {undo_button(scorer)}
        </div>
        <div class="advice">
            <div aria-live="polite">{move || coach::advice(scorer, target.get())}</div>
            <Alert message=scorer.refusal />
        </div>
        {pad::view(scorer, entry)}
    }
    .into_any()
}

fn undo_button(scorer: Scorer) -> AnyView {
    view! {
        <button
            type="button"
            class="button quiet square"
            aria-label=common::undo(lang())
            title=common::undo(lang())
            disabled=move || !scorer.can_undo()
            on:click=move |_| scorer.undo()
        >
            <Icon path=icon::UNDO />
        </button>
    }
    .into_any()
}

/// The stored cards are read again only when the card's date, event or number changes, or another tab changes them.
fn earlier_games(scorer: Scorer) -> Signal<Vec<Vec<u16>>> {
    let (occasion, earlier) = (Memo::new(move |_| scorer.card.read().occasion().clone()), RwSignal::default());
    let changes = club_changes();
    Effect::new(move || {
        changes.track();
        if occasion.read().game > 1 {
            spawn_local(async move {
                let club = read_club().await;
                scorer.card.try_with_untracked(|card| earlier.set(card.earlier_games(&club.cards)));
            });
        }
    });
    earlier.into()
}

fn press(scorer: Scorer, event: &KeyboardEvent) {
    match (event.key().as_str(), key_character(event)) {
        _ if event.repeat() => return,
        ("Backspace", _) | (_, Some('u')) => scorer.undo(),
        ("Escape", _) => scorer.pick(None),
        (_, Some(mark)) => match mark.to_string().parse::<Throw>() {
            Ok(throw) => scorer.throw(throw),
            Err(_) => return,
        },
        _ => return,
    }
    event.prevent_default();
}

fn toolbar(scorer: Scorer, target: RwSignal<u16>, replace: Option<Callback<Option<Card>>>) -> impl IntoView {
    let [amending, sharing] = [(); 2].map(|()| RwSignal::new(false));
    let title = Memo::new(move |_| heading(&scorer.card.read()));
    let is_complete = Memo::new(move |_| scorer.card.read().is_complete());
    let delete = move || {
        scorer.delete();
        route::go("#/records/bowling");
    };
    let end = move |replace| {
        view! { <IconButton path=icon::PLUS label=common::new_game(lang()) on:click=move |_| new_game(scorer, replace) /> }
    };
    view! {
        <div class="card-head">
            <h2 class="card-title">
                <button type="button" title=text::edit_details(lang()) on:click=move |_| amending.set(true)>
                    {move || title.get()}
                </button>
            </h2>
            <div class="tools no-print">
                <IconButton path=icon::LINK label=text::share(lang()) on:click=move |_| sharing.set(true) />
                {help::button()}
                {move || replace.filter(|_| !is_complete.get()).map(end)}
                {replace.is_none().then(|| view! { <DeleteButton question=text::delete_card(lang()) on_delete=delete /> })}
            </div>
        </div>
        <Dialog open=amending title=text::edit_details(lang())>{details::form(scorer, target, amending)}</Dialog>
        <Dialog open=sharing title=text::share(lang())>
            <Share card=scorer.card.into() roster=scorer.roster before_print=move || sharing.set(false) />
        </Dialog>
    }
}

fn finished(scorer: Scorer, replace: Option<Callback<Option<Card>>>) -> AnyView {
    let buttons = move |replace: Callback<Option<Card>>| {
        let next_game = move |_| {
            let next = scorer.card.read().next_game();
            scorer.leave();
            replace.run(Some(next));
        };
        view! {
            <button type="button" class="button primary" on:click=next_game>{text::next_game(lang())}</button>
            <button type="button" class="button" on:click=move |_| new_game(scorer, replace)>
                {common::new_game(lang())}
            </button>
        }
    };
    let refusal = move || (!scorer.refusal.read().is_empty()).then(|| view! { <Alert message=scorer.refusal /> });
    let actions = move || {
        view! { {refusal} <div class="after no-print">{replace.map(buttons)} {undo_button(scorer)}</div> }.into_any()
    };
    // A correction changes the result. A game from the history is not compared with the bowlers' bests.
    scorer.card.track();
    match replace {
        Some(_) => with_club(move |club| result::view(scorer, Some(&club), actions())),
        None => result::view(scorer, None, actions()),
    }
}

fn new_game(scorer: Scorer, replace: Callback<Option<Card>>) {
    let end = move || {
        // The screen may have been left while the question was open.
        if scorer.card.try_with_untracked(|_| ()).is_some() {
            scorer.leave();
            replace.run(None);
        }
    };
    if scorer.card.with(|card| card.is_complete() || card.is_blank()) {
        end();
    } else {
        confirm(text::end_game_question(lang()), text::end_game(lang()), end);
    }
}

/// On a phone the pad covers the foot of the sheet, so the bowler's line is scrolled clear of it.
fn keep_line_in_view(scorer: Scorer, pad: NodeRef<html::Div>, entry: RwSignal<BallEntry>) {
    let line = Memo::new(move |_| scorer.cursor.get().map(|turn| turn.line));
    let scroll = move || {
        let (line, pad) = (line.try_get_untracked()??, pad.try_get_untracked()??);
        let element = document().query_selector(&format!(".scoreboard .line:nth-child({})", line + 2)).ok()??;
        let (pad, own) = (pad.get_bounding_client_rect(), element.get_bounding_client_rect());
        let floor = if own.right() > pad.left() { pad.top() } else { window().inner_height().ok()?.as_f64()? };
        window().scroll_by_with_x_and_y(0.0, (own.bottom() - floor).max(0.0).min(own.top()));
        Some(())
    };
    // The pad is taller for pins, and is measured once it has been redrawn.
    let changes = move || (line.get(), entry.get(), pad.get().is_some());
    Effect::watch(changes, move |_, _, _| request_animation_frame(move || _ = scroll()), true);
}
