//! How much of a level has been done, out of what a perfect run would do.

use pathfinding::prelude::bfs_reach;

use super::chores::Workings;
use super::layout::Layout;
use super::patches::Skill;
use super::{air, region};
use crate::content::{Cell, DoorKind, Feature, Goal, Plane};
use crate::world::{ActorId, Options, World};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub done: u32,
    pub of: u32,
}

impl FromIterator<bool> for Share {
    fn from_iter<Each: IntoIterator<Item = bool>>(each_is_done: Each) -> Self {
        let add =
            |share: Self, is_done: bool| Self { done: share.done + u32::from(is_done), of: share.of + 1 };
        each_is_done.into_iter().fold(Self::default(), add)
    }
}

#[derive(Debug)]
pub struct Totals {
    /// Of enemies, by whatever hand they died.
    pub kills: Share,
    pub items: Share,
    pub secrets: Share,
}

impl Totals {
    pub fn of(world: &World) -> Self {
        let reached = within_reach(world);
        let in_the_air = sharing_air_with(world, &reached);
        let level = &world.stage.level;

        let can_be_met = |id: ActorId| match world.placing(id) {
            Some(placed) => in_the_air[placed.cell] || world[id].died.is_some(),
            // Those that come back for ever could never all be dead.
            None => level.kind.is_scored() || world.species(id).respawns_every.is_none(),
        };
        let enemies = world.ids().filter(|&id| is_an_enemy(world, id) && can_be_met(id));
        let pickups =
            world.things.iter().filter(|thing| world.stage.rules.things[thing.kind].gives.is_some());
        let is_to_be_found = |cell: Cell| {
            let here = &level.terrain[cell];
            matches!(here.feature, Feature::Door { kind: DoorKind::Secret, .. }) && here.tag.is_none()
        };
        let doors = world.stage.movers.iter().zip(&world.movers);
        let secrets = doors.filter(|(cells, mover)| {
            is_to_be_found(cells[0]) && (!mover.hidden || cells.iter().any(|&cell| reached[cell]))
        });
        Self {
            kills: enemies.map(|id| world[id].died.is_some()).collect(),
            items: pickups
                .filter(|thing| thing.gone || reached[thing.cell])
                .map(|thing| thing.gone)
                .collect(),
            secrets: secrets.map(|(_, mover)| !mover.hidden).collect(),
        }
    }
}

/// Of a kind that would do a player harm.
fn is_an_enemy(world: &World, id: ActorId) -> bool {
    let species = world.species(id);
    let people = world.stage.resolved(world.stage.player_species()).faction;
    !world[id].is_player()
        && !species.attacks.is_empty()
        && species.temper.goal != Goal::Follow
        && world.stage.resolved(world[id].species).hunts.contains(&people)
}

fn within_reach(world: &World) -> Plane<bool> {
    let fresh = World::new(world.stage.clone(), Options::default());
    let workings = Workings::of(&fresh);
    let Some(me) = fresh.viewers().next() else { return Plane::default() };
    let layout = Layout::new(me, &workings, Skill::Sure, &|_| false);
    let (prospect, _) = region::with_nothing_to_lose(&layout);
    layout.map.cells_in(|patch| prospect.has(patch))
}

fn sharing_air_with(world: &World, reached: &Plane<bool>) -> Plane<bool> {
    let grid = &world.stage.grid;
    let mut shared = reached.clone();
    let onward = |place: &Option<Cell>| -> Vec<Option<Cell>> {
        let Some(cell) = *place else {
            return reached.cells_where(|&is_reached| is_reached).map(Some).collect();
        };
        let is_never_opened =
            |side: Cell| grid[side].door().is_some_and(|door| door.sealed || door.lock.is_some());
        air::airy_sides(grid, cell).filter(|&side| !is_never_opened(side)).map(Some).collect()
    };
    bfs_reach(None, onward).flatten().for_each(|cell| shared[cell] = true);
    shared
}
