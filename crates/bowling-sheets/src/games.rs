//! Games as a sheet gives them, before they are matched with saved bowlers and cards.

use oraksil_bowling::{Event, Label, Name, Player, Points, Roster, Score, Scoring, When, sheet::Report};

use crate::date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// In the order of the file.
    pub games: Vec<SheetGame>,
    /// Those of a list of members, each with their average.
    pub members: Vec<(Person, Points)>,
    pub report: Report,
}

/// One game. What the sheet does not say is `None` or empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetGame {
    pub who: Who,
    pub when: Option<When>,
    pub scoring: Scoring,
    pub score: Score,
    pub handicap: Points,
    /// The average that the bowler brought to the evening.
    pub average: Option<Points>,
    pub event: Option<Event>,
    pub series: Option<u16>,
    /// Tells one evening from another where neither has a date.
    pub week: Option<u16>,
    /// Which game of the series.
    pub number: Option<u16>,
    /// Games with the same value were bowled side by side.
    pub card: Option<u32>,
    pub team: Label,
    pub place: Label,
    pub lane: Label,
    pub ball: Label,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Unnamed,
    Bowler(Person),
    Baker { name: Option<Name>, lineup: Vec<Person> },
}

/// A bowler as a sheet names them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Person {
    pub board_name: Option<Name>,
    /// Empty for someone known only by a board name.
    pub full_name: Label,
}

impl SheetGame {
    /// The bowler's name, or the team's for a Baker game.
    pub fn bowler(&self) -> Option<String> {
        match &self.who {
            Who::Unnamed => None,
            Who::Bowler(person) => Some(person.title()),
            Who::Baker { name, .. } if self.team.is_empty() => name.map(|name| name.to_string()),
            Who::Baker { .. } => Some(self.team.to_string()),
        }
    }

    /// The date as `2024-02-13`.
    pub fn date(&self) -> Option<String> {
        self.when.map(date::iso)
    }
}

impl Who {
    pub(crate) fn people(&self) -> &[Person] {
        match self {
            Self::Unnamed => &[],
            Self::Bowler(person) => std::slice::from_ref(person),
            Self::Baker { lineup, .. } => lineup,
        }
    }
}

impl Person {
    /// The person whom a sheet calls `title`, which is the board name again when there is no full name.
    pub(crate) fn new(title: Label, board_name: Option<Name>) -> Self {
        let repeats = board_name.is_some_and(|name| name.to_string() == title.as_str());
        Self { board_name, full_name: if repeats { Label::default() } else { title } }
    }

    /// What a player is called now. One who has left the roster still has the board name on the card.
    pub(crate) fn of(player: Player, roster: &Roster) -> Self {
        match roster.get(player.id) {
            Some(bowler) => Self { board_name: Some(bowler.name), full_name: bowler.full_name.clone() },
            None => Self { board_name: Some(player.name), full_name: Label::default() },
        }
    }

    pub(crate) fn title(&self) -> String {
        self.board_name
            .filter(|_| self.full_name.is_empty())
            .map_or_else(|| self.full_name.to_string(), |name| name.to_string())
    }
}
