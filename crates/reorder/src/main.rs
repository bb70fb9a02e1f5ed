//! `oraksil-reorder FILE...` rewrites each wasm program with like functions side by side.
//!
//! gzip finds a repeat only within the last 32 KB, and Rust's generic code repeats itself all over a program. The new
//! order changes nothing that a program does, and makes it about 4% smaller to download.

mod likeness;
mod module;

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for path in env::args_os().skip(1) {
        fs::write(&path, module::reordered(&fs::read(&path)?, likeness::order)?)?;
    }
    Ok(())
}
