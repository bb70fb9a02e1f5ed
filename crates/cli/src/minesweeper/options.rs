//! The options that choose a board, which several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oraksil_minesweeper::{Deal, Grade, InvalidSize, Level, Preset, Setup, Size};
use oraksil_text::{Say, minesweeper::terminal as text};

use crate::{
    console::{Outcome, Stop},
    language::lang,
};

#[derive(Default, PartialEq, clap::Args)]
pub struct BoardOptions {
    #[arg(long, value_parser = named(Preset::ALL.map(Preset::name), Preset::named), ignore_case = true)]
    #[arg(conflicts_with_all = ["size", "mines"], help = text::level_help(lang()))]
    level: Option<Preset>,
    #[arg(long, value_name = "WxH", value_parser = size, requires = "mines", help = text::size_help(lang()))]
    size: Option<Size>,
    #[arg(long, value_name = "N", requires = "size", help = text::mines_help(lang()))]
    mines: Option<usize>,
    #[arg(long, value_parser = named(Deal::ALL.map(Deal::name), Deal::named), ignore_case = true)]
    #[arg(help = text::deal_help(lang()))]
    deal: Option<Deal>,
    #[arg(long, value_parser = named(Grade::ALL.map(Grade::name), Grade::named), ignore_case = true)]
    #[arg(help = text::needs_help(lang()))]
    needs: Option<Grade>,
}

impl BoardOptions {
    pub fn setup(&self) -> Outcome<Setup> {
        match self.size.zip(self.mines) {
            Some((size, mines)) => Ok(Setup::new(size, mines)?),
            None => Ok(self.preset().setup()),
        }
    }

    pub fn deal(&self) -> Outcome<Deal> {
        let asked = Deal::asked_for(self.deal, self.needs).ok_or(Stop::Refused(text::needs_no_guess(lang()).into()))?;
        let deal = self.preset().deal(asked);
        let is_overruled = deal != asked && asked != Deal::NoGuess && (self.deal.is_some() || self.needs.is_some());
        if is_overruled { Err(Stop::Refused(text::evil_has_its_deal(lang()).into())) } else { Ok(deal) }
    }

    fn preset(&self) -> Preset {
        self.level.unwrap_or(Preset::Level(Level::Beginner))
    }
}

fn named<T: Clone + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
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
