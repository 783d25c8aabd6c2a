//! Checking what a creature believes and means to do.

use anyhow::{Result, ensure};

use super::limits::{check_dice, check_id, check_point, check_size, check_spot};
use crate::world::mind::{Beliefs, Footwork, Mind, Pursuit, Routine, Searching, Station, Task, Wandering};
use crate::world::state::World;

pub fn check_mind(world: &World, mind: &Mind) -> Result<()> {
    check_dice(&mind.dice)?;
    check_beliefs(world, &mind.beliefs)?;
    check_routine(world, &mind.routine)?;
    match &mind.task {
        Task::Sleep | Task::Follow | Task::Flee(_) => Ok(()),
        Task::Roam(wandering) => check_wandering(wandering),
        Task::Search(searching) => check_searching(world, searching),
        Task::Pursue(pursuit) => check_pursuit(pursuit),
        Task::Lurk(stalking) | Task::Flank(stalking) => stalking.station.map_or(Ok(()), check_station),
        Task::Fight(footwork) => check_footwork(footwork),
    }
}

fn check_beliefs(world: &World, beliefs: &Beliefs) -> Result<()> {
    [beliefs.seen, beliefs.grudge, beliefs.quarry].into_iter().try_for_each(|id| check_id(world, id))?;
    beliefs.pack.members.iter().try_for_each(|&id| check_id(world, id))?;
    check_size(beliefs.target_faces.map(|facing| facing.radians()))?;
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

fn check_station(station: Station) -> Result<()> {
    check_spot(station.spot)?;
    check_spot(station.threat)?;
    check_size(station.side.radians())
}

fn check_pursuit(pursuit: &Pursuit) -> Result<()> {
    check_spot(pursuit.vantage)?;
    check_spot(pursuit.barred.map(|barred| barred.spot))?;
    check_spot(pursuit.barred.map(|barred| barred.threat))?;
    check_footwork(&pursuit.footwork)
}
