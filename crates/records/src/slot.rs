//! One value that is rewritten as it changes, such as a game under way.

use std::marker::PhantomData;

use serde::{Serialize, de::DeserializeOwned};

use crate::{Records, decode, encode, key::Key};

pub struct Slot<T> {
    key: Key,
    value: PhantomData<fn() -> T>,
}

impl<T> Slot<T> {
    /// `name` is lower-case words joined by `-`. Any change to the bytes of `T` needs a new `version`.
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { key: Key { kind: "slot", name, version }, value: PhantomData }
    }

    /// Whether it is stored under `key`.
    pub fn is_at(&self, key: &str) -> bool {
        self.key.text() == key
    }
}

impl Records {
    pub fn load<T: DeserializeOwned>(&self, slot: &Slot<T>) -> Option<T> {
        self.keys_of(slot.key).first()?;
        self.read_single(slot.key, decode)
    }

    /// Says whether the value reached lasting storage.
    pub fn save<T: Serialize + DeserializeOwned>(&self, slot: &Slot<T>, value: &T) -> bool {
        self.write_single(slot.key, Some(&encode(value)), &|old| decode::<T>(old).is_some())
    }

    pub fn clear<T: DeserializeOwned>(&self, slot: &Slot<T>) {
        self.write_single(slot.key, None, &|old| decode::<T>(old).is_some());
    }
}
