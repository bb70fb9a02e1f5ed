//! What to practise, and how scoring works.

use oraksil_bowling::{Aim, SpareKind};

use crate::{Lang, Say};

messages! {
    title { "무엇을 연습할까", "What to practise" }
    method_for_one {
        "지난 게임에서 스페어를 놓쳐 잃은 점수입니다.",
        "This is what missed spares cost you in your last game."
    }
    method(games: u32) {
        "최근 {games}게임에서 스페어를 놓쳐 잃은 점수입니다.",
        "This is what missed spares cost you in your last {games} games."
    }
    leaves { "먼저 연습할 핀", "Leaves to work on first" }
    kinds { "놓친 스페어", "Missed spares" }
    no_leaves {
        "점수판에서 ‘핀’으로 바꿔 남은 핀을 입력하면, 어느 핀을 어떻게 노릴지도 알려 줍니다.",
        "To learn which leaves to work on, switch the scoreboard to Pins and tap those left standing."
    }
    no_balls {
        "총점만으로는 알 수 없습니다. 한 게임을 투구별로 입력해 보세요.",
        "Totals do not show where pins were lost. Score one game ball by ball."
    }
    none_missed { "스페어를 하나도 놓치지 않았습니다.", "You did not miss a single spare." }
    costs(pins: &str) { "게임당 {pins}점 손해", "costs {pins} pins a game" }
    made(spares: u32, tries: u32) { "{tries}번 중 {spares}번 처리", "made {spares} of {tries}" }

    scoring { "점수는 이렇게 계산합니다", "How scoring works" }
    frames {
        "한 게임은 10프레임입니다. 프레임마다 공을 두 번까지 던져 핀 10개를 쓰러뜨립니다.",
        "A game has ten frames. In each, you get two balls to knock down ten pins."
    }
    open { "오픈", "Open frame" }
    open_explained { "핀이 남으면 쓰러뜨린 만큼만 받습니다.", "Pins still stand, so you score those that fell." }
    spare_explained {
        "두 번에 모두 쓰러뜨리면 다음 한 투구를 더 받습니다.",
        "All ten fall in two balls, and the next ball counts too."
    }
    strike_explained {
        "한 번에 모두 쓰러뜨리면 다음 두 투구를 더 받습니다.",
        "All ten fall at once, and the next two balls count too."
    }
    tenth {
        "10프레임에서 스트라이크나 스페어를 하면 세 번 던집니다. 스트라이크 12번이면 300점입니다.",
        "A strike or a spare in the tenth frame earns a third ball. Twelve strikes make 300."
    }

    coach { "코치가 알려 주는 것", "What the coach tells you" }
    coach_in_play {
        "9프레임부터, 이기거나 목표 점수에 닿으려면 몇 핀이 필요한지",
        "From the ninth frame: the balls that win the game, or reach your target."
    }
    coach_after {
        "게임을 마치면, 놓친 스페어로 잃은 점수가 얼마인지",
        "After a game: how many pins each kind of missed spare cost you."
    }
    coach_by_pins {
        "남은 핀까지 입력하면, 어느 핀을 먼저 연습하고 어디를 노릴지",
        "If you tap the pins left standing: which leaves to practise, and where to aim."
    }

    from_right(pin: u8) { "오른쪽에 서서 {pin}번 핀을 대각선으로 노리세요.", "Stand on the right, and roll across the lane at the {pin} pin." }
    from_left(pin: u8) { "왼쪽에 서서 {pin}번 핀을 대각선으로 노리세요.", "Stand on the left, and roll across the lane at the {pin} pin." }
    straight(pin: u8) { "초구를 던지는 자리에서 {pin}번 핀을 노리세요.", "Stand as for a first ball, and aim at the {pin} pin." }
    between(one: u8, other: u8) { "{one}번과 {other}번 핀 사이로 공을 넣으세요.", "Fit the ball between the {one} and the {other} pin." }
    slide(hit: u8, other: u8) {
        "{hit}번 핀을 얇게 맞혀 {other}번 핀 쪽으로 보내세요.", "Clip the {hit} pin thinly, so that it slides towards the {other}."
    }
    count { "처리하기 어렵습니다. 한쪽 핀이라도 확실히 잡으세요.", "It is seldom made. Make sure of the pins on one side." }
}

impl Say for Aim {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::FromRight(pin) => from_right(lang, pin),
            Self::FromLeft(pin) => from_left(lang, pin),
            Self::Straight(pin) => straight(lang, pin),
            Self::Between(one, other) => between(lang, one, other),
            Self::Slide(hit, other) => slide(lang, hit, other),
            Self::Count => count(lang).into(),
        }
    }
}

/// A kind's name, and how to practise it.
pub fn kind(lang: Lang, kind: SpareKind) -> (&'static str, &'static str) {
    match kind {
        SpareKind::OnePin => (
            lang.pick("핀 하나", "One pin"),
            lang.pick("핀의 반대쪽에 서서 곧게 던지세요.", "Stand on the side away from the pin, and throw straight."),
        ),
        SpareKind::SeveralPins => (
            lang.pick("핀 여러 개", "Several pins"),
            lang.pick("가장 앞에 있는 핀을 노리세요.", "Aim at the pin nearest to you."),
        ),
        SpareKind::Split => (
            lang.pick("스플릿", "Splits"),
            lang.pick(
                "초구가 1번 핀 정면에 맞으면 잘 생깁니다. 바로 옆의 포켓을 노리세요.",
                "They often follow a first ball that hits the head pin full on. Aim just beside it.",
            ),
        ),
    }
}
