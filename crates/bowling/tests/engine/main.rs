mod cards;
mod club;
mod coach;
mod corrections;
mod grid;
mod marks;
mod model;
mod names;
mod reference;
mod scoring;
mod setup;

use oraksil_bowling::{By, Card, Game, Label, Line, Occasion, Player, Points, Roster, Score, Scoring, When};

fn game(marks: &str) -> Game {
    Game::from_marks(Scoring::Traditional, marks).unwrap()
}

fn label(text: &str) -> Label {
    text.parse().unwrap()
}

fn player(name: &str) -> Player {
    Roster::default().enrol(Some(name.parse().unwrap()), &Label::default())
}

fn line(name: &str, score: impl Into<Score>) -> Line {
    Line::new(By::Bowler(player(name)), score.into())
}

fn points(points: u16) -> Points {
    points.try_into().unwrap()
}

fn total(points: u16) -> Score {
    Score::Total(points.try_into().unwrap())
}

fn on_day(day: i32) -> Occasion {
    Occasion::on(Some(When::new(day, None).unwrap()))
}

fn card(lines: Vec<Line>) -> Card {
    Card::new(on_day(0), Scoring::Traditional, lines).unwrap()
}
