//! What the Oraksil page may ask of its workers.
