use oraksil_baseball::by_link::{LinkMatch, Player, Step};
use oraksil_baseball::{Challenge, Code, Day, Duel, Game, Origin, Rules, Status, Strength};
use oraksil_link::Format;
use oraksil_records::baseball::{self as stored, GAMES, Match, Past, Round, matches};
use oraksil_records::{Id, MemoryHost, Record, Records, Saved};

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

fn code(typed: &str) -> Code {
    Rules::default().parse(typed).unwrap()
}

/// A match in which each side takes six guesses a round, with one more round begun.
fn long_match(rules: Rules, rounds: usize) -> LinkMatch {
    let player = |id| Player { id, name: "가나다라마".parse().unwrap() };
    let codes = rules.codes();
    let mut picks = (1..).map(|step: usize| codes[step * step * 7919 % codes.len()]);
    let mut copy = LinkMatch::invite(rules, player(u32::MAX), picks.next().unwrap()).unwrap().for_friend();
    copy.join(player(u32::MAX - 1));
    while copy.rounds().len() <= rounds {
        let is_waiting = copy.step() == Step::Wait;
        match copy.game_to_solve() {
            Some(game) => _ = game.guess(if game.tries() < 5 { picks.next().unwrap() } else { game.secret() }),
            None if is_waiting => copy = copy.for_friend(),
            None => copy.choose_secret(picks.next().unwrap()).unwrap(),
        }
    }
    copy
}

#[test]
fn a_match_of_thirty_rounds_fits_in_a_link() {
    let played = long_match(Rules::DAILY, 30);
    let token = matches::token(&played).unwrap();
    assert!(token.len() < 1_900, "{}", token.len());
    assert_eq!(matches::read_token(&token), Ok(played.for_friend()));
}

#[test]
fn a_match_link_once_sent_stays_readable() {
    let token = "bcixDkAwEIDh6w0S2mtfGZPEaLHYCIvEzthYO9qN7hXEqd305_9ERJy7lpzLluueu43HSj1_isoUDpPTeBqyOz3iASgTCJPder3qyTYUCD6cNcbCCw09e19e7c";
    let arrived = matches::read_token(token).unwrap();
    assert_eq!(arrived, long_match(Rules::default(), 1).for_friend());
}

#[test]
fn a_reply_joins_its_match_once_and_a_backup_carries_it() {
    let (here, there) = (Records::in_memory(), Records::in_memory());
    let player = |id| Player { id, name: "Mina".parse().unwrap() };
    let invitation = LinkMatch::invite(Rules::default(), player(1), code("713")).unwrap();
    let mut guest = invitation.for_friend();
    assert_eq!(matches::receive(&here, &guest), None);
    let id = matches::keep(&here, invitation);
    copy(&here, &there);
    guest.join(player(2));
    guest.game_to_solve().unwrap().guess(code("713")).unwrap();
    guest.choose_secret(code("456")).unwrap();
    assert_eq!([(); 2].map(|()| matches::receive(&here, &guest.for_friend())), [Some(id); 2]);
    merge(&here, &there);
    let steps: Vec<Step> = there.saved(&matches::MATCHES).iter().map(|kept| kept.played.step()).collect();
    assert_eq!(steps, [Step::Solve]);
}

#[test]
fn a_challenge_that_was_put_away_opens_at_its_result() {
    let records = Records::in_memory();
    let challenge = Challenge::new(Rules::default(), code("713")).unwrap();
    let mut round = stored::as_far_as_played(&records, stored::results(&records), challenge.game());
    guess(&records, &mut round, "713");
    stored::leave(&records, &round);
    let mut again = stored::as_far_as_played(&records, stored::results(&records), challenge.game());
    stored::save(&records, &mut again);
    assert_eq!((again.game.status(), results(&records)), (Status::Won, vec![(Status::Won, 1)]));
}

#[test]
fn any_changed_byte_under_a_right_checksum_gives_a_sound_match_or_none() {
    const RAW: Format<[[u8; 32]; 4]> = Format::new("baseball match 1", 128);
    let played = long_match(Rules::default(), 1);
    let bytes = postcard::to_allocvec(&played.freeze()).unwrap();
    let mut accepted = 0;
    for (at, value) in (0..bytes.len()).flat_map(|at| [0, 1, 2, 12, 0x7f, 0x80, 0xff].map(|value| (at, value))) {
        let mut raw = [[0; 32]; 4];
        raw.as_flattened_mut()[..bytes.len()].copy_from_slice(&bytes);
        raw.as_flattened_mut()[at] = value;
        let Ok(arrived) = matches::read_token(&RAW.pack(&raw).unwrap()) else { continue };
        let mut merged = played.clone();
        merged.add(&arrived);
        assert_eq!(merged.rounds()[0], played.rounds()[0]);
        assert_eq!(LinkMatch::thaw(merged.freeze()), Some(merged));
        accepted += 1;
    }
    assert!((1..bytes.len() * 7).contains(&accepted));
}

fn play(records: &Records, guesses: &str, is_practice: bool) -> Id {
    let mut round = new_game(records);
    if is_practice {
        round.game.take_help();
    }
    guesses.split(' ').for_each(|typed| guess(records, &mut round, typed));
    round.id()
}

/// The player looks for 713, and the computer for 456.
fn duel(records: &Records, computer: Strength, guesses: &str) -> Saved<Match> {
    let code = |typed| Rules::default().parse(typed).unwrap();
    let mut duel = Duel::new(Rules::default(), [code("456"), code("713")]).unwrap();
    let mut saved = records.begin(Match { duel: duel.clone(), computer: Some(computer), memos: Default::default() });
    guesses.split(' ').for_each(|typed| _ = duel.guess(code(typed)).unwrap());
    saved.duel = duel;
    stored::save_duel(records, &mut saved);
    saved
}

#[test]
fn a_best_is_of_earlier_games_that_count_under_the_same_rules() {
    let records = Records::in_memory();
    let games = [("123 456 713", false), ("713", true), ("123 713", false), ("123 456 789 713", false)];
    let ids = games.map(|(guesses, is_practice)| play(&records, guesses, is_practice));
    let best = |id, rules| stored::best_before(&stored::results(&records), id, rules);
    assert_eq!(ids.map(|id| best(id, Rules::default())), [None, Some(3), Some(3), Some(2)]);
    assert_eq!(best(ids[3], Rules::DAILY), None);
}

#[test]
fn a_duels_best_is_of_wins_over_the_same_opponent_and_the_history_holds_all_in_order() {
    let records = Records::in_memory();
    let won = duel(&records, Strength::Ace, "123 123 713 789");
    let game = play(&records, "713", false);
    let drawn = duel(&records, Strength::Ace, "713 456");
    let easier = duel(&records, Strength::Rookie, "713 123");
    let last = duel(&records, Strength::Ace, "713 123");

    let history = stored::History { games: stored::results(&records), duels: records.read(&stored::DUEL_RESULTS) };
    let best = |duel: &Saved<Match>| stored::best_duel_before(&history.duels, duel.id(), duel);
    assert_eq!([&won, &drawn, &easier, &last].map(best), [None, Some(2), None, Some(2)]);
    let order: Vec<Id> = history.newest_first().map(Past::id).collect();
    assert_eq!(order, [last.id(), easier.id(), drawn.id(), game, won.id()]);
}
