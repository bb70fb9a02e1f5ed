//! Number baseball's duel by link.

use oraksil_baseball::by_link::{InvalidNickname, LinkMatch, Nickname, Step};
use oraksil_baseball::{Ending, Side};

use super::page;
use crate::{Lang, Say, plural};

messages! {
    title { "링크 대결", "Duel by link" }
    how_it_goes {
        "내 숫자를 링크로 보내면 친구가 맞히고 자기 숫자를 돌려보냅니다. 더 적은 횟수로 맞힌 사람이 이깁니다.",
        "Send a secret in a link. Your friend solves it and sends back one of theirs. Fewer tries wins."
    }
    rests_on_trust {
        "서로 믿고 하는 게임입니다. 정답이 링크 안에 들어 있어서, 마음먹으면 꺼내 보거나 다시 풀 수 있습니다.",
        "It rests on trust. The secret is inside the link, so a determined player could dig it out or play twice."
    }
    nickname { "내 별명", "Your nickname" }
    nickname_length(longest: usize) { "별명을 1~{longest}자로 입력하세요.", "Type a nickname of 1 to {longest} characters." }
    matches { "내 링크 대결", "Your matches" }
    new_match { "새 링크 대결", "New match" }
    friend { "친구", "Your friend" }
    match_with(name: &str) { "{name} 님과의 대결", "Match with {name}" }
    open_invitation { "보낸 대결 신청", "Your invitation" }
    secret_for(name: &str) { "{name} 님이 맞힐 숫자", "Now choose a secret for {name}" }

    invites_you(name: &str) { "{name} 님이 대결을 신청했습니다", "{name} challenges you" }
    not_on_this_device(own: &str, other: &str) {
        "{other} 님이 {own} 님에게 보낸 대결입니다", "A match that {other} sent to {own}"
    }
    accept { "도전 받기", "Accept" }
    continue_here { "이 기기에서 이어 하기", "Continue on this device" }
    no_such_match { "이 기기에는 이 대결이 없습니다. 친구가 보낸 링크를 여세요.", "This match is not on this device. Open your friend's link." }

    your_turn { "내 차례", "Your turn" }
    waiting { "답장 기다리는 중", "Waiting" }
    finished { "끝남", "Finished" }
    send_invitation { "이 링크를 친구에게 보내세요", "Send this link to a friend" }
    send_to(name: &str) { "이 링크를 {name} 님에게 보내세요", "Send this link to {name}" }
    then_open_reply { "답장으로 온 링크를 열면 이어집니다.", "The match goes on when you open the link that comes back." }
    send_result(name: &str) { "{name} 님도 결과를 보려면 이 링크가 필요합니다.", "{name} needs this link to see the result too." }
    round(number: usize) { "{number}차전", "Round {number}" }
    earlier_rounds { "지난 경기", "Earlier rounds" }
    running_score(own: usize, other: usize, draws: usize) { "{own}승 {draws}무 {other}패", "{own} won, {draws} drawn, {other} lost" }
    drawn(count: usize) { "무승부 {count}번", "{count} draw{s}", s = plural(count) }
    play_round(number: usize) { "{number}차전 시작", "Play round {number}" }
    rematch { "한 판 더", "Rematch" }
    delete_match { "이 대결 삭제", "Delete this match" }
    delete_question { "이 대결과 전적을 삭제할까요?", "Delete this match and its score?" }
}

pub fn name(lang: Lang, played: &LinkMatch, side: Side) -> String {
    played.player(side).map_or_else(|| friend(lang).to_owned(), |player| player.name.to_string())
}

pub fn versus(lang: Lang, played: &LinkMatch) -> String {
    match played.player(played.owner().other()) {
        Some(player) => match_with(lang, &player.name.to_string()),
        None => open_invitation(lang).to_owned(),
    }
}

pub fn draws(lang: Lang, count: usize) -> Option<String> {
    (count > 0).then(|| drawn(lang, count))
}

/// The owner's wins, draws and losses.
pub fn record(lang: Lang, played: &LinkMatch) -> String {
    let [won, lost] = [played.owner(), played.owner().other()].map(|side| played.count(Ending::Winner(side)));
    running_score(lang, won, lost, played.count(Ending::Draw))
}

/// `Round 2: Mina wins!`, of a round that has ended.
pub fn round_result(lang: Lang, played: &LinkMatch, index: usize) -> String {
    let result = match played.rounds()[index].ending() {
        Some(Ending::Winner(side)) => page::wins(lang, &name(lang, played, side)),
        _ => page::draw(lang).to_owned(),
    };
    format!("{}: {result}", round(lang, index + 1))
}

impl Say for Step {
    fn say(&self, lang: Lang) -> String {
        let words = match self {
            Self::Join | Self::Solve | Self::ChooseSecret => your_turn(lang),
            Self::Wait => waiting(lang),
            Self::Finished(_) => finished(lang),
        };
        words.to_owned()
    }
}

impl Say for InvalidNickname {
    fn say(&self, lang: Lang) -> String {
        nickname_length(lang, Nickname::LONGEST)
    }
}
