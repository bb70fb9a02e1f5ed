//! Why a ball, a name or a card is refused.

use oraksil_bowling::{
    BadLink, Card, CardError, Field, InvalidPins, Label, MarksError, SetupError, ThrowError, ValueError,
};

use super::setup;
use crate::{Lang, Say, plural};

messages! {
    not_a_count { "한 번에 쓰러뜨릴 수 있는 핀은 0개부터 10개까지입니다.", "A ball knocks down 0 to 10 pins." }
    too_many(standing: u8) {
        "남은 핀은 {standing}개뿐입니다.", "There {verb} only {standing} pin{s} standing.",
        verb = if standing == 1 { "is" } else { "are" }, s = plural(standing)
    }
    spare_on_first_ball {
        "초구는 스페어가 될 수 없습니다. 모두 쓰러뜨렸다면 X를 입력하세요.",
        "A first ball cannot be a spare. Enter X for all ten pins."
    }
    pin_already_down { "이미 쓰러진 핀은 남은 핀이 될 수 없습니다.", "A pin that is already down cannot be left standing." }
    not_a_split {
        "스플릿은 초구에 1~8개를 쓰러뜨렸을 때만 생깁니다.", "Only a first ball of 1 to 8 pins can leave a split."
    }
    no_such_ball { "그 자리에는 투구가 없습니다.", "No ball belongs there." }
    game_over { "게임이 이미 끝났습니다.", "The game is already over." }

    unknown_mark(mark: char) {
        "‘{mark}’ 기호는 쓸 수 없습니다. 숫자나 X, /, -, F를 입력하세요.", "‘{mark}’ is not a mark. Use a number, X, /, - or F.",
        mark = mark.escape_debug()
    }
    not_one_ball {
        "투구 하나를 입력하세요. 핀 수(0~10)나 X, /, -, F를 쓸 수 있습니다.", "Enter one ball: a count from 0 to 10, X, /, - or F."
    }
    ambiguous_ten {
        "10의 뜻이 분명하지 않습니다. 스트라이크는 X로, 1개 뒤 미스는 1-로 적어 주세요.",
        "10 could mean two things here. Write X for a strike, or 1- for one pin and a miss."
    }
    short_frame(frame: usize) { "{frame}프레임에 두 번째 투구가 없습니다.", "Frame {frame} lacks its second ball." }
    in_frame(frame: usize, reason: &str) { "{frame}프레임: {reason}", "Frame {frame}: {reason}" }

    bad_name { "이름은 영문 세 글자로 입력하세요. 예: PJS", "A name is exactly three English letters, such as PJS." }
    long_label(most: usize) { "이름과 메모는 {most}자까지 쓸 수 있습니다.", "A name or note has at most {most} characters." }
    bad_points {
        "점수, 에버리지, 핸디캡은 0부터 300까지의 정수여야 합니다.", "A score, average or handicap is a whole number from 0 to 300."
    }
    bad_percent { "비율은 0부터 100까지의 정수여야 합니다.", "A percentage is a whole number from 0 to 100." }
    bad_date { "날짜는 1900년부터 2999년 사이여야 합니다.", "A date is between the years 1900 and 2999." }
    bad_pins { "핀 번호는 1부터 10까지입니다.", "Pins are numbered 1 to 10." }

    player_count(most: usize) { "1명부터 {most}명까지 칠 수 있습니다.", "1 to {most} players can bowl." }
    twice(name: &str) { "{name} 선수는 이미 명단에 있습니다.", "{name} is already playing." }
    long_lineup { "베이커 팀은 10명까지입니다.", "A Baker team has at most ten bowlers." }
    mixed_scoring { "한 점수표의 게임은 채점 방식이 같아야 합니다.", "Every game on a card has the same scoring." }
    bad_link {
        "링크에서 점수표를 읽을 수 없습니다. 링크가 중간에 잘렸는지 확인하세요.",
        "This link does not hold a card. It may have been cut short."
    }
}

impl Say for ThrowError {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::NotACount => not_a_count(lang).into(),
            Self::TooMany { standing } => too_many(lang, standing),
            Self::SpareOnFirstBall => spare_on_first_ball(lang).into(),
            Self::PinAlreadyDown => pin_already_down(lang).into(),
            Self::NotASplit => not_a_split(lang).into(),
            Self::NoSuchBall => no_such_ball(lang).into(),
            Self::GameOver => game_over(lang).into(),
        }
    }
}

impl Say for MarksError {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Unknown(mark) => unknown_mark(lang, mark),
            Self::NotOneBall => not_one_ball(lang).into(),
            Self::AmbiguousTen => ambiguous_ten(lang).into(),
            Self::ShortFrame { frame } => short_frame(lang, frame + 1),
            Self::Impossible { frame, error } => in_frame(lang, frame + 1, &error.say(lang)),
        }
    }
}

impl Say for ValueError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Name => bad_name(lang).into(),
            Self::LongLabel => long_label(lang, Label::MAX_CHARS),
            Self::Points => bad_points(lang).into(),
            Self::Percent => bad_percent(lang).into(),
            Self::Date => bad_date(lang).into(),
        }
    }
}

impl Say for CardError {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::PlayerCount => player_count(lang, Card::MAX_LINES),
            Self::Twice(name) => twice(lang, &name.to_string()),
            Self::LongLineup => long_lineup(lang).into(),
            Self::MixedScoring => mixed_scoring(lang).into(),
        }
    }
}

impl Say for SetupError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Invalid(field, error) => format!("{}: {}", field_name(lang, *field), error.say(lang)),
            Self::NoName => setup::name_missing(lang).into(),
            Self::AlreadyPlaying(name) => twice(lang, name),
            Self::TooMany(most) => player_count(lang, *most),
            Self::NoEventName => setup::event_name_missing(lang).into(),
            Self::NoAverage(name) => setup::blind_missing(lang, *name),
            Self::Card(error) => error.say(lang),
        }
    }
}

fn field_name(lang: Lang, field: Field) -> &'static str {
    match field {
        Field::Name => setup::full_name(lang),
        Field::BoardName => setup::board_name(lang),
        Field::EventName => setup::event_name(lang),
        Field::Date => setup::date(lang),
        Field::Place => setup::place(lang),
        Field::Lane => setup::lane(lang),
        Field::Basis => setup::basis(lang),
        Field::Percent => setup::percent(lang),
        Field::Team => setup::team(lang),
        Field::Ball => setup::ball(lang),
        Field::StartingAverage => setup::starting_average(lang),
        Field::FixedHandicap => setup::fixed_handicap(lang),
        Field::Blind => setup::blind_score(lang),
    }
}

impl Say for InvalidPins {
    fn say(&self, lang: Lang) -> String {
        bad_pins(lang).into()
    }
}

impl Say for BadLink {
    fn say(&self, lang: Lang) -> String {
        bad_link(lang).into()
    }
}
