//! A set of chords, played out as moves.

use oraksil_minesweeper::{Cell, ClickKind, Game, Layout, Rules, Tile};

/// Clears the board with these chords. Openings come first, and each chord follows soon after its number is open.
pub(super) fn play_out(layout: &Layout, chords: &[Cell]) -> Vec<(ClickKind, Cell)> {
    let size = layout.size();
    let mut is_chord = vec![false; size.area()];
    chords.iter().for_each(|&chord| is_chord[chord] = true);
    let mut player =
        Player { game: Game::on(layout.clone(), Rules::default()), is_chord, due: Vec::new(), moves: Vec::new() };
    let zeros = (0..size.area()).filter(|&cell| layout.clue(cell) == Some(0));
    let safe = (0..size.area()).filter(|&cell| !layout.is_mine(cell));
    for start in zeros.chain(chords.iter().copied()).chain(safe) {
        if player.is_closed(start) {
            player.click(ClickKind::Open, start);
        }
        while let Some(chord) = player.due.pop() {
            let closed = size.neighbours(chord).filter(|&cell| player.is_closed(cell));
            let (mines, safe): (Vec<Cell>, Vec<Cell>) = closed.partition(|&cell| layout.is_mine(cell));
            if !safe.is_empty() {
                mines.into_iter().for_each(|mine| player.click(ClickKind::Flag, mine));
                player.click(ClickKind::Chord, chord);
            }
        }
    }
    player.moves
}

struct Player {
    game: Game,
    is_chord: Vec<bool>,
    /// The chords whose numbers are open.
    due: Vec<Cell>,
    moves: Vec<(ClickKind, Cell)>,
}

impl Player {
    fn is_closed(&self, cell: Cell) -> bool {
        self.game.tile(cell) == Tile::Closed
    }

    fn click(&mut self, kind: ClickKind, cell: Cell) {
        self.game.act(kind.into(), cell, 0).expect("the game has its layout");
        self.due.extend(self.game.just_opened().iter().filter(|&&cell| self.is_chord[cell]));
        self.moves.push((kind, cell));
    }
}
