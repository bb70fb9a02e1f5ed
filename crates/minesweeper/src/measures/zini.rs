//! ZiNi: about how few clicks clear a board for a player who knows the mines, and may flag and chord.

use super::survey::{Ground, Spot, Survey};

impl Survey {
    /// Greedy ZiNi: chord wherever that saves the most clicks, and click when no chord pays. Not a true minimum.
    pub fn zini(&self) -> usize {
        Clearing::new(self, Chords::Anywhere).finish()
    }

    /// ZiNi for a player who first clicks every opening, and then chords only on numbers already open.
    pub fn human_zini(&self) -> usize {
        let mut clearing = Clearing::new(self, Chords::OnOpenNumbers);
        self.openings.iter().for_each(|opening| clearing.click(opening[0]));
        clearing.finish()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Chords {
    Anywhere,
    OnOpenNumbers,
}

struct Clearing<'a> {
    survey: &'a Survey,
    chords: Chords,
    /// Opened, or flagged if a mine.
    done: Vec<bool>,
    /// The clicks that a chord on each number would save, after paying for its flags and for opening it.
    gains: Vec<i8>,
    ranking: Ranking,
    clicks: usize,
}

impl<'a> Clearing<'a> {
    fn new(survey: &'a Survey, chords: Chords) -> Self {
        let spots = survey.ground.len();
        let worth: Vec<i8> = survey
            .ground
            .iter()
            .map(|&ground| i8::from(ground == Ground::Lone) - i8::from(ground == Ground::Mine))
            .collect();
        let mut gains = vec![0; spots];
        for spot in (0..spots).filter(|&spot| is_number(survey.ground[spot])) {
            gains[spot] = worth[spot] + survey.around(spot).iter().map(|&next| worth[next]).sum::<i8>() - 2;
        }
        survey.openings.iter().flatten().for_each(|&spot| gains[spot] += 1);

        let mut clearing =
            Self { survey, chords, done: vec![false; spots], gains, ranking: Ranking::new(spots), clicks: 0 };
        (0..spots).for_each(|spot| clearing.rank(spot));
        clearing
    }

    fn finish(mut self) -> usize {
        let ground = &self.survey.ground;
        let mut units = (0..ground.len()).filter(|&spot| matches!(ground[spot], Ground::Lone | Ground::Zero(_)));
        loop {
            if let Some(spot) = self.ranking.best() {
                self.chord(spot);
            } else if let Some(spot) = units.find(|&spot| !self.done[spot]) {
                self.click(spot);
            } else {
                return self.clicks;
            }
        }
    }

    fn chord(&mut self, spot: Spot) {
        if !self.done[spot] {
            self.click(spot);
        }
        self.clicks += 1;
        for next in self.survey.around(spot) {
            match self.survey.ground[next] {
                Ground::Mine if !self.done[next] => self.flag(next),
                _ => self.open(next),
            }
        }
    }

    fn click(&mut self, spot: Spot) {
        self.clicks += 1;
        self.open(spot);
    }

    fn flag(&mut self, mine: Spot) {
        self.clicks += 1;
        self.done[mine] = true;
        self.survey.around(mine).into_iter().for_each(|next| self.adjust(next, 1));
    }

    fn open(&mut self, spot: Spot) {
        if std::mem::replace(&mut self.done[spot], true) {
            return;
        }
        match self.survey.ground[spot] {
            Ground::Border | Ground::Mine => {}
            Ground::Rim => self.adjust(spot, 1),
            Ground::Lone => {
                // Its own gain loses a unit and saves the click that opens it.
                self.rank(spot);
                self.survey.around(spot).into_iter().for_each(|next| self.adjust(next, -1));
            }
            Ground::Zero(opening) => {
                for &member in &self.survey.openings[usize::from(opening)] {
                    let was_open = std::mem::replace(&mut self.done[member], true);
                    self.adjust(member, -i8::from(was_open));
                }
            }
        }
    }

    fn adjust(&mut self, spot: Spot, change: i8) {
        if is_number(self.survey.ground[spot]) {
            self.ranking.remove(spot, self.gains[spot]);
            self.gains[spot] += change;
            self.rank(spot);
        }
    }

    fn rank(&mut self, spot: Spot) {
        if is_number(self.survey.ground[spot]) && (self.chords == Chords::Anywhere || self.done[spot]) {
            self.ranking.insert(spot, self.gains[spot]);
        }
    }
}

fn is_number(ground: Ground) -> bool {
    matches!(ground, Ground::Rim | Ground::Lone)
}

/// The spots whose gain is not negative: a bit set for each gain, so that finding the best does not scan the board.
struct Ranking {
    /// The sets end to end, the highest gain first. The first bit set is then the best spot.
    words: Vec<u64>,
    /// A bit for each word that is not zero.
    occupied: Vec<u64>,
    bits_per_gain: usize,
}

impl Ranking {
    const HIGHEST_GAIN: usize = 8;

    fn new(spots: usize) -> Self {
        let words = (spots * (Self::HIGHEST_GAIN + 1)).div_ceil(64);
        Self { words: vec![0; words], occupied: vec![0; words.div_ceil(64)], bits_per_gain: spots }
    }

    fn bit(&self, spot: Spot, gain: i8) -> Option<usize> {
        usize::try_from(gain).ok().map(|gain| (Self::HIGHEST_GAIN - gain) * self.bits_per_gain + spot)
    }

    fn insert(&mut self, spot: Spot, gain: i8) {
        if let Some(bit) = self.bit(spot, gain) {
            let word = bit / 64;
            self.words[word] |= 1 << (bit % 64);
            self.occupied[word / 64] |= 1 << (word % 64);
        }
    }

    fn remove(&mut self, spot: Spot, gain: i8) {
        if let Some(bit) = self.bit(spot, gain) {
            let word = bit / 64;
            self.words[word] &= !(1 << (bit % 64));
            self.occupied[word / 64] &= !(u64::from(self.words[word] == 0) << (word % 64));
        }
    }

    fn best(&self) -> Option<Spot> {
        let group = self.occupied.iter().position(|&words| words != 0)?;
        let word = group * 64 + self.occupied[group].trailing_zeros() as usize;
        Some((word * 64 + self.words[word].trailing_zeros() as usize) % self.bits_per_gain)
    }
}
