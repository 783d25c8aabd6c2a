//! How far a level's events have got. What they leave behind is worked out from the list of those that have fired.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ids::{ActorId, PlayerId};
use crate::content::{Area, Deed, EventId, Level, Name, Relight, Ticks, Wave};
use crate::space::Relighting;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plot {
    /// When each signal was sent.
    pub sent: BTreeMap<Name, Ticks>,
    /// The events whose signals have all been sent, in the order that they will fire.
    pub timers: Vec<Timer>,
    /// In order.
    pub fired: Vec<EventId>,
    /// Those that are still arriving, or whose deaths are awaited.
    pub waves: Vec<WaveUnderWay>,
    /// Whether each tag that has been opened or closed is open.
    pub tags: BTreeMap<Name, bool>,
    pub instigator: Option<Instigator>,
}

/// The player who last sent a signal.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Instigator {
    pub player: PlayerId,
    pub when: Ticks,
    /// Whether something has closed because of it, and any who are shut out have yet to be brought in.
    pub awaits_the_rest: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timer {
    pub event: EventId,
    pub due: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WaveUnderWay {
    pub event: EventId,
    /// Which of the event's deeds it is.
    pub deed: usize,
    /// Those that there has not yet been room for.
    pub to_come: u32,
    pub members: Vec<ActorId>,
}

impl WaveUnderWay {
    /// `None` only in a save that has been altered.
    pub fn in_level<'a>(&self, level: &'a Level) -> Option<&'a Wave> {
        match level.events.get(self.event.index())?.deeds.get(self.deed)? {
            Deed::Spawn(wave) => Some(wave),
            _ => None,
        }
    }
}

impl Plot {
    pub fn has_sent(&self, signal: &Name) -> bool {
        self.sent.contains_key(signal)
    }

    pub fn set_timer(&mut self, event: EventId, due: Ticks) {
        let place = self.timers.partition_point(|timer| timer.due <= due);
        self.timers.insert(place, Timer { event, due });
    }

    pub fn objective<'a>(&self, level: &'a Level) -> Option<&'a str> {
        let latest = self.latest_first(level).find_map(|deed| match deed {
            Deed::Objective(text) => Some(text.as_str()),
            _ => None,
        });
        latest.filter(|text| !text.trim().is_empty())
    }

    pub fn music<'a>(&self, level: &'a Level) -> Option<&'a Name> {
        let latest = self.latest_first(level).find_map(|deed| match deed {
            Deed::Music(module) => Some(module),
            _ => None,
        });
        latest.unwrap_or(&level.music).as_ref()
    }

    /// When the latest shaking began, and how long it lasts.
    pub fn shaking(&self, level: &Level) -> Option<(Ticks, Ticks)> {
        self.fired.iter().rev().map(|&id| level.event(id)).find_map(|event| {
            let lasts = event.shakes_for()?;
            let last_signal = event.on.iter().filter_map(|signal| self.sent.get(signal)).max()?;
            Some((*last_signal + event.after, lasts))
        })
    }

    /// `None` if no event has changed the light.
    pub(super) fn relighting(&self, level: &Level) -> Option<Relighting> {
        // Only the latest for each area counts, however many there have been.
        let mut changes: Vec<(Option<&Arc<Area>>, Option<Relight>)> = Vec::new();
        for deed in self.latest_first(level) {
            if let Deed::Light { change, area } = deed
                && changes.iter().all(|(later, _)| later.map(Arc::as_ptr) != area.as_ref().map(Arc::as_ptr))
            {
                changes.push((area.as_ref(), *change));
            }
        }
        changes.first()?;
        let mut relighting = level.terrain.map(None, |_, _| None);
        for (area, light) in changes.into_iter().rev() {
            match area {
                Some(area) => area.cells().for_each(|cell| relighting[cell] = light),
                None => relighting = relighting.map(None, |_, _| light),
            }
        }
        Some(relighting)
    }

    fn latest_first<'a>(&self, level: &'a Level) -> impl Iterator<Item = &'a Deed> {
        self.fired.iter().rev().flat_map(|&id| level.event(id).deeds.iter().rev())
    }
}
