//! One line of a card: who bowled, and what they scored.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{FRAMES, Game, Label, Name, Player, Ratio, Roster, Scoring, ValueError};

/// A score, average or handicap: 0 to 300.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Points(pub(crate) u16);

impl Points {
    pub const MAX: Self = Self(300);

    /// The mean of some points, rounded down.
    pub(crate) fn mean(points: Ratio) -> Option<Self> {
        points.floor().map(|mean| Self(mean as u16))
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for Points {
    type Error = ValueError;

    fn try_from(points: u16) -> Result<Self, ValueError> {
        (points <= Self::MAX.0).then_some(Self(points)).ok_or(ValueError::Points)
    }
}

impl FromStr for Points {
    type Err = ValueError;

    fn from_str(typed: &str) -> Result<Self, ValueError> {
        typed.trim().parse::<u16>().or(Err(ValueError::Points))?.try_into()
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum By {
    Bowler(Player),
    /// A team whose members bowl a frame each in turn. The line-up starts again when it runs out, and is empty when
    /// it is not known.
    Baker {
        name: Name,
        lineup: Vec<Player>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Score {
    Balls(Box<Game>),
    /// A finished game of which only the total is known.
    Total(Points),
    /// What an absent member is given. It counts for the team, and not for their average.
    Blind(Points),
}

impl From<Game> for Score {
    fn from(game: Game) -> Self {
        Self::Balls(Box::new(game))
    }
}

impl Score {
    pub fn game(&self) -> Option<&Game> {
        if let Self::Balls(game) = self { Some(game) } else { None }
    }

    /// The score so far, without handicap.
    pub fn scratch(&self) -> u16 {
        self.measure(Game::score)
    }

    pub fn is_complete(&self) -> bool {
        self.game().is_none_or(Game::is_complete)
    }

    /// The score, if it belongs in an average: that of a game really bowled, to its end.
    pub fn for_average(&self) -> Option<u16> {
        match self {
            Self::Balls(game) => game.totals()[FRAMES - 1],
            Self::Total(total) => Some(total.get()),
            Self::Blind(_) => None,
        }
    }

    pub(crate) fn measure(&self, of_game: fn(&Game) -> u16) -> u16 {
        match self {
            Self::Balls(game) => of_game(game),
            Self::Total(points) | Self::Blind(points) => points.get(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Line {
    pub by: By,
    /// Lines with the same team are added together. Empty for someone who bowls alone.
    pub team: Label,
    /// The handicap that the game was bowled with.
    pub handicap: Points,
    /// A note on the ball used.
    pub ball: Label,
    pub score: Score,
}

/// The parts of a [`Line`] that can be corrected without touching its score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub team: Label,
    pub handicap: Points,
    pub ball: Label,
}

impl Line {
    /// A line with no team, handicap or note.
    pub fn new(by: By, score: Score) -> Self {
        Self { by, team: Label::default(), handicap: Points::default(), ball: Label::default(), score }
    }

    /// A line of one bowler, yet to be bowled.
    pub fn blank(player: Player, scoring: Scoring) -> Self {
        Self::new(By::Bowler(player), Game::new(scoring).into())
    }

    /// One Baker line for each team among `lines`, whose bowlers take the frames in that order. The absent are left out.
    pub fn baker_teams(lines: Vec<Self>) -> Vec<Self> {
        let mut teams: Vec<Self> = Vec::new();
        for member in lines.into_iter().filter(|line| !matches!(line.score, Score::Blind(_))) {
            let players = member.players().to_vec();
            if let Some(Self { by: By::Baker { lineup, .. }, .. }) = teams.iter_mut().find(|it| it.team == member.team)
            {
                lineup.extend(players);
            } else {
                let mut names = Name::suggestions(if member.team.is_empty() { "BKR" } else { member.team.as_str() });
                let name = names.find(|&name| teams.iter().all(|team| team.name() != name)).unwrap_or(member.name());
                teams.push(Self { by: By::Baker { name, lineup: players }, ball: Label::default(), ..member });
            }
        }
        teams
    }

    pub fn name(&self) -> Name {
        match self.by {
            By::Bowler(Player { name, .. }) | By::Baker { name, .. } => name,
        }
    }

    /// Everyone who bowls on this line.
    pub fn players(&self) -> &[Player] {
        match &self.by {
            By::Bowler(player) => std::slice::from_ref(player),
            By::Baker { lineup, .. } => lineup,
        }
    }

    /// The bowler's full name, or a Baker team's name, or else the board name.
    pub fn title(&self, roster: &Roster) -> String {
        match self.by {
            By::Bowler(player) => roster.title(player),
            By::Baker { name, .. } if self.team.is_empty() => name.to_string(),
            By::Baker { .. } => self.team.to_string(),
        }
    }

    /// Who bowls a frame, counted from 0.
    pub fn player_in(&self, frame: usize) -> Option<Player> {
        self.players().iter().cycle().nth(frame).copied()
    }

    /// The score so far, with handicap.
    pub fn total(&self) -> u16 {
        self.score.scratch() + self.handicap.get()
    }
}
