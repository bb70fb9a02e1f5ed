use oraksil_link::Format;
use oraksil_qna::{Actor, Board, Event, Kind, PostId, Refusal};
use oraksil_records::{
    MemoryHost, Record, Records, Saved,
    qna::{self, Draft, Purpose},
};

use crate::support::thaw;

fn act(records: &Records, name: &str, action: impl FnOnce(Actor) -> Result<Event, Refusal>) {
    let mut board = qna::board(records);
    let event = action(board.act(&name.parse().unwrap(), 1_000)).unwrap();
    qna::record(records, &mut board, event);
    assert_eq!(board, qna::board(records));
}

fn id(digits: &str) -> PostId {
    digits.parse().unwrap()
}

#[test]
fn version_1_events_decode() {
    let changes: [&[u8]; 8] = [
        b"\0",
        b"\x01\x07\x01t\x01q",
        b"\x02\x08\x07\x01a",
        b"\x02\x09\x07\x01b",
        b"\x03\x07\x01T\x01Q",
        b"\x04\x08\x01A",
        b"\x06\x09",
        b"\x05\x07",
    ];
    let event = |(order, change): (u8, &[u8])| thaw(&[&[order, order + 50, 2], &b"Jo"[..], change].concat()).unwrap();
    let events: Vec<Event> = (1..).zip(changes).map(event).collect();

    let board = Board::replay(events[..6].to_vec());
    let (question, answer) = (board.question(id("7")).unwrap(), board.answer(id("8")).unwrap());
    assert_eq!([question.title().as_str(), question.post().body().as_str(), answer.body().as_str()], ["T", "Q", "A"]);
    assert_eq!((answer.author().as_str(), answer.posted_at(), answer.edited_at()), ("Jo", 53, Some(56)));

    let history: Vec<_> =
        Board::replay(events).history().iter().map(|entry| (entry.kind, entry.post, entry.at)).collect();
    assert_eq!(history, [(Kind::Answer, id("9"), 57), (Kind::Question, id("7"), 58), (Kind::Answer, id("8"), 58)]);
}

#[test]
fn an_event_with_an_empty_name_does_not_decode() {
    assert!(thaw::<Event>(&[1, 1, 0, 0]).is_none());
}

#[test]
fn devices_that_swap_backups_agree() {
    let (home, club) = (Records::in_memory(), Records::in_memory());
    act(&home, "Mina", |mina| mina.join());
    act(&home, "Mina", |mina| mina.ask(1, "Title".parse().unwrap(), "Body".parse().unwrap()));
    club.restore(&home.backup()).unwrap();

    act(&home, "Mina", |mina| mina.delete_question(id("1")));
    act(&club, "Joon", |joon| joon.join());
    act(&club, "Joon", |joon| joon.answer(2, id("1"), "Answer".parse().unwrap()));
    home.restore(&club.backup()).unwrap();
    club.restore(&home.backup()).unwrap();

    assert_eq!(qna::board(&home), qna::board(&club));
    assert_eq!(qna::board(&home).question(id("1")).unwrap().answers().count(), 1);
}

fn write(records: &Records, draft: &mut Saved<Draft>, body: &str) {
    draft.body = body.into();
    qna::save_draft(records, draft);
}

fn bodies(records: &Records, purpose: Purpose, author: &str) -> Vec<String> {
    let mut bodies: Vec<_> = qna::drafts(records, purpose, author).iter().map(|draft| draft.body.clone()).collect();
    bodies.sort();
    bodies
}

#[test]
fn each_question_and_profile_has_its_own_draft() {
    let (records, answer) = (Records::in_memory(), Purpose::Answer(id("1")));
    let mut question = records.begin(Draft::blank(Purpose::Question, "Mina"));
    write(&records, &mut question, "a question");
    write(&records, &mut records.begin(Draft::blank(answer, "Mina")), "an answer");
    let before_posting = records.backup();
    write(&records, &mut question, "");
    records.restore(&before_posting).unwrap();

    assert_eq!(bodies(&records, answer, "Mina"), ["an answer"]);
    assert_eq!([bodies(&records, answer, "Joon"), bodies(&records, Purpose::Question, "Mina")], [[""; 0]; 2]);
}

#[test]
fn one_draft_changed_in_two_tabs_becomes_two() {
    let host = MemoryHost::default();
    let tabs = [host.another_tab(), host.another_tab()];
    let mut first = tabs[0].begin(Draft::blank(Purpose::Question, "Mina"));
    write(&tabs[0], &mut first, "why");
    let mut second = qna::drafts(&tabs[1], Purpose::Question, "Mina").remove(0);
    write(&tabs[1], &mut second, "why not");
    assert_eq!(bodies(&tabs[0], Purpose::Question, "Mina"), ["why not"]);
    write(&tabs[0], &mut first, "why so");
    assert_eq!(bodies(&tabs[0], Purpose::Question, "Mina"), ["why not", "why so"]);
}

#[test]
fn an_ordinary_thread_about_an_expert_board_fits_in_a_link() {
    use oraksil_minesweeper::{Action, Deal, Game, Level, files::Diagram};
    use rand::SeedableRng;

    let setup = Level::Expert.setup();
    let layout = setup.scatter(Deal::Opening, 0, &mut rand_pcg::Pcg64::seed_from_u64(1)).unwrap();
    let mut game = Game::on(layout.clone(), Default::default());
    for cell in 0..300 {
        game.act(if layout.is_mine(cell) { Action::Flag } else { Action::Open }, cell, 0).unwrap();
    }
    let (records, exhibit) = (Records::in_memory(), qna::Exhibit::Minesweeper(Diagram::of(&game)));
    act(&records, "민아", |mina| mina.join());
    let (title, body) =
        ("여기서 안전한 칸이 있나요?", "오른쪽 아래가 전부 막힌 것 같은데, 찍어야만 하는 상황인지 궁금합니다.");
    act(&records, "민아", |mina| mina.ask(1, title.parse().unwrap(), body.parse().unwrap()));
    act(&records, "민아", |mina| mina.attach(id("1"), exhibit.to_attachment()));
    let answers = [
        "11행의 1-2-1을 보세요. 가운데 2 바로 아래 칸은 지뢰일 수 없습니다.",
        "Count the mines that are left first. The corner is safer than any cell on the edge.",
        "고맙습니다! 거기를 열었더니 나머지도 다 풀렸어요. 다음에는 패턴부터 찾아보겠습니다.",
    ];
    for (number, answer) in (2..).zip(answers) {
        act(&records, "민아", |mina| mina.answer(number, id("1"), answer.parse().unwrap()));
    }

    let thread = qna::board(&records).question(id("1")).unwrap().to_shared();
    let token = qna::pack_thread(&thread).unwrap();
    assert!(token.len() < 1_500, "{}", token.len());
    assert_eq!(qna::Exhibit::of(&qna::unpack_thread(&token).unwrap().question.attachment), Some(exhibit));
}

#[test]
fn a_question_about_a_won_baseball_game_leaves_out_the_secret() {
    let mut game = oraksil_baseball::Game::daily(oraksil_baseball::Day(20_820));
    game.guess(game.rules().parse("1234").unwrap()).unwrap();
    let unsolved = game.clues();
    game.guess(game.secret()).unwrap();
    assert_eq!(qna::Exhibit::innings(game.clues()), qna::Exhibit::Baseball(unsolved));
}

#[test]
fn any_changed_byte_under_a_right_checksum_gives_a_thread_that_only_adds_or_none() {
    const RAW: Format<[[u8; 32]; 4]> = Format::new("qna thread 1", 128);
    let (records, mut game) = (Records::in_memory(), oraksil_baseball::Game::daily(oraksil_baseball::Day(20_820)));
    game.guess(game.rules().parse("1234").unwrap()).unwrap();
    act(&records, "Mina", |mina| mina.join());
    act(&records, "Mina", |mina| mina.ask(1, "Title".parse().unwrap(), "본문".parse().unwrap()));
    act(&records, "Mina", |mina| mina.attach(id("1"), qna::Exhibit::innings(game.clues()).to_attachment()));
    act(&records, "Mina", |mina| mina.answer(2, id("1"), "Answer".parse().unwrap()));
    let before = qna::board(&records);
    let bytes = postcard::to_allocvec(&before.question(id("1")).unwrap().to_shared().freeze()).unwrap();

    let mut accepted = 0;
    for (at, value) in (0..bytes.len()).flat_map(|at| [0, 1, 2, 3, b'\n', 0x7f, 0x80, 0xff].map(|value| (at, value))) {
        let mut raw = [[0; 32]; 4];
        raw.as_flattened_mut()[..bytes.len()].copy_from_slice(&bytes);
        raw.as_flattened_mut()[at] = value;
        let Ok(thread) = qna::unpack_thread(&RAW.pack(&raw).unwrap()) else { continue };
        let exhibit = qna::Exhibit::of(&thread.question.attachment);
        assert_eq!(exhibit.as_ref().and_then(|it| qna::Exhibit::of(&it.to_attachment())), exhibit);
        let mut board = before.clone();
        before.receive(&thread, 2_000).into_iter().flatten().for_each(|event| board.apply(event));
        assert_eq!(board.profiles(), before.profiles());
        assert_eq!([board.post(id("1")), board.post(id("2"))], [before.post(id("1")), before.post(id("2"))]);
        accepted += 1;
    }
    assert!((1..bytes.len() * 8).contains(&accepted));
}
