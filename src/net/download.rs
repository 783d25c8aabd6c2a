//! A level on its way to a guest, in parts that the guest asks for until it has them all.

use std::collections::BTreeMap;

pub const LIMIT_MB: usize = 4;
pub const PART_SIZE: usize = 1100;
pub const MOST_ASKED_FOR: usize = 32;

pub struct Download {
    size: usize,
    parts: BTreeMap<u16, Vec<u8>>,
}

impl Download {
    /// `None` if it is over the limit.
    pub fn of_size(size: usize) -> Option<Self> {
        (size <= LIMIT_MB << 20).then(|| Self { size, parts: BTreeMap::new() })
    }

    fn count(&self) -> u16 {
        self.size.div_ceil(PART_SIZE) as u16
    }

    pub fn take_in(&mut self, index: u16, bytes: Vec<u8>) {
        if index < self.count() {
            self.parts.insert(index, bytes);
        }
    }

    /// The next few to ask for.
    pub fn missing(&self) -> Vec<u16> {
        (0..self.count()).filter(|index| !self.parts.contains_key(index)).take(MOST_ASKED_FOR).collect()
    }

    pub fn whole(&self) -> Option<Vec<u8>> {
        let is_whole = self.parts.len() == usize::from(self.count());
        is_whole.then(|| self.parts.values().flatten().copied().collect())
    }
}
