//! The pickups that the bot has seen, and which are worth going out of its way for.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Cell, Gift, Ticks};
use crate::world::{Viewer, World};

const LOOKS_EVERY: Ticks = Ticks::of(0.2);
const NOTICES_WITHIN: f32 = 12.0;
/// How far out of its way it goes for supplies, and for a weapon or when badly hurt.
const DETOUR: f32 = 10.0;
pub const LONG_DETOUR: f32 = 30.0;

/// The cells in which it has seen a pickup.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Supplies(BTreeSet<Cell>);

impl Supplies {
    pub fn notice(&mut self, me: Viewer) {
        let Viewer { world, body, .. } = me;
        if !world.now.0.is_multiple_of(LOOKS_EVERY.0) {
            return;
        }
        for cell in world.things.iter().filter(|thing| !thing.gone).map(|thing| thing.cell) {
            let spot = world.grid.middle(cell);
            let is_ahead = body.distance_to(spot) <= NOTICES_WITHIN && body.turn_to(spot).abs() < 1.0;
            let top = spot.extend(world.grid[cell].floor + 0.2);
            if is_ahead
                && !self.0.contains(&cell)
                && me.has_light_for(spot)
                && world.grid.is_clear(body.eye(), top)
            {
                self.0.insert(cell);
            }
        }
    }

    pub fn lying_about(world: &World) -> BTreeMap<Cell, &Gift> {
        let lying = world.things.iter().filter(|thing| !thing.gone);
        lying
            .filter_map(|thing| Some((thing.cell, world.stage.rules.things[thing.kind].gives.as_ref()?)))
            .collect()
    }

    pub fn is_worth_fetching(&self, me: Viewer, cell: Cell, gift: &Gift, distance: f32) -> bool {
        let would_be_wasted = (me.body.full_health - me.body.health) * 2 < gift.health;
        let is_needed_badly =
            me.new_weapon_in(gift).is_some() || (gift.health > 0 && me.body.health_share() < 0.5);
        let detour = if is_needed_badly { LONG_DETOUR } else { DETOUR };
        self.0.contains(&cell) && me.wants(gift) && !would_be_wasted && distance <= detour
    }
}
