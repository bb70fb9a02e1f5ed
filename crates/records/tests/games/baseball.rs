use oraksil_baseball::{Day, Game, Origin, Rules, Status};
use oraksil_records::baseball::{self as stored, GAMES, Round};
use oraksil_records::{MemoryHost, Records, Saved};

use crate::support::{copy, merge};

const DAY: Day = Day(20_820);

fn new_game(records: &Records) -> Saved<Round> {
    let secret = Rules::default().parse("713").unwrap();
    let mut round = records.begin(Game::new(Rules::default(), secret, Origin::Random).unwrap().into());
    stored::save(records, &mut round);
    round
}

fn guess(records: &Records, round: &mut Saved<Round>, typed: &str) {
    let code = round.game.rules().parse(typed).unwrap();
    round.game.guess(code).unwrap();
    stored::save(records, round);
}

fn results(records: &Records) -> Vec<(Status, usize)> {
    stored::results(records).iter().map(|entry| (entry.value.status(), entry.value.tries())).collect()
}

#[test]
fn a_game_finished_elsewhere_is_not_also_given_up() {
    let (here, there) = (Records::in_memory(), Records::in_memory());
    let mut round = new_game(&here);
    guess(&here, &mut round, "123");
    copy(&here, &there);
    guess(&there, &mut there.saved(&GAMES).remove(0), "713");
    stored::leave(&here, &round);
    assert_eq!(results(&here), [(Status::GaveUp, 1)]);

    merge(&here, &there);
    assert_eq!([results(&here), results(&there)], [[(Status::Won, 2)]; 2]);
}

#[test]
fn typing_the_secret_in_a_stale_tab_makes_no_second_or_better_game() {
    let host = MemoryHost::default();
    let tabs = [host.another_tab(), host.another_tab()];
    let mut round = new_game(&tabs[0]);
    let mut stale = tabs[1].saved(&GAMES).remove(0);
    ["123", "713"].into_iter().for_each(|typed| guess(&tabs[0], &mut round, typed));
    guess(&tabs[1], &mut stale, "713");
    assert_eq!(results(&tabs[0]), [(Status::Won, 2)]);
}

#[test]
fn two_games_with_one_secret_and_opening_stay_two() {
    let (here, there) = (Records::in_memory(), Records::in_memory());
    guess(&here, &mut new_game(&here), "123");
    let mut twin = new_game(&there);
    ["123", "713"].into_iter().for_each(|typed| guess(&there, &mut twin, typed));
    copy(&there, &here);
    assert_eq!(here.saved(&GAMES).iter().filter(|round| round.is_under_way()).count(), 1);
}

#[test]
fn a_days_puzzle_has_one_result_and_deleting_it_leaves_none() {
    let devices = [Records::in_memory(), Records::in_memory()];
    let secret = Game::daily(DAY).secret().to_string();
    for (records, guesses) in devices.iter().zip([vec!["1234", &secret], vec![&secret]]) {
        let mut round = stored::daily(records, DAY);
        guesses.into_iter().for_each(|typed| guess(records, &mut round, typed));
    }
    merge(&devices[0], &devices[1]);
    assert_eq!(devices.each_ref().map(results), [[(Status::Won, 2)]; 2]);
    assert_eq!(stored::daily(&devices[1], DAY).game.tries(), 2);

    stored::delete(&devices[0], stored::results(&devices[0])[0].id);
    merge(&devices[0], &devices[1]);
    assert_eq!(devices.each_ref().map(results), [[]; 2]);
}
