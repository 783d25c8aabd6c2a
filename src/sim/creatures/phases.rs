//! A boss changing as it is hurt.

use glam::Vec2;
use rand::seq::SliceRandom;

use super::arrivals::{self, Arrivals, would_be_noticed};
use crate::content::{BossPhase, Cell, Id, Species, Ticks};
use crate::sim::noise::{self, Voice};
use crate::sim::signals;
use crate::space::Walker;
use crate::world::{Act, ActKind, Actor, ActorId, Event, Mode, World};

/// Its brood come at the level's marked places if any is this near, and else on floor that is this near.
const MARKED_WITHIN: f32 = 24.0;
const FLOOR_WITHIN: f32 = 12.0;
/// Nearer than this, they would be on a player before there was time to turn round.
const CLEAR_OF_PLAYERS: f32 = 5.0;
/// One that its brood shields looks round for them this often, and calls to them.
const CALLS_EVERY: Ticks = Ticks::of(2.0);

pub fn begin_phases(world: &mut World, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    for boss in world.ids() {
        while let Some(phase) = rules.species[world[boss].species].phases.get(world[boss].phases_begun)
            && world[boss].health_share() <= phase.below
        {
            world[boss].phases_begun += 1;
            // A blow that kills it outright still sends every signal, since the level may wait for them.
            if let Some(signal) = &phase.signal {
                signals::send(world, signal, events);
            }
            if world[boss].is_alive() && !world[boss].is_player() {
                begin(world, boss, phase, events);
            }
        }
        if world[boss].is_beyond_harm() {
            lean_on_its_brood(world, boss, events);
        }
    }
}

fn lean_on_its_brood(world: &mut World, boss: ActorId, events: &mut Vec<Event>) {
    let now = world.now;
    let actor = &world[boss];
    let Some(roar) = actor.act else { return };
    let phase = actor.phases_begun.checked_sub(1).and_then(|index| world.species(boss).phases.get(index));
    let is_due = now > roar.began && (now - roar.began).0.is_multiple_of(CALLS_EVERY.0);
    if !is_due || !phase.is_some_and(|phase| phase.shielded_by_brood) {
        return;
    }
    let is_a_shield = |(id, other): (ActorId, &Actor)| {
        id != boss
            && world.faction(id) == world.faction(boss)
            && other.mind.mode() != Mode::Sleep
            && actor.distance_to(other.spot()) <= MARKED_WITHIN
    };
    if world.creatures().any(is_a_shield) {
        noise::call(world, boss, Voice::Renewal, events);
    } else {
        world[boss].act = None;
        world[boss].ready = now;
    }
}

fn begin(world: &mut World, boss: ActorId, phase: &BossPhase, events: &mut Vec<Event>) {
    let now = world.now;
    let actor = &mut world[boss];
    events.push(Event::Phase { actor: boss, phase: actor.phases_begun });
    actor.attacks_made = 0;
    if phase.roars_for > Ticks(0) {
        actor.act = Some(Act { kind: ActKind::Roar, began: now, lands: now, ends: now + phase.roars_for });
        actor.ready = now + phase.roars_for;
    }
    if let Some(text) = phase.message.clone() {
        events.push(Event::Message { to: None, text });
    }
    noise::call(world, boss, Voice::Full, events);
    call_brood(world, boss, phase, events);
}

/// They are told what it believes, and no more. Any for whom there is no room stay away.
fn call_brood(world: &mut World, boss: ActorId, phase: &BossPhase, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    let lead: Vec2 = world[boss].mind.beliefs.contact.map_or(world[boss].spot(), |contact| contact.spot);
    let mut arrivals = Arrivals::new(world);
    for species in phase.brood.iter().filter_map(|name| rules.species.find(name)) {
        let sites = sites(world, boss, species);
        if let Some(id) = sites.into_iter().find_map(|cell| arrivals.admit(world, species, cell, events)) {
            arrivals::alert(world, id, Some(lead), events);
        }
    }
}

/// The best first.
fn sites(world: &mut World, boss: ActorId, species: Id<Species>) -> Vec<Cell> {
    let is_near = |cell: &Cell| world[boss].distance_to(cell.middle()) <= MARKED_WITHIN;
    let mut marked: Vec<Cell> = world.stage.sites.summoning.iter().copied().filter(is_near).collect();
    let walker = Walker::of(world.species(boss));
    let nearby =
        world.grid.flood(world.cell_under(boss), &walker).take_while(|&(_, way)| way <= FLOOR_WITHIN);
    let mut floor: Vec<Cell> =
        nearby.map(|(cell, _)| cell).filter(|&cell| world.grid[cell].is_safe_floor()).collect();
    for cells in [&mut marked, &mut floor] {
        cells.shuffle(&mut world.dice);
        cells.sort_by_cached_key(|&cell| {
            let is_close = world
                .living_players()
                .any(|player| player.body.distance_to(cell.middle()) < CLEAR_OF_PLAYERS);
            (is_close, would_be_noticed(world, cell, species))
        });
    }
    [marked, floor].concat()
}
