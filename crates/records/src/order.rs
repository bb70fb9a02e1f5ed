//! One sort for all of this crate. The standard one is compiled again for each type and key, at 10 KB a time, and every
//! screen downloads it.

/// A stable sort, which is quick on items that are nearly in order.
pub(crate) fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> (u64, u64)) -> Vec<T> {
    let order = sorted(items.iter().map(key).zip(0..).collect());
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.iter().filter_map(|&(_, index)| items[index].take()).collect()
}

#[inline(never)]
fn sorted(mut keys: Vec<((u64, u64), usize)>) -> Vec<((u64, u64), usize)> {
    keys.sort();
    keys
}
