//! Matching a sheet with what is already stored.

use oraksil_bowling::{
    By, Card, Event, Label, Line, MAX_LINES, Name, Occasion, Player, Roster, Score, Scoring, Subject, When,
    sheet::{Import, MAX_BOWLERS, SheetError},
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Person, Sheet, SheetGame, Who};

impl Sheet {
    /// Works out the cards and bowlers that the sheet adds to `roster` and `stored`.
    ///
    /// Each stored game accounts for one equal game of the sheet. So importing a file twice adds nothing, while two
    /// equal games within a file stay two.
    ///
    /// # Errors
    /// The sheet names no bowler, or too many.
    pub fn import(self, roster: &Roster, stored: &[Card]) -> Result<Import, SheetError> {
        let mut enlarged = roster.clone();
        let players = enrol(&self.games, &mut enlarged)?;
        let (mut known, mut numbering) = (Known::new(&self.games, stored, &enlarged), Numbering::default());
        let matched = self.games.iter().map(|game| {
            let line = line(game, &players)?;
            let occasion = numbering.occasion(game, &line);
            Ok((known.take(game, &occasion, &line), occasion, line))
        });
        let matched = matched.collect::<Result<Vec<_>, _>>()?;
        let is_undated_chance = known.is_undated_chance();
        let (mut cards, mut known_games) = (Cards::default(), 0);
        for (game, (is_known, occasion, line)) in self.games.iter().zip(matched) {
            if is_known && !(is_undated_chance && game.when.is_none()) {
                known_games += 1;
            } else {
                cards.add(occasion, game, line);
            }
        }
        let cards = cards.finish();
        let bowling: FxHashSet<_> =
            cards.iter().flat_map(Card::lines).flat_map(Line::players).map(|player| player.id).collect();
        let (saved, enrolled) = enlarged.bowlers().split_at(roster.bowlers().len());
        let new: Vec<_> = enrolled.iter().filter(|bowler| bowling.contains(&bowler.id)).collect();
        let new_bowlers = new.len();
        Ok(Import {
            cards,
            roster: saved.iter().chain(new).cloned().collect(),
            new_bowlers,
            known_games,
            report: self.report,
        })
    }
}

fn enrol<'a>(games: &'a [SheetGame], roster: &mut Roster) -> Result<FxHashMap<&'a Person, Player>, SheetError> {
    let mut seen = FxHashSet::default();
    let mut people: Vec<_> =
        games.iter().flat_map(|game| game.who.people()).filter(|&person| seen.insert(person)).collect();
    if people.len() > MAX_BOWLERS {
        return Err(SheetError::TooManyBowlers);
    }
    // Those known by three letters alone go first, before someone with a full name is given the same three.
    let is_board_name = |name: &Label| name.is_empty() || name.as_str().parse::<Name>().is_ok();
    people.sort_by_key(|person| !is_board_name(&person.full_name));
    people.sort_by_key(|person| !person.full_name.is_empty());
    Ok(people.into_iter().map(|person| (person, roster.enrol(person.board_name, &person.full_name))).collect())
}

fn line(game: &SheetGame, players: &FxHashMap<&Person, Player>) -> Result<Line, SheetError> {
    let by = match &game.who {
        Who::Unnamed => return Err(SheetError::NoBowlerColumn),
        Who::Bowler(person) => By::Bowler(players[person]),
        Who::Baker { name, lineup } => By::Baker {
            name: name.or_else(|| Name::suggestions(game.team.as_str()).next()).expect("there is always a suggestion"),
            lineup: lineup.iter().map(|person| players[person]).collect(),
        },
    };
    Ok(Line {
        by,
        team: game.team.clone(),
        handicap: game.handicap,
        ball: game.ball.clone(),
        score: game.score.clone(),
    })
}

/// Whose game a line is. Names count rather than ids, since a file has only names.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Owner {
    Bowler(Person),
    Team(Label),
}

/// What makes two games the same.
#[derive(PartialEq, Eq, Hash)]
struct Identity<'a> {
    owner: Owner,
    day: Option<i32>,
    number: Option<u16>,
    event: Option<&'a Event>,
    scoring: Scoring,
    score: &'a Score,
}

/// How many of each game are stored and not yet matched.
struct Known<'a> {
    counts: FxHashMap<Identity<'a>, usize>,
    roster: &'a Roster,
    /// Numbers and events tell games apart only if the sheet states them. Numbers that were made up by counting rows
    /// change when a bad row is mended.
    by_number: bool,
    by_event: bool,
    /// For each owner of undated games in the sheet: how many it has, and how many of those are matched.
    undated: FxHashMap<Owner, (usize, usize)>,
}

impl<'a> Known<'a> {
    fn new(games: &[SheetGame], stored: &'a [Card], roster: &'a Roster) -> Self {
        let by_number = games.iter().all(|game| game.number.is_some());
        let by_event = games.iter().any(|game| game.event.is_some());
        let mut known =
            Self { counts: FxHashMap::default(), roster, by_number, by_event, undated: FxHashMap::default() };
        for card in stored {
            for line in card.lines() {
                let identity =
                    known.identity(card.occasion(), &card.occasion().event, card.scoring(), line, &line.score);
                *known.counts.entry(identity).or_default() += 1;
            }
        }
        known
    }

    fn take(&mut self, game: &'a SheetGame, occasion: &Occasion, line: &Line) -> bool {
        let event = game.event.as_ref().unwrap_or(&Event::Practice);
        let identity = self.identity(occasion, event, game.scoring, line, &game.score);
        let is_known = self.counts.get_mut(&identity).filter(|count| **count > 0).map(|count| *count -= 1).is_some();
        if identity.day.is_none() {
            let (games, matched) = self.undated.entry(identity.owner).or_default();
            (*games, *matched) = (*games + 1, *matched + usize::from(is_known));
        }
        is_known
    }

    /// Without dates, another evening's sheet will share a score or two by chance. The same sheet, even grown or
    /// mended, matches most of its own games or most of its bowlers' stored ones.
    fn is_undated_chance(&self) -> bool {
        let (games, matched) = self.undated.values().fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1));
        let is_rival = |identity: &Identity| identity.day.is_none() && self.undated.contains_key(&identity.owner);
        let unmatched: usize = self.counts.iter().filter(|(game, _)| is_rival(game)).map(|(_, count)| count).sum();
        4 * matched < 3 * games.min(matched + unmatched)
    }

    fn identity(
        &self,
        occasion: &Occasion,
        event: &'a Event,
        scoring: Scoring,
        line: &Line,
        score: &'a Score,
    ) -> Identity<'a> {
        let owner = match line.by {
            By::Bowler(player) => Owner::Bowler(Person::of(player, self.roster)),
            By::Baker { .. } => Owner::Team(line.team.clone()),
        };
        let (number, event) = (self.by_number.then_some(occasion.game), self.by_event.then_some(event));
        Identity { owner, day: occasion.day(), number, event, scoring, score }
    }
}

/// Numbers the games and series that a sheet does not: a bowler's games of a day count up, and a number that comes
/// round again starts the next series.
#[derive(Default)]
struct Numbering(FxHashMap<(Subject, Option<i32>, Event, Option<u16>), u16>);

impl Numbering {
    fn occasion(&mut self, game: &SheetGame, line: &Line) -> Occasion {
        let event = game.event.clone().unwrap_or_default();
        let seen = self.0.entry((Subject::of(line), game.when.map(When::day), event.clone(), game.number)).or_default();
        *seen = seen.saturating_add(1);
        let (series, number) = game.number.map_or((1, *seen), |number| (*seen, number));
        let (place, lane) = (game.place.clone(), game.lane.clone());
        Occasion { when: game.when, event, series: game.series.unwrap_or(series), game: number, place, lane }
    }
}

/// Puts games of the same occasion on one card, for as long as it has room.
#[derive(Default)]
struct Cards {
    cards: Vec<(Occasion, Scoring, Vec<Line>)>,
    open: FxHashMap<(Occasion, Scoring, Option<u32>), usize>,
}

impl Cards {
    fn add(&mut self, occasion: Occasion, game: &SheetGame, line: Line) {
        let index = self.open.entry((occasion.clone(), game.scoring, game.card)).or_insert(usize::MAX);
        let is_twice = |other: &Line| matches!(line.by, By::Bowler(_)) && other.by == line.by;
        match self.cards.get_mut(*index) {
            Some((.., lines)) if lines.len() < MAX_LINES && !lines.iter().any(is_twice) => lines.push(line),
            _ => {
                *index = self.cards.len();
                self.cards.push((occasion, game.scoring, vec![line]));
            }
        }
    }

    fn finish(self) -> Vec<Card> {
        self.cards
            .into_iter()
            .map(|(occasion, scoring, lines)| {
                Card::new(occasion, scoring, lines).expect("lines are added only where they fit")
            })
            .collect()
    }
}
