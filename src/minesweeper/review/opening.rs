//! Files, screenshots and text from other programs, by picker, drop, paste or link. They are shown, and never recorded.

use leptos::prelude::*;
use oraksil_jobs::{board_files::ReadFile, review::FindUsualTotal};
use oraksil_minesweeper::Layout;
use oraksil_minesweeper::files::{Contents, Diagram, FileError, MAX_FILE_BYTES, Recording, is_archive};
use oraksil_records::minesweeper::add_drawing;
use oraksil_text::{
    Say,
    minesweeper::{reading, review as text},
};
use oraksil_web::{
    lang, records,
    shell::{
        asking::{Asker, in_words},
        events::listen,
        files, resume,
        route::{self, use_route},
        worker::ask,
    },
    widgets::FileButton,
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, File};

use crate::review::{
    drawings::DRAWING_PLACE,
    imported::{self, Imported},
    insights,
    screenshot::{self, Screenshot},
};

const BOARD: &str = "#/review/board";
pub const FILE: &str = "#/review/file";

#[derive(Clone)]
pub enum Opened {
    Game(Recording),
    Board(Layout),
}

impl Opened {
    pub fn show(self) {
        OPENED.with(|file| file.set(Some(self)));
        route::go(FILE);
    }
}

// Outside the view, so that it outlives a change of language or a spell of practice.
thread_local!(pub static OPENED: ArcRwSignal<Option<Opened>> = ArcRwSignal::default());

/// Takes a file to the part of the screen that can show it.
#[derive(Clone, Copy)]
pub struct Opener {
    /// Why the latest file was refused.
    pub refusal: RwSignal<String>,
    /// Whether a file is being dragged over the page.
    pub dragging: RwSignal<bool>,
    /// Fires when the analysis board is given a position.
    pub analysed: Trigger,
    reader: Asker,
}

impl Opener {
    /// One that takes files dropped anywhere on the page.
    pub fn listening() -> Self {
        let opener = Self {
            refusal: RwSignal::default(),
            dragging: RwSignal::default(),
            analysed: Trigger::new(),
            reader: Asker::default(),
        };
        let has_files =
            |event: &DragEvent| event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
        listen(&window(), "dragover", move |event: DragEvent| {
            if has_files(&event) {
                event.prevent_default();
                opener.dragging.set(true);
            }
        });
        listen(&window(), "dragleave", move |_: DragEvent| opener.dragging.set(false));
        listen(&window(), "drop", move |event: DragEvent| {
            opener.dragging.set(false);
            let files = files::listed(event.data_transfer().and_then(|data| data.files()));
            match &files[..] {
                [] => return,
                [file] => opener.open(file.clone()),
                _ => insights::open(files),
            }
            event.prevent_default();
        });
        listen(&window(), "paste", move |event: ClipboardEvent| opener.paste(&event));
        listen(&window(), "hashchange", move |_: web_sys::Event| opener.refusal.set(String::new()));
        let route = use_route();
        Effect::new(move || {
            let carried = route.with(|route| (route.part(0) == "board").then(|| route.part(1).to_owned()));
            // What an address carries is opened once, so that a reload keeps later changes.
            let Some(carried) = carried.filter(|carried| !carried.is_empty()) else { return };
            route::replace(route, BOARD);
            if carried == "shared" {
                opener.wait_for(async { read_file(screenshot::shared().await?).await }, opener.refusal);
            } else {
                opener.open_text(format!("{BOARD}/{carried}"), opener.refusal);
            }
        });
        opener
    }

    pub fn is_reading(self) -> bool {
        self.reader.is_waiting()
    }

    pub fn open(self, file: File) {
        if is_archive(&file.name()) {
            return insights::open(vec![file]);
        }
        self.wait_for(read_file(file), self.refusal);
    }

    pub fn open_text(self, text: String, refusal: RwSignal<String>) {
        let job = ReadFile { name: String::new(), bytes: text.into() };
        self.wait_for(async { Arrival::of(in_words(ask(job).await)?, None).await }, refusal);
    }

    /// A picture is taken wherever it is pasted, and text wherever no field takes it.
    fn paste(self, event: &ClipboardEvent) {
        let Some(data) = event.clipboard_data() else { return };
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_typing = target.is_some_and(|it| {
            it.matches("textarea, input:not([type=radio], [type=checkbox], [type=file], [type=range])") == Ok(true)
        });
        let text = data.get_data("text").unwrap_or_default();
        // A spreadsheet copies its cells both as text and as a picture, and the text is exact.
        match data.files().and_then(|files| files.get(0)).filter(|_| text.trim().lines().count() < 2) {
            Some(file) => self.open(file),
            None if is_typing || text.is_empty() => {}
            None => self.open_text(text, self.refusal),
        }
    }

    fn wait_for(self, arrival: impl Future<Output = Result<Arrival, String>> + 'static, refusal: RwSignal<String>) {
        self.refusal.set(String::new());
        self.reader.wait_for(arrival, move |arrival| match arrival {
            Ok(Arrival::Position(diagram, imported)) => {
                imported::keep(imported);
                self.analyse(&diagram);
            }
            Ok(Arrival::Other(opened)) => opened.show(),
            Err(why) => {
                refusal.try_set(why);
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        });
    }

    pub fn analyse(self, diagram: &Diagram) {
        resume::remember(DRAWING_PLACE, add_drawing(&records(), diagram.clone()).id());
        self.analysed.notify();
        route::go(BOARD);
    }
}

enum Arrival {
    /// With what a person should check, if anything was guessed.
    Position(Diagram, Option<Imported>),
    Other(Box<Opened>),
}

impl Arrival {
    async fn of(contents: Contents, picture: Option<Screenshot>) -> Result<Self, String> {
        let reading = match contents {
            Contents::Reading(reading) => reading,
            Contents::Position(diagram) => return Ok(Self::Position(diagram, None)),
            Contents::Game(recording) => return Ok(Self::Other(Opened::Game(recording).into())),
            Contents::Board(layout) => return Ok(Self::Other(Opened::Board(layout).into())),
        };
        let usual_total = match reading.mines {
            Some(_) => None,
            None => ask(FindUsualTotal(reading.clone())).await.map_err(|error| error.say(lang()))?,
        };
        let diagram = reading.diagram(reading.mines.or(usual_total).unwrap_or(0)).map_err(|error| error.say(lang()))?;
        Ok(Self::Position(diagram, Some(Imported { reading, picture, usual_total })))
    }
}

async fn read_file(file: File) -> Result<Arrival, String> {
    let name = file.name();
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(text::refused(lang(), &name, FileError::TooLarge));
    }
    if file.type_().starts_with("image/") {
        let (reading, picture) = screenshot::read(&file).await?;
        return Arrival::of(Contents::Reading(reading), Some(picture)).await;
    }
    let bytes = files::read(&file, MAX_FILE_BYTES).await?;
    let answer = ask(ReadFile { name: name.clone(), bytes }).await.map_err(|error| error.say(lang()))?;
    Arrival::of(answer.map_err(|error| text::refused(lang(), &name, error))?, None).await
}

#[component]
pub fn OpenButton() -> impl IntoView {
    let opener: Opener = expect_context();
    view! { <FileButton label=text::open_file(lang()) on_file=move |file| opener.open(file) /> }
}

#[component]
pub fn ScreenshotButton() -> impl IntoView {
    let opener: Opener = expect_context();
    view! { <FileButton label=reading::read_screenshot(lang()) accept="image/*" on_file=move |file| opener.open(file) /> }
}
