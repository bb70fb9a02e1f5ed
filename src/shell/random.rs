//! Randomness from the browser.

use rand::SeedableRng;
use rand_pcg::Pcg64;

pub fn seed() -> u64 {
    getrandom::u64().expect("every browser with WebAssembly has crypto.getRandomValues")
}

pub fn rng() -> Pcg64 {
    Pcg64::seed_from_u64(seed())
}
