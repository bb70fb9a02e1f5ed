//! A mistake in the arguments, in the user's language. Clap speaks only English.

use clap::error::{ContextKind, Error, ErrorKind};
use oraksil_text::{Lang, terminal as text};

use crate::{console, language::lang};

/// Prints the mistake, or the help or version that was asked for, and ends the program.
pub fn exit(error: Error) -> ! {
    if lang() == Lang::En || !error.use_stderr() {
        error.exit();
    }
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|part| !part.is_empty());
    let argument = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let mistake = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => text::unknown_argument(lang(), &argument),
        (ErrorKind::ArgumentConflict, _) => {
            text::conflicting_arguments(lang(), &argument, &part(ContextKind::PriorArg).unwrap_or_default())
        }
        (_, Some(value)) => text::invalid_value(lang(), &argument, &value),
        (_, None) => text::missing_value(lang(), &argument),
    };
    // The libraries that parse values give their reasons in English, which is better than none.
    let detail = part(ContextKind::ValidValue).or(std::error::Error::source(&error).map(ToString::to_string));
    console::warn(&detail.map_or(mistake.clone(), |detail| format!("{mistake} ({detail})")));
    console::warn(text::see_help(lang()));
    std::process::exit(error.exit_code())
}
