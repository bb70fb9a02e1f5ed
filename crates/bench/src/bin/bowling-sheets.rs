//! Reading, importing and exporting sheets, beside the `csv` crate only splitting the same file into cells.

use std::fmt::Write;

use oraksil_bench::{RUNS, best_millis};
use oraksil_bowling::{Game, Pins, Roster, Scoring, Throw, sheet::Choices};
use oraksil_bowling_sheets::{export, read};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn main() {
    println!("Bowling sheets: CPU milliseconds, the best of {RUNS} runs");
    println!(
        "{:>8} {:>8} {:>6} {:>9} {:>8} {:>8} {:>8}",
        "layout", "games", "MB", "csv only", "read", "match", "export"
    );
    for games in [100, 10_000, 100_000] {
        let [totals, marks, balls] = sheets(games);
        for (layout, file) in [("totals", totals), ("marks", marks), ("balls", balls)] {
            measure(layout, games, file.as_bytes());
        }
    }
}

fn measure(layout: &str, games: usize, file: &[u8]) {
    let choices = Choices::default();
    let sheet = read(file, &choices).unwrap();
    assert_eq!(sheet.games.len(), games);
    let stored = sheet.clone().import(&Roster::default(), &[]).unwrap();

    let splitting = best_millis(
        || (),
        |()| {
            let (mut reader, mut cells) = (csv::Reader::from_reader(file), csv::StringRecord::new());
            while reader.read_record(&mut cells).unwrap() {}
        },
    );
    let reading = best_millis(|| (), |()| read(file, &choices));
    let matching = best_millis(|| sheet.clone(), |sheet| sheet.import(&stored.roster, &stored.cards));
    let exporting = best_millis(|| (), |()| export(&stored.roster, &stored.cards));
    let megabytes = file.len() as f64 / 1e6;
    println!(
        "{layout:>8} {games:>8} {megabytes:>6.2} {splitting:>9.2} {reading:>8.2} {matching:>8.2} {exporting:>8.2}"
    );
}

/// The same games of a club of twenty: as totals, as marks, and with a column for each ball and for its pins.
fn sheets(games: usize) -> [String; 3] {
    let mut rng = Pcg64::seed_from_u64(8);
    let boxes = || (0..10).flat_map(|frame| [(frame, 0), (frame, 1)]).chain([(9, 2)]);
    let headings =
        |ending| boxes().map(|(frame, ball)| format!(",F{}B{}{ending}", frame + 1, ball + 1)).collect::<String>();
    let mut files = [String::new(), ",Marks".into(), headings("") + &headings(" Pins")]
        .map(|more| format!("Date,Name,Score{more}\n"));
    for index in 0..games {
        let (game, evening) = (random_game(&mut rng), index / 60);
        let date = format!("{}/{}/{}", evening / 4 % 12 + 1, 28 - evening % 4 * 7, 1990 + evening / 48);
        let balls = || boxes().map(|(frame, ball)| game.frame(frame).get(ball).copied());
        let counts = balls().map(|ball| ball.map(|ball| ball.count().to_string()));
        let pins = balls().map(|ball| Some(ball?.left()?.to_string()));
        let cells: String = counts.chain(pins).map(|cell| format!(",{}", cell.unwrap_or_default())).collect();
        for (file, more) in files.iter_mut().zip([String::new(), format!(",{}", game.marks()), cells]) {
            writeln!(file, "{date},볼러 {},{}{more}", index % 20, game.score()).unwrap();
        }
    }
    files
}

fn random_game(rng: &mut Pcg64) -> Game {
    let mut game = Game::new(Scoring::Traditional);
    while let Some(rack) = game.next().and_then(|spot| game.rack(spot)) {
        let left = rack.candidates().numbers().filter(|_| rng.random_bool(0.15)).fold(Pins::NONE, Pins::toggled);
        game.roll(Throw::Leaving(left)).unwrap();
    }
    game
}
