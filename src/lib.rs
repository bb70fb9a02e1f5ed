//! What every screen shares.
