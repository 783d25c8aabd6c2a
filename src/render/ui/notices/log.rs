//! Every message so far, for the player to read again.

use super::message::{Kind, Message};
use crate::content::Ticks;

pub const MOST_ENTRIES: usize = 200;
/// A repeat that comes any later is an entry of its own.
const ONE_ENTRY_WITHIN: Ticks = Ticks::of(10.0);

/// The oldest is first.
#[derive(Default)]
pub struct Log(Vec<Message>);

impl Log {
    pub fn entries(&self) -> &[Message] {
        &self.0
    }

    pub fn add(&mut self, mut message: Message) {
        if let Some(index) = self.repeated_by(&message) {
            message.count += self.0.remove(index).count;
        }
        // A long fight should not push out what an author wrote.
        if self.0.len() == MOST_ENTRIES {
            let passing = self.0.iter().position(|entry| entry.kind == Kind::Passing);
            self.0.remove(passing.unwrap_or(0));
        }
        self.0.push(message);
    }

    /// It looks back past passing entries, since hits and misses come by turns.
    fn repeated_by(&self, message: &Message) -> Option<usize> {
        let index = self.0.iter().rposition(|entry| entry.is_like(message) || entry.kind != Kind::Passing)?;
        let entry = &self.0[index];
        (entry.is_like(message) && message.when - entry.when <= ONE_ENTRY_WITHIN).then_some(index)
    }
}
