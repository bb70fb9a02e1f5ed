//! Guesses that waiting cannot avoid, such as a 50/50 in a corner.
//!
//! A small region around the cell is laid out in every way that its numbers allow. Everything that might ever be seen
//! from outside it is then granted: the number on each cell that could be opened, and how many mines it holds. If the
//! cell stays in doubt whatever those turn out to be, nothing found later could have settled it.

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::Finding;

use crate::deduction::Knowledge;

/// A set of a region's cells. The cell in question is the lowest bit.
type Cells = u32;

const LAYOUT_LIMIT: usize = 4096;

/// How a region is grown, tightest first. A loose one can be too large to lay out where a tight one is not.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Link {
    /// The only two cells left beside a number.
    Pair,
    SharedClue,
    Touching,
}

/// A region holding `cell` in which play elsewhere can never settle it, if one is found.
pub(super) fn unsettleable_region(knowledge: &Knowledge, mines_left: usize, cell: Cell) -> Option<Vec<Cell>> {
    let regions = [Link::Pair, Link::SharedClue, Link::Touching].into_iter();
    regions.map_while(|link| grow(knowledge, cell, link)).find(|region| {
        let views = views(knowledge, region);
        layouts(knowledge, mines_left, region, &views).is_some_and(|mut layouts| !may_settle(&mut layouts, &views))
    })
}

fn grow(knowledge: &Knowledge, cell: Cell, link: Link) -> Option<Vec<Cell>> {
    let mut region = vec![cell];
    let mut grown = 0;
    while let Some(&cell) = region.get(grown) {
        grown += 1;
        let links_up = |&clue: &Cell| {
            knowledge.is_live(clue) && (link > Link::Pair || knowledge.unsettled_neighbours(clue).count() == 2)
        };
        let hubs = knowledge.neighbours(cell).filter(links_up).chain((link == Link::Touching).then_some(cell));
        for linked in hubs.flat_map(|hub| knowledge.unsettled_neighbours(hub)) {
            if !region.contains(&linked) {
                region.push(linked);
            }
        }
        if region.len() > Cells::BITS as usize {
            return None;
        }
    }
    Some(region)
}

/// A count of the mines in part of a region, which the player has or might come to have.
struct View {
    /// The cell that shows it, or `None` for the mine total.
    from: Option<Cell>,
    /// That cell, if it is in the region and so must first be proved safe.
    inside: Cells,
    sees: Cells,
}

fn views(knowledge: &Knowledge, region: &[Cell]) -> Vec<View> {
    let bit = |cell| region.iter().position(|&member| member == cell).map_or(0, |place| 1 << place);
    let mut lookouts: Vec<Cell> = region.iter().flat_map(|&cell| knowledge.neighbours(cell)).collect();
    lookouts.retain(|&cell| knowledge.finding(cell) != Some(Finding::Mine));
    lookouts.sort_unstable();
    lookouts.dedup();
    let view = |cell| View { from: Some(cell), inside: bit(cell), sees: knowledge.neighbours(cell).map(bit).sum() };
    lookouts.into_iter().map(view).chain([View { from: None, inside: 0, sees: Cells::MAX }]).collect()
}

/// Every layout of the region that leaves the open numbers and the mine total within reach.
fn layouts(knowledge: &Knowledge, mines_left: usize, region: &[Cell], views: &[View]) -> Option<Vec<Cells>> {
    let demands = views.iter().filter_map(|view| match view.from {
        None => Some((view.sees, mines_left, knowledge.unsettled_cells().count())),
        Some(clue) => (knowledge.is_live(clue))
            .then(|| (view.sees, knowledge.missing(clue) as usize, knowledge.unsettled_neighbours(clue).count())),
    });
    let demands: Vec<(Cells, usize, usize)> = demands.collect();
    let mut layouts: Vec<Cells> = vec![0];
    let mut laid: Cells = 0;
    for bit in (0..region.len()).map(|place| 1 << place) {
        laid |= bit;
        let within_reach = |layout: &Cells| {
            demands.iter().all(|&(sees, missing, cells)| {
                let (mines, decided) = ((layout & sees).count_ones() as usize, (laid & sees).count_ones() as usize);
                (mines..=mines + cells - decided).contains(&missing)
            })
        };
        layouts = layouts.iter().flat_map(|&layout| [layout, layout | bit]).filter(within_reach).collect();
        if layouts.len() > LAYOUT_LIMIT {
            return None;
        }
    }
    Some(layouts)
}

/// Whether the views can narrow `layouts` down to some that agree on the cell in question.
fn may_settle(layouts: &mut [Cells], views: &[View]) -> bool {
    let ever_mined = layouts.iter().fold(0, |cells, layout| cells | layout);
    if layouts.iter().all(|layout| layout & 1 == ever_mined & 1) {
        return true;
    }
    let shown = |view: &View, layout: Cells| (layout & view.sees).count_ones();
    let telling = views.iter().find(|view| {
        view.inside & ever_mined == 0 && layouts.iter().any(|&layout| shown(view, layout) != shown(view, layouts[0]))
    });
    telling.is_some_and(|view| {
        layouts.sort_unstable_by_key(|&layout| shown(view, layout));
        layouts.chunk_by_mut(|&a, &b| shown(view, a) == shown(view, b)).any(|alike| may_settle(alike, views))
    })
}
