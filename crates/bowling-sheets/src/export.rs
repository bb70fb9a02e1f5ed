//! Writing cards as CSV.

use std::fmt::{Display, Write};

use csv::{Terminator, WriterBuilder};
use oraksil_bowling::{Ball, By, Card, Event, FRAMES, Label, Line, Mark, Roster, Score, Scoring};

use crate::{date, formula, games::Person};

/// Without it, Excel reads UTF-8 in the system's own encoding.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";

const HEADINGS: [&str; 19] = [
    "Date",
    "Time",
    "Bowler",
    "Score",
    "Handicap",
    "Game",
    "Series No",
    "Event type",
    "Event",
    "Team",
    "Scoring",
    "Game type",
    "Status",
    "Place",
    "Lane",
    "Ball",
    "Board name",
    "Line-up",
    "Card No",
];

/// A row for each game, oldest first, with a column for each ball and for the pins that it left.
pub fn export(roster: &Roster, cards: &[Card]) -> String {
    let writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let mut file = File { writer, cell: String::new() };
    HEADINGS.iter().for_each(|heading| file.put(heading));
    for ending in ["", " Pins"] {
        boxes().for_each(|(frame, ball)| file.put(format_args!("Frame {} Ball {}{ending}", frame + 1, ball + 1)));
    }
    (1..=FRAMES).for_each(|frame| file.put(format_args!("Frame {frame} Bowler")));
    file.end_row();

    let mut cards: Vec<_> = cards.iter().collect();
    tiny_sort::stable::sort_by_key(&mut cards, |card| card.occasion().order());
    for (number, card) in (1..).zip(cards) {
        for line in card.lines() {
            file.put_game(number, card, line, roster);
        }
    }
    String::from_utf8(file.writer.into_inner().expect(INFALLIBLE)).expect("only text was written")
}

pub(crate) const INFALLIBLE: &str = "writing whole rows to memory cannot fail";

/// The 21 boxes of a score sheet, as frame and ball.
fn boxes() -> impl Iterator<Item = (usize, usize)> {
    (0..FRAMES).flat_map(|frame| [(frame, 0), (frame, 1)]).chain([(FRAMES - 1, 2)])
}

struct File {
    writer: csv::Writer<Vec<u8>>,
    cell: String,
}

impl File {
    fn put(&mut self, value: impl Display) {
        self.cell.clear();
        write!(self.cell, "{value}").expect(INFALLIBLE);
        self.writer.write_field(&self.cell).expect(INFALLIBLE);
    }

    fn put_some(&mut self, value: Option<impl Display>) {
        match value {
            Some(value) => self.put(value),
            None => self.writer.write_field("").expect(INFALLIBLE),
        }
    }

    fn put_text(&mut self, text: &str) {
        self.put_some((!text.is_empty()).then(|| formula::guard(text)));
    }

    fn end_row(&mut self) {
        self.writer.write_record(None::<&str>).expect(INFALLIBLE);
    }

    /// Writes the cells in the order of [`HEADINGS`].
    fn put_game(&mut self, number: u32, card: &Card, line: &Line, roster: &Roster) {
        let occasion = card.occasion();
        let people: Vec<_> = line.players().iter().map(|&player| Person::of(player, roster)).collect();
        let (title, board_name, lineup) = match line.by {
            By::Bowler(_) => (people[0].title(), people[0].board_name, &[][..]),
            By::Baker { name, .. } => (line.team.to_string(), Some(name), &people[..]),
        };
        self.put_some(occasion.when.map(date::iso));
        self.put_some(occasion.when.and_then(|when| when.second()).map(clock));
        self.put_text(&title);
        self.put_some(line.score.is_complete().then(|| line.score.scratch()));
        self.put(line.handicap);
        self.put(occasion.game);
        self.put(occasion.series);
        self.put(event_type(&occasion.event));
        self.put_text(occasion.event.name().map_or("", Label::as_str));
        self.put_text(line.team.as_str());
        self.put(scoring(card.scoring()));
        self.put_some(matches!(line.by, By::Baker { .. }).then_some("Baker"));
        self.put(status(&line.score));
        [&occasion.place, &occasion.lane, &line.ball].into_iter().for_each(|note| self.put_text(note.as_str()));
        self.put_some(board_name);
        self.put(spaced(lineup.iter().filter_map(|person| person.board_name)));
        self.put(number);

        let ball = |(frame, ball): (usize, usize)| line.score.game()?.frame(frame).get(ball).copied();
        boxes().map(ball).for_each(|ball| self.put_ball(ball));
        // With hyphens between them, Excel would turn the pins 2-8 into a date.
        boxes().map(ball).for_each(|ball| self.put_some(ball.and_then(Ball::left).map(|pins| spaced(pins.numbers()))));
        (0..FRAMES).for_each(|frame| self.put_text(&lineup.get(frame).map(Person::title).unwrap_or_default()));
        self.end_row();
    }

    /// A count, so that the column can be summed, unless the ball is a foul or a split whose pins are unknown.
    fn put_ball(&mut self, ball: Option<Ball>) {
        match ball {
            Some(ball) if ball.mark() == Mark::Foul => self.put(Mark::Foul),
            Some(ball) if ball.is_split() && ball.left().is_none() => self.put(format_args!("S{}", ball.count())),
            ball => self.put_some(ball.map(Ball::count)),
        }
    }
}

fn spaced(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn clock(second: u32) -> String {
    format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60)
}

fn event_type(event: &Event) -> &'static str {
    match event {
        Event::Practice => "Practice",
        Event::League(_) => "League",
        Event::Tournament(_) => "Tournament",
    }
}

fn scoring(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Traditional => "Traditional",
        Scoring::CurrentFrame => "Current frame",
        Scoring::NoTap => "No-tap",
    }
}

fn status(score: &Score) -> &'static str {
    match score {
        Score::Blind(_) => "Blind",
        _ if score.is_complete() => "",
        _ => "Unfinished",
    }
}
