//! Trains the guesser's network from nothing, on 760,000 games, and replaces `weights.bin` and `trained_on.txt`.
//!
//! `cargo run --release --package oraksil-minesweeper-coach --features training --example train`

use oraksil_minesweeper_coach::Trainer;

const LONG_ROUNDS: usize = 24;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut trainer = Trainer::new(1);
    trainer.forget();
    // Short rounds carry the worth of a win back to the start of the game. Long ones then refine it, ever more gently.
    let long = (0..LONG_ROUNDS).map(|round| (30_000, 0.002 * (1.0 - round as f32 / LONG_ROUNDS as f32), 0.6));
    for (games, rate, hindsight) in [(2_000, 0.001, 0.95); 20].into_iter().chain(long) {
        println!("{games} games, error {:.4}", trainer.round(games, rate, hindsight)?);
    }
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/guess");
    std::fs::write(folder.join("weights.bin"), trainer.weights())?;
    Ok(std::fs::write(folder.join("trained_on.txt"), trainer.fingerprint())?)
}
