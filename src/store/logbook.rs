//! How each level of a campaign has gone so far, for the totals at its end.

use serde::{Deserialize, Serialize};

use crate::content::Ticks;

/// In the order that they were won.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Logbook(pub Vec<LogEntry>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LogEntry {
    pub level: String,
    pub time: Ticks,
    pub kills: u32,
    pub damage: u32,
    pub calls: u32,
    pub secrets_found: u32,
    pub secrets: u32,
}

impl Logbook {
    pub fn total(&self) -> LogEntry {
        let sum = |count: fn(&LogEntry) -> u32| self.0.iter().map(count).fold(0, u32::saturating_add);
        LogEntry {
            level: "In all".to_owned(),
            time: Ticks(sum(|entry| entry.time.0)),
            kills: sum(|entry| entry.kills),
            damage: sum(|entry| entry.damage),
            calls: sum(|entry| entry.calls),
            secrets_found: sum(|entry| entry.secrets_found),
            secrets: sum(|entry| entry.secrets),
        }
    }
}
