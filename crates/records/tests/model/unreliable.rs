//! A tab's view of its browser's storage, which can kill the tab or let another tab in before any write.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use oraksil_records::{Host, MemoryStore, Store, StoreError, Trouble};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// What happens after this many more writes.
#[derive(Default)]
pub enum Fault {
    #[default]
    None,
    Kill(usize),
    Interrupt(usize, Box<dyn FnOnce()>),
}

#[derive(Clone)]
pub struct Unreliable {
    device: MemoryStore,
    unsaved: MemoryStore,
    rng: Rc<RefCell<Pcg64>>,
    pub fault: Rc<RefCell<Fault>>,
    pub is_dead: Rc<Cell<bool>>,
    pub was_interrupted: Rc<Cell<bool>>,
}

impl Unreliable {
    pub fn new(device: &MemoryStore, seed: u64) -> Self {
        Self {
            device: device.clone(),
            unsaved: MemoryStore::default(),
            rng: Rc::new(RefCell::new(Pcg64::seed_from_u64(seed))),
            fault: Rc::default(),
            is_dead: Rc::default(),
            was_interrupted: Rc::default(),
        }
    }

    /// A dead tab's code runs on, but none of its writes happen.
    fn may_write(&self) -> bool {
        match self.fault.take() {
            Fault::None => {}
            Fault::Kill(0) => self.is_dead.set(true),
            Fault::Interrupt(0, other_tab) => {
                self.was_interrupted.set(true);
                other_tab();
            }
            Fault::Kill(writes) => drop(self.fault.replace(Fault::Kill(writes - 1))),
            Fault::Interrupt(writes, other_tab) => drop(self.fault.replace(Fault::Interrupt(writes - 1, other_tab))),
        }
        !self.is_dead.get()
    }
}

impl Store for Unreliable {
    fn keys(&self) -> Vec<String> {
        self.device.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.device.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        if self.may_write() { self.device.set(key, value) } else { Ok(()) }
    }

    fn remove(&self, key: &str) {
        if self.may_write() {
            self.device.remove(key);
        }
    }
}

impl Host for Unreliable {
    fn lasting(&self) -> &dyn Store {
        self
    }

    fn unsaved(&self) -> &dyn Store {
        &self.unsaved
    }

    /// No clock can be trusted.
    fn now(&self) -> u64 {
        self.rng.borrow_mut().random_range(0..1_000_000)
    }

    fn random(&self) -> u64 {
        self.rng.borrow_mut().random()
    }

    fn report(&self, trouble: Trouble) {
        assert!(matches!(trouble, Trouble::NotSaved(_)), "{trouble:?}");
    }
}
