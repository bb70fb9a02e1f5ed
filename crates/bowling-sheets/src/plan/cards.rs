//! The stored cards, as an import changes them and adds to them.

use oraksil_bowling::{By, Card, Line, Occasion, Scoring};
use rustc_hash::FxHashMap;

struct Draft {
    occasion: Occasion,
    scoring: Scoring,
    /// `None` in the place of a line that has moved, so that the others keep theirs.
    lines: Vec<Option<Line>>,
}

pub struct Cards<'a> {
    stored: &'a [Card],
    /// By their places, which for the new cards follow the stored ones.
    drafts: FxHashMap<usize, Draft>,
    count: usize,
    /// The card that the next game of each occasion goes on. A file may number its cards.
    open: FxHashMap<(Occasion, Scoring, Option<u32>), usize>,
}

impl<'a> Cards<'a> {
    pub fn new(stored: &'a [Card]) -> Self {
        let finished = stored.iter().enumerate().filter(|(_, card)| card.is_complete());
        let open = finished.map(|(place, card)| ((card.occasion().clone(), card.scoring(), None), place)).collect();
        Self { stored, drafts: FxHashMap::default(), count: stored.len(), open }
    }

    fn draft(&mut self, place: usize) -> &mut Draft {
        self.drafts.entry(place).or_insert_with(|| {
            let card = &self.stored[place];
            let lines = card.lines().iter().cloned().map(Some).collect();
            Draft { occasion: card.occasion().clone(), scoring: card.scoring(), lines }
        })
    }

    pub fn replace(&mut self, card: usize, line: usize, with: Option<Line>) {
        self.draft(card).lines[line] = with;
    }

    /// Puts games of the same occasion on one card, for as long as it has room.
    pub fn add(&mut self, occasion: Occasion, scoring: Scoring, card_number: Option<u32>, line: Line) {
        let key = (occasion, scoring, card_number);
        if let Some(&place) = self.open.get(&key) {
            let lines = &mut self.draft(place).lines;
            let is_twice = matches!(line.by, By::Bowler(_)) && lines.iter().flatten().any(|other| other.by == line.by);
            if lines.len() < Card::MAX_LINES && !is_twice {
                return lines.push(Some(line));
            }
        }
        self.drafts.insert(self.count, Draft { occasion: key.0.clone(), scoring, lines: vec![Some(line)] });
        self.open.insert(key, self.count);
        self.count += 1;
    }

    /// The new cards, and the changed ones with their places.
    pub fn finish(self) -> (Vec<Card>, Vec<(usize, Option<Card>)>) {
        let mut drafts: Vec<_> = self.drafts.into_iter().collect();
        tiny_sort::stable::sort_by_key(&mut drafts, |&(place, _)| place);
        let (mut new, mut changed) = (Vec::new(), Vec::new());
        for (place, Draft { occasion, scoring, lines }) in drafts {
            let lines: Vec<_> = lines.into_iter().flatten().collect();
            let card =
                (!lines.is_empty()).then(|| Card::new(occasion, scoring, lines).expect("lines go only where they fit"));
            match self.stored.get(place) {
                None => new.extend(card),
                Some(before) => changed.extend((card.as_ref() != Some(before)).then_some((place, card))),
            }
        }
        (new, changed)
    }
}
