//! `oraksil minesweeper`.

use crate::console::{Console, Outcome};

#[derive(Default, clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments, _console: &mut Console) -> Outcome {
    Ok(())
}
