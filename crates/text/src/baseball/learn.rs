//! Number baseball's lessons and puzzles.

use oraksil_baseball::Code;
use oraksil_baseball::learn::{Mistake, Puzzle, Question, Topic};

use super::reasons::{list, ruled_out, topic};
use super::short_score;
use crate::{Lang, Say};

messages! {
    outs { "아웃부터 지우기", "Start with the outs" }
    outs_idea {
        "스트라이크와 볼을 더하면 부른 숫자 중 몇 개가 정답에 있는지 알 수 있습니다. 아웃이면 하나도 없으니 모두 지웁니다.",
        "Strikes and balls together tell you how many digits of a guess are in the secret. An out means none, so cross them all off."
    }
    counting { "합쳐서 세기", "Add them up" }
    counting_idea {
        "숫자가 겹치지 않는 두 수의 결과는 더할 수 있습니다. 정답 세 개가 다 나왔다면 나머지는 없고, 모자란 만큼은 나머지에 있습니다.",
        "When two guesses share no digit, add up their right digits. If that makes three, all the other digits are out; if not, the rest are among them."
    }
    changes { "하나만 바꾸기", "Change one digit" }
    changes_idea {
        "숫자를 하나만 바꿨는데 결과가 달라졌다면 그 숫자 때문입니다. 맞은 개수가 늘면 새 숫자가 있고, 줄면 뺀 숫자가 있습니다.",
        "If you change one digit and the result changes, that digit did it. One more right means that the new digit is in; one fewer, the old one."
    }
    places { "자리 찾기", "Find the places" }
    places_idea {
        "스트라이크가 없으면 어느 숫자도 그 자리에 있지 않습니다. 아닌 자리를 지워 나가면 남는 자리가 답입니다.",
        "With no strike, no digit is where you put it. Cross out the places that a digit cannot take, and the last one left is its own."
    }
    splitting { "후보 가려내기", "Tell them apart" }
    splitting_idea {
        "좋은 수는 남은 후보마다 다른 결과가 나오는 수입니다. 정답일 수 없는 수가 가장 좋을 때도 있습니다.",
        "A good guess gets a different result from each secret that is left. Sometimes the best one cannot be the secret at all."
    }

    find_in { "정답에 반드시 있는 숫자를 모두 누르세요.", "Press every digit that must be in the secret." }
    find_out { "정답에 있을 수 없는 숫자를 모두 누르세요.", "Press every digit that cannot be in the secret." }
    find_secret { "모든 결과에 맞는 수는 하나뿐입니다. 찾아보세요.", "Only one secret fits these innings. Find it." }
    find_probe(secrets: &str) {
        "남은 후보는 {secrets}입니다. 후보마다 결과가 다르게 나오는 수를 부르세요.",
        "The secrets left are {secrets}. Find a guess that gets a different result from each."
    }
    answer { "내 답", "Your answer" }
    hint { "힌트", "Hint" }
    right { "맞았습니다.", "Right." }
    more_to_find(count: usize) { "맞았습니다. {count}개 남았습니다.", "Right. {count} more to find." }
    try_this(code: Code) { "이 수를 불러 보세요: {code}", "Try {code}." }
    it_is(code: Code) { "정답은 {code}입니다.", "The secret is {code}." }
    gets(secret: Code, score: &str) { "정답이 {secret}일 때 {score}", "{score} if it is {secret}" }
    tells_apart(code: &str, results: &str) { "{code} {results}입니다.", "{code} gets {results}." }
    fits_with(secret: Code, digit: &str) {
        "확실하지 않습니다. {secret}도 모든 결과에 맞는데, {digit} 여기에 들어 있습니다.",
        "That is not certain: {secret} fits every inning, and has the {digit}."
    }
    fits_without(secret: Code, digit: &str) {
        "확실하지 않습니다. {secret}도 모든 결과에 맞는데, {digit} 여기에 없습니다.",
        "That is not certain: {secret} fits every inning, and has no {digit}."
    }
    cannot_tell(score: &str, secrets: &str) {
        "결과가 {score}이면 {secrets} 중 어느 쪽인지 알 수 없습니다.", "If it got {score}, both {secrets} would still be left."
    }
    bad_puzzle { "퍼즐 링크가 손상되었습니다. 링크 전체를 다시 받아 보세요.", "This puzzle link is damaged. Ask for the whole link again." }
}

/// A lesson's title and its idea.
pub fn lesson(lang: Lang, topic: Topic) -> (&'static str, &'static str) {
    match topic {
        Topic::Outs => (outs(lang), outs_idea(lang)),
        Topic::Counting => (counting(lang), counting_idea(lang)),
        Topic::Changes => (changes(lang), changes_idea(lang)),
        Topic::Places => (places(lang), places_idea(lang)),
        Topic::Splitting => (splitting(lang), splitting_idea(lang)),
    }
}

pub fn task(lang: Lang, puzzle: &Puzzle) -> String {
    match puzzle.question {
        Question::Digits { are_in: true } => find_in(lang).to_owned(),
        Question::Digits { are_in: false } => find_out(lang).to_owned(),
        Question::Secret => find_secret(lang).to_owned(),
        Question::Probe => find_probe(lang, &list(lang, &puzzle.secrets)),
    }
}

/// What is said of a code that answers the puzzle.
pub fn solved(lang: Lang, puzzle: &Puzzle, code: Code) -> String {
    let results = puzzle.secrets.iter().map(|&secret| gets(lang, secret, &short_score(lang, code.score(secret))));
    let reason = match puzzle.question {
        Question::Probe => tells_apart(lang, &topic(lang, &code.to_string()), &list(lang, results)),
        _ => it_is(lang, code),
    };
    format!("{} {reason}", right(lang))
}

impl Say for Mistake {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Uncertain(fact, secret) => {
                let say = if fact.holds { fits_without } else { fits_with };
                say(lang, *secret, &topic(lang, &fact.digit.to_string()))
            }
            Self::NotTheSecret(code, reason) => ruled_out(lang, *code, reason),
            Self::CannotTell(score, secrets) => cannot_tell(lang, &score.say(lang), &list(lang, secrets)),
        }
    }
}
