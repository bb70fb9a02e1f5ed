use oraksil_qna::{Actor, Board, Event, Kind, PostId, Refusal};
use oraksil_records::{
    Records,
    qna::{self, Draft},
};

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
    let event = |(order, change): (u8, &[u8])| {
        postcard::from_bytes(&[&[order, order + 50, 2], &b"Jo"[..], change].concat()).unwrap()
    };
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
    assert!(postcard::from_bytes::<Event>(&[1, 1, 0, 0]).is_err());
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

#[test]
fn each_question_has_its_own_draft() {
    let records = Records::in_memory();
    let typed = |body: &str| Draft { title: String::new(), body: body.into() };
    qna::save_draft(&records, None, &typed("a question"));
    qna::save_draft(&records, Some(id("1")), &typed("an answer"));
    qna::save_draft(&records, None, &Draft::default());
    assert_eq!([None, Some(id("1"))].map(|key| qna::draft(&records, key)), [Draft::default(), typed("an answer")]);
}
