//! What a player can still do in a level that may change it: step, take, throw, break and kill.

use std::collections::BTreeMap;

use super::logic::{Effect, Flag, Logic};
use crate::content::{Cell, EventId, Feature, Id, Key, Name, Roam, Sender, Species, Wave};
use crate::world::{ActorId, Mode, Thing, World};

/// A wave is taken to come at so many cells of its area.
const CELLS_SAMPLED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chore {
    /// On a floor, or on a pickup.
    Step(Cell),
    Throw(Cell),
    Break(Cell),
    Kill(Prey),
}

impl Chore {
    pub fn cell(self) -> Cell {
        match self {
            Self::Step(cell) | Self::Throw(cell) | Self::Break(cell) | Self::Kill(Prey { cell, .. }) => cell,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prey {
    /// `None` if it is yet to be spawned.
    pub actor: Option<ActorId>,
    pub species: Id<Species>,
    pub cell: Cell,
    /// Where it began, and is likely to be seen again.
    pub home: Cell,
    /// Whether it would come to a player who cannot get to it.
    pub is_abroad: bool,
}

/// A chore, and the flag that it raises.
#[derive(Clone, Copy)]
pub struct Lever {
    pub chore: Chore,
    pub flag: Flag,
    pub needs: Option<Flag>,
    /// What it is done for. Two keys of one colour are for the same thing, as are two switches with one tag.
    pub gain: Gain,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gain {
    Key(Key),
    Signal(Flag),
    /// It only says that something else could now be done.
    Nothing,
}

/// A level's logic, and the player's part in it.
pub struct Workings {
    pub logic: Logic,
    pub levers: Vec<Lever>,
}

impl Workings {
    pub fn of(world: &World) -> Self {
        let mut workings = Self { logic: Logic::new(world), levers: Vec::new() };
        workings.add_cells(world);
        for thing in world.things.iter().filter(|thing| !thing.gone) {
            workings.add_thing(world, thing);
        }
        workings.add_creatures(world);
        for id in world.stage.level.event_ids() {
            workings.add_waves(world, id);
        }
        let prerequisites: Vec<(Flag, Flag)> =
            workings.levers.iter().filter_map(|lever| Some((lever.flag, lever.needs?))).collect();
        workings.logic.weigh(world, &prerequisites);
        workings
    }

    fn add(&mut self, chore: Chore, flag: Flag, needs: Option<Flag>, gain: Gain) {
        self.levers.push(Lever { chore, flag, needs, gain });
    }

    fn add_cells(&mut self, world: &World) {
        let level = &world.stage.level;
        for (signal, senders) in &level.wiring.senders {
            let flag = self.logic.signal(signal);
            for &sender in senders {
                match sender {
                    Sender::Switch(cell)
                        if level.terrain[cell].feature == Feature::Switch(signal.clone()) =>
                    {
                        self.add_switch(world, cell, signal);
                    }
                    _ if world.plot.has_sent(signal) => {}
                    Sender::Floor(cell) => self.add(Chore::Step(cell), flag, None, Gain::Signal(flag)),
                    Sender::Glass(cell) => self.add(Chore::Break(cell), flag, None, Gain::Signal(flag)),
                    _ => {}
                }
            }
        }
    }

    fn add_switch(&mut self, world: &World, cell: Cell, tag: &Name) {
        if world.thrown_switches.contains(&cell) {
            return;
        }
        let signals = [tag].into_iter().chain(&world.stage.level.terrain[cell].signal);
        let mut effects = Vec::from_iter(self.logic.opening(tag));
        effects.extend(signals.map(|signal| Effect::Raise(self.logic.signal(signal))));
        let flag = self.logic.flag_with(effects);
        let gain = Gain::Signal(self.logic.signal(tag));
        self.add(Chore::Throw(cell), flag, None, gain);
    }

    fn add_thing(&mut self, world: &World, thing: &Thing) {
        let gift = world.stage.rules.things[thing.kind].gives.as_ref();
        let key = gift.and_then(|gift| gift.key).filter(|&key| !world.keys.has(key));
        let signal = world.signal_of(thing).filter(|signal| !world.plot.has_sent(signal));
        let signal = signal.map(|signal| self.logic.signal(signal));
        let flag = match (key, signal) {
            (None, None) => return,
            (None, Some(signal)) => signal,
            (Some(key), _) => {
                self.logic.flag_with(signal.map(Effect::Raise).into_iter().chain([Effect::Give(key)]))
            }
        };
        let chore = if gift.is_some() { Chore::Step(thing.cell) } else { Chore::Break(thing.cell) };
        self.add(chore, flag, None, key.map_or(Gain::Signal(flag), Gain::Key));
    }

    fn add_creatures(&mut self, world: &World) {
        let mut guards: BTreeMap<&Name, Vec<(Prey, Flag)>> = BTreeMap::new();
        for id in world.ids().filter(|&id| world[id].died.is_none() && !world[id].is_player()) {
            let signals = world.placing(id).into_iter().flat_map(|placed| placed.death_signals());
            let signals: Vec<&Name> = signals.filter(|signal| !world.plot.has_sent(signal)).collect();
            if signals.is_empty() && !world.species(id).is_a_boss() {
                continue;
            }
            let prey = as_prey(world, id);
            let is_worn_down = self.add_fight(world, prey, None);
            for signal in signals {
                guards.entry(signal).or_default().push((prey, is_worn_down));
            }
        }
        for (signal, members) in guards {
            self.add_last_kill(signal, &members);
        }
    }

    fn add_waves(&mut self, world: &World, event: EventId) {
        let has_fired = world.plot.fired.contains(&event);
        for (deed, wave) in world.stage.level.event(event).waves() {
            let under_way = world.plot.waves.iter().find(|own| own.event == event && own.deed == deed);
            let alive =
                under_way.into_iter().flat_map(|own| &own.members).filter(|&&id| world[id].died.is_none());
            let mut all: Vec<Prey> = alive.map(|&id| as_prey(world, id)).collect();
            if under_way.map_or(!has_fired, |own| own.to_come > 0) {
                all.extend(yet_to_come(world, wave));
            }
            let has_come = Some(self.logic.fired(event));
            let members: Vec<(Prey, Flag)> =
                all.into_iter().map(|prey| (prey, self.add_fight(world, prey, has_come))).collect();
            if let Some(signal) = &wave.when_dead {
                self.add_last_kill(signal, &members);
            }
        }
    }

    /// Adds each phase that sends a signal. The flag says that a player could have killed it by now.
    fn add_fight(&mut self, world: &World, prey: Prey, mut needs: Option<Flag>) -> Flag {
        let begun = prey.actor.map_or(0, |id| world[id].phases_begun);
        let phases = &world.stage.rules.species[prey.species].phases[begun..];
        for signal in phases.iter().flat_map(|phase| &phase.signal) {
            let signal = self.logic.signal(signal);
            let flag = self.logic.flag_with([Effect::Raise(signal)]);
            self.add(Chore::Kill(prey), flag, needs, Gain::Signal(signal));
            needs = Some(flag);
        }
        let flag = self.logic.new_flag();
        self.add(Chore::Kill(prey), flag, needs, Gain::Nothing);
        flag
    }

    /// Only the last death of a group changes anything, and a player can leave any of them till last.
    fn add_last_kill(&mut self, signal: &Name, members: &[(Prey, Flag)]) {
        let signal = self.logic.signal(signal);
        let all = self.logic.flag_after(members.iter().map(|&(_, flag)| flag).collect());
        for &(prey, _) in members {
            self.add(Chore::Kill(prey), signal, Some(all), Gain::Signal(signal));
        }
    }
}

fn as_prey(world: &World, id: ActorId) -> Prey {
    let mind = &world[id].mind;
    let prowls =
        mind.mode() != Mode::Sleep && mind.routine.post.is_none() && mind.routine.roam == Roam::Prowl;
    let is_abroad = prowls || mind.beliefs.contact.is_some();
    Prey {
        actor: Some(id),
        species: world[id].species,
        cell: world.cell_under(id),
        home: Cell::at(mind.routine.home),
        is_abroad,
    }
}

fn yet_to_come(world: &World, wave: &Wave) -> Vec<Prey> {
    let species = &world.stage.rules.species[wave.species];
    let terrain = &world.stage.level.terrain;
    let has_room = |&cell: &Cell| {
        terrain[cell].has_room_for(species.body.height, species.body.crawls)
            && world.stage.grid[cell].prop.is_none()
    };
    let spread = wave.area.cells().step_by(wave.area.size() / CELLS_SAMPLED + 1).filter(has_room);
    let mut cells: Vec<Cell> = spread.collect();
    if cells.is_empty() {
        cells.extend(wave.area.cells().find(has_room));
    }
    let is_abroad = wave.toward.is_some() || species.destination.roam == Roam::Prowl;
    cells
        .into_iter()
        .map(|cell| Prey { actor: None, species: wave.species, cell, home: cell, is_abroad })
        .collect()
}
