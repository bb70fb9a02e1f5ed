//! Number baseball: the words that the page and the terminal share.

pub mod by_link;
pub mod learn;
pub mod page;
pub mod reasons;
pub mod terminal;

use oraksil_baseball::advice::Choice;
use oraksil_baseball::{
    Contradiction, Game, InvalidChallenge, InvalidClue, InvalidCode, InvalidRules, InvalidScore, Origin, Refusal,
    Rules, Score, Status, Zero,
};

use crate::{Lang, Say, common, plural};

messages! {
    out { "아웃", "Out" }
    strikes(count: usize) { "{count}스트라이크", "{count} strike{s}", s = plural(count) }
    balls(count: usize) { "{count}볼", "{count} ball{s}", s = plural(count) }
    digit_count(count: usize) { "{count}자리", "{count} digits" }
    digit_range(lowest: u8) { "{lowest}~9", "{lowest}–9" }
    not_first { "맨 앞 0 금지", "no leading 0" }
    inning_count(count: usize) { "{count}이닝", "{count} inning{s}", s = plural(count) }
    three_outs { "3아웃", "3 outs" }
    tries(count: usize) { "{count}번", "{count} {word}", word = if count == 1 { "try" } else { "tries" } }

    correct { "정답입니다!", "Correct!" }
    found_in(count: usize) {
        "축하합니다. {count}번 만에 맞혔습니다.", "Congratulations: you found it in {tries}.", tries = tries(Lang::En, count)
    }
    secret_was(secret: &str) { "정답은 {secret}입니다.", "The secret was {secret}." }
    in_tries(count: usize) { "{count}번 만에", "{tries}", tries = tries(Lang::En, count) }
    not_found { "못 맞힘", "Not found" }
    gave_up { "포기", "Gave up" }
    out_of_innings { "이닝 종료", "Out of innings" }
    third_out { "3아웃", "Three outs" }
    daily { "오늘의 문제", "Daily puzzle" }
    challenge { "도전장", "Challenge" }
    computer_found_in(count: usize) {
        "컴퓨터가 {count}번 만에 맞혔습니다.", "The computer found it in {tries}.", tries = tries(Lang::En, count)
    }
    secrets_left(count: usize) { "남은 후보 {count}개", "{count} possible secret{s}", s = plural(count) }
    best_guess { "최선의 수", "Best guess" }
    no_records { "아직 기록이 없습니다.", "There are no games yet." }

    proved(mean: &str) { "평균 {mean}번 남음 (정확한 값)", "{mean} guesses to go on average (exact)" }
    estimated(mean: &str) { "평균 약 {mean}번 남음 (추정값)", "About {mean} guesses to go on average (an estimate)" }
    not_a_digit(character: char) { "숫자가 아닌 문자가 있습니다: {character}", "“{character}” is not a digit." }
    wrong_length(expected: usize, found: usize) {
        "숫자 {expected}개가 필요한데 {found}개를 입력했습니다.", "It needs {expected} digits, not {found}."
    }
    no_zero { "0은 쓸 수 없습니다. 1부터 9까지만 쓰세요.", "Zero is not in play: use 1 to 9." }
    leading_zero { "0은 맨 앞에 올 수 없습니다.", "Zero may not come first." }
    repeated(digit: u8) { "같은 숫자를 두 번 쓸 수 없습니다: {digit}", "The digit {digit} is repeated." }
    length_range { "자리수는 3, 4, 5 중 하나여야 합니다.", "A secret has 3, 4 or 5 digits." }
    innings_range(most: usize) { "이닝 제한은 1부터 {most}까지입니다.", "A limit on innings is from 1 to {most}." }
    already_guessed(guess: &str, inning: usize, score: &str) {
        "{inning}회에 이미 입력한 숫자입니다: {guess} ({score})", "You already tried {guess} in inning {inning} ({score})."
    }
    game_over { "이미 끝난 게임입니다.", "This game is over." }
    score_form { "결과는 1S2B, 2B, 1A2B, +1 -2, 아웃처럼 입력하세요.", "Write a result like 1S2B, 2B, 1A2B, +1 -2 or out." }
    impossible_score(score: &str) { "나올 수 없는 결과입니다: {score}", "No guess can get this result: {score}." }
    contradiction(innings: &str) {
        "{innings}회의 결과가 서로 모순됩니다. 이 중 적어도 하나가 틀렸습니다.",
        "The results of innings {innings} contradict each other. At least one of them is wrong."
    }
    bad_challenge {
        "도전장 링크가 손상되었습니다. 링크 전체를 다시 받아 보세요.", "This challenge link is damaged. Ask for the whole link again."
    }
}

/// Rounded to two decimal places, without linking the formatting of floats.
pub fn hundredths(value: f64) -> String {
    let rounded = (value * 100.0).round() as i64;
    format!("{}{}.{:02}", if rounded < 0 { "−" } else { "" }, rounded.abs() / 100, rounded.abs() % 100)
}

/// Turns that count from 0, as a list of innings that count from 1.
pub fn innings(turns: &[usize]) -> String {
    turns.iter().map(|turn| (turn + 1).to_string()).collect::<Vec<_>>().join(", ")
}

/// `1S 2B`, `2B` or the word for an out.
pub fn short_score(lang: Lang, score: Score) -> String {
    match (score.strikes(), score.balls()) {
        (0, 0) => out(lang).to_owned(),
        (strikes, 0) => format!("{strikes}S"),
        (0, balls) => format!("{balls}B"),
        (strikes, balls) => format!("{strikes}S {balls}B"),
    }
}

/// How a game that was not won ended.
pub fn loss(lang: Lang, status: Status) -> Option<&'static str> {
    match status {
        Status::GaveUp => Some(gave_up(lang)),
        Status::OutOfInnings => Some(out_of_innings(lang)),
        Status::ThreeOuts => Some(third_out(lang)),
        Status::Playing | Status::Won => None,
    }
}

/// What a game came to: its tries, or the way in which it was lost. The loser of a duel is stopped short.
pub fn outcome(lang: Lang, game: &Game) -> String {
    match game.status() {
        Status::Won => in_tries(lang, game.tries()),
        status => loss(lang, status).unwrap_or(not_found(lang)).to_owned(),
    }
}

/// What sets a game apart from a plain win.
pub fn remarks(lang: Lang, game: &Game) -> impl Iterator<Item = &'static str> + use<> {
    loss(lang, game.status()).into_iter().chain(kinds(lang, game))
}

/// Where a game's secret came from, if not by chance, and whether the coach was asked.
pub fn kinds(lang: Lang, game: &Game) -> impl Iterator<Item = &'static str> + use<> {
    let origin = match game.origin() {
        Origin::Random => None,
        Origin::Daily(_) => Some(daily(lang)),
        Origin::Chosen => Some(challenge(lang)),
    };
    origin.into_iter().chain(game.was_helped().then(|| common::practice(lang)))
}

pub fn invalid(lang: Lang, reason: &str) -> String {
    format!("{} {reason}", common::invalid_input(lang))
}

impl Say for Score {
    fn say(&self, lang: Lang) -> String {
        match (self.strikes(), self.balls()) {
            (0, 0) => out(lang).to_owned(),
            (count, 0) => strikes(lang, count),
            (0, count) => balls(lang, count),
            (first, second) => format!("{} {}", strikes(lang, first), balls(lang, second)),
        }
    }
}

impl Say for Rules {
    fn say(&self, lang: Lang) -> String {
        let parts = [
            Some(digit_count(lang, self.length())),
            Some(digit_range(lang, *self.digits().start())),
            (self.zero() == Zero::NotFirst).then(|| not_first(lang).to_owned()),
            self.innings().map(|count| inning_count(lang, count)),
            self.has_three_outs().then(|| three_outs(lang).to_owned()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

/// How many guesses are still to come, and how sure that is.
impl Say for Choice {
    fn say(&self, lang: Lang) -> String {
        let mean = hundredths(self.expected);
        if self.exact { proved(lang, &mean) } else { estimated(lang, &mean) }
    }
}

impl Say for InvalidCode {
    fn say(&self, lang: Lang) -> String {
        let reason = match *self {
            Self::NotADigit(character) => not_a_digit(lang, character),
            Self::Length { expected, found } => wrong_length(lang, expected, found),
            Self::Zero => no_zero(lang).to_owned(),
            Self::LeadingZero => leading_zero(lang).to_owned(),
            Self::Repeated(digit) => repeated(lang, digit),
        };
        invalid(lang, &reason)
    }
}

impl Say for InvalidRules {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Length => invalid(lang, length_range(lang)),
            Self::Innings => invalid(lang, &innings_range(lang, Rules::MAX_INNINGS)),
        }
    }
}

impl Say for InvalidScore {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable => invalid(lang, score_form(lang)),
            Self::Impossible(score) => invalid(lang, &impossible_score(lang, &score.say(lang))),
        }
    }
}

impl Say for InvalidClue {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Guess(error) => error.say(lang),
            Self::Score(error) => error.say(lang),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Invalid(error) => error.say(lang),
            Self::AlreadyGuessed { inning, turn } => {
                already_guessed(lang, &turn.guess.to_string(), *inning, &turn.score.say(lang))
            }
            Self::Over => game_over(lang).to_owned(),
        }
    }
}

impl Say for Contradiction {
    fn say(&self, lang: Lang) -> String {
        contradiction(lang, &innings(&self.turns))
    }
}

impl Say for InvalidChallenge {
    fn say(&self, lang: Lang) -> String {
        bad_challenge(lang).to_owned()
    }
}
