//! Where the bot goes when it is not fighting: supplies, then the exit or whatever opens the way to it.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::content::{Cell, Feature, Gift, Ticks};
use crate::space::{TileKind, Walker};
use crate::world::{ActorId, Dice, World};

const THINKS_AGAIN_EVERY: Ticks = Ticks::of(1.0);
const NOTICES_WITHIN: f32 = 12.0;
/// How far out of its way it goes for supplies, and for a weapon or when badly hurt.
const DETOUR: f32 = 10.0;
const LONG_DETOUR: f32 = 30.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Errand {
    pub cell: Cell,
    pub switch: Option<Cell>,
    pub through_secrets: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Errands {
    current: Option<(Errand, Ticks)>,
    /// The cells in which it has seen a pickup.
    noticed: BTreeSet<Cell>,
    stroll: Option<Cell>,
}

impl Errands {
    pub fn current(&mut self, world: &World, dice: &mut Dice) -> Option<Errand> {
        let here = world[ActorId::PLAYER].cell();
        if world.now.0.is_multiple_of(10) {
            self.notice(world);
        }
        let is_fresh = |&(errand, since): &(Errand, Ticks)| {
            world.now - since < THINKS_AGAIN_EVERY
                && errand.switch.is_none_or(|switch| !world.thrown_switches.contains(&switch))
        };
        if !self.current.as_ref().is_some_and(is_fresh) {
            // With nothing to do, as in a level that has no exit, it keeps on the move.
            let mut stroll = |errands: &mut Self| {
                let graph = &world.stage.graph;
                let fresh = || graph.any(|count| dice.random_range(0..count)).map(|point| graph[point].cell);
                errands.stroll = errands.stroll.filter(|cell| cell.moves_to(here) > 1).or_else(fresh);
                Some(Errand { cell: errands.stroll?, switch: None, through_secrets: false })
            };
            let errand =
                self.choose(world, false).or_else(|| self.choose(world, true)).or_else(|| stroll(self));
            self.current = errand.map(|errand| (errand, world.now));
        }
        self.current.map(|(errand, _)| errand)
    }

    pub fn abandon(&mut self) {
        self.stroll = None;
    }

    fn notice(&mut self, world: &World) {
        let player = &world[ActorId::PLAYER];
        for cell in world.things.iter().filter(|thing| !thing.gone).map(|thing| thing.cell) {
            let is_in_view = player.distance_to(cell.middle()) <= NOTICES_WITHIN
                && player.turn_to(cell.middle()).abs() < 1.0;
            if is_in_view
                && !self.noticed.contains(&cell)
                && world
                    .grid
                    .is_clear(player.eye(), cell.middle().extend(world.grid[cell].floor) + Vec3::Z * 0.2)
            {
                self.noticed.insert(cell);
            }
        }
    }

    fn choose(&self, world: &World, through_secrets: bool) -> Option<Errand> {
        let rules = &world.stage.rules;
        let gifts: BTreeMap<Cell, &Gift> = (world.things.iter().filter(|thing| !thing.gone))
            .filter_map(|thing| Some((thing.cell, rules.things[thing.kind].gives.as_ref()?)))
            .collect();
        let walker = Walker { knows_secrets: through_secrets, ..world.player_walker() };
        // It knows where the level puts whoever guards a door, though not where they have got to.
        let guards =
            world.living().filter_map(|(id, _)| world.placing(id)).filter(|placed| placed.opens.is_some());
        let lairs: Vec<Cell> = guards.map(|placed| placed.cell).collect();
        let (mut exit, mut opener, mut lair) = (None, None, None);
        for (cell, distance) in world.grid.flood(world[ActorId::PLAYER].cell(), &walker) {
            let errand = Errand { cell, switch: None, through_secrets };
            let gift = gifts.get(&cell);
            if gift.is_some_and(|gift| self.noticed.contains(&cell) && distance <= detour_for(world, gift)) {
                return Some(errand);
            }
            let is_switch = |side: &Cell| {
                matches!(world.stage.level.terrain[*side].feature, Feature::Switch(_))
                    && !world.thrown_switches.contains(side)
            };
            let switch = cell.sides().into_iter().find(is_switch);
            let is_new_key = gift.and_then(|gift| gift.key).is_some_and(|key| !world.player.keys.has(key));
            opener = opener.or((is_new_key || switch.is_some())
                .then_some(Errand { switch: switch.filter(|_| !is_new_key), ..errand }));
            lair = lair.or((lairs.contains(&cell) && distance > 1.5).then_some(errand));
            exit = exit.or((world.grid[cell].kind == TileKind::Exit).then_some(errand));
            if exit.is_some() && distance > LONG_DETOUR {
                break;
            }
        }
        exit.or(opener).or(lair)
    }
}

fn detour_for(world: &World, gift: &Gift) -> f32 {
    let (body, rules) = (&world[ActorId::PLAYER], &world.stage.rules);
    let is_new_weapon = gift
        .weapon
        .as_ref()
        .and_then(|name| rules.weapons.find(name))
        .is_some_and(|id| !world.player.weapons.contains(&id));
    let would_be_wasted = (body.full_health - body.health) * 2 < gift.health;
    match world.player_wants(gift) && !would_be_wasted {
        false => -1.0,
        true if is_new_weapon || (gift.health > 0 && body.health_share() < 0.5) => LONG_DETOUR,
        true => DETOUR,
    }
}
