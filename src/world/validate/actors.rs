//! Checking a body and what it is doing.

use anyhow::{Result, ensure};

use super::limits::{check_count, check_id, check_loot, check_place, check_size, check_spot};
use super::minds::check_mind;
use crate::content::Species;
use crate::world::actor::{ActKind, Actor};
use crate::world::ids::ActorId;
use crate::world::intent::{Action, Intent};
use crate::world::state::World;

pub fn check_actor(world: &World, id: ActorId) -> Result<()> {
    let actor = &world[id];
    ensure!(world.stage.rules.species.has(actor.species), "its species is unknown");
    let is_its_players = |player| world.player_ids().any(|known| known == player && world[known].actor == id);
    ensure!(actor.player.is_none_or(is_its_players), "it is the body of a player who is not there");
    let species = world.species(id);
    check_body(world, actor, species)?;
    check_history(world, actor)?;
    if let Some(ActKind::Attack { index, target, mark, left }) = actor.doing() {
        check_attack(world, species, index, target)?;
        check_place(mark)?;
        check_count(left)?;
    }
    check_intent(world, &actor.intent, species)?;
    check_mind(world, &actor.mind)
}

fn check_body(world: &World, actor: &Actor, species: &Species) -> Result<()> {
    let heights = [species.body.height, species.body.height_in(species.body.crawls)];
    let has_its_size = actor.radius == species.body.radius && heights.contains(&actor.height);
    ensure!(has_its_size, "its size is not its species'");
    [actor.feet, actor.previous, actor.velocity].into_iter().try_for_each(check_place)?;
    check_size(actor.facing.radians())?;
    ensure!(actor.stride.is_finite(), "its stride is out of range");
    let is_clear_of_walls = world.stage.grid.footing(actor.spot(), actor.shape(species)).floor < f32::MAX;
    ensure!(is_clear_of_walls, "it is in a wall");
    check_count(actor.full_health)?;
    ensure!(
        (0..=actor.full_health).contains(&actor.health) && actor.full_health > 0,
        "its health is out of range"
    );
    Ok(())
}

fn check_history(world: &World, actor: &Actor) -> Result<()> {
    check_count(actor.attacks_made)?;
    check_count(actor.lines_said)?;
    let phases = world.stage.rules.species[actor.species].phases.len();
    ensure!(actor.phases_begun <= phases, "its species has no such phase");
    if let Some(blow) = actor.blow {
        check_id(world, blow.by)?;
        check_spot(blow.from)?;
    }
    if let Some(record) = &actor.thievery {
        check_count(record.thefts)?;
        check_loot(&record.loot)?;
    }
    Ok(())
}

fn check_intent(world: &World, intent: &Intent, species: &Species) -> Result<()> {
    check_spot(intent.toward)?;
    check_spot(intent.watch)?;
    check_size(intent.altitude)?;
    check_size(intent.speed)?;
    ensure!(intent.speed >= 0.0, "its speed is out of range");
    match intent.action {
        Some(Action::Attack { index, target }) => check_attack(world, species, index, target),
        _ => Ok(()),
    }
}

fn check_attack(world: &World, species: &Species, index: usize, target: ActorId) -> Result<()> {
    ensure!(index < species.attacks.len(), "its species has no such attack");
    check_id(world, target)
}
