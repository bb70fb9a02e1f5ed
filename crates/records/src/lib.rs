//! What Oraksil stores, and how.
