use oraksil_baseball::{Day, Game, Origin, Rules};
use oraksil_records::Records;
use oraksil_records::baseball::{self as stored, DAILY, SOLO};

#[test]
fn a_restore_ends_a_daily_puzzle_that_was_finished_elsewhere_but_no_lookalike_game() {
    let code = |rules: Rules, typed| rules.parse(typed).unwrap();
    let random = Game::new(Rules::default(), code(Rules::default(), "713"), Origin::Random).unwrap();
    for (slot, mut game, guess, ends) in [(DAILY, Game::daily(Day(20_820)), "1234", true), (SOLO, random, "123", false)]
    {
        let (here, elsewhere) = (Records::in_memory(), Records::in_memory());
        game.guess(code(game.rules(), guess)).unwrap();
        here.save(&slot, &game.clone().into());
        game.guess(game.secret()).unwrap();
        stored::record(&elsewhere, &game);
        elsewhere.save(&slot, &game.into());

        here.restore(&elsewhere.backup()).unwrap();
        assert_eq!(here.load(&slot).unwrap().game.is_over(), ends);
    }
}
