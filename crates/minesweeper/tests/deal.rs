use oraksil_minesweeper::{
    Action, Deal, Game, InvalidLayout, InvalidMbf, Layout, Level, NeedsLayout, Rules, Setup, Size, Tile, TooManyMines,
};
use rand::SeedableRng;
use rand_pcg::Pcg32;

#[test]
fn the_fullest_board_of_each_deal_keeps_its_promise_from_every_cell() {
    let mut rng = Pcg32::seed_from_u64(1);
    for (width, height) in [(1, 1), (1, 5), (2, 2), (4, 3), (9, 9)] {
        let size = Size::new(width, height).unwrap();
        for deal in [Deal::Classic, Deal::Opening] {
            let most = deal.most_mines(size);
            assert_eq!(Setup::for_deal(size, most + 1, deal), Err(TooManyMines { most }));
            for first in 0..size.area() {
                let layout = Setup::for_deal(size, most, deal).unwrap().scatter(deal, first, &mut rng).unwrap();
                assert_eq!(layout.mine_count(), most);
                assert!(layout.clue(first).is_some_and(|clue| clue == 0 || deal == Deal::Classic));
            }
        }
    }
}

#[test]
fn every_layout_is_equally_likely() {
    let setup = Setup::new(Size::new(3, 2).unwrap(), 2).unwrap();
    let mut rng = Pcg32::seed_from_u64(2);
    let mut counts = std::collections::BTreeMap::new();
    for _ in 0..20_000 {
        *counts.entry(setup.scatter(Deal::Classic, 1, &mut rng).unwrap().to_mbf()).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 2000.0).powi(2) / 2000.0).sum();
    assert_eq!(counts.len(), 10);
    assert!(chi_squared < 27.9, "{chi_squared} is past the 99.9th percentile for nine degrees of freedom");
}

#[test]
fn mines_are_asked_for_at_the_first_opening_click() {
    let setup = Level::Beginner.setup();
    let mut game = Game::new(setup, Rules::default());
    for (action, cell) in [(Action::Flag, 0), (Action::Open, 0), (Action::Chord, 5), (Action::LeftDown, 40)] {
        game.act(action, cell, 0).unwrap();
    }
    let before = game.clone();
    assert_eq!(game.act(Action::LeftUp, 40, 0), Err(NeedsLayout { first: 40 }));
    assert_eq!(game, before);

    let mut rng = Pcg32::seed_from_u64(3);
    assert!(game.lay(Level::Expert.setup().scatter(Deal::Opening, 40, &mut rng).unwrap()).is_err());
    game.lay(setup.scatter(Deal::Opening, 40, &mut rng).unwrap()).unwrap();
    game.act(Action::LeftUp, 40, 0).unwrap();
    assert_eq!((game.tile(0), game.tile(40)), (Tile::Flag, Tile::Open(0)));
}

#[test]
fn a_bad_mbf_is_refused_with_its_cause() {
    assert_eq!(Layout::from_mbf(&[3, 2, 0]), Err(InvalidMbf::WrongLength));
    assert_eq!(Layout::from_mbf(&[3, 2, 0, 1, 2]), Err(InvalidMbf::WrongLength));
    assert!(matches!(Layout::from_mbf(&[0, 2, 0, 0]), Err(InvalidMbf::Size(_))));
    assert_eq!(Layout::from_mbf(&[3, 2, 0, 1, 3, 0]), Err(InvalidLayout::MineOffBoard.into()));
    assert_eq!(Layout::from_mbf(&[3, 2, 0, 2, 1, 1, 1, 1]), Err(InvalidLayout::RepeatedMine.into()));
}
