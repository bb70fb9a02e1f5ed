//! Entering the ball under the cursor.

use leptos::prelude::*;
use oraksil_bowling::{Mark, Rack, Spot, Throw, Turn};
use oraksil_records::bowling::BallEntry;
use oraksil_text::{bowling::page as text, common};
use oraksil_web::{
    lang,
    widgets::{Choice, Key, Keypad},
};

use super::{deck, scorer::Scorer};

/// Whose ball is wanted, and why.
pub fn prompt(scorer: Scorer) -> Option<AnyView> {
    let (card, roster) = (scorer.card.read(), scorer.roster.read_value());
    let Turn { line, spot } = scorer.cursor.get()?;
    let line = &card.lines()[line];
    let name = line.player_in(spot.frame).map_or_else(|| line.title(&roster), |player| roster.title(player));
    let reason = line.score.game().and_then(|game| {
        let is_gap = spot.frame + 1 < game.frames_begun();
        let corrects = spot.ball < game.frame(spot.frame).len();
        corrects.then(|| text::correcting(lang())).or(is_gap.then(|| text::missing_ball(lang())))
    });
    let ball = text::frame_and_ball(lang(), spot.frame + 1, spot.ball + 1);
    Some(view! { <strong>{name}</strong>" "<span>{ball}</span>" "<small>{reason}</small> }.into_any())
}

pub fn entry_choice(entry: RwSignal<BallEntry>) -> impl IntoView {
    let options = vec![(BallEntry::Count, text::by_count(lang())), (BallEntry::Pins, text::by_pins(lang()))];
    view! { <Choice label=text::entry(lang()) options value=entry unlabelled=true /> }
}

pub fn view(scorer: Scorer, entry: RwSignal<BallEntry>) -> AnyView {
    let rack = Memo::new(move |_| scorer.rack());
    view! {
        <div class="entry">
            {move || ball_chooser(scorer)}
            {move || match entry.get() {
                BallEntry::Count => keypad(scorer, rack),
                BallEntry::Pins => untrack(|| deck::view(scorer, rack)),
            }}
        </div>
    }
    .into_any()
}

fn keypad(scorer: Scorer, rack: Memo<Option<Rack>>) -> AnyView {
    let key = |mark: Mark, throw: Throw, class| {
        // Ten pins with a second ball are offered as a spare only.
        let offers = move |rack: Rack| rack.allows(throw) && (throw != Throw::Strike || rack.is_fresh());
        let enabled = Signal::derive(move || rack.get().is_some_and(offers));
        Key { enabled, class, ..Key::new(mark.to_string(), move || scorer.throw(throw)) }
    };
    let counts = (1..=9).chain([0]).map(|count| key(Mark::Count(count), Throw::Count(count), ""));
    let marks = [
        key(Mark::Foul, Throw::Foul, ""),
        key(Mark::Spare, Throw::Spare, "primary double"),
        key(Mark::Strike, Throw::Strike, "primary double"),
    ];
    view! { <Keypad label=text::keypad(lang()) columns=5 keys=counts.chain(marks).collect() /> }.into_any()
}

/// While a ball is being corrected: the balls of its frame, to choose another, and the way out.
fn ball_chooser(scorer: Scorer) -> Option<impl IntoView> {
    let turn = scorer.cursor.get()?;
    let balls = scorer.card.read().lines()[turn.line].score.game()?.frame(turn.spot.frame).to_vec();
    balls.get(turn.spot.ball)?;
    let choices = balls.into_iter().enumerate().map(|(index, ball)| {
        let chosen = Turn { spot: Spot { ball: index, ..turn.spot }, ..turn };
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=(chosen == turn).to_string()
                on:click=move |_| scorer.pick(Some(chosen))
            >
                {format!("{}: {}", text::ball_number(lang(), index + 1), ball.mark())}
            </button>
        }
    });
    Some(view! {
        <div class="ball-chooser">
            {choices.collect_view()}
            <button type="button" class="button quiet" on:click=move |_| scorer.pick(None)>{common::cancel(lang())}</button>
        </div>
    })
}
