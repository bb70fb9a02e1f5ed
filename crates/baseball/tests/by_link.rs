//! A match played on two copies.

use oraksil_baseball::by_link::{LinkMatch, Nickname, Player, Round, Step};
use oraksil_baseball::{Code, Ending, Rules, Side};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

fn code(typed: &str) -> Code {
    Rules::default().parse(typed).unwrap()
}

fn player(id: u32) -> Player {
    Player { id, name: "Mina".parse().unwrap() }
}

fn invitation() -> LinkMatch {
    LinkMatch::invite(Rules::default(), player(1), code("713")).unwrap()
}

fn solve(copy: &mut LinkMatch, guesses: &str) {
    guesses.split(' ').for_each(|guess| _ = copy.game_to_solve().unwrap().guess(code(guess)).unwrap());
}

fn reply(id: u32, guesses: &str) -> LinkMatch {
    let mut copy = invitation().for_friend();
    assert_eq!(copy.step(), Step::Join);
    copy.join(player(id));
    solve(&mut copy, guesses);
    assert_eq!(copy.step(), Step::ChooseSecret);
    copy.choose_secret(code("456")).unwrap();
    copy
}

#[test]
fn three_links_play_a_round_and_the_third_may_begin_the_next() {
    let (mut host, mut guest) = (invitation(), reply(2, "123 713"));
    assert_eq!((host.step(), guest.step()), (Step::Wait, Step::Wait));
    host.add(&guest.for_friend());
    solve(&mut host, "123 465 456");
    assert_eq!(host.step(), Step::Finished(Ending::Winner(Side::Second)));
    host.choose_secret(code("987")).unwrap();
    guest.add(&host.for_friend());
    assert_eq!((guest.step(), guest.count(Ending::Winner(Side::Second)), guest.rounds().len()), (Step::Solve, 1, 2));
    assert_eq!([guest.best_before(0), guest.best_before(1), host.best_before(1)], [None, Some(2), Some(3)]);
}

#[test]
fn a_second_taker_of_an_invitation_is_another_match() {
    let mut host = invitation();
    host.add(&reply(2, "123 713").for_friend());
    let (before, other) = (host.clone(), reply(3, "713").for_friend());
    host.add(&other);
    assert!(!host.is_same(&other) && host == before);
    assert_eq!((other.owner(), other.step()), (Side::First, Step::Solve));
}

#[test]
fn a_second_attempt_does_not_replace_the_first() {
    let mut host = invitation();
    host.add(&reply(2, "123 713").for_friend());
    let before = host.clone();
    host.add(&reply(2, "713").for_friend());
    assert_eq!(host, before);
}

#[test]
fn links_opened_in_any_order_and_any_number_of_times_lead_to_one_match() {
    let mut rng = Pcg32::seed_from_u64(4);
    let (mut copies, mut links) = ([invitation(), reply(2, "713")], Vec::new());
    for _ in 0..2_000 {
        let copy = &mut copies[rng.random_range(0..2)];
        let progress = copy.progress();
        match copy.step() {
            Step::Solve if rng.random_bool(0.3) => copy.game_to_solve().unwrap().give_up(),
            Step::Solve => _ = copy.game_to_solve().unwrap().guess(Rules::default().random_code(&mut rng)),
            Step::Wait => links.push(copy.for_friend()),
            _ => copy.choose_secret(Rules::default().random_code(&mut rng)).unwrap(),
        }
        if let Some(link) = links.iter().rev().nth(rng.random_range(0..8)) {
            copy.add(link);
            let once = copy.clone();
            copy.add(link);
            assert_eq!(*copy, once);
        }
        let players = Side::BOTH.map(|side| copy.player(side).cloned());
        let [host, guest] = players;
        assert_eq!(
            LinkMatch::from_parts(host.unwrap(), guest, copy.rounds().to_vec(), copy.owner()).as_ref(),
            Some(&*copy)
        );
        assert!(copy.progress() >= progress);
    }
    let [host, guest] = copies.map(|copy| copy.rounds().to_vec());
    let shared = host.len().min(guest.len()) - 1;
    assert!(shared > 20 && host[..shared] == guest[..shared]);
}

#[test]
fn parts_that_play_cannot_lead_to_are_refused() {
    let played = reply(2, "713").rounds().to_vec();
    let build = |guest, rounds| LinkMatch::from_parts(player(1), guest, rounds, Side::First);
    assert!(build(Some(player(2)), played.clone()).is_some());
    assert!(build(None, played.clone()).is_none());
    assert!(build(Some(player(2)), [played.clone(), played].concat()).is_none());
    assert!(build(Some(player(2)), vec![Round::default()]).is_none() && build(None, Vec::new()).is_none());
}

#[test]
fn a_nickname_is_one_short_line() {
    assert_eq!(" 김\u{1b}민아\n ".parse::<Nickname>().unwrap().to_string(), "김 민아");
    assert!(" ".parse::<Nickname>().is_err() && "가".repeat(21).parse::<Nickname>().is_err());
}
