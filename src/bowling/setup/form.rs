//! What has been entered for the next game, and the card that it makes.

use leptos::prelude::*;
use oraksil_bowling::{
    Allowance, Bowler, By, Card, CardError, Event, FRAMES, Label, League, Line, MAX_LINES, Name, Player, Points,
    Roster, Score, Scoring,
};
use oraksil_records::bowling as stored;
use oraksil_text::{Say, bowling::setup as text};
use oraksil_web::{lang, records, shell::clock};

use crate::{
    fields::{optional, required},
    occasion::OccasionFields,
};

/// One player's fields. They are owned by the form, and not by the row that shows them.
#[derive(Clone, Copy, PartialEq)]
pub struct Entrant {
    pub player: Player,
    pub team: RwSignal<String>,
    pub ball: RwSignal<String>,
    pub starting_average: RwSignal<String>,
    pub fixed_handicap: RwSignal<String>,
    pub absent: RwSignal<bool>,
    pub blind: RwSignal<String>,
}

#[derive(Clone, Copy)]
pub struct Form {
    owner: StoredValue<Owner>,
    /// Every recorded card, the oldest first.
    pub cards: StoredValue<Vec<Card>>,
    pub roster: RwSignal<Roster>,
    pub entrants: RwSignal<Vec<Entrant>>,
    pub occasion: OccasionFields,
    pub scoring: RwSignal<Scoring>,
    pub baker: RwSignal<bool>,
    pub handicapped: RwSignal<bool>,
    pub basis: RwSignal<String>,
    pub percent: RwSignal<String>,
    /// The event whose saved settings the fields were last filled from.
    filled_from: StoredValue<Option<Event>>,
}

impl Form {
    pub fn new() -> Self {
        let form = Self {
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            cards: StoredValue::new(stored::cards(&records())),
            roster: RwSignal::new(stored::roster(&records())),
            entrants: RwSignal::default(),
            occasion: OccasionFields::on(Some(clock::today())),
            scoring: RwSignal::default(),
            baker: RwSignal::default(),
            handicapped: RwSignal::default(),
            basis: RwSignal::default(),
            percent: RwSignal::default(),
            filled_from: StoredValue::new(None),
        };
        form.follow_event();
        Effect::watch(move || form.occasion.event_so_far(), move |_, _, _| form.follow_event(), false);
        form
    }

    /// Catches up with the games and bowlers that have been stored, renamed or deleted since it was last shown.
    pub fn refresh(self) {
        self.cards.set_value(stored::cards(&records()));
        let mut roster = stored::roster(&records());
        for Entrant { player, .. } in self.entrants.write().iter_mut() {
            let saved = roster.get(player.id).map(Bowler::player);
            *player = saved.unwrap_or_else(|| roster.enrol(Some(player.name), &Label::default()));
        }
        self.roster.set(roster);
    }

    pub fn is_playing(self, bowler: &Bowler) -> bool {
        self.entrants.read().iter().any(|entrant| entrant.player.id == bowler.id)
    }

    /// Adds the saved bowler with this board name, or a new one.
    pub fn add_named(self, name: Name) -> Result<(), CardError> {
        let mut roster = self.roster.get();
        self.add(roster.enrol(Some(name), &Label::default()))?;
        self.roster.set(roster);
        Ok(())
    }

    pub fn add(self, player: Player) -> Result<Entrant, CardError> {
        let entrants = self.entrants.get();
        if entrants.iter().any(|entrant| entrant.player.id == player.id) {
            return Err(CardError::Twice(player.name));
        }
        if entrants.len() >= if self.baker.get() { MAX_LINES * FRAMES } else { MAX_LINES } {
            return Err(CardError::PlayerCount);
        }
        let entrant = self.owner.get_value().with(|| {
            let [team, ball, starting_average, fixed_handicap, blind] = [(); 5].map(|()| RwSignal::default());
            Entrant { player, team, ball, starting_average, fixed_handicap, absent: RwSignal::default(), blind }
        });
        entrant.show(saved_settings(&self.occasion.event_so_far()).allowance(player.id));
        self.entrants.write().push(entrant);
        Ok(entrant)
    }

    /// Takes the players, teams, event and notes from an earlier card.
    pub fn repeat(self, card: &Card) {
        self.occasion.repeat(card.occasion());
        self.scoring.set(card.scoring());
        self.baker.set(card.lines().iter().any(|line| matches!(line.by, By::Baker { .. })));
        for line in card.lines() {
            let current = |player: &Player| self.roster.read().get(player.id).map_or(*player, Bowler::player);
            for entrant in line.players().iter().filter_map(|player| self.add(current(player)).ok()) {
                entrant.team.set(line.team.to_string());
                entrant.ball.set(line.ball.to_string());
            }
        }
    }

    /// The handicap settings as they are entered.
    pub fn league(self) -> Result<League, String> {
        let mut league = saved_settings(&self.occasion.event_so_far());
        league.handicapped = self.handicapped.get();
        if league.handicapped {
            league.basis = required(text::basis(lang()), self.basis)?;
            league.percent = required(text::percent(lang()), self.percent)?;
        }
        for entrant in self.entrants.get() {
            league.allow(Allowance {
                bowler: entrant.player.id,
                starting_average: optional(text::starting_average(lang()), entrant.starting_average)?,
                fixed_handicap: optional(text::fixed_handicap(lang()), entrant.fixed_handicap)?,
            });
        }
        Ok(league)
    }

    pub fn average(self, league: &League, player: Player) -> Option<Points> {
        league.average(player.id, self.scoring.get(), &*self.cards.read_value())
    }

    /// Makes the card, and saves its bowlers and its handicap settings.
    pub fn start(self) -> Result<Card, String> {
        let (league, scoring, cards) = (self.league()?, self.scoring.get(), self.cards.read_value());
        let lines = self.entrants.get().into_iter().map(|entrant| self.line(entrant, &league));
        let mut lines = lines.collect::<Result<Vec<_>, _>>()?;
        if self.baker.get() {
            lines = Line::baker_teams(lines);
        }
        for line in &mut lines {
            line.handicap = league.handicap_of(line, scoring, &cards);
        }
        let occasion = self.occasion.read()?.in_new_series(cards.iter().map(Card::occasion));
        let card = Card::new(occasion, scoring, lines).map_err(|error| error.say(lang()))?;

        let mut roster = stored::roster(&records());
        for bowler in self.roster.read().bowlers() {
            if self.is_playing(bowler) && roster.get(bowler.id).is_none() {
                roster.put(bowler.clone());
            }
        }
        stored::save_roster(&records(), &roster);
        stored::save_league(&records(), &league);
        Ok(card)
    }

    fn line(self, entrant: Entrant, league: &League) -> Result<Line, String> {
        let mut line = Line::blank(entrant.player, self.scoring.get());
        line.team = required(text::team(lang()), entrant.team)?;
        line.ball = required(text::ball(lang()), entrant.ball)?;
        if entrant.absent.get() {
            let usual = self.average(league, entrant.player).map(League::blind);
            let blind = optional(text::blind_score(lang()), entrant.blind)?.or(usual);
            let blind = blind.or(self.baker.get().then(Points::default));
            line.score = Score::Blind(blind.ok_or_else(|| text::blind_missing(lang(), entrant.player.name))?);
        }
        Ok(line)
    }

    /// Shows the chosen event's saved settings. Between events that have none, what was typed stays.
    fn follow_event(self) {
        let event = self.occasion.event_so_far();
        let is_new = |event: &Event| saved_settings(event) == League::new(event.clone());
        let before = self.filled_from.write_value().replace(event.clone());
        let keeps_typing = before.as_ref().is_some_and(|before| is_new(before) && is_new(&event));
        let same_kind = before.is_some_and(|before| std::mem::discriminant(&before) == std::mem::discriminant(&event));
        let league = saved_settings(&event);
        if !(keeps_typing && same_kind) {
            self.handicapped.set(league.handicapped);
        }
        if keeps_typing {
            return;
        }
        self.basis.set(league.basis.to_string());
        self.percent.set(league.percent.get().to_string());
        self.entrants.get().into_iter().for_each(|entrant| entrant.show(league.allowance(entrant.player.id)));
    }
}

/// A league's handicaps last all season. One given in practice lasts only for that series.
fn saved_settings(event: &Event) -> League {
    if *event == Event::Practice { League::new(Event::Practice) } else { stored::league(&records(), event) }
}

impl Entrant {
    fn show(self, allowance: Allowance) {
        let written = |points: Option<Points>| points.map(|points| points.to_string()).unwrap_or_default();
        self.starting_average.set(written(allowance.starting_average));
        self.fixed_handicap.set(written(allowance.fixed_handicap));
    }
}
