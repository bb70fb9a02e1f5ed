//! The board's rules, against a plain model of them.

use oraksil_minesweeper::{Action, Cell, Event, Game, Layout, Point, Replay, Rules, Size, Status, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Sweeps the whole board until nothing changes, where the engine keeps a queue and counters.
struct Model {
    width: usize,
    mines: Vec<bool>,
    open: Vec<bool>,
    flags: Vec<bool>,
}

impl Model {
    fn around(&self, cell: Cell) -> Vec<Cell> {
        let near = |other: Cell| {
            (other / self.width).abs_diff(cell / self.width) <= 1
                && (other % self.width).abs_diff(cell % self.width) <= 1
        };
        (0..self.mines.len()).filter(|&other| other != cell && near(other)).collect()
    }

    fn count(&self, cell: Cell, marks: &[bool]) -> usize {
        self.around(cell).into_iter().filter(|&other| marks[other]).count()
    }

    fn open(&mut self, cells: Vec<Cell>) {
        let mut fresh: Vec<Cell> = cells.into_iter().filter(|&cell| !self.open[cell] && !self.flags[cell]).collect();
        while !fresh.is_empty() {
            fresh.iter().for_each(|&cell| self.open[cell] = true);
            let floods =
                |cell: &Cell| fresh.contains(cell) && !self.mines[*cell] && self.count(*cell, &self.mines) == 0;
            let reached = |&cell: &Cell| !self.open[cell] && !self.flags[cell] && self.around(cell).iter().any(floods);
            fresh = (0..self.mines.len()).filter(reached).collect();
        }
    }

    fn act(&mut self, action: Action, cell: Cell) {
        match action {
            Action::Open => self.open(vec![cell]),
            Action::Flag => self.flags[cell] ^= !self.open[cell],
            _ if self.open[cell] && self.count(cell, &self.flags) == self.count(cell, &self.mines) => {
                self.open(self.around(cell));
            }
            _ => {}
        }
    }

    fn status(&self) -> Status {
        let cells = || self.mines.iter().zip(&self.open);
        if cells().any(|(&mine, &open)| mine && open) {
            Status::Lost
        } else if cells().all(|(&mine, &open)| mine || open) {
            Status::Won
        } else if self.open.contains(&true) {
            Status::Playing
        } else {
            Status::Ready
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        match (self.status(), self.mines[cell], self.open[cell], self.flags[cell]) {
            (_, true, true, _) => Tile::Exploded,
            (_, false, true, _) => Tile::Open(self.count(cell, &self.mines) as u8),
            (Status::Lost, false, _, true) => Tile::WrongFlag,
            (_, _, _, true) | (Status::Won, ..) => Tile::Flag,
            (Status::Lost, true, ..) => Tile::Mine,
            _ => Tile::Closed,
        }
    }
}

fn layouts() -> impl Strategy<Value = Layout> {
    let mines = prop::collection::vec(prop::bool::weighted(0.13), 42);
    (1..8usize, 1..7usize, mines).prop_filter_map("a cell must be safe", |(width, height, mines)| {
        Layout::new(Size::new(width, height).unwrap(), (0..width * height).filter(|&cell| mines[cell])).ok()
    })
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let step = (0..5000u32, prop::sample::select(&Action::ALL[..]), -20..130i16, -20..110i16);
    prop::collection::vec(step, 0..80).prop_map(|steps| {
        let mut time_ms = 0;
        let event = |(wait, action, x, y)| {
            time_ms += wait;
            Event { time_ms, action, at: Point { x, y } }
        };
        steps.into_iter().map(event).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_board_follows_the_model(layout in layouts(), moves in prop::collection::vec((0..8usize, 0..42usize), 0..60)) {
        let area = layout.size().area();
        let mines: Vec<bool> = (0..area).map(|cell| layout.is_mine(cell)).collect();
        let mut model = Model { width: layout.size().width(), mines, open: vec![false; area], flags: vec![false; area] };
        let mut game = Game::on(layout.clone(), Rules::default());
        for (choice, cell) in moves {
            let cell = cell % area;
            // Mines are mostly flagged, so that games last long enough to chord and to be won.
            let action = match choice {
                0 => Action::Open,
                1 => Action::Flag,
                2..5 => Action::Chord,
                _ if model.mines[cell] => Action::Flag,
                _ => Action::Open,
            };
            let before = game.position();
            let open_before = model.open.iter().filter(|&&open| open).count();
            model.act(action, cell);
            let click = game.act(action, cell, 0).unwrap().unwrap();
            prop_assert_eq!(game.status(), model.status());
            prop_assert!((0..area).all(|cell| game.tile(cell) == model.tile(cell)));
            prop_assert_eq!(open_before + click.opened, model.open.iter().filter(|&&open| open).count());
            prop_assert_eq!(game.position_before_click(), before);
            if game.status().is_over() {
                break;
            }
            let flags = model.flags.iter().filter(|&&flag| flag).count();
            prop_assert_eq!(game.mines_left(), layout.mine_count() as i32 - flags as i32);
        }
    }

    #[test]
    fn any_game_is_sent_and_replayed_exactly(layout in layouts(), events in events()) {
        let replay = Replay::new(layout, Rules::default(), events).unwrap();
        let game = replay.final_game();
        prop_assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&replay).unwrap()), Ok(replay));
        prop_assert_eq!(game.replay().unwrap().final_game(), game);
    }

    #[test]
    fn damaged_bytes_never_give_a_game_that_panics(layout in layouts(), events in events(), at: usize, byte: u8) {
        let mut bytes = postcard::to_allocvec(&Replay::new(layout, Rules::default(), events).unwrap()).unwrap();
        let at = at % bytes.len();
        bytes[at] = byte;
        if let Ok(replay) = postcard::from_bytes::<Replay>(&bytes) {
            let game = replay.final_game();
            let open = (0..game.size().area()).filter(|&cell| game.tile(cell).clue().is_some()).count();
            prop_assert_eq!(open + game.safe_cells_left() + game.setup().mines(), game.size().area());
        }
    }

    #[test]
    fn mbf_round_trips(layout in layouts()) {
        prop_assert_eq!(Layout::from_mbf(&layout.to_mbf()), Ok(layout));
    }
}

fn strip(width: usize, mine: Cell) -> Game {
    Game::on(Layout::new(Size::new(width, 1).unwrap(), [mine]).unwrap(), Rules::default())
}

#[test]
fn the_largest_board_floods_in_one_click() {
    let mut game = Game::on(Layout::new(Size::new(255, 255).unwrap(), [0]).unwrap(), Rules::default());
    assert_eq!(game.act(Action::Open, 40_000, 0).unwrap().unwrap().opened, 255 * 255 - 1);
    assert_eq!((game.status(), game.time_ms()), (Status::Won, 0));
}

#[test]
fn the_clock_runs_from_the_first_opened_cell_to_the_last() {
    let mut game = strip(4, 2);
    for (action, cell, time_ms) in [(Action::Flag, 2, 500), (Action::Open, 0, 700), (Action::Open, 3, 1934)] {
        game.act(action, cell, time_ms).unwrap();
    }
    assert_eq!(game.act(Action::Flag, 2, 9000), Ok(None));
    assert_eq!((game.status(), game.time_ms(), game.first_opened()), (Status::Won, 1234, Some(0)));
}

#[test]
fn a_loss_can_be_undone() {
    let mut game = strip(4, 2);
    assert_eq!(game.undo_loss(), None);
    for (action, cell) in [(Action::Open, 0), (Action::LeftDown, 2), (Action::LeftUp, 2)] {
        game.act(action, cell, 0).unwrap();
    }
    let undone = game.undo_loss().unwrap();
    assert_eq!((undone.status(), undone.tile(1), undone.tile(2)), (Status::Playing, Tile::Open(1), Tile::Closed));
}

#[test]
fn a_replay_refuses_time_running_backwards() {
    let event = |time_ms| Event { time_ms, action: Action::Move, at: Point::default() };
    assert!(Replay::new(strip(2, 1).layout().unwrap().clone(), Rules::default(), vec![event(2), event(1)]).is_err());
}

#[test]
fn a_pixel_left_of_the_board_is_off_it() {
    let size = Size::new(2, 2).unwrap();
    let cells = [-1, 0, 23, 24, 47, 48, i32::MAX].map(|x| Point::from_pixels(x, 0, 24).cell(size));
    assert_eq!(cells, [None, Some(0), Some(0), Some(1), Some(1), None, None]);
}
