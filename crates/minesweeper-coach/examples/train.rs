//! Trains the guesser's network from nothing, on 390,000 games, and replaces `src/guess/weights.bin`.
//!
//! `cargo run --release --package oraksil-minesweeper-coach --example train`

use oraksil_minesweeper_coach::Trainer;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut trainer = Trainer::new(1);
    trainer.forget();
    // Short rounds carry the worth of a win back to the start of the game. Long ones then refine it.
    let rounds = [[(2_000, 0.003); 20].as_slice(), &[(20_000, 0.0015); 4], &[(90_000, 0.0007); 3]].concat();
    for (games, rate) in rounds {
        println!("{games} games, error {:.4}", trainer.round(games, rate)?);
    }
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/guess/weights.bin"), trainer.weights())?)
}
