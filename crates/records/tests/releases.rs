//! What each release stored still opens, whole. Each file in `releases/` is a backup saved from that release's page.

use oraksil_minesweeper::{Replay, Status};
use oraksil_records::{
    Backup, MemoryHost, Records, baseball, bowling, decode,
    general::{THEME, Theme},
    minesweeper::{self, Ending},
    progress::{Cause, Causes},
    qna, replays,
};

#[test]
fn release_0_1_0() {
    let host = MemoryHost::default();
    let records = Records::new(host.clone());
    let mut backup = Backup::from_json(include_bytes!("releases/0.1.0.json")).unwrap();
    let shelf = backup.take_shelf();
    records.restore(&backup).unwrap();

    let results = records.read(&minesweeper::RESULTS);
    assert_eq!(results.iter().map(|result| result.value.ending).collect::<Vec<_>>(), [Ending::Won, Ending::Lost]);
    let loss = results[1].id;
    assert_eq!(Causes::read(&records).of(loss), Some(Cause::Avoidable));
    assert_eq!(records.read(&replays::KEPT)[0].id, loss);
    let (_, replay) = shelf.iter().find(|(name, _)| replays::game_named(name) == Some(loss)).unwrap();
    assert_eq!(decode::<Replay>(replay).unwrap().final_game().status(), Status::Lost);
    let game = records.load(&minesweeper::SITTING).unwrap().game;
    assert_eq!((game.status(), game.mines_left()), (Status::Playing, 0));

    assert_eq!(records.read(&baseball::RESULTS)[0].value.tries(), 6);
    assert!(records.load(&baseball::SOLO).unwrap().game.is_over());
    assert_eq!(records.load(&baseball::DAILY).unwrap().game.tries(), 1);
    assert_eq!(records.load(&baseball::HELPER).unwrap().secrets().unwrap().len(), 120);

    let card = &bowling::cards(&records)[0];
    assert_eq!((card.lines()[0].score.scratch(), card.lines()[0].total()), (184, 229));
    assert_eq!(card.occasion().event.name().unwrap().to_string(), "화요 리그");
    assert_eq!(bowling::roster(&records).bowlers().len(), 1);
    assert_ne!(
        bowling::league(&records, &card.occasion().event),
        oraksil_bowling::League::new(card.occasion().event.clone())
    );
    assert_eq!(records.load(&bowling::UNDER_WAY).unwrap().play.card().occasion().game, 2);

    let board = qna::board(&records);
    let question = board.questions().next().unwrap();
    assert_eq!((question.title().to_string().as_str(), question.answers().count()), ("3BV가 뭔가요?", 1));
    assert_eq!(qna::draft(&records, None), qna::Draft::default());
    assert_eq!((records.setting(&qna::PROFILE).as_str(), records.setting(&THEME)), ("민아", Theme::Dark));
    assert_eq!(*host.reported.borrow(), []);
}
