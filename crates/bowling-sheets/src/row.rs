//! The games of one row.

use oraksil_bowling::{
    Event, FRAMES, Label, Name, Score,
    sheet::{Choices, Fault, Note},
};

use crate::{
    Person, SheetGame, Who, cell, field::Field, kinds::Kinds, layout::Layout, scores::Played, summary, table::Row,
};

/// A row, read by a layout.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub layout: &'a Layout,
    pub row: &'a Row,
}

impl<'a> Cells<'a> {
    pub fn get(self, field: Field) -> &'a str {
        self.row.get(self.layout.column(field))
    }

    /// Whether the row is one of our own export, where every row is a game and says all there is to say.
    pub fn is_exported(self) -> bool {
        !self.get(Field::Card).is_empty()
    }

    pub fn is_summary(self) -> bool {
        if self.is_exported() {
            return false;
        }
        let lacks_date = self.layout.column(Field::Date).is_some() && self.lacks_date();
        let lacks_name = self.get(Field::Bowler).is_empty() && self.row.get(self.layout.bowlers[0][0]).is_empty();
        // Elsewhere than in these three columns, a label comes first in a row that is unlike a game's.
        let first = self
            .row
            .filled()
            .next()
            .filter(|(column, _)| (lacks_date || lacks_name) && !self.layout.kinds.contains(column));
        let others = [Field::Date, Field::Game].map(|field| self.get(field));
        summary::is_label(self.get(Field::Bowler), false)
            || others
                .into_iter()
                .chain(first.map(|(_, cell)| cell).filter(|&cell| cell != self.get(Field::Bowler)))
                .any(|cell| summary::is_label(cell, lacks_date))
    }

    pub fn lacks_date(self) -> bool {
        !self.is_exported() && !self.get(Field::Date).contains(|c: char| c.is_ascii_digit())
    }

    /// Whether the row has only the running totals of the game above it, as on paper. A slip among them gets a note.
    pub fn sums_up(self, above: &SheetGame, notes: &mut Vec<Note>) -> bool {
        let Some(game) = above.score.game().filter(|_| !self.is_exported()) else { return false };
        let filled =
            self.layout.ball_columns().into_iter().map(|column| self.row.get(column)).filter(|cell| !cell.is_empty());
        let Some(stated) = filled.map(cell::whole_number).take(FRAMES + 1).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let slips = stated.iter().zip(game.totals()).zip(1..).filter_map(|((&stated, counted), frame)| {
            let counted = counted.unwrap_or_default();
            (stated != counted.into()).then_some(Note::FrameScoreDisagrees { frame, stated, counted })
        });
        let is_same_bowler =
            || self.name().is_ok_and(|name| name.is_empty() || above.bowler() == Some(name.to_string()));
        let is_its_own = || match slips.clone().count() {
            0 => self.lacks_date() || is_same_bowler(),
            count => count < FRAMES / 2 && is_same_bowler(),
        };
        let sums_up = stated.len() == FRAMES && stated.is_sorted() && is_its_own();
        notes.extend(slips.take(usize::from(sums_up)));
        sums_up
    }

    /// Whether the row is a lone cell of text, such as a title between weeks or a footer.
    pub fn is_caption(self) -> bool {
        let mut filled = self.row.filled();
        let (Some((column, text)), None) = (filled.next(), filled.next()) else { return false };
        self.layout.width > 1 && Some(column) != self.layout.column(Field::Marks) && cell::whole_number(text).is_none()
    }

    /// The date, from its own column or from those of year, month and day.
    pub fn date(self) -> String {
        let parts = [Field::Year, Field::Month, Field::Day].map(|field| self.get(field));
        let has_time_only = self.get(Field::Time).len() <= "오후 12:00:00".len();
        match self.get(Field::Date) {
            date if self.layout.column(Field::Date).is_some() => date.into(),
            _ if !parts.contains(&"") => parts.join(" "),
            _ if parts[2].len() > 2 && parts[2].contains(|c: char| c.is_ascii_digit()) => parts[2].into(),
            _ if has_time_only => String::new(),
            _ => self.get(Field::Time).into(),
        }
    }

    /// The row's games, as yet undated. `above` is the last game before them.
    pub fn games(
        self,
        choices: &Choices,
        above: Option<&SheetGame>,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<SheetGame>, Fault> {
        if self.row.runs_on {
            return Err(Fault::UnclosedQuote);
        }
        if (self.layout.width..self.row.width()).any(|column| !self.row.get(column).is_empty()) {
            return Err(Fault::TooManyCells);
        }
        let kinds: Kinds = self.layout.kinds.iter().map(|&column| self.row.get(column)).collect();
        let scoring = kinds.scoring().unwrap_or(choices.scoring);
        let (scores, handicap) = self.scores(scoring, kinds.is_unfinished(), notes)?;
        if scores.is_empty() {
            notes.extend((notes.is_empty() && !self.get(Field::Bowler).is_empty()).then_some(Note::NoScore));
            return Ok(Vec::new());
        }
        let who = match (self.who(kinds.is_baker(), &choices.bowler, notes), above) {
            (Err(Fault::NoBowler), Some(above)) if self.continues(above) => {
                notes.push(Note::BowlerFromAbove);
                above.who.clone()
            }
            (who, _) => who?,
        };
        let team = match cell::label(self.get(Field::Team))? {
            team if team.is_empty() && matches!(who, Who::Baker { name: None, .. }) => self.name()?,
            team => team,
        };
        let is_blind = kinds.is_blind();
        let game = |Played { score, number, bowler }| {
            Ok(SheetGame {
                who: bowler.map_or_else(|| who.clone(), |name| Who::Bowler(Person::new(name.clone(), None))),
                when: None,
                scoring,
                score: match score {
                    Score::Total(points) if is_blind => Score::Blind(points),
                    score => score,
                },
                handicap,
                event: self.event(&kinds)?,
                series: cell::ordinal(self.get(Field::Series)),
                number,
                card: cell::whole_number(self.get(Field::Card)),
                team: team.clone(),
                place: cell::label(self.get(Field::Place))?,
                lane: cell::label(self.get(Field::Lane))?,
                ball: cell::label(self.get(Field::Ball))?,
            })
        };
        scores.into_iter().map(game).collect()
    }

    /// A series often has its bowler and date on its first row only.
    fn continues(self, above: &SheetGame) -> bool {
        let is_next = above.number.is_some_and(|number| self.number() == number.checked_add(1));
        is_next && self.get(Field::Date).is_empty()
    }

    fn name(self) -> Result<Label, Fault> {
        match [Field::Bowler, Field::GivenName, Field::FamilyName].map(|field| self.get(field)) {
            ["", given, family] => cell::label(format!("{given} {family}").trim()),
            [name, "", family] if is_hangul(family) && name.chars().count() <= 2 => {
                cell::label(&format!("{family}{name}"))
            }
            [name, "", family] if !name.contains(family) => cell::label(&format!("{name} {family}")),
            [name, ..] => cell::label(name),
        }
    }

    fn who(self, is_baker: bool, bowler: &Label, notes: &mut Vec<Note>) -> Result<Who, Fault> {
        let board_name = self.get(Field::BoardName).parse::<Name>().ok();
        let by_frame = || self.layout.bowlers.iter().map(|columns| self.row.get(columns[0]));
        let first = by_frame().next().unwrap_or_default();
        let takes_turns = by_frame().any(|name| !name.is_empty() && name != first);
        if is_baker || (takes_turns && self.layout.kinds.is_empty()) {
            let mut board_names = self.get(Field::Lineup).split_whitespace().map(|name| name.parse().ok());
            let names = by_frame().take_while(|name| !name.is_empty());
            let lineup = names.map(|name| Ok(Person::new(cell::label(name)?, board_names.next().flatten())));
            let mut lineup = lineup.collect::<Result<Vec<_>, _>>()?;
            if !self.is_exported() {
                let repeats_after = |&size: &usize| lineup.iter().zip(&lineup[size..]).all(|(one, again)| one == again);
                lineup.truncate((1..lineup.len()).find(repeats_after).unwrap_or(FRAMES));
            }
            return Ok(Who::Baker { name: board_name, lineup });
        }
        notes.extend(takes_turns.then_some(Note::SeveralBowlers));
        let title = match self.name()? {
            _ if !self.layout.names_bowlers() => bowler.clone(),
            name if name.is_empty() => cell::label(first)?,
            name => name,
        };
        match (title.is_empty() && board_name.is_none(), self.layout.names_bowlers()) {
            (false, _) => Ok(Who::Bowler(Person::new(title, board_name))),
            (true, true) => Err(Fault::NoBowler),
            (true, false) => Ok(Who::Unnamed),
        }
    }

    fn event(self, kinds: &Kinds) -> Result<Option<Event>, Fault> {
        let columns = [(Field::League, Event::League as fn(Label) -> Event), (Field::Tournament, Event::Tournament)];
        let named = columns.into_iter().find(|&(field, _)| !self.get(field).is_empty());
        let (field, by_column) = named.unwrap_or((Field::Event, Event::Tournament));
        let name = self.get(field);
        if name.is_empty() {
            return Ok(kinds.event().map(|event| event(Label::default())));
        }
        let by_name = || Kinds::from_iter([name]).event().filter(|_| field == Field::Event);
        let event = match cell::fold(name).as_str() {
            _ if self.is_exported() => kinds.event(),
            "practice" | "open" | "연습" | "no" | "n" | "false" | "0" | "-" => return Ok(Some(Event::Practice)),
            _ => kinds.event().or_else(by_name),
        };
        Ok(Some(event.unwrap_or(by_column)(cell::label(name)?)))
    }
}

fn is_hangul(text: &str) -> bool {
    text.starts_with(|c| matches!(c, '가'..='힣'))
}
