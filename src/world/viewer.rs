//! The world from one player's side, which is all that the picture, the sound and the bot are given.

use glam::Vec2;

use super::actor::Actor;
use super::ids::{ActorId, PlayerId};
use super::player::{MOST_ARMOUR, Player};
use super::state::World;
use crate::content::{Cell, Gift, Id, Ticks, Weapon};
use crate::space::Walker;

/// How far to either side a player counts as seeing, whatever the window shows.
pub const HALF_CONE: f32 = 50_f32.to_radians();

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub world: &'a World,
    pub id: PlayerId,
    pub actor: ActorId,
    pub player: &'a Player,
    pub body: &'a Actor,
}

impl World {
    pub fn viewer(&self, id: PlayerId) -> Viewer<'_> {
        let player = &self[id];
        Viewer { world: self, id, actor: player.actor, player, body: &self[player.actor] }
    }

    /// Every player, the fallen too.
    pub fn viewers(&self) -> impl Iterator<Item = Viewer<'_>> {
        self.player_ids().map(|id| self.viewer(id))
    }

    pub fn living_players(&self) -> impl Iterator<Item = Viewer<'_>> {
        self.viewers().filter(|viewer| viewer.body.is_alive())
    }

    /// Of those who are alive.
    pub fn nearest_player(&self, spot: Vec2) -> Option<Viewer<'_>> {
        self.living_players().min_by(|a, b| a.body.distance_to(spot).total_cmp(&b.body.distance_to(spot)))
    }
}

impl<'a> Viewer<'a> {
    pub fn weapon(self) -> &'a Weapon {
        &self.world.stage.rules.weapons[self.player.in_hand]
    }

    /// Every weapon held, in the order that they were found.
    pub fn weapons(self) -> impl Iterator<Item = (Id<Weapon>, &'a Weapon)> {
        self.player.weapons.iter().map(move |&id| (id, &self.world.stage.rules.weapons[id]))
    }

    /// Every weapon held, by slot, and within a slot in the order that they were found.
    pub fn arsenal(self) -> Vec<Id<Weapon>> {
        let mut held = self.player.weapons.clone();
        held.sort_by_key(|&weapon| self.world.stage.rules.weapons[weapon].slot);
        held
    }

    /// The cell whose ground this player is on.
    pub fn cell(self) -> Cell {
        self.world.cell_under(self.actor)
    }

    /// A party's clock runs until the last of them falls.
    pub fn time_alive(self) -> Ticks {
        let ends = self.world.viewers().map(|viewer| viewer.body.died.unwrap_or(self.world.now));
        ends.max().unwrap_or_default()
    }

    pub fn walker(self) -> Walker {
        let body = Walker::of(self.world.species(self.actor));
        Walker { keys: self.world.keys, knows_secrets: true, leaves_by_exits: true, ..body }
    }

    /// As `walker`, for a player who would run off an edge to get across a gap.
    pub fn leaper(self) -> Walker {
        Walker { leaps_at: Some(self.world.species(self.actor).gait.run), ..self.walker() }
    }

    /// Whether `id` is in this player's view.
    pub fn sees(self, id: ActorId) -> bool {
        let other = &self.world[id];
        self.body.turn_to(other.spot()).abs() <= HALF_CONE && self.body.has_sight_of(other, &self.world.grid)
    }

    /// The weapon in a gift, if this player does not yet have it.
    pub fn new_weapon_in(self, gift: &Gift) -> Option<Id<Weapon>> {
        let weapon = self.world.stage.rules.weapons.find(gift.weapon.as_ref()?);
        weapon.filter(|weapon| !self.player.weapons.contains(weapon))
    }

    /// Whether this player has room for any of a gift. If not, it is left lying.
    pub fn wants(self, gift: &Gift) -> bool {
        let limits = &self.world.stage.rules.game.ammo;
        let needs_no_room = gift.health == 0 && gift.armour == 0 && gift.ammo.is_empty();
        needs_no_room
            || gift.key.is_some()
            || (gift.health > 0 && self.body.health < self.body.full_health)
            || (gift.armour > 0 && self.player.armour < MOST_ARMOUR)
            || gift.ammo.keys().any(|kind| self.player.ammo[kind] < limits[kind].most)
            || self.new_weapon_in(gift).is_some()
    }
}
