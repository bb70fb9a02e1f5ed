//! The program of the Learn, Review, Records and Q&A screens. They all show the same boards and read the same records,
//! so together they are half the download that they would be apart.

mod learn;
mod qna;
mod records;
#[path = "minesweeper/review/mod.rs"]
mod review;

use oraksil_web::shell::{route::Screen, screen};

fn main() {
    screen::run(Screen::Learn, learn::screen);
    screen::run(Screen::Review, review::screen);
    screen::run(Screen::Records, records::screen);
    screen::run(Screen::Qna, qna::screen);
}
