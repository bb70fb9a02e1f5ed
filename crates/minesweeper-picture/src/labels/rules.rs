//! Where a reading breaks the rules of the game.

use oraksil_minesweeper::reading::Face;
use oraksil_minesweeper::{Cell, Size};

/// The open cells whose numbers cannot be right, by what single numbers settle. Unlike the coach's exact answer this
/// says how wrong a reading is, and where. Flags are not believed.
pub fn broken(size: Size, faces: &[Face]) -> Vec<Cell> {
    #[derive(Clone, Copy, PartialEq)]
    enum Known {
        Not,
        Safe,
        Mine,
    }
    let mut known: Vec<Known> = faces.iter().map(|face| face.clue().map_or(Known::Not, |_| Known::Safe)).collect();
    let mut pending: Vec<Cell> = (0..faces.len()).filter(|&cell| faces[cell].clue().is_some()).collect();
    let mut is_done = vec![false; faces.len()];
    let mut broken = Vec::new();
    while let Some(cell) = pending.pop() {
        let Some(number) = faces[cell].clue().map(usize::from).filter(|_| !is_done[cell]) else { continue };
        let around = size.neighbours(cell);
        let count = |state| around.clone().filter(|&other| known[other] == state).count();
        let (mines, unknown) = (count(Known::Mine), count(Known::Not));
        if number < mines || number > mines + unknown {
            is_done[cell] = true;
            broken.push(cell);
        } else if number == mines || number == mines + unknown {
            is_done[cell] = true;
            for other in around {
                if known[other] == Known::Not {
                    known[other] = if number == mines { Known::Safe } else { Known::Mine };
                    pending.extend(size.neighbours(other));
                }
            }
        }
    }
    broken
}
