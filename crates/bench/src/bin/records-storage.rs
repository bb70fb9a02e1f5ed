//! The record store, beside the usual design: one JSON value that is rewritten after every game. With
//! `--backup`, prints 50,000 results as a backup file for the page's benchmark.

use oraksil_bench::{backup_size, best_millis};
use oraksil_minesweeper::{Deal, Level};
use oraksil_records::{
    Backup, MemoryHost, Record, Records,
    minesweeper::{
        Ending, Origin, Outcome, RESULTS,
        progress::{CAUSES, Cause},
    },
};

const NEW_YEAR_2027: u64 = 1_798_761_600_000;
const APPENDS: u32 = 1000;

fn outcome(index: u32) -> Outcome {
    Outcome {
        setup: Level::Expert.setup(),
        origin: Origin::Dealt(Deal::Classic),
        ending: if index.is_multiple_of(3) { Ending::Won } else { Ending::Lost },
        helped: false,
        millis: 60_000 + index,
        bbbv: 170,
        solved_bbbv: 150,
        clicks: 240,
        used_flags: true,
    }
}

fn stored(results: &[Outcome]) -> MemoryHost {
    let host = MemoryHost::default();
    host.clock.set(NEW_YEAR_2027);
    let records = Records::new(host.clone());
    let mut batch = records.batch();
    results.iter().for_each(|result| batch.append(&RESULTS, result));
    batch.write();
    host
}

fn main() {
    if let Some(results) = backup_size(50_000) {
        let records = Records::new(stored(&(0..results).map(outcome).collect::<Vec<_>>()));
        let mut causes = records.batch();
        let losses = records.read(&RESULTS).into_iter().filter(|result| result.value.ending == Ending::Lost);
        losses.for_each(|loss| causes.put(&CAUSES, loss.id, &Cause::Avoidable));
        causes.write();
        return println!("{}", records.backup().to_json());
    }
    for count in [5_000, 50_000] {
        let results: Vec<Outcome> = (0..count).map(outcome).collect();
        let json = serde_json::to_string(&results.freeze()).expect("results are JSON");
        let parse = || serde_json::from_str::<Vec<<Outcome as Record>::Frozen>>(&json).expect("it was just written");
        let opened = || Records::new(stored(&results));
        let file = opened().backup().to_json();

        let characters: usize = stored(&results).lasting.used();
        let append = |records: Records| {
            (0..APPENDS).for_each(|index| _ = records.append(&RESULTS, &outcome(index)));
            records
        };
        let save = best_millis(opened, append) / f64::from(APPENDS);
        let save_json = best_millis(|| (), |()| serde_json::to_string(&parse()));
        let read = best_millis(opened, |records| records.read(&RESULTS));
        let read_json = best_millis(|| (), |()| parse());
        let back_up = best_millis(opened, |records| records.backup().to_json());
        let restore = best_millis(Records::in_memory, |records| {
            records.restore(&Backup::from_json(file.as_bytes()).expect("it was just written"))
        });

        println!("{count} results                  ours   one JSON value");
        println!("  characters stored  {characters:>12} {:>16}", json.len());
        println!("  save one more, ms  {save:>12.4} {save_json:>16.2}");
        println!("  read all, ms       {read:>12.2} {read_json:>16.2}");
        println!("  back up, ms        {back_up:>12.2}");
        println!("  restore, ms        {restore:>12.2}");
    }
}
