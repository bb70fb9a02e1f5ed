//! Bowling with 10,000 games stored, and with ten times as many. With `--backup`, prints the 10,000 as a backup file
//! for the page's benchmark.

use oraksil_bench::{backup_size, best_millis};
use oraksil_bowling::{
    By, Card, Event, Filter, Game, Label, Line, Match, Occasion, Pins, Roster, Scoring, Statistics, Subject, Throw,
    When,
};
use oraksil_records::{Records, bowling as stored};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const GAMES: usize = 10_000;

fn main() {
    if let Some(games) = backup_size(GAMES) {
        return println!("{}", store(games).backup().to_json());
    }
    for games in [GAMES, 10 * GAMES] {
        let records = store(games);
        let cards = stored::cards(&records);
        let json = serde_json::to_string(&cards).unwrap();
        let filter = Filter::of(Subject::of(&cards[0].lines()[0]));
        println!("Bowling, {games} games of one bowler with every leave noted (CPU time, best of 5)");
        println!(
            "  stored: {} characters a game; as one JSON value: {}",
            records.backup().to_json().len() / games,
            json.len() / games
        );
        report("read them all", || stored::cards(&records));
        report("  baseline: as one JSON value", || serde_json::from_str::<Vec<Card>>(&json).unwrap());
        report("statistics and what to practise", || Statistics::new(&filter, &cards));
        report("bowl and save a perfect game", || bowl_perfect_game(&records, &cards[0]));
        report("  baseline: rewrite the JSON value once", || serde_json::to_string(&cards).unwrap());
    }
    let ninth = Game::from_marks(Scoring::Traditional, &"X ".repeat(8)).unwrap();
    report("what is needed, for each target to 300", || (0..=300).map(|target| ninth.need(target)).collect::<Vec<_>>());
}

fn report<T>(name: &str, work: impl Fn() -> T) {
    println!("  {name:42} {:9.3} ms", best_millis(|| (), |()| work()));
}

fn bowl_perfect_game(records: &Records, after: &Card) {
    let mut play = records.begin(Match::new(after.next_game()));
    let mut baseline = stored::Baseline::of(records, &play);
    while play.turn().is_some() {
        play.roll(Throw::Strike).unwrap();
        stored::save(records, &mut play, &mut baseline);
    }
}

/// Three games a day in one league: the worst case for one bowler's statistics.
fn store(games: usize) -> Records {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut roster = Roster::default();
    let label = |text: &str| text.parse::<Label>().unwrap();
    let player = roster.enrol(None, &label("PJS"));
    let cards = (0..games).map(|index| {
        let occasion = Occasion {
            event: Event::League(label("Tuesday league")),
            game: (index % 3) as u16 + 1,
            place: label("City Lanes"),
            ..Occasion::on(When::new(17_000 + index as i32 / 3, None).ok())
        };
        let line = Line::new(By::Bowler(player), random_game(&mut rng).into());
        Card::new(occasion, Scoring::Traditional, vec![line]).unwrap()
    });
    let records = Records::in_memory();
    let mut batch = records.batch();
    stored::put_roster(&mut batch, &roster);
    cards.for_each(|card| batch.append(&stored::CARDS, &card));
    batch.write();
    records
}

fn random_game(rng: &mut Pcg64) -> Game {
    let mut game = Game::new(Scoring::Traditional);
    while let Some(rack) = game.next().and_then(|spot| game.rack(spot)) {
        let survives = if rack.is_fresh() { 0.15 } else { 0.3 };
        let left = rack.candidates().numbers().filter(|_| rng.random_bool(survives)).fold(Pins::NONE, Pins::toggled);
        game.roll(Throw::Leaving(left)).unwrap();
    }
    game
}
