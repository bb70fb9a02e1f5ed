//! The rules of a small question and answer board.
//!
//! A [`Board`] is the sum of its [`Event`]s. Acting on it takes two steps: the board checks the action and returns an
//! event or a [`Refusal`], and the caller applies the event once it is safely stored.
//!
//! ```
//! use oraksil_qna::{Board, Refusal};
//!
//! let mut board = Board::default();
//! let (mina, joon) = ("Mina".parse()?, "Joon".parse()?);
//! board.apply(board.act(&mina, 1_000).join()?);
//! board.apply(board.act(&joon, 2_000).join()?);
//! board.apply(board.act(&mina, 3_000).ask(7, "What is a chord?".parse()?, "Both buttons?".parse()?)?);
//!
//! let question = board.questions().next().unwrap().id();
//! board.apply(board.act(&joon, 4_000).answer(8, question, "Yes.".parse()?)?);
//! assert_eq!(board.act(&mina, 5_000).delete_question(question), Err(Refusal::AnsweredByOthers));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actor;
mod board;
mod event;
mod links;
mod post;
mod profiles;
mod refusal;
mod sharing;
mod words;

pub use actor::Actor;
pub use board::Board;
pub use event::{Change, Event};
pub use links::{Piece, pieces};
pub use post::{Attachment, Deletion, Kind, Post, PostId, Question, SharedPost};
pub use refusal::Refusal;
pub use sharing::SharedThread;
pub use words::{Body, Field, InvalidText, Name, Title};
