//! Timing many games in the worker, one at a time, so that the page stays responsive and can show progress.

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::board_files::{OpenArchive, SendArchivePart, TimeArchivedFile, TimeFile};
use oraksil_jobs::review::TimeGame;
use oraksil_minesweeper::advice::TimedGame;
use oraksil_minesweeper::files::{MAX_ARCHIVE_BYTES, MAX_FILE_BYTES, NoGame, is_archive, is_clutter};
use oraksil_text::{Say, minesweeper::review};
use oraksil_web::{
    lang,
    minesweeper::replays,
    shell::{
        asking::in_words,
        clock, files,
        worker::{NoAnswer, ask},
    },
};
use web_sys::File;

/// As much of a ZIP as can be handed to the worker well within a frame.
const ARCHIVE_PART_BYTES: usize = 256_000;

#[derive(Default)]
pub struct Tally {
    pub games: Vec<TimedGame>,
    /// For each file that gave no game, its name and why.
    pub refusals: Vec<String>,
    /// How many files there are, as far as is known: a ZIP counts as one until it is open.
    pub total: usize,
    pub is_running: bool,
}

impl Tally {
    pub fn done(&self) -> usize {
        self.games.len() + self.refusals.len()
    }
}

/// Games that are being timed, or have been.
#[derive(Clone)]
pub struct Batch(pub ArcRwSignal<Tally>);

impl Batch {
    /// The player's ranked games that still have their replays.
    pub fn of_own_games() -> Self {
        Self::start(0, async |batch| {
            let mut stored: Vec<u64> = replays::stored().await.into_iter().map(u64::from).collect();
            tiny_sort::stable::sort(&mut stored);
            let mut games = replays::read_results().await;
            games.retain(|game| game.value.ranked_deal().is_some() && stored.binary_search(&game.id.into()).is_ok());
            batch.0.write().total = games.len();
            for game in games.iter().take_while(|_| batch.is_running()) {
                let timed = match replays::load(game.id).await {
                    Ok(replay) => ask(TimeGame { replay, started_at: Some(game.created) }).await.map_err(said),
                    Err(_) => Err(review::unreadable_replay(lang()).into()),
                };
                batch.add(timed.map_err(|why| format!("{}: {why}", clock::moment_text(game.created))));
            }
        })
    }

    pub fn of_files(mut files: Vec<File>) -> Self {
        files.retain(|file| !is_clutter(&file.name()));
        Self::start(files.len(), async move |batch| {
            for file in files.iter().take_while(|_| batch.is_running()) {
                if !is_archive(&file.name()) {
                    batch.add(time_file(file).await);
                } else if let Err(refusal) = batch.add_archive(file).await {
                    batch.add(Err(refusal));
                }
            }
        })
    }

    /// Keeps the games timed so far.
    pub fn stop(&self) {
        self.0.write().is_running = false;
    }

    fn start(total: usize, work: impl AsyncFnOnce(&Self) + 'static) -> Self {
        let batch = Self(ArcRwSignal::new(Tally { total, is_running: true, ..Tally::default() }));
        let running = batch.clone();
        spawn_local(async move {
            work(&running).await;
            running.stop();
        });
        batch
    }

    fn is_running(&self) -> bool {
        self.0.read_untracked().is_running
    }

    fn add(&self, timed: Result<TimedGame, String>) {
        if self.is_running() {
            self.0.update(|tally| match timed {
                Ok(game) => tally.games.push(game),
                Err(refusal) => tally.refusals.push(refusal),
            });
        }
    }

    /// A batch that is stopped sends nothing more, since the next may be sending a ZIP of its own.
    async fn add_archive(&self, file: &File) -> Result<(), String> {
        let refused = |why: String| format!("{}: {why}", file.name());
        if file.size() > MAX_ARCHIVE_BYTES as f64 {
            return Err(refused(said(NoGame::ArchiveTooLarge)));
        }
        for offset in (0..=file.size() as usize).step_by(ARCHIVE_PART_BYTES) {
            let bytes = files::read_part(file, offset..offset + ARCHIVE_PART_BYTES).await?;
            if self.is_running() {
                ask(SendArchivePart { offset, bytes }).await.map_err(|why| refused(said(why)))?;
            }
            if !self.is_running() {
                return Ok(());
            }
        }
        let count = in_words(ask(OpenArchive).await).map_err(refused)?;
        self.0.update(|tally| tally.total = tally.total + count - 1);
        for number in (0..count).take_while(|_| self.is_running()) {
            let (name, timed) =
                ask(TimeArchivedFile(number)).await.ok().flatten().ok_or_else(|| refused(said(NoAnswer)))?;
            self.add(timed.map_err(|why| format!("{}/{name}: {}", file.name(), said(why))));
        }
        Ok(())
    }
}

async fn time_file(file: &File) -> Result<TimedGame, String> {
    let job = TimeFile { name: file.name(), bytes: files::read(file, MAX_FILE_BYTES).await? };
    in_words(ask(job).await).map_err(|why| format!("{}: {why}", file.name()))
}

fn said(why: impl Say) -> String {
    why.say(lang())
}
