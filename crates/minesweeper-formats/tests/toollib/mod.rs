//! What ms_toollib, the reader behind Metasweeper and openms.top, makes of an EVF file.

use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use oraksil_minesweeper::measures::Summary;

#[derive(Debug, PartialEq)]
pub struct Reading {
    pub board: [usize; 3],
    pub won: bool,
    pub time_ms: u32,
    pub solved_of_bbbv: [usize; 2],
    pub clicks: [usize; 3],
}

pub fn read_back(file: Vec<u8>) -> Reading {
    let mut video = EvfVideo::new(file, "written.evf");
    video.parse().unwrap();
    let game = &mut video.data;
    game.analyse();
    game.set_current_time(f64::MAX);
    Reading {
        board: [game.width, game.height, game.mine_num],
        won: game.is_completed,
        time_ms: game.get_rtime_ms().unwrap(),
        solved_of_bbbv: [game.get_bbbv_solved().unwrap(), game.static_params.bbbv],
        clicks: [game.get_left(), game.get_right(), game.get_double()],
    }
}

impl From<Summary> for Reading {
    fn from(Summary { setup, won, time_ms, clicks, board, solved_bbbv, .. }: Summary) -> Self {
        Self {
            board: [setup.size().width(), setup.size().height(), setup.mines()],
            won,
            time_ms,
            solved_of_bbbv: [solved_bbbv, board.bbbv],
            clicks: [clicks.left, clicks.right, clicks.double].map(|count| count as usize),
        }
    }
}
