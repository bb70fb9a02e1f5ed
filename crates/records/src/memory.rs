//! A host for tests, benchmarks and examples.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    hash::{BuildHasher, RandomState},
    rc::Rc,
};

use crate::{Host, Records, StoreError, Trouble};

/// Keeps values in memory. Clones share them, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct MemoryHost {
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
    pub clock: Rc<Cell<u64>>,
    /// While set, every write fails this way.
    pub refusal: Rc<Cell<Option<StoreError>>>,
    pub reported: Rc<RefCell<Vec<Trouble>>>,
}

impl Records {
    pub fn in_memory() -> Self {
        Self::new(MemoryHost::default())
    }
}

impl Host for MemoryHost {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.refusal.get().map_or(Ok(()), Err)?;
        self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn now(&self) -> u64 {
        self.clock.get()
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn report(&self, trouble: Trouble) {
        self.reported.borrow_mut().push(trouble);
    }
}
