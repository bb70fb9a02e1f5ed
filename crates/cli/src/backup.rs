//! `oraksil backup` and `oraksil restore`: the same file that the page saves and opens.

use std::path::PathBuf;

use oraksil_records::Backup;
use oraksil_text::{Say, terminal as text};
use serde_json::json;

use crate::{
    console::{self, Console, Outcome},
    home,
    language::lang,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = text::backup_file_help(lang()))]
    file: PathBuf,
}

pub fn write(Arguments { file }: Arguments, console: &mut Console) -> Outcome {
    let backup = home::with_all_records(|records| Ok(records.backup()))?;
    console::write_new_file(&file, backup.to_json().as_bytes())?;
    let file = file.display().to_string();
    if console.json { console.say_json(&json!({ "file": file })) } else { console.say(text::backed_up(lang(), &file)) }
}

pub fn restore(Arguments { file }: Arguments, console: &mut Console) -> Outcome {
    let backup = Backup::from_json(&console::read_file(&file, Backup::MAX_BYTES)?)?;
    let restored = home::with_all_records(|records| Ok(records.restore(&backup)?))?;
    if console.json { console.say_json(&json!({ "added": restored.added })) } else { console.say(restored.say(lang())) }
}
