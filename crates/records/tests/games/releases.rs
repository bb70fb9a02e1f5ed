//! What each release stored still opens, whole. Each file in `releases/` is a backup saved from that release's page.

use oraksil_minesweeper::{Replay, Status};
use oraksil_records::{
    Backup, MemoryHost, Records, baseball, bowling, decode,
    general::{THEME, Theme},
    learn,
    minesweeper::{
        self, Ending,
        progress::{Cause, Causes},
        replays,
    },
    qna,
};

const RELEASE_0_1_0: &[u8] = include_bytes!("../releases/0.1.0.json");

fn backup_0_1_0() -> Backup {
    let mut backup = Backup::from_json(RELEASE_0_1_0).unwrap();
    backup.take_shelf();
    backup
}

/// A browser in which that release was played, and that has no room for one character more.
fn full_browser_of_0_1_0() -> MemoryHost {
    let host = MemoryHost::default();
    let file: serde_json::Value = serde_json::from_str(&backup_0_1_0().to_json()).unwrap();
    *host.lasting.values.borrow_mut() = serde_json::from_value(file["values"].clone()).unwrap();
    host.lasting.quota.set(Some(host.lasting.used()));
    host
}

#[test]
fn a_backup_of_0_1_0_opens_and_opens_again_without_doubling() {
    let host = MemoryHost::default();
    let records = Records::new(host.clone());
    assert!(records.restore(&backup_0_1_0()).unwrap().added > 0);
    assert_eq!(records.restore(&backup_0_1_0()).unwrap().added, 0);
    holds_all_of_0_1_0(&records);
    assert_eq!(*host.reported.borrow(), []);
}

#[test]
fn the_storage_of_0_1_0_opens_when_it_is_full_and_is_left_as_it_was() {
    let host = full_browser_of_0_1_0();
    let (records, before) = (Records::new(host.clone()), host.lasting.values.borrow().clone());
    records.compact();
    assert_eq!(records.restore(&backup_0_1_0()).unwrap().added, 0);
    holds_all_of_0_1_0(&records);
    assert_eq!((&*host.lasting.values.borrow(), &*host.reported.borrow()), (&before, &vec![]));

    let elsewhere = Records::in_memory();
    elsewhere.restore(&records.backup()).unwrap();
    holds_all_of_0_1_0(&elsewhere);
}

#[test]
fn a_record_of_0_1_0_can_be_deleted_from_full_storage_and_stays_deleted() {
    let host = full_browser_of_0_1_0();
    let (records, used) = (Records::new(host.clone()), host.lasting.used());
    let card = bowling::card_entries(&records)[0].id;
    bowling::delete_card(&records, card);
    assert!(host.lasting.used() < used);

    let after_reload = host.another_tab();
    assert_eq!(bowling::cards(&after_reload), []);
    assert_eq!(after_reload.restore(&backup_0_1_0()).unwrap().still_deleted, [card].into());
    assert_eq!(bowling::cards(&after_reload), []);
}

fn holds_all_of_0_1_0(records: &Records) {
    let shelf = Backup::from_json(RELEASE_0_1_0).unwrap().take_shelf();
    let results = records.read(&minesweeper::RESULTS);
    assert_eq!(results.iter().map(|result| result.value.ending).collect::<Vec<_>>(), [Ending::Won, Ending::Lost]);
    assert_eq!((results[0].id.to_string().as_str(), results[0].created), ("7bb141a77d5399cb", 1_798_889_794_535));
    let loss = results[1].id;
    assert_eq!(Causes::read(records).of(loss), Some(Cause::Avoidable));
    assert_eq!(records.read(&replays::KEPT)[0].id, loss);
    let (_, replay) = shelf.iter().find(|(name, _)| replays::game_named(name) == Some(loss)).unwrap();
    assert_eq!(decode::<Replay>(replay).unwrap().final_game().status(), Status::Lost);
    let game = records.saved(&minesweeper::GAMES)[0].game.clone();
    assert_eq!((game.status(), game.mines_left()), (Status::Playing, 0));

    assert_eq!(records.read(&baseball::RESULTS)[0].value.tries(), 6);
    let mut rounds: Vec<_> =
        records.saved(&baseball::GAMES).iter().map(|it| (it.game.tries(), it.game.is_over())).collect();
    rounds.sort();
    assert_eq!(rounds, [(1, false), (6, true)]);
    assert_eq!(records.saved(&baseball::ASSISTED)[0].clues.secrets().unwrap().len(), 120);

    let card = &bowling::cards(records)[0];
    assert_eq!((card.lines()[0].score.scratch(), card.lines()[0].total()), (184, 229));
    assert_eq!(card.occasion().event.name().unwrap().to_string(), "화요 리그");
    assert_eq!(bowling::roster(records).bowlers().len(), 1);
    assert_ne!(
        bowling::league(records, &card.occasion().event),
        oraksil_bowling::League::new(card.occasion().event.clone())
    );
    assert_eq!(records.saved(&bowling::GAMES)[0].card().occasion().game, 2);

    let board = qna::board(records);
    let question = board.questions().next().unwrap();
    assert_eq!((question.title().to_string().as_str(), question.answers().count()), ("3BV가 뭔가요?", 1));
    assert!(records.saved(&qna::DRAFTS).is_empty());
    assert_eq!((records.setting(&qna::PROFILE).as_str(), records.setting(&THEME)), ("민아", Theme::Dark));
}

#[test]
fn everything_that_was_under_way_in_0_1_0_can_be_resumed() {
    let backup = Backup::from_json(include_bytes!("../releases/0.1.0-under-way.json")).unwrap();
    let records = Records::in_memory();
    assert_eq!([(); 2].map(|()| records.restore(&backup).unwrap().added > 0), [true, false]);

    let mut tries: Vec<_> = records.saved(&baseball::GAMES).iter().map(|round| round.game.tries()).collect();
    tries.sort();
    assert_eq!(tries, [1, 2]);
    let duel = records.saved(&baseball::DUELS).remove(0);
    assert_eq!(duel.duel.game(oraksil_baseball::Side::Second).secret().to_string(), "987");
    let computer = records.saved(&baseball::ASSISTED).remove(0);
    assert_eq!((computer.role, computer.clues.turns().len()), (baseball::Role::Guesser, 1));
    assert_eq!(records.saved(&bowling::GAMES)[0].card().lines()[0].score.game().unwrap().frames_begun(), 2);
    assert_eq!(records.saved(&minesweeper::GAMES)[0].game.safe_cells_left(), 7);
    assert_eq!(records.saved(&minesweeper::DRAWINGS)[0].position.clue(10), Some(2));
    let draft = qna::drafts(&records, qna::Purpose::Question, "anyone").remove(0);
    assert_eq!([draft.title.as_str(), &draft.body], ["Half a title", "반쯤 쓴 글"]);
}

#[test]
fn a_backup_of_0_2_0_opens_and_opens_again_without_doubling() {
    let mut backup = Backup::from_json(include_bytes!("../releases/0.2.0.json")).unwrap();
    let (shelf, host) = (backup.take_shelf(), MemoryHost::default());
    let records = Records::new(host.clone());
    assert_eq!([(); 2].map(|()| records.restore(&backup).unwrap().added > 0), [true, false]);

    let win = &records.read(&minesweeper::RESULTS)[0];
    assert_eq!((win.value.ending, replays::game_named(&shelf[0].0)), (Ending::Won, Some(win.id)));
    assert_eq!(decode::<Replay>(&shelf[0].1).unwrap().final_game().status(), Status::Won);
    assert_eq!(records.saved(&minesweeper::GAMES)[0].game.safe_cells_left(), 3);
    let progress = learn::progress(&records, &learn::MINESWEEPER);
    assert_eq!((progress.has_finished("numbers"), progress.puzzles()), (true, 1));

    assert_eq!(baseball::results(&records)[0].value.status(), oraksil_baseball::Status::Won);
    assert_eq!(records.saved(&baseball::GAMES)[0].game.tries(), 1);
    let invitation = records.saved(&baseball::matches::MATCHES).remove(0);
    assert_eq!(invitation.played.player(oraksil_baseball::Side::First).unwrap().name.to_string(), "민아");

    let club = bowling::Club::read(&records);
    let lines = club.cards.iter().map(|card| &card.lines()[0]);
    let scores: Vec<_> = lines.map(|line| format!("{} {}", line.title(&club.roster), line.total())).collect();
    assert_eq!((scores, club.entrants.len()), (vec!["PJS 300".to_owned(), "김철수 185".to_owned()], 1));

    let board = qna::board(&records);
    let question = board.questions().next().unwrap();
    assert_eq!(question.title().to_string(), "Is there a safe cell?");
    for post in [question.post(), question.answers().next().unwrap()] {
        assert_ne!(post.attachment(), &oraksil_qna::Attachment::default());
    }
    assert_eq!(records.saved(&qna::DRAFTS)[0].body, "반쯤 쓴 글");
    assert_eq!(*host.reported.borrow(), []);
}
