//! What a column holds, judged by its heading in English or Korean.

use oraksil_bowling::FRAMES;

use crate::cell::{self, Token};

/// The most games side by side in a row, which is also the highest number in any heading.
const MOST_GAMES: usize = 99;

/// Longer text is a title or a note.
const LONGEST_HEADING: usize = 80;

/// A column that a sheet needs only one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Bowler,
    GivenName,
    FamilyName,
    BoardName,
    Lineup,
    Team,
    Date,
    Year,
    Month,
    Day,
    Time,
    Score,
    Total,
    SeriesTotal,
    Marks,
    Handicap,
    Game,
    Series,
    Card,
    Frame,
    League,
    Tournament,
    Event,
    Place,
    Lane,
    Ball,
}

/// The fields in order, each with its headings: the surest first, in lower case and without spaces or punctuation.
pub const FIELDS: [(Field, &str); 26] = [
    (
        Field::Bowler,
        "bowler bowlername player playername fullname name member membername athlete person who user username \
        nickname bowlers players names 이름 성명 볼러 선수 선수명 선수이름 회원 회원명 참가자 플레이어 닉네임",
    ),
    (Field::GivenName, "firstname givenname"),
    (Field::FamilyName, "lastname surname familyname"),
    (Field::BoardName, "boardname"),
    (Field::Lineup, "lineup"),
    (Field::Team, "team teamname 팀 팀명 팀이름 소속"),
    (
        Field::Date,
        "date datebowled gamedate dateplayed bowldate matchdate eventdate sessiondate datetime dateandtime playedat \
        playedon timestamp when dates 날짜 일자 일시 경기일 경기일자 경기날짜 경기일시 년월일",
    ),
    (Field::Year, "year 년 연도 년도"),
    (Field::Month, "month 월"),
    (Field::Day, "day 일"),
    (Field::Time, "time starttime 시간 시각"),
    (
        Field::Score,
        "scratchscore score gamescore finalscore scr scratch myscore scores 점수 게임점수 스코어 최종점수 득점",
    ),
    (
        Field::Total,
        "scratchtotal gametotal total totalscore final pinfall totalpinfall totalpins pins tot sum points result \
        총점 합계 총핀 합산 계 기록",
    ),
    (Field::SeriesTotal, "scratchseries series seriestotal ss 시리즈"),
    (
        Field::Marks,
        "marks gamemarks framemarks notation rolls throws shots balls frames framebyframe ballbyball line \
        linescore scoreline scoresheet scorecard gamestring sequence 마크 투구 투구기록 프레임기록 투구내용 표기",
    ),
    (Field::Handicap, "handicap hdcp hcp hdc hcap hc 핸디캡 핸디"),
    (Field::Game, "game gamenum gamenumber gameno gamenr gm 게임 게임번호 경기번호"),
    (Field::Series, "seriesno seriesnum seriesnumber"),
    (Field::Card, "cardno"),
    (Field::Frame, "frame framenum framenumber frameno 프레임"),
    (Field::League, "league leaguename 리그 리그명"),
    (Field::Tournament, "tournament tournamentname 대회 대회명"),
    (Field::Event, "event eventname competition 행사 모임"),
    (
        Field::Place,
        "place location center centre bowlingcenter bowlingcentre alley bowlingalley house venue 볼링장 장소 센터",
    ),
    (Field::Lane, "oilpattern pattern lane lanes lanenumber laneno lanepair lanecondition 오일패턴 패턴 레인 레인번호"),
    (Field::Ball, "ball ballused bowlingball ballname 볼 공 볼링공 사용볼"),
];

impl Field {
    /// Whether `cell` is one of the field's headings as it stands. This is quick enough to ask of every row.
    pub fn is_called(self, cell: &str) -> bool {
        cell.starts_with(char::is_alphabetic)
            && FIELDS[self as usize].1.split_ascii_whitespace().any(|name| name.eq_ignore_ascii_case(cell))
    }
}

/// Columns whose cells are words such as Baker, league or blind.
const KINDS: &str = "type gametype eventtype kind category format mode scoring rules status 구분 종류 유형 방식 상태";

// In a shape, `#` stands for a number.
const FRAME_SHAPES: &str = "frame# frm# fr# f# #frame #f #프레임 프레임# #프";
const BALL_SHAPES: &str = "ball# throw# roll# shot# bowl# attempt# try# delivery# b# t# r# s# #ball #throw #roll #shot \
    #구 #투 #투구 투구# #차 #";
const GAME_SHAPES: &str = "game# gm# g# #game #g score# game#score g#score gm#score game#scratch game#total scoregame# \
    #게임 게임# #겜 #경기 경기# 제#게임 #차 #차전 #게임점수 게임#점수 점수#";
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];
const NUMBER_WORDS: [&str; 20] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "first", "second", "third",
    "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
];

/// What a column says about a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Count,
    Pins,
    Split,
    Bowler,
}

/// Frames and balls count from 0, and the numbers of the other variants as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// With its rank among the field's headings.
    Field(Field, usize),
    Kind,
    Ball {
        frame: usize,
        ball: usize,
        detail: Detail,
    },
    Frame(usize),
    FrameScore(usize),
    /// A ball counted through the whole game.
    Roll(usize),
    Game(usize),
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
            Self::parse_folded(name).filter(|_| !with_handicap)
        })
    }

    fn parse_folded(text: &str) -> Option<Self> {
        let (shape, numbers) = shape(text)?;
        let Some(&first) = numbers.first() else { return Self::named(&shape) };
        match numbers.len() {
            1 if shape == "#" => return Some(Self::Number(first)),
            1 if is_among(&shape, GAME_SHAPES) => return Some(Self::Game(first)),
            1 if is_among(&shape, BALL_SHAPES) => return Some(Self::Roll(first)),
            1 | 2 if first <= FRAMES => {}
            _ => return None,
        }
        let mut rests = FRAME_SHAPES.split_whitespace().chain(["#"]).filter_map(|start| shape.strip_prefix(start));
        let within = rests.find_map(|rest| Self::within_frame(first - 1, rest, numbers.get(1).copied()));
        within.or_else(|| {
            (shape == "ball##" || shape == "roll##").then(|| Self::within_frame(first - 1, "#", Some(numbers[1])))?
        })
    }

    fn named(name: &str) -> Option<Self> {
        let field = |&(field, names): &(Field, &str)| {
            names.split_ascii_whitespace().position(|known| known == name).map(|rank| Self::Field(field, rank))
        };
        FIELDS.iter().find_map(field).or_else(|| is_among(name, KINDS).then_some(Self::Kind))
    }

    /// The heading of a column of `frame`, from the `rest` of its shape after the frame's number.
    fn within_frame(frame: usize, rest: &str, ball: Option<usize>) -> Option<Self> {
        let about = |ball, detail| Some(Self::Ball { frame, ball, detail });
        let Some(ball) = ball else {
            return match rest {
                "" | "marks" => Some(Self::Frame(frame)),
                "score" | "total" | "runningtotal" | "cumulative" | "점수" | "누계" => {
                    Some(Self::FrameScore(frame))
                }
                "a" => about(0, Detail::Count),
                "b" => about(1, Detail::Count),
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

fn is_among(shape: &str, shapes: &str) -> bool {
    shapes.split_ascii_whitespace().any(|known| known == shape)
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
            "3rd frame, second ball",
            "3프레임 2구",
            "프레임3_2투",
            "３－２",
        ];
        assert_all(Some(Heading::Ball { frame: 2, ball: 1, detail: Detail::Count }), &cells);
    }

    #[test]
    fn so_have_a_frame_and_a_game() {
        assert_all(Some(Heading::Frame(9)), &["Frame 10", "F10", "10F", "10th Frame", "10프레임"]);
        assert_all(Some(Heading::Game(2)), &["Game 2", "G2", "2G", "Gm #2", "2nd game", "Game Two", "2게임", "2차"]);
    }

    #[test]
    fn a_remark_in_brackets_is_passed_over() {
        assert_all(Some(Heading::Field(Field::Date, 0)), &["DATE", "Date (dd/mm/yyyy)"]);
    }

    #[test]
    fn lookalikes_are_not_read() {
        let cells =
            ["OpponentScore", "Frame1PinAvg", "600Series", "Score (with handicap)", "Game 1 Hdcp", "F11B1", "F1B4"];
        assert_all(None, &cells);
    }
}
