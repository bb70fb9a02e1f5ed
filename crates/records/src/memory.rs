//! A store and a host that live in memory.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    hash::{BuildHasher, RandomState},
    rc::Rc,
};

use crate::{
    host::{Host, Store, StoreError, Trouble},
    records::Records,
};

/// Clones share their values, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct MemoryStore {
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
    /// The most characters that keys and values may have together. As in a browser, a value may always shrink.
    pub quota: Rc<Cell<Option<usize>>>,
}

impl MemoryStore {
    /// The characters in all keys and values.
    pub fn used(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Store for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let before = self.values.borrow().get(key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + value.len()).saturating_sub(before);
        if growth > 0 && self.quota.get().is_some_and(|quota| self.used() + growth > quota) {
            return Err(StoreError::Full);
        }
        self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }
}

/// A host for tests, benchmarks and examples.
#[derive(Clone, Default)]
pub struct MemoryHost {
    pub lasting: MemoryStore,
    pub unsaved: MemoryStore,
    pub clock: Rc<Cell<u64>>,
    pub reported: Rc<RefCell<Vec<Trouble>>>,
}

impl MemoryHost {
    /// Another tab of the same browser.
    pub fn another_tab(&self) -> Records {
        Records::new(Self { unsaved: MemoryStore::default(), ..self.clone() })
    }
}

impl Records {
    pub fn in_memory() -> Self {
        Self::new(MemoryHost::default())
    }
}

impl Host for MemoryHost {
    fn lasting(&self) -> &dyn Store {
        &self.lasting
    }

    fn unsaved(&self) -> &dyn Store {
        &self.unsaved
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
