//! A club of 100 bowlers with 10,000 games, and with ten times as many. With `--backup`, prints the 10,000 as a backup
//! file for the page's benchmark.

use std::cell::RefCell;

use oraksil_bench::best_millis;
use oraksil_bowling::{EveningId, Event, Paste, Ranking, Scoring, Typed};
use oraksil_records::{
    Records,
    bowling::{Club, OpenEvening},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const BOWLERS: usize = 100;
const GAMES_AN_EVENING: usize = 4;
const EVENINGS: i32 = 25;
/// 2026-01-06.
const FIRST_DAY: i32 = 20_459;

fn main() {
    if std::env::args().any(|argument| argument == "--backup") {
        return println!("{}", store(EVENINGS).backup().to_json());
    }
    for evenings in [EVENINGS, 10 * EVENINGS] {
        let (records, id) = (store(evenings), evening(evenings - 1));
        let club = Club::read(&records);
        println!("A club of {BOWLERS} bowlers, {} games (CPU time, best of 5)", club.cards.len());
        println!("  stored: {} characters a game", records.backup().to_json().len() / club.cards.len());
        report("read the club", || Club::read(&records));
        report("work out the season and its table", || {
            club.season(&records, &id.event, id.scoring).table(Ranking::Handicap, |row| row.title(&club.roster))
        });
        report("open an evening", || OpenEvening::open(&records, &id));
        let open = RefCell::new(OpenEvening::open(&records, &id));
        report("rank it", || open.borrow().grid().evening().standings(Ranking::OverAverage).len());
        let rng = RefCell::new(Pcg64::seed_from_u64(2));
        let enter = |number: u16| {
            let row = open.borrow().grid().evening().rows[rng.borrow_mut().random_range(0..BOWLERS)].subject.clone();
            let typed = Typed::Total(rng.borrow_mut().random_range(0..=300).try_into().unwrap());
            open.borrow_mut().edit(&records, &|grid, _| grid.set_score(&row, number, typed)).unwrap();
        };
        report("enter and save a score", || enter(5));
        report("correct and save a score", || enter(1));
        report("draw 20 teams and save them", || {
            open.borrow_mut().change(&records, &|grid| grid.draw_teams(20, &mut *rng.borrow_mut()));
        });
    }
}

fn report<T>(name: &str, work: impl Fn() -> T) {
    println!("  {name:42} {:9.3} ms", best_millis(|| (), |()| work()));
}

fn evening(week: i32) -> EveningId {
    let event = Event::League("화요 리그".parse().unwrap());
    EveningId { day: Some(FIRST_DAY + 7 * week), event, scoring: Scoring::Traditional }
}

/// Every evening is pasted into the grid, which stores one card for each game: the most cards that there can be.
fn store(evenings: i32) -> Records {
    let (records, mut rng) = (Records::in_memory(), Pcg64::seed_from_u64(1));
    let syllable = |index: usize| ['민', '서', '준', '영', '지', '현', '수', '우', '진', '호'][index % 10];
    for week in 0..evenings {
        let line = |bowler: usize| {
            let scores = [(); GAMES_AN_EVENING].map(|()| rng.random_range(110..240).to_string()).join("\t");
            format!("김{}{}\t{}조\t{scores}\n", syllable(bowler / 10), syllable(bowler), bowler / 5 + 1)
        };
        let paste = Paste::guess(&(0..BOWLERS).map(line).collect::<String>()).unwrap();
        OpenEvening::open(&records, &evening(week))
            .edit(&records, &|grid, roster| paste.enter(grid, roster, 0, 1))
            .unwrap();
    }
    records
}
