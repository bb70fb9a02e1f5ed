//! Editing an evening: its line-up, and the totals typed for its games.

use std::str::FromStr;
use std::sync::Arc;

use rand::Rng;

use crate::{
    Allowance, Averaging, Bowled, By, Card, Entrant, Evening, Event, Label, League, Line, Name, Occasion, Outcome,
    Player, Points, Row, Score, Season, Subject, ValueError, When, draw_teams,
};

/// What is typed into a game's cell: `187`, or `B` or `B150` for a blind score, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Nothing,
    Total(Points),
    /// Without a score, the usual one for the bowler's average.
    Blind(Option<Points>),
}

impl FromStr for Typed {
    type Err = ValueError;

    fn from_str(typed: &str) -> Result<Self, ValueError> {
        // The key has plain digits and capitals. With a Korean layout, the B key types ㅠ.
        let typed = typed.replace('ㅠ', "B").parse::<Label>().or(Err(ValueError::Points))?;
        Ok(match (typed.key(), typed.key().strip_prefix('B')) {
            ("", _) => Self::Nothing,
            (_, Some("")) => Self::Blind(None),
            (_, Some(score)) => Self::Blind(Some(score.parse()?)),
            (total, None) => Self::Total(total.parse()?),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("an evening has at most {} bowlers", Grid::MAX_ROWS)]
    Full,
    #[error("a bowler has at most {} games on one evening", Grid::MAX_GAMES)]
    NoSuchGame,
    #[error("there is no bowler on that row")]
    NoSuchRow,
    #[error("game {1} of {0} was scored ball by ball, and is corrected on its card")]
    BallByBall(Name, u16),
    #[error("{0} has no average to make a blind score from")]
    NoAverage(Name),
    #[error(transparent)]
    Value(#[from] ValueError),
}

/// An evening being edited. It is cheap to clone, so a front end stores the difference between two grids, and undoes
/// by going back to the earlier one. Editing takes time in proportion to the evening, however long the season is.
#[derive(Clone, Debug)]
pub struct Grid {
    season: Arc<Season>,
    league: League,
    cards: Vec<Option<Card>>,
    entrants: Vec<Entrant>,
    evening: Evening,
}

impl Grid {
    pub const MAX_ROWS: usize = 200;
    pub const MAX_GAMES: u16 = 30;

    /// `cards` and `entrants` are those of the season's evening on `day`.
    pub fn new(season: Season, day: Option<i32>, cards: Vec<Card>, entrants: Vec<Entrant>) -> Self {
        let evening = Evening { id: season.evening_id(day), rows: Vec::new() };
        let (league, cards) = (season.league().clone(), cards.into_iter().map(Some).collect());
        let mut grid = Self { season: Arc::new(season), league, cards, entrants, evening };
        grid.refresh();
        grid
    }

    pub const fn evening(&self) -> &Evening {
        &self.evening
    }

    /// The cards that it was given and then the new ones. Each keeps its place, which is empty once it is removed.
    pub fn cards(&self) -> &[Option<Card>] {
        &self.cards
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub const fn league(&self) -> &League {
        &self.league
    }

    /// The latest evening before this one, whose line-up can be taken over.
    pub fn previous(&self) -> Option<&Evening> {
        self.season.evenings().iter().rfind(|evening| evening.id.day < self.evening.id.day)
    }

    /// Adds a bowler, unless they are there already.
    ///
    /// # Errors
    /// The evening is full.
    pub fn join(&mut self, player: Player) -> Result<Subject, GridError> {
        let subject = Subject::Bowler(player.id);
        if self.evening.row(&subject).is_none() {
            if self.evening.rows.len() >= Self::MAX_ROWS {
                return Err(GridError::Full);
            }
            self.list_everyone();
            self.entrants.push(self.plain_entrant(player));
            self.refresh();
        }
        Ok(subject)
    }

    /// Adds everyone from the evening before, each in the team that they had.
    ///
    /// # Errors
    /// The evening is full.
    pub fn repeat_line_up(&mut self) -> Result<(), GridError> {
        for row in self.previous().map(|evening| evening.rows.clone()).unwrap_or_default() {
            if let Some(player) = row.player() {
                self.join(player)?;
                self.set_team(&row.subject, &row.team);
            }
        }
        Ok(())
    }

    /// Takes a bowler out of the evening, with their games.
    pub fn remove(&mut self, subject: &Subject) {
        for game in self.games_of(subject).iter().rev() {
            self.remove_game(game);
        }
        self.entrants.retain(|entrant| Subject::Bowler(entrant.player.id) != *subject);
        self.refresh();
    }

    /// Takes everyone out of the evening.
    pub fn clear(&mut self) {
        self.cards.fill(None);
        self.entrants.clear();
        self.refresh();
    }

    /// Gives the evening another date or event. It then belongs to another season, so store it and open it anew.
    pub fn move_to(&mut self, when: Option<When>, event: &Event) {
        (self.evening.id.day, self.evening.id.event) = (when.map(When::day), event.clone());
        for card in self.cards.iter_mut().flatten() {
            let when = if card.occasion().day() == self.evening.id.day { card.occasion().when } else { when };
            card.amend(Occasion { when, event: event.clone(), ..card.occasion().clone() }, &[]);
        }
        self.entrants.iter_mut().for_each(|entrant| entrant.evening = self.evening.id.clone());
    }

    pub fn set_team(&mut self, subject: &Subject, team: &Label) {
        self.edit(subject, |entrant| entrant.team = team.clone(), |line| line.team = team.clone());
    }

    /// Sets the handicap of all the bowler's games of the evening. `None` asks for the league's.
    pub fn set_handicap(&mut self, subject: &Subject, handicap: Option<Points>) {
        let Some(row) = self.evening.row(subject) else { return };
        let own = row.player().map(|player| self.league.handicap(player.id, row.average));
        let given = handicap.or(own).unwrap_or_default();
        self.edit(subject, |entrant| entrant.handicap = handicap, |line| line.handicap = given);
    }

    /// Sets the average that the bowler came with, and with it their handicap, unless that was set by hand. `None`
    /// asks for the league's. A league that goes by entered averages keeps it for later evenings too.
    pub fn set_average(&mut self, subject: &Subject, average: Option<Points>) {
        let Some(row) = self.evening.row(subject) else { return };
        let Some(Player { id, .. }) = row.player() else { return };
        let follows_average = row.handicap == Some(self.league.handicap(id, row.average));
        if average.is_some() && self.league.rules.averaging == Averaging::Entered {
            self.league.allow(Allowance { starting_average: average, ..self.league.allowance(id) });
        }
        self.edit(subject, |entrant| entrant.average = average, |_| ());
        if follows_average {
            self.set_handicap(subject, None);
        }
    }

    /// Gives every bowler the average and handicap that the league's rules and earlier evenings give now.
    pub fn work_out_again(&mut self) {
        for subject in self.bowlers() {
            self.edit(&subject, |entrant| entrant.average = None, |_| ());
            self.set_handicap(&subject, None);
        }
    }

    pub fn draw_teams(&mut self, teams: usize, rng: &mut impl Rng) {
        let bowlers = self.bowlers();
        let averages: Vec<_> = bowlers.iter().map(|subject| self.evening.row(subject)?.average).collect();
        for (subject, team) in bowlers.iter().zip(draw_teams(&averages, teams, rng)) {
            self.set_team(subject, &team);
        }
    }

    /// Enters, corrects or removes a game's total.
    ///
    /// # Errors
    /// Names why the cell cannot take it. Nothing changes then.
    pub fn set_score(&mut self, subject: &Subject, number: u16, typed: Typed) -> Result<(), GridError> {
        let row = self.evening.row(subject).ok_or(GridError::NoSuchRow)?.clone();
        let score = match typed {
            Typed::Nothing => None,
            Typed::Total(total) => Some(Score::Total(total)),
            Typed::Blind(score) => {
                Some(Score::Blind(score.or(row.average.map(League::blind)).ok_or(GridError::NoAverage(row.name))?))
            }
        };
        match (row.game(number), score) {
            (Some(game), Some(Score::Total(total))) if game.counts() && game.pins == total.get() => {}
            (Some(Bowled { outcome: Outcome::Finished | Outcome::Unfinished, .. }), _) => {
                return Err(GridError::BallByBall(row.name, number));
            }
            (Some(game), Some(score)) => self.line_of(game).score = score,
            (Some(game), None) => self.remove_game(game),
            (None, Some(score)) => self.add_game(&row, number, score)?,
            (None, None) => {}
        }
        // From their first score on, the bowler's average stays what it was, as their handicap does.
        self.edit(subject, |entrant| entrant.average = row.average, |_| ());
        Ok(())
    }

    fn add_game(&mut self, row: &Row, number: u16, score: Score) -> Result<(), GridError> {
        if !(1..=Self::MAX_GAMES).contains(&number) {
            return Err(GridError::NoSuchGame);
        }
        let id = &self.evening.id;
        // In the series of the game before it, the new game sorts into its column.
        let neighbour = row.games.iter().rfind(|game| game.number < number).or(row.games.first());
        let occasion = Occasion {
            event: id.event.clone(),
            series: neighbour.map_or(1, |game| game.series),
            game: number,
            ..Occasion::on(id.day.map(|day| When::new(day, None)).transpose()?)
        };
        let by = row.player().map_or(By::Baker { name: row.name, lineup: Vec::new() }, By::Bowler);
        let line = Line { team: row.team.clone(), handicap: row.handicap.unwrap_or_default(), ..Line::new(by, score) };
        self.cards.push(Some(Card::new(occasion, id.scoring, vec![line]).expect("one total is a valid card")));
        Ok(())
    }

    fn remove_game(&mut self, game: &Bowled) {
        self.cards[game.card] = self.cards[game.card].take().and_then(|card| card.without_line(game.line));
    }

    fn bowlers(&self) -> Vec<Subject> {
        self.evening.rows.iter().filter(|row| row.player().is_some()).map(|row| row.subject.clone()).collect()
    }

    fn games_of(&self, subject: &Subject) -> Vec<Bowled> {
        let mut games = self.evening.row(subject).map(|row| row.games.clone()).unwrap_or_default();
        tiny_sort::stable::sort_by_key(&mut games, |game| (game.card, game.line));
        games
    }

    fn line_of(&mut self, game: &Bowled) -> &mut Line {
        &mut self.cards[game.card].as_mut().expect("the evening was made from these cards").lines_mut()[game.line]
    }

    /// Changes a bowler's place in the line-up, and each of their games.
    fn edit(&mut self, subject: &Subject, of_entrant: impl FnOnce(&mut Entrant), mut of_line: impl FnMut(&mut Line)) {
        self.list_everyone();
        if let Some(entrant) = self.entrants.iter_mut().find(|entrant| Subject::Bowler(entrant.player.id) == *subject) {
            of_entrant(entrant);
        }
        let lines = self.cards.iter_mut().flatten().flat_map(Card::lines_mut);
        lines.filter(|line| Subject::of(line) == *subject).for_each(&mut of_line);
        self.refresh();
    }

    /// Puts those who are known only from their cards in the line-up, so that no edit moves or drops a row.
    fn list_everyone(&mut self) {
        for row in self.evening.rows.iter().skip(self.entrants.len()) {
            if let Some(player) = row.player() {
                self.entrants.push(Entrant { team: row.team.clone(), ..self.plain_entrant(player) });
            }
        }
    }

    fn plain_entrant(&self, player: Player) -> Entrant {
        Entrant { evening: self.evening.id.clone(), player, team: Label::default(), average: None, handicap: None }
    }

    fn refresh(&mut self) {
        let cards = self.cards.iter().enumerate().filter_map(|(place, card)| Some((place, card.as_ref()?)));
        self.evening = Evening::of(self.evening.id.clone(), &self.entrants, cards);
        self.season.fill_in(&mut self.evening);
    }
}
