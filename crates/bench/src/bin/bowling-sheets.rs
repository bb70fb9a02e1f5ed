//! Reading, importing and exporting sheets, beside the `csv` crate only splitting the same file into cells.

use std::fmt::Write;

use oraksil_bench::{RUNS, best_millis};
use oraksil_bowling::{
    Game, Pins, Scoring, Throw,
    sheet::{Choices, SheetText, Source, Stored},
};
use oraksil_bowling_sheets::{Reading, export, guess, open, plan, read};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn main() {
    println!("Bowling sheets: CPU milliseconds, the best of {RUNS} runs");
    println!(
        "{:>8} {:>8} {:>6} {:>9} {:>8} {:>8} {:>8} {:>8}",
        "layout", "games", "MB", "csv only", "guess", "read", "match", "export"
    );
    for games in [120, 12_000, 120_000] {
        let [totals, marks, balls] = sheets(games);
        for (layout, file) in [("totals", totals), ("marks", marks), ("balls", balls)] {
            measure(layout, games, &Source::Text(file));
        }
        measure("workbook", games, &workbook(games));
    }
}

fn measure(layout: &str, games: usize, source: &Source) {
    let choices = Choices::default();
    let guessed = || {
        let workbook = open(source).unwrap();
        (guess(&workbook, &choices).unwrap(), workbook)
    };
    let (mapping, workbook) = guessed();
    let reading: Reading = read(&workbook, &mapping).unwrap();
    assert_eq!(reading.games.len(), games);
    let first = plan(&reading, &Stored::default(), &choices).unwrap();
    let stored =
        Stored { roster: first.roster, cards: first.new_cards, leagues: first.leagues, entrants: first.entrants };

    let files: Vec<_> = match source {
        Source::Text(text) => vec![text],
        Source::Workbook(sheets) => sheets.iter().map(|sheet| &sheet.csv).collect(),
    };
    let split = |file: &&String| {
        let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(file.as_bytes());
        let mut cells = csv::StringRecord::new();
        while reader.read_record(&mut cells).unwrap() {}
    };
    let splitting = best_millis(|| (), |()| files.iter().for_each(split));
    let guessing = best_millis(|| (), |()| guessed());
    let reading_time = best_millis(|| (), |()| read(&workbook, &mapping));
    let matching = best_millis(|| (), |()| plan(&reading, &stored, &choices));
    let exporting = best_millis(|| (), |()| export(&stored.roster, &stored.cards));
    let megabytes = files.iter().map(|file| file.len()).sum::<usize>() as f64 / 1e6;
    println!(
        "{layout:>8} {games:>8} {megabytes:>6.2} {splitting:>9.2} {guessing:>8.2} {reading_time:>8.2} {matching:>8.2} {exporting:>8.2}"
    );
}

fn date_of(evening: usize) -> String {
    format!("{}/{}/{}", evening / 4 % 12 + 1, 28 - evening % 4 * 7, 1990 + evening / 48)
}

/// A club of twenty with a sheet for each evening: a title, the games, an award, and the games again by rank.
fn workbook(games: usize) -> Source {
    let mut rng = Pcg64::seed_from_u64(8);
    let sheet = |evening| {
        let mut row = |bowler| {
            let [one, two, three] = [(); 3].map(|()| rng.random_range(100..250));
            format!("볼러 {bowler},160,{one},{two},{three},{}\n", one + two + three)
        };
        let mut rows: Vec<_> = (0..20).map(&mut row).collect();
        let (header, games) = (format!("날짜,{}\n이름,기본 에버,1G,2G,3G,합계\n", date_of(evening)), rows.concat());
        rows.reverse();
        SheetText {
            name: format!("{evening}회"),
            csv: format!("{header}{games}\n우승,,볼러 1\n\n{header}{}", rows.concat()),
        }
    };
    Source::Workbook((0..games / 60).map(sheet).collect())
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
        let (game, date) = (random_game(&mut rng), date_of(index / 60));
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
