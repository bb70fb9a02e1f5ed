//! How the Minesweeper screen calls on its lobby: a second program, with the dialogs and everything about past games.
//! A first board needs none of that, so it is downloaded afterwards.

use js_sys::Uint8Array;
use oraksil_minesweeper::{Deal, Level, Replay, Setup};
use oraksil_records::{Id, minesweeper::Outcome};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use crate::shell::{boot, worker::NoAnswer};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Only has the lobby loaded.
    WarmUp,
    ShowHelp,
    ChooseGame(Setup, Deal),
    /// Keeps the replay of a game that has just been recorded.
    Keep(Id, Outcome, Box<Replay>),
    /// What a recorded win amounts to: a best time, a streak, or practice.
    Standing(Id),
    /// The result to share of a day's puzzle, if it has been solved.
    DailyResult(Level, i32),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Nothing,
    Words(String),
    Play(Setup, Deal),
    PlayDaily(Level),
    /// The menu was closed with another deal chosen, but no board.
    PreferDeal(Deal),
}

/// Sends the request at once, so that requests arrive in the order they are made.
///
/// # Errors
/// The lobby could not be downloaded.
pub fn ask(request: &Request) -> impl Future<Output = Result<Answer, NoAnswer>> + use<> {
    let sent = postcard::to_allocvec(request).map(|request| boot::ask_lobby(&Uint8Array::from(request.as_slice())));
    // Listening begins here too, so that a failure is heard even if nobody awaits the answer.
    let answer = sent.map(JsFuture::from);
    async {
        let answer = answer.or(Err(NoAnswer))?.await.or(Err(NoAnswer))?;
        postcard::from_bytes(&answer.unchecked_into::<Uint8Array>().to_vec()).or(Err(NoAnswer))
    }
}
