//! The coach's reasons, said as a player would say them.

use oraksil_baseball::advice::{Advice, Review, RuledOut};
use oraksil_baseball::{Argument, Code, Count, Deduction, Digit, Fact, Turn};

use super::{innings, short_score};
use crate::{Lang, Say, plural};

// A Korean premise or clause stops at its stem, and the sentence adds the ending.
messages! {
    so(premise: &str, conclusion: &str) { "{premise}므로 {conclusion}습니다.", "{premise}, so {conclusion}." }
    no_leading_zero { "맨 앞에는 0이 올 수 없는 규칙이", "A secret never starts with zero" }
    was_out(guess: &str) { "{guess} 아웃이", "{guess} was an out" }
    holds_all(guess: Code) { "{guess}에 정답의 숫자가 모두 들어 있으", "{guess} holds every digit of the secret" }
    no_strikes(guess: Code) { "{guess}에 스트라이크가 없으", "{guess} has no strike" }
    no_balls(guess: Code) { "{guess}에 볼이 없으", "{guess} has no ball" }
    hold_between(guesses: &str, count: usize) {
        "{guesses}에 든 정답 숫자가 합쳐서 {count}개이", "{guesses} hold {number} digit{s} between them", number = NUMBERS[count], s = plural(count)
    }
    only_fit(secrets: &str, count: usize, turns: &str) {
        "{turns}에 맞는 수는 {secrets}뿐이", "Only {secrets} fit{s} {turns}", s = if count == 1 { "s" } else { "" }
    }
    none_fits(supposed: &str, turns: &str) {
        "{supposed}다면 {turns}에 맞는 수가 없으", "If {supposed}, no secret would fit {turns}"
    }
    given(turns: &str) { "{turns}의 결과로 보아, ", "Given {turns}, if " }
    from_innings(list: &str, count: usize) { "근거: {list}회", "From inning{s} {list}", s = plural(count) }
    would_get(guess: &str, turn: &str, would: &str, got: &str) {
        "정답이라면 {turn} {would}이어야 하는데 실제로는 {got}입니다.",
        "If it were {guess}, {turn} would have scored “{would}”, not “{got}”."
    }
    cannot_be(guess: &str) { "{guess} 정답일 수 없습니다.", "{guess} cannot be the secret." }

    only_secret { "남은 후보가 이것 하나뿐입니다.", "It is the only secret left." }
    splits(secrets: usize, parts: usize, most: usize) {
        "결과에 따라 후보 {secrets}개가 {parts}갈래로 나뉘고, 많아야 {most}개가 남습니다.",
        "Its results split the {secrets} secrets {parts} ways, and leave {most} at most."
    }
    may_win { "바로 정답일 수도 있습니다.", "It may also be the secret." }
    cannot_win { "정답일 수는 없지만 후보를 가장 잘 가려냅니다.", "It cannot be the secret, but it sorts the rest best." }
    risk(percent: u32) {
        "남은 기회 안에 맞힐 확률이 {percent}%로 가장 높은 수입니다.", "It gives the best chance of winning in time: {percent}%."
    }

    chose_best { "매번 최선의 수를 골랐고", "Every guess was the best one" }
    chose_well(inning: usize) { "{inning}회가 조금 아쉬울 뿐 잘 골랐고", "You chose well, with a little to gain in inning {inning}" }
    chose_poorly(inning: usize) { "{inning}회에서 가장 크게 손해를 봤고", "Inning {inning} cost you the most" }
    lucky { "운은 좋았습니다.", "and luck was on your side." }
    even_luck { "운은 보통이었습니다.", "and your luck was about average." }
    unlucky { "운은 따르지 않았습니다.", "and luck was against you." }
}

/// Skill from here up is called good.
const GOOD_SKILL: u8 = 90;
/// Luck within this range is called average.
const AVERAGE_LUCK: std::ops::RangeInclusive<u8> = 30..=70;

/// A number with the Korean topic particle, which depends on whether its last digit is said with a final consonant.
pub(super) fn topic(lang: Lang, number: &str) -> String {
    let particle = if number.ends_with(['2', '4', '5', '9']) { "는" } else { "은" };
    format!("{number}{}", lang.pick(particle, ""))
}

/// `1, 2, 3` in Korean, and `1, 2 and 3` in English.
pub(super) fn list(lang: Lang, items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, ", ", lang.pick(", ", " and "))
}

fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str, before_last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{}{before_last}{last}", most.join(between)),
        _ => items.concat(),
    }
}

fn with_scores(lang: Lang, turns: &[Turn]) -> String {
    let space = lang.pick("", " ");
    list(lang, turns.iter().map(|turn| format!("{}{space}({})", turn.guess, short_score(lang, turn.score))))
}

/// `first` or `첫째` for 0.
fn ordinal(lang: Lang, place: usize) -> &'static str {
    lang.pick(["첫째", "둘째", "셋째", "넷째", "다섯째"][place], ["first", "second", "third", "fourth", "fifth"][place])
}

const NUMBERS: [&str; 6] = ["no", "one", "two", "three", "four", "five"];

/// In English, as in `two strikes`.
fn counted(count: Count, number: usize) -> String {
    format!("{} {}{}", NUMBERS[number], unit(Lang::En, count), plural(number))
}

fn unit(lang: Lang, count: Count) -> &'static str {
    match count {
        Count::Digits => lang.pick("정답 숫자", "right digit"),
        Count::Strikes => lang.pick("스트라이크", "strike"),
    }
}

/// A clause such as `7 and 8 are out`. `is` is the English verb for a single digit.
fn clause(lang: Lang, digits: &[Digit], places: &[usize], holds: bool, is: &str) -> String {
    let subject = list(lang, digits);
    let ordinals = joined(places.iter().map(|&place| ordinal(lang, place)), ", ", lang.pick(", ", " or "));
    if lang == Lang::Ko {
        let location = if places.is_empty() { "정답".to_owned() } else { format!("{ordinals} 자리") };
        return format!("{} {location}에 {}", topic(lang, &subject), if holds { "있" } else { "없" });
    }
    let state = match (places.is_empty(), holds) {
        (true, true) => "in".to_owned(),
        (true, false) => "out".to_owned(),
        (false, true) => ordinals,
        (false, false) => format!("not {ordinals}"),
    };
    format!("{subject} {} {state}", if digits.len() == 1 { is } else { "are" })
}

/// The digits that are in, those that are out, and then each digit's places.
fn clauses(lang: Lang, facts: &[Fact]) -> Vec<String> {
    let mut clauses = Vec::new();
    for holds in [true, false] {
        let digits: Vec<Digit> = (0..=9).filter(|&digit| facts.contains(&Fact { digit, place: None, holds })).collect();
        clauses.extend((!digits.is_empty()).then(|| clause(lang, &digits, &[], holds, "is")));
    }
    let mut said = Vec::new();
    for &Fact { digit, holds, .. } in facts.iter().filter(|fact| fact.place.is_some()) {
        if !said.contains(&(digit, holds)) {
            said.push((digit, holds));
            let alike = facts.iter().filter(|fact| (fact.digit, fact.holds) == (digit, holds));
            clauses.push(clause(lang, &[digit], &alike.filter_map(|fact| fact.place).collect::<Vec<_>>(), holds, "is"));
        }
    }
    clauses
}

fn all_of(lang: Lang, clauses: Vec<String>) -> String {
    joined(clauses, lang.pick("고, ", ", "), lang.pick("고, ", ", and "))
}

fn supposing(lang: Lang, Fact { digit, place, holds }: Fact) -> String {
    let clause = clause(lang, &[digit], place.as_slice(), holds, "were");
    // A condition takes the subject particle, not the topic particle.
    clause.replacen("는 ", "가 ", 1).replacen("은 ", "이 ", 1)
}

/// `345 has one right digit`, or `345 has two strikes`.
fn earns(lang: Lang, count: Count, turn: Turn) -> String {
    let (guess, number) = (turn.guess, count.of(turn.score));
    match lang {
        Lang::Ko => format!("{guess}에는 {}가 {number}개이", unit(lang, count)),
        Lang::En => format!("{guess} has {}", counted(count, number)),
    }
}

fn rises(lang: Lang, count: Count, [lower, higher]: [Turn; 2]) -> String {
    let (rise, unit) = (count.of(higher.score) - count.of(lower.score), unit(lang, count));
    let (lower, higher) = (lower.guess, higher.guess);
    match lang {
        Lang::Ko => format!("{higher}에는 {lower}보다 {unit}가 {rise}개 더 많으"),
        Lang::En => format!("{higher} has {} more {unit}{} than {lower}", NUMBERS[rise], plural(rise)),
    }
}

fn exceeds(lang: Lang, supposed: Fact, count: Count, bound: usize, turn: Turn) -> String {
    let (supposed, guess, actual) = (supposing(lang, supposed), turn.guess, count.of(turn.score));
    match lang {
        Lang::Ko => {
            let range = match bound {
                0 => "없어야".to_owned(),
                _ => format!("{bound}개 {}", if bound < actual { "이하여야" } else { "이상이어야" }),
            };
            format!("{supposed}다면 {guess}에는 {}가 {range} 합니다. 실제로는 {actual}개이", unit(lang, count))
        }
        Lang::En => {
            let limit = if bound == 0 {
                ""
            } else if bound < actual {
                "at most "
            } else {
                "at least "
            };
            let actual = if actual == 0 { "none" } else { NUMBERS[actual] };
            format!("{supposed}, {guess} would have {limit}{}. It has {actual}", counted(count, bound))
        }
    }
}

fn premise(lang: Lang, argument: &Argument) -> String {
    match argument {
        Argument::NoLeadingZero => no_leading_zero(lang).to_owned(),
        Argument::Out(turn) => was_out(lang, &topic(lang, &turn.guess.to_string())),
        Argument::AllDigits(turn) => holds_all(lang, turn.guess),
        Argument::NoStrikes(turn) => no_strikes(lang, turn.guess),
        Argument::NoBalls(turn) => no_balls(lang, turn.guess),
        Argument::Between(turns) if turns.len() == 1 => earns(lang, Count::Digits, turns[0]),
        Argument::Between(turns) => {
            let digits = turns.iter().map(|turn| Count::Digits.of(turn.score)).sum();
            hold_between(lang, &list(lang, turns.iter().map(|turn| turn.guess)), digits)
        }
        Argument::Change(count, turns) => rises(lang, *count, *turns),
        Argument::Remainder { known, count, turn } => {
            all_of(lang, [clauses(lang, known), vec![earns(lang, *count, *turn)]].concat())
        }
        Argument::Elimination { known } => all_of(lang, clauses(lang, known)) + lang.pick("으", ""),
        Argument::Cases { turns, secrets } => {
            only_fit(lang, &list(lang, secrets), secrets.len(), &with_scores(lang, turns))
        }
        Argument::Bound { supposed, others, count, bound, turn } => {
            let opening = if others.is_empty() {
                lang.pick("", "If ").to_owned()
            } else {
                given(lang, &with_scores(lang, others))
            };
            opening + &exceeds(lang, *supposed, *count, *bound, *turn)
        }
        Argument::NoneFits { supposed, turns } => {
            none_fits(lang, &supposing(lang, *supposed), &with_scores(lang, turns))
        }
    }
}

/// `123 and 456 hold three digits between them, so 7, 8 and 9 are out.`
impl Say for Deduction {
    fn say(&self, lang: Lang) -> String {
        so(lang, &premise(lang, &self.argument), &all_of(lang, clauses(lang, &self.main_facts())))
    }
}

/// Which innings a reason rests on, unless it rests on the rules alone.
pub fn sources(lang: Lang, because: &[usize]) -> Option<String> {
    (!because.is_empty()).then(|| from_innings(lang, &innings(because), because.len()))
}

pub fn ruled_out(lang: Lang, guess: Code, reason: &RuledOut) -> String {
    let guess = guess.to_string();
    let why = match reason {
        RuledOut::ByFact(deduction) => deduction.say(lang),
        RuledOut::ByTurn { turn, would_get: would, .. } => {
            would_get(lang, &guess, &topic(lang, &turn.guess.to_string()), &would.say(lang), &turn.score.say(lang))
        }
    };
    format!("{} {why}", cannot_be(lang, &topic(lang, &guess)))
}

/// Why the best guess is the best.
pub fn why_best(lang: Lang, advice: &Advice) -> String {
    let split = advice.split();
    let (_, most) = split[0];
    match advice.secrets.len() {
        1 => only_secret(lang).to_owned(),
        _ if advice.best.risk > 0.0 => risk(lang, (100.0 * (1.0 - advice.best.risk)).round().clamp(1.0, 99.0) as u32),
        secrets => {
            let hope = if advice.can_win_now() { may_win(lang) } else { cannot_win(lang) };
            format!("{} {hope}", splits(lang, secrets, split.len(), most))
        }
    }
}

/// The game in one sentence.
impl Say for Review {
    fn say(&self, lang: Lang) -> String {
        let skill = match self.weakest() {
            None => chose_best(lang).to_owned(),
            Some(index) if self.skill() >= Some(GOOD_SKILL) => chose_well(lang, index + 1),
            Some(index) => chose_poorly(lang, index + 1),
        };
        let luck = match self.luck {
            luck if AVERAGE_LUCK.contains(&luck) => even_luck(lang),
            luck if luck > *AVERAGE_LUCK.end() => lucky(lang),
            _ => unlucky(lang),
        };
        format!("{skill}, {luck}")
    }
}
