//! The engines' checked types read back what they write in a format with field names too, for users of the library.

use std::fmt::Debug;

use oraksil_baseball::{Clues, Day, Game};
use oraksil_minesweeper::{Level, Position, Size};
use serde::{Serialize, de::DeserializeOwned};

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
}

#[test]
fn checked_types_survive_json() {
    assert_round_trip(Level::Expert.setup());
    assert_round_trip(Position::new(Size::new(2, 1).unwrap(), 1, vec![Some(1), None]).unwrap());
    let game = Game::daily(Day(20_000));
    assert_round_trip::<Clues>(game.clues());
    assert_round_trip(game);
}
