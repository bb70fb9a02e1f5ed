//! What [`crate::Records`] needs from a front end.

/// Text under keys.
pub trait Store {
    /// Every key that starts with [`crate::PREFIX`].
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Replaces the value whole, or not at all.
    ///
    /// # Errors
    /// Says why nothing was written.
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
}

/// Two stores, a clock, randomness, and a way to warn the player.
pub trait Host {
    /// What is still there after the program ends.
    fn lasting(&self) -> &dyn Store;
    /// Memory, where writes wait while the lasting store refuses them.
    fn unsaved(&self) -> &dyn Store;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn random(&self) -> u64;
    fn report(&self, trouble: Trouble);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("storage is blocked")]
    Blocked,
    #[error("storage is full")]
    Full,
}

/// Something that the player should be told. Play goes on in every case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A write is waiting in [`Host::unsaved`].
    NotSaved(StoreError),
    /// A stored value could not be read. It is kept, and is reported only the first time it is met.
    Damaged,
    /// A later release has stored data that this one cannot read. It is left alone.
    Newer,
}
