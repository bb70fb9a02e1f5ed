//! Play under a limit on innings or outs, where finding the secret at all comes before finding it quickly.

use oraksil_baseball::{Code, Rules, Score, Turn};

use crate::search::{Breadth, NO_LIMIT, OutOfWork, Search, WORK_PER_SECRET};
use crate::space::Space;
use crate::split::split;
use crate::symmetry::Symmetry;

/// No book takes more guesses than this for any secret.
const AMPLE_INNINGS: usize = 8;

/// How many guesses are left, and how many outs, the losing one included.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    innings: usize,
    outs: usize,
}

impl Allowance {
    /// What is left after `turns`, if it is little enough to change the best guess. A lost game has nothing to keep.
    pub fn if_near(rules: Rules, turns: &[Turn]) -> Option<Self> {
        let outs_made = turns.iter().filter(|turn| turn.score == Score::OUT).count();
        let innings = rules.innings().map_or(usize::MAX, |limit| limit.saturating_sub(turns.len()));
        let outs = if rules.has_three_outs() { Rules::OUTS.saturating_sub(outs_made) } else { usize::MAX };
        let is_near = innings < AMPLE_INNINGS || outs < Rules::OUTS;
        (is_near && innings > 0 && outs > 0).then_some(Self { innings, outs })
    }

    fn after(self, score: Score) -> Self {
        Self { innings: self.innings - 1, outs: self.outs - usize::from(score == Score::OUT) }
    }

    /// The most of `secrets` that any play could find, if every guess split them `branches` ways.
    fn ceiling(self, secrets: usize, branches: usize) -> usize {
        let innings = if self.outs == 0 { 0 } else { self.innings.min(AMPLE_INNINGS) };
        (0..innings).fold(0, |found, _| secrets.min(found * branches + 1))
    }
}

/// A guess, and the chance of losing with it.
pub(crate) struct Safety {
    pub guess: Code,
    pub risk: f64,
    pub exact: bool,
}

pub(crate) struct Limits<'a> {
    pub space: &'a Space,
    pub secrets: &'a [Code],
    pub symmetry: &'a Symmetry,
    pub allowance: Allowance,
    pub work: u64,
}

impl Limits<'_> {
    /// The guess that finds the most secrets in time. It is `preferred` unless another finds more.
    pub fn safest(&self, preferred: Code) -> Safety {
        self.refine(preferred, |search| {
            let found = self.found_with(search, self.secrets, self.symmetry, self.allowance, preferred, 0)?;
            self.improve(search, self.secrets, self.symmetry, self.allowance, (preferred, found))
        })
    }

    pub fn with(&self, guess: Code) -> Safety {
        self.refine(guess, |search| {
            Ok((guess, self.found_with(search, self.secrets, self.symmetry, self.allowance, guess, 0)?))
        })
    }

    /// Runs `find` at each breadth until the work is gone. If none finishes, no risk is known.
    fn refine(&self, guess: Code, find: impl Fn(&mut Search) -> Result<(Code, usize), OutOfWork>) -> Safety {
        let (mut safety, mut work) = (Safety { guess, risk: 0.0, exact: false }, self.work);
        for breadth in Breadth::STAGES {
            let mut search = Search::new(self.space, breadth, work);
            let Ok((guess, found)) = find(&mut search) else { break };
            let lost = self.secrets.len() - found;
            let exact = lost == 0 || breadth == Breadth::All;
            safety = Safety { guess, risk: lost as f64 / self.secrets.len() as f64, exact };
            if exact {
                break;
            }
            work = search.work_left();
        }
        safety
    }

    /// Looks for a guess that finds more of the secrets than `best` does.
    fn improve(
        &self,
        search: &mut Search,
        secrets: &[Code],
        symmetry: &Symmetry,
        allowance: Allowance,
        mut best: (Code, usize),
    ) -> Result<(Code, usize), OutOfWork> {
        let ceiling = allowance.ceiling(secrets.len(), self.space.branches);
        if best.1 == ceiling {
            return Ok(best);
        }
        if ceiling == 1 {
            return Ok((secrets[0], 1));
        }
        for (guess, _) in search.guesses(secrets, symmetry, NO_LIMIT)? {
            let found = self.found_with(search, secrets, symmetry, allowance, guess, best.1)?;
            if found > best.1 {
                best = (guess, found);
            }
            if found == ceiling {
                break;
            }
        }
        Ok(best)
    }

    /// How many secrets are found in time if `guess` comes next. It stops early once that cannot be above `to_beat`.
    fn found_with(
        &self,
        search: &mut Search,
        secrets: &[Code],
        symmetry: &Symmetry,
        allowance: Allowance,
        guess: Code,
        to_beat: usize,
    ) -> Result<usize, OutOfWork> {
        search.spend(secrets.len() as u64 * WORK_PER_SECRET)?;
        let (split, symmetry) = (split(secrets, guess), symmetry.after(guess));
        let ceiling = |(score, part): (Score, &[Code])| allowance.after(score).ceiling(part.len(), self.space.branches);
        let mut found = usize::from(secrets.contains(&guess)) + split.parts().map(ceiling).sum::<usize>();
        for (score, part) in split.parts() {
            if found <= to_beat {
                break;
            }
            let (_, in_part) = self.improve(search, part, &symmetry, allowance.after(score), (guess, 0))?;
            found -= ceiling((score, part)) - in_part;
        }
        Ok(found)
    }
}
