//! The Minesweeper coach's words. They name no coordinates: each front end marks the cells in its own way.

mod deduction;
mod hint;
pub mod outlook;
mod proof;
mod verdict;

use oraksil_minesweeper::advice::{NoGuessError, OddsError};

use crate::{Lang, Say};
pub use deduction::deduction;
pub use hint::{hint_exists, hint_step, hint_why};
pub use verdict::{comparison_with, verdict_name};

/// A chance from 0 to 1 as a percentage, to a tenth. Only a certainty reads as 0% or 100%.
///
/// ```
/// use oraksil_text::minesweeper::coach::percent;
///
/// assert_eq!([0.0, 1e-9, 0.125, 0.5, 0.99999, 1.0].map(percent), ["0%", "<0.1%", "12.5%", "50%", ">99.9%", "100%"]);
/// ```
pub fn percent(chance: f64) -> String {
    // Whole numbers keep the formatting of floats, which is large, out of the page.
    match (chance * 1000.0 + 0.5) as u32 {
        0 if chance > 0.0 => "<0.1%".into(),
        1000.. if chance < 1.0 => ">99.9%".into(),
        tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

impl Say for OddsError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Impossible => lang.pick(
                "이 숫자들과 지뢰 수에 맞는 지뢰 배치가 없습니다.",
                "No layout of the mines fits these numbers and this mine total.",
            ),
            Self::TooComplex => lang.pick(
                "경우의 수가 너무 많아 정확히 계산할 수 없습니다.",
                "This position has too many possibilities to count exactly.",
            ),
        }
        .into()
    }
}

impl Say for NoGuessError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::StartOffBoard => lang.pick("첫 칸이 판 밖에 있습니다.", "The first cell is off the board."),
            Self::NoRoom => lang.pick(
                "지뢰가 너무 많아 첫 칸 주변을 비울 수 없습니다. 지뢰를 줄여 보세요.",
                "There are too many mines to keep the first cell's neighbours clear. Try fewer.",
            ),
            Self::NoSuchGrade => lang.pick(
                "이 크기와 지뢰 수로는 그 추리가 필요한 판을 찾지 못했습니다. 지뢰 수나 등급을 바꿔 보세요.",
                "No board of this size and mine count was found that needs that reasoning. Try another count or grade.",
            ),
            Self::TooDense => lang.pick(
                "이 크기와 지뢰 수로는 찍지 않고 풀 수 있는 판을 찾지 못했습니다. 지뢰를 줄이거나 판을 넓혀 보세요.",
                "No board of this size and mine count was found that needs no guess. Try fewer mines or a wider board.",
            ),
        }
        .into()
    }
}
