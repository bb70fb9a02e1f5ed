//! Saving a game for other programs.

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::Job;
use oraksil_jobs::board_files::{WriteEvf, WriteMine};
use oraksil_minesweeper::files::{Diagram, Format, Mode, Recording};
use oraksil_minesweeper::{Deal, Size};
use oraksil_records::Id;
use oraksil_records::minesweeper::{Origin, RESULTS};
use oraksil_text::{Say, minesweeper::review as text};
use oraksil_web::{
    lang, records,
    shell::{boot, files, worker::ask},
    widgets::{Dialog, Icon, icon},
};

use super::player::Player;

#[component]
pub fn Export(player: Player, own: Option<Id>) -> impl IntoView {
    let lang = lang();
    let is_open = RwSignal::new(false);
    let export = move |format| {
        let recording = player.recording.get_value();
        let size = recording.replay.layout().size();
        match format {
            Format::Evf => download_answer(WriteEvf(with_result(recording, own)), size, format),
            Format::Mbf => download(&recording.replay.layout().to_mbf(), size, format),
            _ => download_position(Diagram::of(&player.game.get())),
        }
        is_open.set(false);
    };
    let choices = [
        (Format::Evf, text::export_evf(lang)),
        (Format::Mbf, text::export_mbf(lang)),
        (Format::Mine, text::export_mine(lang)),
    ];
    let button = move |(format, name): (Format, &'static str)| {
        view! { <button type="button" class="button" on:click=move |_| export(format)>{name}</button> }
    };
    view! {
        <button type="button" class="button" on:click=move |_| is_open.set(true)>
            <Icon path=icon::DOWNLOAD />
            {text::export(lang)}
        </button>
        <Dialog open=is_open title=text::export(lang)>{choices.map(button)}</Dialog>
    }
}

pub fn download_position(diagram: Diagram) {
    let size = diagram.position.size();
    download_answer(WriteMine(diagram), size, Format::Mine);
}

/// Adds what only the stored result of one of the player's own games knows: its date and its deal.
fn with_result(recording: Recording, own: Option<Id>) -> Recording {
    let Some(result) = own.and_then(|id| records().find(&RESULTS, id)) else {
        return recording;
    };
    let mode = match result.value.origin {
        Origin::Known | Origin::Imported => Mode::KNOWN_BOARD,
        Origin::Dealt(Deal::NoGuess | Deal::Graded(_)) | Origin::Daily { .. } => Mode::NO_GUESS,
        Origin::Dealt(_) => Mode::STANDARD,
    };
    Recording { mode, started_at: result.created.checked_sub(result.value.millis.into()), ..recording }
}

fn download_answer(job: impl Job<Answer: AsRef<[u8]>> + 'static, size: Size, format: Format) {
    spawn_local(async move {
        match ask(job).await {
            Ok(file) => download(file.as_ref(), size, format),
            Err(error) => boot::warn(|lang| error.say(lang)),
        }
    });
}

fn download(bytes: &[u8], size: Size, format: Format) {
    let name = format!("oraksil-{}x{}.{}", size.width(), size.height(), format.extension());
    files::download(&name, "application/octet-stream", bytes);
}
