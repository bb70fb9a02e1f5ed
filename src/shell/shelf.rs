//! Large values, such as replays, in IndexedDB. They are part of every backup.
//!
//! A name is ASCII letters, digits, `-` and `.`, and includes the version of its value's format.

use std::cell::RefCell;

use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use oraksil_records::StoreError;
use wasm_bindgen::JsValue;

const DATABASE: &str = "oraksil";
const STORE: &str = "shelf";

// One connection serves every request, since `idb` never frees the callbacks of an opening.
thread_local!(static CONNECTION: RefCell<Option<Database>> = const { RefCell::new(None) });

async fn connect() -> Option<Database> {
    let mut opening = Factory::new().ok()?.open(DATABASE, Some(1)).ok()?;
    opening.on_upgrade_needed(|event| {
        let _ = event.database().and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let mut database = opening.await.ok()?;
    // It must never hold up another tab's upgrade.
    database.on_version_change(|_| CONNECTION.with_borrow(|open| open.iter().for_each(Database::close)));
    Some(database)
}

async fn begin(mode: TransactionMode) -> Option<(Transaction, ObjectStore)> {
    let start = || CONNECTION.with_borrow(|open| open.as_ref()?.transaction(&[STORE], mode).ok());
    let mut transaction = start();
    // There is no connection yet, or it has been closed.
    if transaction.is_none() {
        CONNECTION.replace(connect().await).iter().for_each(Database::close);
        transaction = start();
    }
    let transaction = transaction?;
    let store = transaction.object_store(STORE).ok()?;
    Some((transaction, store))
}

pub async fn get(name: &str) -> Option<String> {
    let (_, store) = begin(TransactionMode::ReadOnly).await?;
    store.get(JsValue::from(name)).ok()?.await.ok()??.as_string()
}

/// Every name, in order.
pub async fn names() -> Vec<String> {
    let names = async { begin(TransactionMode::ReadOnly).await?.1.get_all_keys(None, None).ok()?.await.ok() };
    names.await.into_iter().flatten().filter_map(|name| name.as_string()).collect()
}

/// Every name with its value.
pub async fn entries() -> Vec<(String, String)> {
    let both = async {
        let (_, store) = begin(TransactionMode::ReadOnly).await?;
        let names = store.get_all_keys(None, None).ok()?.await.ok()?;
        Some(names.into_iter().zip(store.get_all(None, None).ok()?.await.ok()?))
    };
    both.await.into_iter().flatten().filter_map(|(name, value)| name.as_string().zip(value.as_string())).collect()
}

/// Stores each value, or removes the name where it is `None`: all of them or none.
///
/// # Errors
/// Says why nothing was changed.
pub async fn write(changes: &[(&str, Option<&str>)]) -> Result<(), StoreError> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await.ok_or(StoreError::Blocked)?;
    for &(name, value) in changes {
        let requested = match value {
            Some(value) => store.put(&value.into(), Some(&name.into())).is_ok(),
            None => store.delete(JsValue::from(name)).is_ok(),
        };
        requested.then_some(()).ok_or(StoreError::Full)?;
    }
    transaction.await.is_ok_and(|outcome| outcome.is_committed()).then_some(()).ok_or(StoreError::Full)
}
