//! What two or more screens use. Each program (see [`shell::screen::run`]) keeps the rest of its code to itself, so that
//! an edit recompiles only that program.

pub mod shell;
pub mod widgets;

pub mod minesweeper {
    //! The board, the stored replays and a past game's row. The game's other folders belong to one screen each.

    pub mod board;
    pub mod game_row;
    pub mod replays;
}

pub mod baseball {
    //! The scoreboard and the lists, which several screens show.

    pub mod link_row;
    pub mod loading;
    pub mod match_list;
    pub mod past_games;
    pub mod scoreboard;
}

pub mod bowling {
    //! What the bowling screen and the records screen both show.

    pub mod address;
    pub mod loading;
    pub mod no_games;
    pub mod titles;
}

pub mod qna {
    //! The button by which any game starts a question.

    pub mod ask_about;
}

pub use shell::{boot::lang, storage::records};
