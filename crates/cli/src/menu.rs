//! What `oraksil` offers when it is given no command.

use oraksil_text::terminal as text;

use crate::{
    baseball, bowling,
    console::{Console, Outcome},
    language::lang,
    minesweeper,
};

pub fn run(console: &mut Console) -> Outcome {
    type Play = fn(&mut Console) -> Outcome;
    loop {
        console.say(text::menu(lang()))?;
        let choice = console.ask(text::menu_prompt(lang()), |line| -> Result<Option<Play>, String> {
            match line.to_lowercase().as_str() {
                "1" => Ok(Some(|console| minesweeper::run(Default::default(), console))),
                "2" => Ok(Some(|console| baseball::run(Default::default(), console))),
                "3" => Ok(Some(|console| bowling::run(Default::default(), console))),
                "4" | "q" | "x" => Ok(None),
                _ => Err(text::menu_refusal(lang())),
            }
        })?;
        let Some(play) = choice else { return Ok(()) };
        play(console)?;
    }
}
