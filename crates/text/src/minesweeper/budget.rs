//! Where a game's time went, and the insights over many games.

use oraksil_minesweeper::advice::{Comparison, Expense, Hesitation, Insight, Rate};
use oraksil_minesweeper::files::{MAX_ARCHIVE_MEGABYTES, NoGame};
use oraksil_minesweeper::learn::Theme;

use super::review::seconds;
use crate::{Lang, Say, plural};

messages! {
    title { "시간을 쓴 곳", "Where the time went" }
    insights { "시간 분석", "Insights" }
    practise_theme(theme: &str) { "{theme} 퍼즐 풀기", "Puzzles: {theme}" }
    spent_on { "쓴 곳", "Spent on" }
    time { "시간", "Time" }
    per_game { "한 판에", "Per game" }
    earlier { "이전", "Earlier" }
    change { "변화", "Change" }
    whole_game { "한 판 전체", "Whole game" }
    over_many_games { "여러 판 모아 보기", "Insights from many games" }
    waited(wait: &str, needed: &str) { "{wait} 망설임 · {needed}", "Hesitated for {wait} · {needed}" }
    waited_to_guess(wait: &str) { "{wait} 망설이다 찍음", "Hesitated for {wait}, then guessed" }
    nearest(theme: &str) { "가장 가까웠던 안전한 칸({theme})", "Nearest safe cell ({theme})" }
    nearest_is_marked(theme: &str) {
        "가장 가까웠던 안전한 칸은 ✓ 칸입니다. 근거: {theme}", "The nearest safe cell is ticked. What proves it: {theme}."
    }
    played_the_nearest { "둔 곳이 가장 가까운 안전한 칸이었습니다.", "The cell played was the nearest safe one." }
    nothing_was_safe { "확실히 안전한 칸은 없었습니다.", "No cell was certainly safe." }

    costs_most(theme: &str, time: &str) {
        "숫자 하나로 푸는 곳을 빼면, 가장 오래 걸리는 패턴은 ‘{theme}’입니다. 한 판에 {time}를 씁니다.",
        "Beyond single numbers, your costliest pattern is “{theme}”: it takes {time} a game."
    }
    no_costly_theme { "패턴에 쓴 시간이 없습니다.", "No time went on patterns." }
    too_few(boards: usize) {
        "아직 판단하기에는 게임이 너무 적습니다. {boards}판을 다 연 만큼은 해야 합니다.",
        "There are too few games to tell. It takes {boards} cleared boards, or losses that add up to as much."
    }
    compared(recent: usize, earlier: usize) {
        "최근 {recent}판을 그 전 {earlier}판과 견줍니다. 우연으로 보기 어려운 변화만 적습니다.",
        "The latest {recent} games, against the {earlier} before. A change is shown only where chance is unlikely to explain it."
    }
    undated(games: usize) {
        "{games}판입니다. 날짜가 없는 리플레이가 있어 이전과 견주지 않습니다.",
        "{games} game{s}. Not every replay has a date, so nothing is compared with earlier games.",
        s = plural(games)
    }
    not_compared(games: usize) {
        "{games}판입니다. 이전과 견주기에는 아직 적습니다.",
        "{games} game{s}: too few to compare recent ones with earlier ones.",
        s = plural(games)
    }
    how_losses_count {
        "시간은 한 판을 다 여는 데 드는 값입니다. 진 게임은 연 만큼만 셉니다.",
        "Times are for a whole board. A lost game counts for the share that it cleared."
    }

    source { "게임", "Games" }
    my_games { "내 게임", "My games" }
    from_files { "파일", "Files" }
    no_own_games {
        "아직 분석할 게임이 없습니다. 지뢰찾기를 몇 판 하면 시간을 어디에 쓰는지 알려 드립니다.",
        "There is no game to measure yet. Play a few, and this shows where your seconds go."
    }
    about_files {
        "다른 프로그램의 리플레이를 고르세요. 폴더나 ZIP째로 골라도 됩니다. 내 기록에는 들어가지 않습니다.",
        "Pick another program's replays, or a folder or ZIP of them. They never enter your records."
    }
    pick_files { "파일 · ZIP", "Files or ZIP" }
    pick_folder { "폴더", "Folder" }
    stop { "그만", "Stop" }
    progress(done: usize, total: usize) { "{total}개 중 {done}개 읽음", "Read {done} of {total}" }
    not_read(count: usize) { "읽지 못한 파일 {count}개", "{count} file{s} not read", s = plural(count) }
    no_replays { "리플레이를 하나도 찾지 못했습니다.", "No replay was found." }
    archive_too_large(megabytes: usize) {
        "ZIP이 너무 큽니다. {megabytes} MB까지 읽을 수 있습니다.", "The ZIP is too large: the limit is {megabytes} MB."
    }

    command_help { "여러 리플레이에서 시간을 어디에 썼는지 분석", "Show where the time goes, over many replays" }
    files_help { "리플레이, 또는 리플레이가 든 폴더나 ZIP", "Replays, and folders or ZIPs of them" }
}

pub fn hesitation(lang: Lang, hesitation: &Hesitation) -> String {
    let wait = seconds(lang, hesitation.waited_ms);
    match hesitation.needed {
        Expense::Guess => waited_to_guess(lang, &wait),
        needed => waited(lang, &wait, &needed.say(lang)),
    }
}

pub fn nearest_move(lang: Lang, theme: Theme) -> String {
    nearest(lang, &theme.say(lang))
}

/// The one thing to take away.
pub fn finding(lang: Lang, comparison: &Comparison) -> String {
    match comparison.costliest_theme() {
        Some((theme, cost)) => costs_most(lang, &theme.say(lang), &rate(lang, cost)),
        None if comparison.is_telling() => no_costly_theme(lang).into(),
        None => too_few(lang, Insight::FEWEST_BOARDS),
    }
}

/// Which games the figures come from.
pub fn basis(lang: Lang, Comparison { recent, earlier }: &Comparison) -> String {
    if !earlier.is_empty() {
        compared(lang, recent.len(), earlier.len())
    } else if recent.iter().any(|game| game.started_at.is_none()) {
        undated(lang, recent.len())
    } else {
        not_compared(lang, recent.len())
    }
}

pub fn rate(lang: Lang, rate: Rate) -> String {
    rounded(lang, rate.millis)
}

/// A change in time, with its sign.
pub fn signed(lang: Lang, millis: f64) -> String {
    format!("{}{}", if millis < 0.0 { '−' } else { '+' }, rounded(lang, millis.abs()))
}

/// A time to the nearest tenth of a second, so that parts add up to about their whole.
pub fn rounded(lang: Lang, millis: f64) -> String {
    seconds(lang, (millis + 50.0) as u32)
}

impl Say for Expense {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Reasoning(theme) => return theme.say(lang),
            Self::Guess => lang.pick("찍기", "Guesses"),
            Self::Flags => lang.pick("깃발", "Flags"),
            Self::Travel => lang.pick("포인터 이동", "Pointer travel"),
            Self::Wasted => lang.pick("헛클릭", "Wasted clicks"),
        }
        .into()
    }
}

impl Say for NoGame {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => return error.say(lang),
            Self::ArchiveTooLarge => return archive_too_large(lang, MAX_ARCHIVE_MEGABYTES),
            Self::NoMoves => lang.pick("판만 있고 둔 수가 없는 파일입니다.", "This file holds a board, but no moves."),
            Self::DamagedArchive => {
                lang.pick("ZIP이 손상되었거나 ZIP이 아닙니다.", "The file is damaged, or is not a ZIP.")
            }
            Self::CannotUnpack => lang.pick(
                "암호가 걸렸거나 읽을 수 없는 방식으로 압축되었습니다. 먼저 압축을 푸세요.",
                "It has a password, or is packed by a method that cannot be read. Unpack it first.",
            ),
        }
        .into()
    }
}
