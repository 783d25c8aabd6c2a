//! What the player takes from one level to the next. Keys stay behind.

use serde::{Deserialize, Serialize};

use super::{Loot, World};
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
    pub fn kit(&self) -> Kit {
        let (player, weapons) = (&self.player, &self.stage.rules.weapons);
        Kit {
            armour: player.armour,
            weapons: player.weapons.iter().map(|&id| weapons.name(id).clone()).collect(),
            in_hand: weapons.name(player.in_hand).clone(),
            ammo: player.ammo.clone(),
        }
    }

    /// Adds a kit to what the player starts with.
    pub fn equip(&mut self, kit: &Kit) {
        let (player, rules) = (&mut self.player, &self.stage.rules);
        for weapon in kit.weapons.iter().filter_map(|name| rules.weapons.find(name)) {
            if !player.weapons.contains(&weapon) {
                player.weapons.push(weapon);
            }
        }
        player.in_hand = rules.weapons.find(&kit.in_hand).unwrap_or(player.in_hand);
        player.armour = kit.armour;
        for (kind, rounds) in &mut player.ammo {
            *rounds =
                kit.ammo.get(kind).map_or(0, |&carried| carried.min(rules.game.ammo[kind].most)).max(*rounds);
        }
    }
}
