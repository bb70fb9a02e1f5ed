//! `oraksil minesweeper insights`: where the time goes, over many replays.

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use oraksil_minesweeper::advice::{Expense, Insight, Rate, TimedGame};
use oraksil_minesweeper::files::{MAX_ARCHIVE_BYTES, MAX_FILE_BYTES, NoGame, Recording, is_archive, is_clutter};
use oraksil_minesweeper_coach::timed_game;
use oraksil_minesweeper_formats::{Archive, read_game};
use oraksil_text::minesweeper::{budget as text, setup_name};
use oraksil_text::{Say, terminal::cannot_read};
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use walkdir::WalkDir;

use crate::console::{self, Console, Outcome, Stop, padded};
use crate::language::lang;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE", help = text::files_help(lang()))]
    paths: Vec<PathBuf>,
}

pub fn run(Arguments { paths }: Arguments, console: &mut Console) -> Outcome {
    let (mut games, mut refusals) = (Vec::new(), Vec::new());
    for outcome in read_all(&paths) {
        match outcome {
            Ok(game) => games.push(game),
            Err(Stop::Refused(refusal)) => refusals.push(refusal),
            Err(quiet) => return Err(quiet),
        }
    }
    if !refusals.is_empty() {
        console::warn(&format!("{}:\n{}", text::not_read(lang(), refusals.len()), refusals.join("\n")));
    }
    if games.is_empty() {
        return Err(Stop::Refused(text::no_replays(lang()).into()));
    }
    for insight in Insight::of(games) {
        if console.json { console.say_json(&as_json(&insight)) } else { show(&insight, console) }?;
    }
    Ok(())
}

/// Every file's game, on all cores. ZIPs take turns, so that only one is in memory.
fn read_all(paths: &[PathBuf]) -> Vec<Outcome<TimedGame>> {
    let (mut outcomes, mut files) = (Vec::new(), Vec::new());
    for (root, entry) in paths.iter().flat_map(|root| walk(root).map(move |entry| (root, entry))) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() || is_clutter(&entry.file_name().to_string_lossy()) => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                outcomes.push(Err(Stop::Refused(cannot_read(lang(), &path.display(), &cause))));
            }
        }
    }
    let (archives, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|path| is_archive(&path.to_string_lossy()));
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}").expect("the template is well formed");
    let progress = ProgressBar::new(files.len() as u64).with_style(style);
    let timed = |name: &str, recording: Result<Recording, NoGame>| {
        progress.inc(1);
        recording.map(|game| timed_game(&game.replay, game.started_at)).map_err(|why| refused(name, why))
    };
    outcomes.par_extend(files.par_iter().map(|path| {
        let name = path.to_string_lossy();
        timed(&name, read_game(&name, &console::read_file(path, MAX_FILE_BYTES)?))
    }));
    for path in &archives {
        match open_archive(path) {
            Ok(archive) => {
                progress.inc_length(archive.file_count() as u64);
                let games = (0..archive.file_count()).into_par_iter().map(|number| archive.game(number));
                outcomes.par_extend(games.map(|(name, game)| timed(&format!("{}/{name}", path.display()), game)));
            }
            Err(refusal) => outcomes.push(Err(refusal)),
        }
    }
    progress.finish_and_clear();
    outcomes
}

fn walk(root: &Path) -> walkdir::IntoIter {
    WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter()
}

fn open_archive(path: &Path) -> Outcome<Archive> {
    Archive::open(console::read_file(path, MAX_ARCHIVE_BYTES)?).map_err(|why| refused(&path.to_string_lossy(), why))
}

fn refused(name: &str, why: NoGame) -> Stop {
    Stop::Refused(format!("{name}: {}", why.say(lang())))
}

fn as_json(insight: &Insight) -> Value {
    let spent: Map<_, _> = Expense::all().map(|it| (it.name().into(), insight.spent_ms(it).into())).collect();
    json!({
        "width": insight.setup.size().width(), "height": insight.setup.size().height(), "mines": insight.setup.mines(),
        "games": insight.games.len(), "time_ms": Expense::all().map(|it| insight.spent_ms(it)).sum::<u64>(),
        "spent_ms": spent,
    })
}

fn show(insight: &Insight, console: &mut Console) -> Outcome {
    let (lang, comparison) = (lang(), insight.comparison());
    console.say(format!("{}: {}", setup_name(lang, insight.setup), text::basis(lang, &comparison)))?;
    console.say(text::finding(lang, &comparison))?;
    let Some((total, earlier_total)) = comparison.totals() else { return console.say("") };
    let line = |name: &str, cells: [String; 3]| {
        let cells = cells.map(|cell| format!("{}{cell}", " ".repeat(padded(&cell, 10).len() - cell.len())));
        format!("  {}{}", padded(name, 22), cells.concat()).trim_end().to_owned()
    };
    let row = |name: &str, now: Rate, earlier: Option<Rate>| {
        let change = earlier.and_then(|earlier| now.change_since(earlier)).map(|change| text::signed(lang, change));
        let earlier = earlier.map(|earlier| text::rate(lang, earlier));
        line(name, [text::rate(lang, now), earlier.unwrap_or_default(), change.unwrap_or_default()])
    };
    let [earlier, change] = earlier_total.map_or(["", ""], |_| [text::earlier(lang), text::change(lang)]);
    console.say(line("", [text::per_game(lang), earlier, change].map(String::from)))?;
    for (expense, now, earlier) in comparison.rates() {
        console.say(row(&expense.say(lang), now, earlier))?;
    }
    console.say(format!("{}\n", row(text::whole_game(lang), total, earlier_total)))
}
