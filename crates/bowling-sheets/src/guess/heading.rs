//! What a column holds, judged by its heading in English or Korean.

use oraksil_bowling::{
    FRAMES,
    sheet::{Detail, Field, Role},
};

use super::vocabulary::{self, Word};
use crate::cell::{self, Token, is_among};

/// The most games side by side in a row, which is also the highest number in any heading.
const MOST_GAMES: usize = 99;

/// Longer text is a title or a note.
const LONGEST_HEADING: usize = 80;

const FILLS: &str = "bonus fill extra bonusball fillball extraball bonusroll 보너스 보너스구";

// In a shape, `#` stands for a number.
const FRAME_SHAPES: &str = "frame# frm# fr# f# #frame #f #프레임 프레임# #프";
const BALL_SHAPES: &str = "ball# throw# roll# shot# bowl# attempt# try# delivery# b# t# r# s# #ball #throw #roll #shot \
    #구 #투 #투구 투구# #차 #";
const GAME_SHAPES: &str = "game# gm# g# #game #g score# game#score g#score gm#score game#scratch game#total scoregame# \
    #게임 게임# #겜 #판 #게임째 #경기 경기# 제#게임 #차 #차전 #게임점수 게임#점수 점수# #set #세트";
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];
const NUMBER_WORDS: [&str; 20] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "first", "second", "third",
    "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// A heading that says all by itself, such as "Game 2" or "Frame 3 Ball 1".
    Role(Role),
    /// A word, with its rank among those of the same meaning. The other columns decide whether it is read.
    Word(Word, usize),
    /// A bare number, which only its neighbours explain.
    Number(usize),
}

impl Heading {
    pub fn parse(cell: &str) -> Option<Self> {
        if cell.is_empty() || cell.len() > LONGEST_HEADING {
            return None;
        }
        let text = cell::fold(cell);
        Self::parse_folded(&text).or_else(|| {
            // Brackets hold a unit or a format, as in "Date (dd/mm/yyyy)". But a score with handicap is no score.
            let (name, remark) = text.split_once(['(', '['])?;
            let with_handicap = ["hand", "hdc", "hcp", "핸디"].iter().any(|word| remark.contains(word));
            Self::parse_folded(name)
                .filter(|heading| !with_handicap || heading.word() == Some(Word::Field(Field::Bowler)))
        })
    }

    pub const fn word(self) -> Option<Word> {
        if let Self::Word(word, _) = self { Some(word) } else { None }
    }

    fn parse_folded(text: &str) -> Option<Self> {
        let (mut shape, mut numbers) = shape(text)?;
        if matches!(shape.as_str(), "ball#frame#" | "roll#frame#" | "throw#frame#" | "b#f#") {
            shape = "##".into();
            numbers.reverse();
        }
        let Some(&first) = numbers.first() else { return Self::named(&shape) };
        match numbers.len() {
            1 if shape == "#" => return Some(Self::Number(first)),
            1 if is_among(&shape, GAME_SHAPES) => return Some(Self::Role(Role::Game(first))),
            1 if is_among(&shape, BALL_SHAPES) => return Some(Self::Role(Role::Roll(first))),
            1 if is_among(shape.trim_end_matches('#'), FILLS) => return Some(Self::Role(Role::Fill(first))),
            1 | 2 if first <= FRAMES + 2 => {}
            _ => return None,
        }
        let mut rests = FRAME_SHAPES.split_whitespace().chain(["#"]).filter_map(|start| shape.strip_prefix(start));
        let role = match shape.as_str() {
            "ball##" | "roll##" => Self::within_frame(first - 1, "#", Some(numbers[1])),
            _ => rests.find_map(|rest| Self::within_frame(first - 1, rest, numbers.get(1).copied())),
        };
        Some(Self::Role(match role? {
            role if first <= FRAMES => role,
            Role::Frame(frame) => Role::Fill(frame * 3),
            Role::Ball { frame, ball, detail: Detail::Count } => Role::Fill(frame * 3 + ball),
            _ => return None,
        }))
    }

    fn named(name: &str) -> Option<Self> {
        let word = vocabulary::look_up(name).map(|(word, rank)| Self::Word(word, rank));
        word.or_else(|| is_among(name, FILLS).then_some(Self::Role(Role::Fill(0))))
    }

    /// The role of a column of `frame`, from the `rest` of its shape after the frame's number.
    fn within_frame(frame: usize, rest: &str, ball: Option<usize>) -> Option<Role> {
        let about = |ball, detail| Some(Role::Ball { frame, ball, detail });
        let Some(ball) = ball else {
            return match rest {
                "" | "marks" => Some(Role::Frame(frame)),
                "score" | "total" | "runningtotal" | "cumulative" | "점수" | "누계" => {
                    Some(Role::FrameScore(frame))
                }
                "a" | "초구" => about(0, Detail::Count),
                "b" | "후구" | "커버" => about(1, Detail::Count),
                "c" | "bonus" | "fill" | "extra" | "보너스" => about(2, Detail::Count),
                ending => about(0, detail(ending).filter(|&detail| detail != Detail::Count)?),
            };
        };
        let mut endings = BALL_SHAPES.split_whitespace().filter_map(|start| rest.strip_prefix(start));
        about((ball <= 3).then_some(ball - 1)?, endings.find_map(detail)?)
    }
}

fn detail(ending: &str) -> Option<Detail> {
    match ending {
        "" | "count" | "score" | "점수" => Some(Detail::Count),
        "pins" | "pinsleft" | "pinsstanding" | "leave" | "left" | "standing" | "남은핀" | "잔핀" => {
            Some(Detail::Pins)
        }
        "split" | "스플릿" => Some(Detail::Split),
        "bowler" | "player" | "선수" | "볼러" => Some(Detail::Bowler),
        _ => None,
    }
}

/// The letters of a heading with `#` for each number, and those numbers: `Frame 1, 2nd ball` is `frame##ball`.
fn shape(text: &str) -> Option<(String, Vec<usize>)> {
    let (mut shape, mut numbers) = (String::new(), Vec::new());
    // The "first" of "First name" is no number.
    let is_a_name = text.contains("name");
    for token in cell::tokens(text) {
        let number = match token {
            Token::Digits(digits) => digits.parse().ok().filter(|number| (1..=MOST_GAMES).contains(number))?,
            Token::Word(word) if shape.ends_with('#') && ORDINAL_ENDINGS.contains(&word) => continue,
            Token::Word(word) => match NUMBER_WORDS.iter().position(|known| *known == word) {
                Some(index) if !is_a_name => index % FRAMES + 1,
                _ => {
                    shape.push_str(word);
                    continue;
                }
            },
        };
        shape.push('#');
        numbers.push(number);
    }
    Some((shape, numbers))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(expected: Option<Heading>, cells: &[&str]) {
        for cell in cells {
            assert_eq!(Heading::parse(cell), expected, "{cell}");
        }
    }

    #[test]
    fn a_ball_has_many_headings() {
        let cells = [
            "F3B2",
            "f3_t2",
            "Frame 3 Ball 2",
            "Frame3Ball2",
            "3-2",
            "3.2",
            "F3-2",
            "3b",
            "frame_03_roll_2",
            "Ball 3-2",
            "Ball 2 Frame 3",
            "3프레임 커버",
            "3rd frame, second ball",
            "3프레임 2구",
            "프레임3_2투",
            "３－２",
        ];
        assert_all(Some(Heading::Role(Role::Ball { frame: 2, ball: 1, detail: Detail::Count })), &cells);
    }

    #[test]
    fn so_have_a_frame_and_a_game() {
        assert_all(Some(Heading::Role(Role::Frame(9))), &["Frame 10", "F10", "10F", "10th Frame", "10프레임"]);
        assert_all(
            Some(Heading::Role(Role::Game(2))),
            &["Game 2", "G2", "2G", "Gm #2", "2nd game", "Game Two", "2게임", "2차"],
        );
    }

    #[test]
    fn a_remark_in_brackets_is_passed_over() {
        assert_all(Some(Heading::Word(Word::Field(Field::Date), 0)), &["DATE", "Date (dd/mm/yyyy)"]);
    }

    #[test]
    fn lookalikes_are_not_read() {
        let cells =
            ["OpponentScore", "Frame1PinAvg", "600Series", "Score (with handicap)", "Game 1 Hdcp", "F13B1", "F1B4"];
        assert_all(None, &cells);
    }
}
