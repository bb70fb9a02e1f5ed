//! Benchmarks of Oraksil beside its peers.
