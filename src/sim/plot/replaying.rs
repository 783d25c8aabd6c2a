//! Bringing the world of an edited level to where the events of the old one had got to.

use super::deeds::{self, Manner};
use crate::content::{Feature, Name, Ticks};
use crate::sim::{damage, signals};
use crate::world::World;

/// The same signals are sent at the same times, to the events as they are now written.
pub fn catch_up(world: &mut World, earlier: &World) {
    let level = world.stage.level.clone();
    let unheard = &mut Vec::new();
    let mut sent: Vec<(&Ticks, &Name)> = earlier.plot.sent.iter().map(|(name, when)| (when, name)).collect();
    sent.sort();
    for (&when, signal) in sent {
        run_until(world, when);
        signals::send(world, signal, unheard);
    }
    run_until(world, earlier.now);

    let plot = &mut world.plot;
    let is_dead = |signal: &Name| plot.sent.contains_key(signal);
    plot.waves
        .retain(|wave| !wave.in_level(&level).and_then(|wave| wave.when_dead.as_ref()).is_some_and(is_dead));
    for &cell in &earlier.thrown_switches {
        // One whose tag is now closed can be thrown again, so that no edit locks its author in.
        if let Feature::Switch(tag) = &level.terrain[cell].feature
            && world.plot.has_sent(tag)
            && world.plot.tags.get(tag) != Some(&false)
        {
            world.thrown_switches.insert(cell);
        }
    }
    for &pane in earlier.broken_glass.iter().filter(|&&pane| level.terrain[pane].feature.is_breakable()) {
        damage::clear_away_glass(world, pane);
    }
}

fn run_until(world: &mut World, when: Ticks) {
    while let Some(timer) = world.plot.timers.first().filter(|timer| timer.due <= when) {
        world.now = timer.due;
        deeds::fire_those_due(world, Manner::Replayed, &mut Vec::new());
    }
    world.now = when;
}
