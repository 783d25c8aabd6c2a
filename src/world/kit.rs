//! What a player takes from one level to the next. Keys stay behind.

use serde::{Deserialize, Serialize};

use super::ids::PlayerId;
use super::objects::Loot;
use super::player::MOST_ARMOUR;
use super::state::World;
use crate::content::Name;

/// It goes by names, since the next level may be played under other rules than a saved one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kit {
    armour: i32,
    weapons: Vec<Name>,
    in_hand: Name,
    ammo: Loot,
}

impl World {
    pub fn kit(&self, id: PlayerId) -> Kit {
        let player = &self[id];
        let weapons = &self.stage.rules.weapons;
        Kit {
            armour: player.armour,
            weapons: player.weapons.iter().map(|&id| weapons.name(id).clone()).collect(),
            in_hand: weapons.name(player.in_hand).clone(),
            ammo: player.ammo.clone(),
        }
    }

    /// Every player's, in order.
    pub fn kits(&self) -> Vec<Kit> {
        self.player_ids().map(|id| self.kit(id)).collect()
    }

    /// Gives each player their own of `kits`. One who has none there gets what the first of them holds.
    pub fn equip_all(&mut self, kits: &[Kit]) {
        for id in self.player_ids() {
            if let Some(kit) = kits.get(id.index()).or(kits.first()) {
                self.equip(id, kit);
            }
        }
    }

    /// Adds a kit to what a player starts with.
    pub fn equip(&mut self, id: PlayerId, kit: &Kit) {
        let rules = &self.stage.rules;
        let player = &mut self.players[id.index()];
        for weapon in kit.weapons.iter().filter_map(|name| rules.weapons.find(name)) {
            if !player.weapons.contains(&weapon) {
                player.weapons.push(weapon);
            }
        }
        if let Some(weapon) =
            rules.weapons.find(&kit.in_hand).filter(|weapon| player.weapons.contains(weapon))
        {
            player.in_hand = weapon;
        }
        player.armour = kit.armour.clamp(0, MOST_ARMOUR);
        for (kind, rounds) in &mut player.ammo {
            let carried = kit.ammo.get(kind).copied().unwrap_or(0);
            *rounds = carried.min(rules.game.ammo[kind].most).max(*rounds);
        }
    }
}
