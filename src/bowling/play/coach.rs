//! What the bowler at the line needs, in the last frames.

use leptos::prelude::*;
use oraksil_bowling::Need;
use oraksil_text::{Say, bowling as words};
use oraksil_web::lang;

use super::scorer::Scorer;

/// Someone who bowls alone and has set no target aims for the next multiple of this.
const MILESTONE: u16 = 50;

/// `target` is a scratch score, or 0 for none.
pub fn advice(scorer: Scorer, target: u16) -> Option<impl IntoView> {
    let (line, card) = (scorer.cursor.get()?.line, scorer.card.read());
    let game = card.lines()[line].score.game().filter(|game| game.is_closing())?;
    let milestone = (game.lowest() + 1).next_multiple_of(MILESTONE);
    let milestone = (card.sides().len() == 1 && milestone <= game.highest()).then_some(milestone);
    let target = (target > 0).then_some(target).or(milestone);
    let needs = [
        card.need_to_win(line).map(|need| (words::to_win(lang()).into(), need)),
        target.map(|target| (words::to_reach(lang(), target), game.need(target))),
    ];
    let sentence = |(aim, need): (String, Need)| view! { <p data-testid="need">{aim}": "<b>{need.say(lang())}</b></p> };
    Some(needs.into_iter().flatten().map(sentence).collect_view())
}
