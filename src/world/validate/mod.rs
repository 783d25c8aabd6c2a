//! Checking that a world read from a file refers only to what is there and keeps within bounds, so that nothing can panic on it.

mod actors;
mod limits;
mod minds;
mod objects;
mod plot;

use anyhow::{Context, Result, ensure};

use super::player::{MOST_ARMOUR, Player, STEEPEST_LOOK};
use super::state::World;
use crate::content::{Cell, Material};
use limits::{check_count, check_dice, check_place, check_size, each};

/// Half of what the clock can hold, which is over a year of play.
const LATEST_TICK: u32 = u32::MAX / 2;

impl World {
    /// It reads only what is saved and the stage, so it may come before the grid and the crowd are made.
    pub fn validate(&self) -> Result<()> {
        ensure!(self.now.0 <= LATEST_TICK, "its clock has run out");
        check_dice(&self.dice)?;
        ensure!(self.players.len() == self.options.players.get(), "it has the wrong number of players");
        ensure!(self.movers.len() == self.stage.movers.len(), "its doors and lifts are not its level's");
        ensure!(
            self.spawner.respawns.len() == self.stage.level.caps.len(),
            "its respawns are not its level's"
        );
        let is_glass = |&cell: &Cell| self.stage.grid[cell].material() == Some(Material::Glass);
        ensure!(self.broken_glass.iter().all(is_glass), "its broken glass is not its level's");
        ensure!(
            self.broken_lamps.iter().all(|&bulb| self.has_lamp(bulb)),
            "its broken lamps are not its level's"
        );
        check_count(self.spawner.summoned).context("the summoner")?;
        plot::check(self).context("its events")?;
        let record = &self.record;
        [record.calls, record.renewals, record.calls_cut_short].into_iter().try_for_each(check_count)?;
        each("player", self.player_ids(), |id| {
            let body = self.actors.get(self[id].actor.index());
            ensure!(body.is_some_and(|body| body.player == Some(id)), "its body is not its own");
            check_player(self, &self[id])
        })?;
        each("actor", self.ids(), |id| actors::check_actor(self, id))?;
        each("thing", &self.things, |thing| objects::check_thing(self, thing))?;
        each("door or lift", &self.movers, objects::check_mover)?;
        each("missile", &self.missiles, |missile| objects::check_missile(self, missile))?;
        each("noise", &self.noises, |noise| objects::check_noise(self, noise))?;
        each("puff", &self.puffs, objects::check_puff)
    }
}

fn check_player(world: &World, player: &Player) -> Result<()> {
    let rules = &world.stage.rules;
    ensure!(player.weapons.iter().all(|&weapon| rules.weapons.has(weapon)), "it has an unknown weapon");
    ensure!(player.weapons.contains(&player.in_hand), "it does not have the weapon in its hand");
    ensure!(player.ammo.keys().eq(rules.game.ammo.keys()), "its kinds of ammunition are not its rules'");
    ensure!((0..=MOST_ARMOUR).contains(&player.armour), "its armour is out of range");
    ensure!(player.look.abs() <= STEEPEST_LOOK, "it looks too steeply");
    check_size(player.dip)?;
    ensure!(!player.is_absent || world[player.actor].died.is_some(), "it is both here and absent");
    let helper = player.revival.map(|revival| revival.by);
    ensure!(helper.is_none_or(|by| by.index() < world.players.len()), "its helper is not there");
    player.marker.iter().try_for_each(|mark| check_place(mark.at))?;
    let tally = player.tally;
    let packs = player.pack_attacks.settled;
    let counts =
        [tally.kills, tally.pickups, tally.secrets, packs.pack_attacks, packs.pincers, packs.ambushes];
    counts.iter().chain(player.ammo.values()).try_for_each(|&count| check_count(count))
}
