//! What a player has and has done, beyond the body.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::ids::{ActorId, PlayerId};
use super::record::PackAttacks;
use crate::content::{Id, Name, Rules, Ticks, Weapon};

pub const MOST_ARMOUR: i32 = 100;
/// The greatest slope, up or down, of the line of sight.
pub const STEEPEST_LOOK: f32 = 0.7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub actor: ActorId,
    /// The slope of the line of sight.
    pub look: f32,
    /// How far the eyes lag below the body after a step up or a landing.
    pub dip: f32,
    pub torch_is_on: bool,
    pub armour: i32,
    pub ammo: BTreeMap<Name, u32>,
    pub weapons: Vec<Id<Weapon>>,
    pub in_hand: Id<Weapon>,
    pub raised: Option<Ticks>,
    pub fired: Option<Ticks>,
    pub ready: Ticks,
    pub messages_read: BTreeSet<String>,
    pub tally: Tally,
    pub pack_attacks: PackAttacks,
    /// One who has dropped out keeps their place and their kit. Their body counts as dead, and is not there to be seen.
    pub is_absent: bool,
    pub revival: Option<Revival>,
    pub marker: Option<Marker>,
}

/// A fallen player's being brought round.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Revival {
    pub by: PlayerId,
    pub began: Ticks,
}

impl Revival {
    pub const TAKES: Ticks = Ticks::of(3.0);

    /// From 0 to 1.
    pub fn progress(self, now: Ticks) -> f32 {
        ((now - self.began).seconds() / Self::TAKES.seconds()).min(1.0)
    }
}

/// A spot that a player has pointed out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Marker {
    pub at: Vec3,
    pub when: Ticks,
}

impl Marker {
    pub const LASTS: Ticks = Ticks::of(10.0);
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub kills: u32,
    pub damage_taken: u32,
    pub pickups: u32,
    pub secrets: u32,
    /// The full health of every enemy killed.
    pub score: u32,
    /// How long there has been nothing to fire from any gun.
    pub dry: Ticks,
}

impl Player {
    /// From taking a weapon in hand to being able to fire it.
    pub const RAISES_IN: Ticks = Ticks::of(0.3);
    /// The share of the dip that is left after each tick.
    pub const DIP_LEFT: f32 = 0.84;

    pub fn new(actor: ActorId, rules: &Rules) -> Self {
        let weapons: Vec<Id<Weapon>> =
            rules.game.player.weapons.iter().filter_map(|name| rules.weapons.find(name)).collect();
        Self {
            actor,
            look: 0.0,
            dip: 0.0,
            torch_is_on: false,
            armour: 0,
            ammo: rules.game.ammo.iter().map(|(name, ammo)| (name.clone(), ammo.start)).collect(),
            in_hand: weapons[weapons.len() - 1],
            weapons,
            raised: None,
            fired: None,
            ready: Ticks(0),
            messages_read: BTreeSet::new(),
            tally: Tally::default(),
            pack_attacks: PackAttacks::default(),
            is_absent: false,
            revival: None,
            marker: None,
        }
    }

    /// The shots left for a weapon, if it uses ammunition.
    pub fn rounds(&self, weapon: &Weapon) -> Option<u32> {
        weapon.ammo.as_ref().map(|kind| self.ammo[kind])
    }

    pub fn can_fire(&self, weapon: &Weapon) -> bool {
        self.rounds(weapon) != Some(0)
    }
}
