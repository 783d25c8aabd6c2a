//! Checking what a creature believes and means to do.

use anyhow::{Result, ensure};

use super::limits::{check_dice, check_id, check_point, check_size, check_spot};
use crate::world::mind::{Beliefs, Footwork, Mind, Routine, Searching, Task, Wandering};
use crate::world::state::World;

pub fn check_mind(world: &World, mind: &Mind) -> Result<()> {
    check_dice(&mind.dice)?;
    check_beliefs(world, &mind.beliefs)?;
    check_routine(world, &mind.routine)?;
    match &mind.task {
        Task::Sleep | Task::Follow | Task::Flee(_) => Ok(()),
        Task::Roam(wandering) => check_wandering(wandering),
        Task::Search(searching) => check_searching(world, searching),
        Task::Pursue(pursuit) => check_spot(pursuit.vantage).and(check_footwork(&pursuit.footwork)),
        Task::Lurk(hiding) => check_spot(hiding.cover),
        Task::Fight(footwork) => check_footwork(footwork),
    }
}

fn check_beliefs(world: &World, beliefs: &Beliefs) -> Result<()> {
    [beliefs.seen, beliefs.grudge, beliefs.quarry].into_iter().try_for_each(|id| check_id(world, id))?;
    check_spot(beliefs.contact.map(|contact| contact.spot))
}

fn check_routine(world: &World, routine: &Routine) -> Result<()> {
    check_spot(routine.home)?;
    check_spot(routine.post.map(|post| post.spot))?;
    check_size(routine.post.map(|post| post.facing.radians()))?;
    check_point(world, routine.on_graph.came_from)?;
    check_point(world, routine.on_graph.heading)
}

fn check_wandering(wandering: &Wandering) -> Result<()> {
    check_size(wandering.altitude)?;
    if let Some(walk) = wandering.walk {
        check_spot(walk.target)?;
        ensure!((0.0..=10.0).contains(&walk.pace), "its pace is out of range");
    }
    Ok(())
}

fn check_searching(world: &World, searching: &Searching) -> Result<()> {
    check_wandering(&searching.wandering)?;
    let Some(parting) = &searching.parting else { return Ok(()) };
    check_point(world, parting.junction)?;
    parting.shares.iter().try_for_each(|&(id, exit)| check_id(world, id).and(check_point(world, exit)))
}

fn check_footwork(footwork: &Footwork) -> Result<()> {
    check_spot(footwork.step)?;
    check_spot(footwork.orbit.sidestep)
}
