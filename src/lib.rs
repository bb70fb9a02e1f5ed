//! What two or more screens use. Each screen is a program of its own (see [`shell::screen::run`]) and keeps the rest
//! of its code to itself, so that an edit recompiles only that screen.

pub mod shell;
pub mod widgets;

pub mod minesweeper {
    //! The board and the stored replays. The game's other folders belong to one screen each.

    pub mod board;
    pub mod replays;
}

pub mod baseball {
    //! The scoreboard and the list of matches by link, which several screens show.

    pub mod match_list;
    pub mod scoreboard;
}

pub mod bowling {
    //! The list of past games, which the bowling screen and the records screen both show.

    pub mod address;
    pub mod history;
}

pub mod qna {
    //! The button by which any game starts a question.

    pub mod ask_about;
}

pub use shell::{boot::lang, storage::records};
