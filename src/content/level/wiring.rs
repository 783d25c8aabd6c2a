//! What sends each signal of a level, and what each tag is on.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::events::{Deed, EventId, LevelEvent};
use super::placed::Placed;
use super::terrain::Terrain;
use crate::content::basics::{Cell, Name, Plane};
use crate::content::rules::{Feature, Id, Rules, Species};

/// The signal that is sent as a level begins.
pub const START: &str = "start";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sender {
    Start,
    Switch(Cell),
    Floor(Cell),
    Glass(Cell),
    /// By being taken or broken.
    Thing(Cell),
    /// One of the level's creatures, by being the last of those with the signal to die.
    Creature(usize),
    /// Any of a species, by coming to one of its phases.
    Phase(Id<Species>),
    Event(EventId),
    /// The death of all that an event spawned.
    Wave(EventId),
}

#[derive(Debug, Default)]
pub struct Wiring {
    pub senders: BTreeMap<Name, Vec<Sender>>,
    /// The cells of the doors, lifts, exits and teleporters with each tag.
    pub tagged: BTreeMap<Name, Vec<Cell>>,
}

impl Wiring {
    pub(super) fn new(
        terrain: &Plane<Arc<Terrain>>,
        creatures: &[Placed],
        events: &[LevelEvent],
        cast: &[Id<Species>],
        rules: &Rules,
    ) -> Self {
        let mut wiring = Self::default();
        for cell in terrain.cells() {
            wiring.add_cell(cell, &terrain[cell]);
        }
        for (index, placed) in creatures.iter().enumerate() {
            wiring.add(placed.death_signals(), Sender::Creature(index));
        }
        for &species in cast {
            let phases = &rules.species[species].phases;
            wiring.add(phases.iter().flat_map(|phase| &phase.signal), Sender::Phase(species));
        }
        for (id, event) in (0..).map(EventId).zip(events) {
            wiring.add_event(id, event);
        }
        // A level with a switch of that name means the switch.
        wiring.senders.entry(Name::known(START)).or_insert(vec![Sender::Start]);
        wiring
    }

    fn add<'a>(&mut self, signals: impl IntoIterator<Item = &'a Name>, sender: Sender) {
        for signal in signals {
            self.senders.entry(signal.clone()).or_default().push(sender);
        }
    }

    fn add_cell(&mut self, cell: Cell, here: &Terrain) {
        if let Some(tag) = &here.tag {
            self.tagged.entry(tag.clone()).or_default().push(cell);
        }
        self.add(&here.thing_signal, Sender::Thing(cell));
        match &here.feature {
            Feature::Switch(tag) => self.add([tag].into_iter().chain(&here.signal), Sender::Switch(cell)),
            Feature::Screen(_) => self.add(&here.signal, Sender::Glass(cell)),
            _ => self.add(&here.signal, Sender::Floor(cell)),
        }
    }

    fn add_event(&mut self, id: EventId, event: &LevelEvent) {
        for deed in &event.deeds {
            match deed {
                Deed::Signal(name) => self.add([name], Sender::Event(id)),
                Deed::Spawn(wave) => self.add(&wave.when_dead, Sender::Wave(id)),
                _ => {}
            }
        }
    }

    pub fn senders_of(&self, signal: &Name) -> &[Sender] {
        self.senders.get(signal).map_or(&[], Vec::as_slice)
    }

    pub fn cells_tagged(&self, tag: &Name) -> &[Cell] {
        self.tagged.get(tag).map_or(&[], Vec::as_slice)
    }
}
