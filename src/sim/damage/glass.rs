//! Breaking glass.

use crate::content::{Cell, Material, Name};
use crate::sim::{noise, puffs, signals};
use crate::space::TileKind;
use crate::world::{ActorId, Event, World};

/// Louder than a pistol, so that the short way through is not the quiet one.
const LOUDNESS: f32 = 16.0;
const SHARDS_EVERY: f32 = 0.6;
const MOST_SPRAYS: usize = 3;

/// Says whether there was glass there that could be broken.
pub fn break_glass(world: &mut World, pane: Cell, by: Option<ActorId>, events: &mut Vec<Event>) -> bool {
    let tile = world.grid[pane];
    if tile.material() != Some(Material::Glass) {
        return false;
    }
    clear_away_glass(world, pane);
    let lowest = tile.floor + SHARDS_EVERY / 2.0;
    let heights = (0..MOST_SPRAYS).map(|index| lowest + index as f32 * SHARDS_EVERY);
    for height in heights.filter(|&height| height == lowest || height < tile.ceiling) {
        puffs::add(world, &Name::known("shards"), pane.middle().extend(height), 0.0, events);
    }
    noise::racket(world, pane.middle(), LOUDNESS, by);
    signals::send_for_cell(world, pane, events);
    true
}

pub fn clear_away_glass(world: &mut World, pane: Cell) {
    world.grid[pane].kind = TileKind::Floor;
    world.revise_the_atlases(pane);
    world.broken_glass.insert(pane);
}
