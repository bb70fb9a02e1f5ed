//! The options that choose a board, which several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oraksil_minesweeper::{Deal, InvalidSize, Level, Setup, Size};
use oraksil_text::{Say, minesweeper::terminal as text};

use crate::{console::Outcome, language::lang};

#[derive(Default, PartialEq, clap::Args)]
pub struct BoardOptions {
    #[arg(long, value_parser = named(Level::ALL.map(Level::name), Level::named), ignore_case = true)]
    #[arg(conflicts_with_all = ["size", "mines"], help = text::level_help(lang()))]
    level: Option<Level>,
    #[arg(long, value_name = "WxH", value_parser = size, requires = "mines", help = text::size_help(lang()))]
    size: Option<Size>,
    #[arg(long, value_name = "N", requires = "size", help = text::mines_help(lang()))]
    mines: Option<usize>,
    #[arg(long, value_parser = named(Deal::ALL.map(Deal::name), Deal::named), ignore_case = true)]
    #[arg(help = text::deal_help(lang()))]
    deal: Option<Deal>,
}

impl BoardOptions {
    pub fn setup(&self) -> Outcome<Setup> {
        match self.size.zip(self.mines) {
            Some((size, mines)) => Ok(Setup::new(size, mines)?),
            None => Ok(self.level.unwrap_or(Level::Beginner).setup()),
        }
    }

    pub fn deal(&self) -> Deal {
        self.deal.unwrap_or_default()
    }
}

fn named<T: Clone + Send + Sync + 'static>(
    names: [&'static str; 3],
    find: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).map(move |name| find(&name).expect("only the listed names get this far"))
}

fn size(typed: &str) -> Result<Size, String> {
    let (width, height) = two_numbers(typed, &['x', 'X', '×', '*']).ok_or(text::size_form(lang()))?;
    Size::new(width, height).map_err(|InvalidSize| InvalidSize.say(lang()))
}

/// Two whole numbers, set apart by spaces or any of `separators`.
pub fn two_numbers(typed: &str, separators: &[char]) -> Option<(usize, usize)> {
    let words = typed.split(separators).flat_map(str::split_whitespace);
    let numbers: Vec<usize> = words.map(str::parse).collect::<Result<_, _>>().ok()?;
    <[usize; 2]>::try_from(numbers).ok().map(Into::into)
}
