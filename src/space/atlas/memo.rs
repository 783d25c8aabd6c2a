//! Lists that have been worked out once. Any may be forgotten, since it would come out the same again.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

const MOST_BYTES: usize = 12 << 20;

#[derive(Debug)]
pub struct Memo<Key, Item>(Mutex<Kept<Key, Item>>);

#[derive(Debug)]
struct Kept<Key, Item> {
    lists: BTreeMap<Key, Arc<[Item]>>,
    bytes: usize,
}

impl<Key: Ord, Item> Memo<Key, Item> {
    pub fn new() -> Self {
        Self(Mutex::new(Kept { lists: BTreeMap::new(), bytes: 0 }))
    }

    pub fn only(&self, is_wanted: impl Fn(&Key) -> bool) -> Self
    where
        Key: Clone,
    {
        let mut lists = self.0.lock().unwrap_or_else(PoisonError::into_inner).lists.clone();
        lists.retain(|key, _| is_wanted(key));
        let bytes = lists.values().map(|list| size_of_val(&**list)).sum();
        Self(Mutex::new(Kept { lists, bytes }))
    }

    pub fn get(&self, key: Key, work_out: impl FnOnce() -> Vec<Item>) -> Arc<[Item]> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(list) = kept.lists.get(&key) {
            return list.clone();
        }
        if kept.bytes > MOST_BYTES {
            kept.lists.clear();
            kept.bytes = 0;
        }
        let list: Arc<[Item]> = work_out().into();
        kept.bytes += size_of_val(&*list);
        kept.lists.insert(key, list.clone());
        list
    }
}
