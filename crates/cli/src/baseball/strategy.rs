//! `oraksil baseball strategy`.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use indicatif::{ProgressBar, ProgressStyle};
use oraksil_baseball::Rules;
use oraksil_baseball_coach::{Breadth, Strategy, book_breadth, books, plan};
use oraksil_text::baseball::{hundredths, terminal as text};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::console::{Console, Outcome};
use crate::language::lang;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, help = text::search_help(lang()))]
    search: bool,
    #[arg(long, value_name = "N", help = text::threads_help(lang()))]
    threads: Option<NonZeroUsize>,
    #[arg(long, help = text::book_help(lang()))]
    book: bool,
}

pub fn run(arguments: Arguments, rules: Rules, console: &mut Console) -> Outcome {
    let strategies = if arguments.search { &search(rules, arguments.threads) } else { books(rules) };
    if arguments.book {
        return console.say(strategies.iter().map(Strategy::to_book).collect::<String>().trim_end());
    }
    let strategy = &strategies[0];
    if console.json {
        return console.say_json(&Tree(strategy));
    }
    let mut lines = vec![strategy.guess().to_string()];
    outline(strategy, "  ", &mut lines);
    let tally = strategy.tally();
    let (mean, worst) = tally.mean().zip(tally.worst()).unwrap_or_default();
    lines.push(text::totals(lang(), tally.games(), tally.total_tries(), &hundredths(mean), worst));
    let proof = if book_breadth(rules) == Breadth::All { text::optimal(lang()) } else { text::not_proved(lang()) };
    console.say(format!("{}\n{proof}", lines.join("\n")))
}

fn search(rules: Rules, threads: Option<NonZeroUsize>) -> Vec<Strategy> {
    let cores = available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}").expect("the template is valid");
    let bar = ProgressBar::no_length().with_style(style).with_message(text::searching(lang()));
    let strategies =
        plan(rules, book_breadth(rules), threads.map_or(cores, |threads| threads.min(cores)), |progress| {
            bar.set_length(progress.total as u64);
            bar.set_position(progress.done as u64);
        });
    bar.finish_and_clear();
    strategies
}

fn outline(strategy: &Strategy, indent: &str, lines: &mut Vec<String>) {
    for (score, next) in strategy.branches() {
        lines.push(format!("{indent}{score} {}", next.guess()));
        outline(next, &format!("{indent}  "), lines);
    }
}

/// `{"guess": "123", "next": {"0S1B": {...}}}`
struct Tree<'a>(&'a Strategy);
struct Branches<'a>(&'a Strategy);

impl Serialize for Tree<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("guess", &self.0.guess().to_string())?;
        map.serialize_entry("next", &Branches(self.0))?;
        map.end()
    }
}

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.branches().iter().map(|(score, next)| (score.to_string(), Tree(next))))
    }
}
