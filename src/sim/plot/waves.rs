//! The creatures that events spawn. Those for whom there is no room come as it is made.

use rand::seq::index;

use crate::content::{Ticks, Wave};
use crate::sim::creatures::{self, Arrivals};
use crate::sim::signals;
use crate::world::{Event, WaveUnderWay, World};

const TRIES_AGAIN_EVERY: Ticks = Ticks::of(0.5);
/// It looks at so many cells, and so many more for each that is to come, however large the area is.
const CELLS_TRIED: usize = 64;
const CELLS_TRIED_FOR_EACH: usize = 4;

/// Those from `first_new` on have only just begun, and do not wait their turn.
pub fn bring(world: &mut World, first_new: usize, events: &mut Vec<Event>) {
    let first = if world.now.0.is_multiple_of(TRIES_AGAIN_EVERY.0) { 0 } else { first_new };
    if world.plot.waves[first..].iter().all(|wave| wave.to_come == 0) {
        return;
    }
    let level = world.stage.level.clone();
    let mut arrivals = Arrivals::new(world);
    let mut waves = std::mem::take(&mut world.plot.waves);
    for under_way in waves[first..].iter_mut().filter(|wave| wave.to_come > 0) {
        if let Some(wave) = under_way.in_level(&level) {
            bring_one(world, wave, under_way, &mut arrivals, events);
        }
    }
    world.plot.waves = waves;
}

fn bring_one(
    world: &mut World,
    wave: &Wave,
    under_way: &mut WaveUnderWay,
    arrivals: &mut Arrivals,
    events: &mut Vec<Event>,
) {
    if !arrivals.is_full() {
        let size = wave.area.size();
        let tries = size.min(CELLS_TRIED + CELLS_TRIED_FOR_EACH * under_way.to_come as usize);
        let lead = wave.toward.map(|cell| world.grid.middle(cell));
        for index in index::sample(&mut world.dice, size, tries) {
            if under_way.to_come > 0
                && let Some(id) = arrivals.admit(world, wave.species, wave.area.cell(index), events)
            {
                creatures::alert(world, id, lead, events);
                under_way.members.push(id);
                under_way.to_come -= 1;
            }
        }
    }
    // At the limit, the rest never come.
    if arrivals.is_full() {
        under_way.to_come = 0;
    }
}

pub fn note_deaths(world: &mut World, events: &mut Vec<Event>) {
    let level = world.stage.level.clone();
    for under_way in std::mem::take(&mut world.plot.waves) {
        let signal = under_way.in_level(&level).and_then(|wave| wave.when_dead.as_ref());
        let is_awaited = || signal.is_some() && under_way.members.iter().any(|&id| world[id].died.is_none());
        if under_way.to_come > 0 || is_awaited() {
            world.plot.waves.push(under_way);
        } else if let Some(signal) = signal {
            signals::send(world, signal, events);
        }
    }
}
