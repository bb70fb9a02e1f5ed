use oraksil_baseball::{Game, Origin, Rules};
use oraksil_records::Records;
use oraksil_records::baseball::{self as stored, SOLO};

#[test]
fn a_backup_does_not_bring_back_a_game_that_has_since_been_won() {
    let (records, rules) = (Records::in_memory(), Rules::default());
    let mut game = Game::new(rules, rules.parse("713").unwrap(), Origin::Random).unwrap();
    game.guess(rules.parse("123").unwrap()).unwrap();
    records.save(&SOLO, &game.clone().into());
    let midway = records.backup();
    game.guess(game.secret()).unwrap();
    stored::record(&records, &game);
    records.save(&SOLO, &game.clone().into());

    let device = Records::in_memory();
    device.restore(&midway).unwrap();
    assert_eq!(device.load(&SOLO).unwrap().game.tries(), 1);
    device.restore(&records.backup()).unwrap();
    assert_eq!(device.load(&SOLO).unwrap().game, game);
}
