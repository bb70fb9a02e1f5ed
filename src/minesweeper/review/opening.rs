//! Files from other programs, by picker or by drop. They are shown, and never recorded.

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::review::ReadFile;
use oraksil_minesweeper::Layout;
use oraksil_minesweeper::files::{Contents, Diagram, FileError, MAX_FILE_BYTES, Recording};
use oraksil_records::minesweeper::add_drawing;
use oraksil_text::{Say, minesweeper::review as text};
use oraksil_web::shell::resume;
use oraksil_web::{
    lang, records,
    shell::{events::listen, files, route, worker::ask},
    widgets::FileButton,
};
use web_sys::{DragEvent, File};

use crate::drawings::DRAWING_PLACE;

#[derive(Clone)]
pub enum Opened {
    Game(Recording),
    Board(Layout),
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
}

impl Opener {
    /// One that takes files dropped anywhere on the page.
    pub fn listening() -> Self {
        let opener = Self { refusal: RwSignal::default(), dragging: RwSignal::default(), analysed: Trigger::new() };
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
            if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
                event.prevent_default();
                opener.open(file);
            }
        });
        listen(&window(), "hashchange", move |_: web_sys::Event| opener.refusal.set(String::new()));
        opener
    }

    pub fn open(self, file: File) {
        spawn_local(async move {
            let name = file.name();
            let contents = async {
                if file.size() > MAX_FILE_BYTES as f64 {
                    return Err(text::refused(lang(), &name, FileError::TooLarge));
                }
                let bytes = files::read(&file, MAX_FILE_BYTES).await?;
                let answer = ask(ReadFile { name: name.clone(), bytes }).await.map_err(|error| error.say(lang()))?;
                answer.map_err(|error| text::refused(lang(), &name, error))
            };
            match contents.await {
                Ok(contents) => self.show(contents),
                Err(refusal) => {
                    self.refusal.try_set(refusal);
                    window().scroll_to_with_x_and_y(0.0, 0.0);
                }
            }
        });
    }

    pub fn show(self, contents: Contents) {
        let has_left_the_screen = self.refusal.try_set(String::new()).is_some();
        let opened = match contents {
            _ if has_left_the_screen => return,
            Contents::Position(diagram) => return self.analyse(&diagram),
            Contents::Reading(_) => return self.refusal.set(FileError::MissingSize.say(lang())),
            Contents::Game(recording) => Opened::Game(recording),
            Contents::Board(layout) => Opened::Board(layout),
        };
        OPENED.with(|file| file.set(Some(opened)));
        route::go("#/review");
    }

    pub fn analyse(self, diagram: &Diagram) {
        resume::remember(DRAWING_PLACE, add_drawing(&records(), diagram.clone()).id());
        self.analysed.notify();
        route::go("#/review/board");
    }
}

#[component]
pub fn OpenButton() -> impl IntoView {
    let opener: Opener = expect_context();
    view! { <FileButton label=text::open_file(lang()) on_file=move |file| opener.open(file) /> }
}

#[component]
pub fn Invitation(#[prop(into)] message: String, #[prop(optional)] is_refusal: bool) -> impl IntoView {
    view! {
        <div class="empty">
            <p role=is_refusal.then_some("alert")>{message}</p>
            <a class="button primary" href="#/records">{text::my_games(lang())}</a>
            <div class="drop-zone">
                <OpenButton />
                <p class="small">{text::drop_a_file(lang())}</p>
            </div>
        </div>
    }
}
