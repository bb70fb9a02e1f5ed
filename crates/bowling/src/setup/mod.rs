//! The form that starts a series: who bowls, and under which league, blind and Baker rules.

mod fields;

use rand::Rng;
use serde::{Deserialize, Serialize};

pub use fields::{EventKind, Field, OccasionDraft, SetupError};

use crate::{
    Bowler, BowlerId, By, Card, Event, Label, League, Line, Occasion, Player, Points, Roster, Score, Scoring, Season,
    Subject, draw_teams,
};

/// One bowler's row, as typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub bowler: Bowler,
    pub board_name: String,
    pub team: String,
    pub ball: String,
    pub starting_average: Option<String>,
    pub fixed_handicap: Option<String>,
    pub absent: bool,
    pub blind: Option<String>,
}

/// The form as typed. A field that is an `Option` follows the chosen league until something is typed into it, so
/// choosing a league never wipes what was typed before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub occasion: OccasionDraft,
    pub scoring: Scoring,
    pub baker: bool,
    pub handicapped: Option<bool>,
    pub basis: Option<String>,
    pub percent: Option<String>,
    pub seats: Vec<Seat>,
}

/// What starting makes, all of which is to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub card: Card,
    pub bowlers: Vec<Bowler>,
    /// `None` in practice, where a handicap lasts only for the series.
    pub league: Option<League>,
}

impl Setup {
    /// Two teams of six.
    pub const MAX_PLAYERS: usize = 12;

    pub fn on(day: i32) -> Self {
        Self { occasion: OccasionDraft { day: Some(day), ..OccasionDraft::default() }, ..Self::default() }
    }

    pub fn is_playing(&self, bowler: BowlerId) -> bool {
        self.seats.iter().any(|seat| seat.bowler.id == bowler)
    }

    /// Adds the saved bowler with this name, or a new one with a proposed board name.
    ///
    /// # Errors
    /// The name is empty or too long, or [`Self::add`] refuses.
    pub fn add_named(&mut self, typed: &str, saved: &Roster) -> Result<(), SetupError> {
        let name: Label = Field::Name.read(typed)?;
        if name.is_empty() {
            return Err(SetupError::NoName);
        }
        let seated = self.seats.iter().map(|seat| seat.bowler.clone());
        let mut roster: Roster = seated.chain(saved.bowlers().iter().cloned()).collect();
        let id = roster.find_or_add_typed(&name).id;
        self.add(roster.get(id).expect("the bowler was found or added").clone())
    }

    /// # Errors
    /// The bowler is playing already, or the card is full.
    pub fn add(&mut self, bowler: Bowler) -> Result<(), SetupError> {
        if self.is_playing(bowler.id) {
            return Err(SetupError::AlreadyPlaying(bowler.title()));
        }
        // Baker teams take one line each, so more can play.
        let most = if self.baker { Card::MAX_LINES } else { Self::MAX_PLAYERS };
        if self.seats.len() >= most {
            return Err(SetupError::TooMany(most));
        }
        let (board_name, [team, ball]) = (bowler.name.to_string(), Default::default());
        let [starting_average, fixed_handicap, blind] = [None, None, None];
        self.seats.push(Seat {
            bowler,
            board_name,
            team,
            ball,
            starting_average,
            fixed_handicap,
            absent: false,
            blind,
        });
        Ok(())
    }

    /// Takes the bowlers, teams, event and notes that stay the same from week to week from an earlier card.
    pub fn repeat(&mut self, card: &Card, roster: &Roster) {
        let (day, lane) = (self.occasion.day, std::mem::take(&mut self.occasion.lane));
        self.occasion = OccasionDraft { day, lane, ..card.occasion().into() };
        self.scoring = card.scoring();
        self.baker = card.lines().iter().any(|line| matches!(line.by, By::Baker { .. }));
        for line in card.lines() {
            for &Player { id, name } in line.players() {
                let bowler = roster.get(id).cloned().unwrap_or(Bowler { id, name, full_name: Label::default() });
                if let (Ok(()), Some(seat)) = (self.add(bowler), self.seats.last_mut()) {
                    (seat.team, seat.ball) = (line.team.to_string(), line.ball.to_string());
                }
            }
        }
    }

    /// Catches up with the bowlers who were renamed while the form waited.
    pub fn follow(&mut self, roster: &Roster) {
        for seat in &mut self.seats {
            if let Some(saved) = roster.get(seat.bowler.id).filter(|saved| !saved.is_spelled_like(&seat.bowler)) {
                (seat.board_name, seat.bowler) = (saved.name.to_string(), saved.clone());
            }
        }
    }

    /// The `saved` league, with what was typed over it.
    ///
    /// # Errors
    /// Names the first invalid field.
    pub fn league(&self, saved: &League) -> Result<League, SetupError> {
        let mut league = League { handicapped: self.handicapped.unwrap_or(saved.handicapped), ..saved.clone() };
        if league.handicapped {
            league.basis = self.basis.as_ref().map_or(Ok(saved.basis), |typed| Field::Basis.read(typed))?;
            league.percent = self.percent.as_ref().map_or(Ok(saved.percent), |typed| Field::Percent.read(typed))?;
        }
        for seat in &self.seats {
            let mut allowance = saved.allowance(seat.bowler.id);
            if let Some(typed) = &seat.starting_average {
                allowance.starting_average = Field::StartingAverage.read_if_filled(typed)?;
            }
            if let Some(typed) = &seat.fixed_handicap {
                allowance.fixed_handicap = Field::FixedHandicap.read_if_filled(typed)?;
            }
            league.allow(allowance);
        }
        Ok(league)
    }

    /// A bowler's average and handicap under `league`, which is the season's own with what was typed over it. Those
    /// that the evening already holds stand, unless the typing changes them or this is practice.
    pub fn standing(&self, bowler: BowlerId, league: &League, season: &Season) -> (Option<Points>, Points) {
        let bowled = season.bowled_before(&Subject::Bowler(bowler), self.occasion.day);
        let under = |league: &League| {
            let average = league.average(bowler, bowled);
            (average, league.handicap(bowler, average))
        };
        let is_settled = league.event != Event::Practice && under(league) == under(season.league());
        if is_settled { season.standing(bowler, self.occasion.day) } else { under(league) }
    }

    /// # Errors
    /// As [`Self::league`].
    pub fn draw_teams(&mut self, teams: usize, season: &Season, rng: &mut impl Rng) -> Result<(), SetupError> {
        let league = self.league(season.league())?;
        let averages: Vec<_> = self.seats.iter().map(|seat| self.standing(seat.bowler.id, &league, season).0).collect();
        for (seat, team) in self.seats.iter_mut().zip(draw_teams(&averages, teams, rng)) {
            seat.team = team.to_string();
        }
        Ok(())
    }

    /// `season` is that of the chosen event and scoring, and `cards` are all that are stored.
    ///
    /// # Errors
    /// Names the first field or rule that stands in the way.
    pub fn start(&self, season: &Season, cards: &[Card]) -> Result<Start, SetupError> {
        let league = self.league(season.league())?;
        let named = |seat: &Seat| Ok(Bowler { name: Field::BoardName.read(&seat.board_name)?, ..seat.bowler.clone() });
        let bowlers = self.seats.iter().map(named).collect::<Result<Vec<_>, SetupError>>()?;
        let lines =
            self.seats.iter().zip(&bowlers).map(|(seat, bowler)| self.line(seat, bowler.player(), &league, season));
        let mut lines = lines.collect::<Result<Vec<_>, _>>()?;
        if self.baker {
            lines = Line::baker_teams(lines);
        }
        if lines.len() > Self::MAX_PLAYERS {
            return Err(SetupError::TooMany(Self::MAX_PLAYERS));
        }
        for line in &mut lines {
            let handicaps = line.players().iter().map(|player| self.standing(player.id, &league, season).1.get());
            line.handicap = Points::mean(handicaps.collect()).unwrap_or_default();
        }
        let card = Card::new(self.occasion(season, cards)?, self.scoring, lines)?;
        Ok(Start { card, bowlers, league: (league.event != Event::Practice).then_some(league) })
    }

    fn line(&self, seat: &Seat, player: Player, league: &League, season: &Season) -> Result<Line, SetupError> {
        let (team, ball) = (Field::Team.read(&seat.team)?, Field::Ball.read(&seat.ball)?);
        let in_line_up = season.evening(self.occasion.day).and_then(|evening| evening.row(&Subject::Bowler(player.id)));
        let team = match in_line_up {
            Some(row) if Label::is_empty(&team) && league.event != Event::Practice && !self.baker => row.team.clone(),
            _ => team,
        };
        let mut line = Line { team, ball, ..Line::blank(player, self.scoring) };
        if seat.absent {
            let usual = self.standing(player.id, league, season).0.map(League::blind);
            // A Baker team bowls without its absent members, so they need no score.
            let blind = Field::Blind
                .read_if_filled(seat.blind.as_deref().unwrap_or_default())?
                .or(usual)
                .or(self.baker.then(Points::default));
            line.score = Score::Blind(blind.ok_or(SetupError::NoAverage(player.name))?);
        }
        Ok(line)
    }

    /// In a league, bowlers who have games on the evening go on with the next. Anything else begins a new series.
    fn occasion(&self, season: &Season, cards: &[Card]) -> Result<Occasion, SetupError> {
        let occasion = self.occasion.read()?.in_new_series(cards.iter().map(Card::occasion));
        let rows = season.evening(occasion.day()).into_iter().flat_map(|evening| &evening.rows);
        let playing = rows.filter(|row| row.player().is_some_and(|player| self.is_playing(player.id)));
        let latest = playing.filter_map(|row| row.games.last()).map(|game| (game.series, game.number));
        Ok(match latest.reduce(|one, other| (one.0.max(other.0), one.1.max(other.1))) {
            Some((series, game)) if matches!(occasion.event, Event::League(_)) => {
                Occasion { series, game, ..occasion }.next_game()
            }
            _ => occasion,
        })
    }
}
