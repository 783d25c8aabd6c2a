//! Where the bot goes when it is not fighting: supplies, then the exit or whatever opens the way to it.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::demolition::{self, Demolition};
use crate::content::{Cell, Gift, Ticks};
use crate::space::{TileKind, Walker};
use crate::world::{Dice, Viewer, World};

const THINKS_AGAIN_EVERY: Ticks = Ticks::of(1.0);
const LOOKS_FOR_SUPPLIES_EVERY: Ticks = Ticks::of(0.2);
const NOTICES_WITHIN: f32 = 12.0;
/// How far out of its way it goes for supplies, and for a weapon or when badly hurt.
const DETOUR: f32 = 10.0;
const LONG_DETOUR: f32 = 30.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Errand {
    pub cell: Cell,
    pub switch: Option<Cell>,
    /// Something in the way, which it shoots from there.
    pub barrel: Option<Cell>,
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
    pub fn current(&mut self, me: Viewer, dice: &mut Dice) -> Option<Errand> {
        let world = me.world;
        if world.now.0.is_multiple_of(LOOKS_FOR_SUPPLIES_EVERY.0) {
            self.notice(me);
        }
        let is_fresh = |(errand, since): (Errand, Ticks)| {
            let is_done = errand.switch.is_some_and(|switch| world.thrown_switches.contains(&switch));
            world.now - since < THINKS_AGAIN_EVERY && !is_done
        };
        if !self.current.is_some_and(is_fresh) {
            let errand = self.choose(me, false).or_else(|| self.choose(me, true));
            let errand = errand.or_else(|| clear_the_way(me)).or_else(|| self.stroll(me, dice));
            self.current = errand.map(|errand| (errand, world.now));
        }
        self.current.map(|(errand, _)| errand)
    }

    pub fn abandon(&mut self) {
        self.stroll = None;
    }

    /// With nothing to do, as in a level that has no exit, it keeps on the move.
    fn stroll(&mut self, me: Viewer, dice: &mut Dice) -> Option<Errand> {
        if self.stroll.is_none_or(|cell| cell.moves_to(me.cell()) <= 1) {
            let graph = &me.world.stage.graph;
            self.stroll = graph.any(|count| dice.random_range(0..count)).map(|point| graph[point].cell);
        }
        Some(Errand { cell: self.stroll?, switch: None, barrel: None, through_secrets: false })
    }

    fn notice(&mut self, Viewer { world, body, .. }: Viewer) {
        for cell in world.things.iter().filter(|thing| !thing.gone).map(|thing| thing.cell) {
            let is_ahead =
                body.distance_to(cell.middle()) <= NOTICES_WITHIN && body.turn_to(cell.middle()).abs() < 1.0;
            let top = cell.middle().extend(world.grid[cell].floor + 0.2);
            if is_ahead && !self.noticed.contains(&cell) && world.grid.is_clear(body.eye(), top) {
                self.noticed.insert(cell);
            }
        }
    }

    fn choose(&self, me: Viewer, through_secrets: bool) -> Option<Errand> {
        let world = me.world;
        let gifts = gifts(world);
        let lairs = lairs(world);
        let walker = Walker { knows_secrets: through_secrets, ..me.walker() };
        let mut exit = None;
        let mut opener = None;
        let mut lair = None;
        for (cell, distance) in world.grid.flood(me.cell(), &walker) {
            let errand = Errand { cell, switch: None, barrel: None, through_secrets };
            let gift = gifts.get(&cell);
            if gift.is_some_and(|gift| self.noticed.contains(&cell) && is_worth_fetching(me, gift, distance))
            {
                return Some(errand);
            }
            if gift.and_then(|gift| gift.key).is_some_and(|key| !world.keys.has(key)) {
                opener.get_or_insert(errand);
            }
            if let Some(switch) = unthrown_switch_beside(world, cell) {
                opener.get_or_insert(Errand { switch: Some(switch), ..errand });
            }
            if lairs.contains(&cell) && distance > 1.5 {
                lair.get_or_insert(errand);
            }
            if world.grid[cell].kind == TileKind::Exit {
                exit.get_or_insert(errand);
            }
            if exit.is_some() && distance > LONG_DETOUR {
                break;
            }
        }
        exit.or(opener).or(lair)
    }
}

fn clear_the_way(me: Viewer) -> Option<Errand> {
    let Demolition { barrel, from } = demolition::find(me)?;
    Some(Errand { cell: from, switch: None, barrel: Some(barrel), through_secrets: true })
}

fn gifts(world: &World) -> BTreeMap<Cell, &Gift> {
    let lying = world.things.iter().filter(|thing| !thing.gone);
    lying
        .filter_map(|thing| Some((thing.cell, world.stage.rules.things[thing.kind].gives.as_ref()?)))
        .collect()
}

/// It knows where the level puts whoever guards a door, though not where they have got to.
fn lairs(world: &World) -> Vec<Cell> {
    let placings = world.creatures().filter_map(|(id, _)| world.placing(id));
    placings.filter(|placed| placed.opens.is_some()).map(|placed| placed.cell).collect()
}

fn unthrown_switch_beside(world: &World, cell: Cell) -> Option<Cell> {
    cell.sides()
        .into_iter()
        .find(|side| world.stage.level.terrain[*side].is_switch() && !world.thrown_switches.contains(side))
}

fn is_worth_fetching(me: Viewer, gift: &Gift, distance: f32) -> bool {
    let would_be_wasted = (me.body.full_health - me.body.health) * 2 < gift.health;
    let is_needed_badly =
        me.new_weapon_in(gift).is_some() || (gift.health > 0 && me.body.health_share() < 0.5);
    let detour = if is_needed_badly { LONG_DETOUR } else { DETOUR };
    me.wants(gift) && !would_be_wasted && distance <= detour
}
