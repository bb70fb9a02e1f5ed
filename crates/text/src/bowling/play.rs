//! What is said about a game, in the page and in the terminal.

use oraksil_bowling::{Card, Need, Roster, Scoring, Step};

use crate::{Lang, Say};

messages! {
    turn(name: &str, frame: usize, ball: usize) { "{name} · {frame}프레임 {ball}구", "{name} · frame {frame}, ball {ball}" }
    unfinished { "미완료", "Unfinished" }
    no_games { "아직 볼링 기록이 없습니다.", "No bowling games yet." }

    to_win { "승리 확정", "To clinch the win" }
    to_reach(target: u16) { "목표 {target}점", "To reach {target}" }
    need_nothing { "더 필요한 핀이 없습니다", "no more pins needed" }
    need_too_much { "이제는 불가능합니다", "out of reach" }

    wins(name: &str, total: u16) { "{name} 승리! {total}점", "{name} wins with {total}!" }
    tie(names: &str, total: u16) { "무승부! {names} {total}점", "A tie at {total}: {names}" }
    final_score(name: &str, total: u16) { "게임 종료! {name} {total}점", "Game over: {name} scored {total}." }
}

/// Who won a complete card, or what its only side scored.
pub fn result(lang: Lang, card: &Card, roster: &Roster) -> String {
    match &card.winners()[..] {
        [] => card.sides().iter().map(|side| final_score(lang, &side.title(roster), side.total())).collect(),
        [winner] => wins(lang, &winner.title(roster), winner.total()),
        tied => tie(lang, &tied.iter().map(|side| side.title(roster)).collect::<Vec<_>>().join(", "), tied[0].total()),
    }
}

impl Say for Scoring {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Traditional => lang.pick("일반", "Traditional"),
            Self::CurrentFrame => lang.pick("커런트 프레임", "Current frame"),
            Self::NoTap => lang.pick("9핀 노탭", "Nine-pin no-tap"),
        }
        .into()
    }
}

impl Say for Need {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Nothing => need_nothing(lang).into(),
            Self::OutOfReach => need_too_much(lang).into(),
            Self::Ways(ways) => {
                ways.iter().map(|steps| way(lang, steps)).collect::<Vec<_>>().join(lang.pick(" 또는 ", "; or "))
            }
        }
    }
}

fn way(lang: Lang, steps: &[Step]) -> String {
    let runs = steps.chunk_by(|a, b| (a, b) == (&Step::Strike, &Step::Strike));
    let words = runs.map(|run| match (run[0], run.len(), lang) {
        (Step::Strike, 1, _) => lang.pick("스트라이크", "a strike").into(),
        (Step::Strike, count, Lang::Ko) => format!("스트라이크 {count}번"),
        (Step::Strike, count, Lang::En) => format!("{count} strikes"),
        (Step::Spare, ..) => lang.pick("스페어", "a spare").into(),
        (Step::Pins(count), _, Lang::Ko) => format!("{count}핀"),
        (Step::Pins(count), _, Lang::En) => count.to_string(),
        (Step::PinsInTwo(count), _, Lang::Ko) => format!("두 번에 {count}핀"),
        (Step::PinsInTwo(count), _, Lang::En) => format!("{count} in two balls"),
        (Step::Anything, ..) => lang.pick("아무 투구", "anything").into(),
    });
    words.collect::<Vec<String>>().join(lang.pick(" 후 ", ", then "))
}
