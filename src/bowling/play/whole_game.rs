//! Entering a line all at once.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{By, Card, Game, Move, Points, Score};
use oraksil_text::{Say, bowling::page as text, common};
use oraksil_web::{
    bowling::loading::club_at_once,
    lang, records,
    widgets::{Alert, Choice},
};

use super::scorer::Scorer;
use crate::fields::{TextField, required, written};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Marks,
    Total,
    Blind,
}

pub fn form(scorer: Scorer, line: usize, open: RwSignal<bool>) -> impl IntoView {
    let card = scorer.card.get();
    let (name, scoring, score) =
        (card.lines()[line].title(&scorer.roster.read_value()), card.scoring(), card.lines()[line].score.clone());
    let kind = RwSignal::new(match score {
        Score::Balls(_) => Kind::Marks,
        Score::Total(_) => Kind::Total,
        Score::Blind(_) => Kind::Blind,
    });
    let marks = RwSignal::new(score.game().map(Game::marks).unwrap_or_default());
    let points = RwSignal::new(written(if let Score::Total(total) = score { Some(total) } else { None }));
    let blind =
        RwSignal::new(written(if let Score::Blind(blind) = score { Some(blind) } else { usual_blind(&card, line) }));
    let refusal = RwSignal::new(String::new());
    let entered = move || match kind.get() {
        // Nobody means three balls by "187".
        Kind::Marks
            if let Ok(total) = marks.read().parse::<Points>()
                && total.get() >= 100 =>
        {
            Ok(Score::Total(total))
        }
        Kind::Marks => {
            let typed = Game::from_marks(scoring, &marks.read()).map_err(|error| error.say(lang()))?;
            Ok(score.game().map_or(typed.clone(), |before| typed.keeping_leaves_of(before)).into())
        }
        Kind::Total => required(text::as_total(lang()), points).map(Score::Total),
        Kind::Blind => required(text::blind(lang()), blind).map(Score::Blind),
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match entered() {
            Ok(score) => open.set(!scorer.make(Move::Enter { line, score })),
            Err(reason) => refusal.set(reason),
        }
    };
    let kinds = vec![
        (Kind::Marks, text::as_marks(lang())),
        (Kind::Total, text::as_total(lang())),
        (Kind::Blind, text::blind(lang())),
    ];
    let field = move || {
        let (label, value, hint) = match kind.get() {
            Kind::Marks => (text::as_marks(lang()), marks, text::marks_hint(lang())),
            Kind::Total => (text::as_total(lang()), points, ""),
            Kind::Blind => (text::blind(lang()), blind, text::blind_hint(lang())),
        };
        view! { <TextField label value numeric=value != marks /> <p class="muted">{hint}</p> }
    };
    view! {
        <form class="stack" on:submit=submit>
            <Choice label=name options=kinds value=kind />
            {field}
            <Alert message=refusal />
            <button class="button primary">{common::save(lang())}</button>
        </form>
    }
}

fn usual_blind(card: &Card, line: usize) -> Option<Points> {
    let By::Bowler(player) = card.lines()[line].by else { return None };
    let season = club_at_once().season(&records(), &card.occasion().event, card.scoring());
    season.blind(player.id, card.occasion().day())
}
