//! What the player has and has done, beyond the body that is actor 0.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{ActorId, World};
use crate::content::{Gift, Id, Name, Rules, Ticks, Weapon};
use crate::space::{KeyRing, Walker};

pub const MOST_ARMOUR: i32 = 100;
/// The greatest slope, up or down, of the line of sight.
pub const STEEPEST_LOOK: f32 = 0.7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// The slope of the line of sight.
    pub look: f32,
    /// How far the eyes lag below the body after a step up or a landing.
    pub dip: f32,
    pub armour: i32,
    pub ammo: BTreeMap<Name, u32>,
    pub weapons: Vec<Id<Weapon>>,
    pub in_hand: Id<Weapon>,
    pub raised: Option<Ticks>,
    pub fired: Option<Ticks>,
    pub ready: Ticks,
    pub keys: KeyRing,
    pub messages_read: BTreeSet<String>,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub kills: u32,
    pub damage_taken: u32,
    pub pickups: u32,
    pub secrets: u32,
    pub calls_cut_short: u32,
    /// The full health of every enemy killed.
    pub score: u32,
    /// How long there has been nothing to fire from any gun. Launchers do not count.
    pub dry: Ticks,
}

impl Player {
    pub fn new(rules: &Rules) -> Self {
        let weapons: Vec<Id<Weapon>> =
            rules.game.player.weapons.iter().filter_map(|name| rules.weapons.find(name)).collect();
        Self {
            look: 0.0,
            dip: 0.0,
            armour: 0,
            ammo: rules.game.ammo.iter().map(|(name, ammo)| (name.clone(), ammo.start)).collect(),
            in_hand: weapons[weapons.len() - 1],
            weapons,
            raised: None,
            fired: None,
            ready: Ticks(0),
            keys: KeyRing::default(),
            messages_read: BTreeSet::new(),
            tally: Tally::default(),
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

impl World {
    pub fn weapon(&self) -> &Weapon {
        &self.stage.rules.weapons[self.player.in_hand]
    }

    pub fn time_alive(&self) -> Ticks {
        self[ActorId::PLAYER].died.unwrap_or(self.now)
    }

    pub fn player_walker(&self) -> Walker {
        let body = self[ActorId::PLAYER].walker(self.species(ActorId::PLAYER));
        Walker { keys: self.player.keys, knows_secrets: true, leaves_by_exits: true, ..body }
    }

    /// Whether the player has room for any of a gift. If not, it is left lying.
    pub fn player_wants(&self, gift: &Gift) -> bool {
        let (player, body, rules) = (&self.player, &self[ActorId::PLAYER], &self.stage.rules);
        let weapon = gift.weapon.as_ref().and_then(|name| rules.weapons.find(name));
        let is_keepsake = gift.health == 0 && gift.armour == 0 && gift.ammo.is_empty();
        is_keepsake
            || gift.key.is_some()
            || (gift.health > 0 && body.health < body.full_health)
            || (gift.armour > 0 && player.armour < MOST_ARMOUR)
            || gift.ammo.keys().any(|kind| player.ammo[kind] < rules.game.ammo[kind].most)
            || weapon.is_some_and(|weapon| !player.weapons.contains(&weapon))
    }
}
