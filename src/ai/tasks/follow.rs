//! Keeping near a player, and never coming to rest in a doorway.

use glam::Vec2;

use crate::ai::navigation::travel::{self, EXACTLY};
use crate::ai::navigation::{Course, Traveller};
use crate::content::Cell;

const STOPS_WITHIN: f32 = 1.6;
const SETS_OFF_BEYOND: f32 = 2.4;

pub fn next(me: &mut Traveller, leader: Vec2) -> Course {
    let is_on_its_way = me.body.intent.toward.is_some();
    let near_enough = if is_on_its_way { STOPS_WITHIN } else { SETS_OFF_BEYOND };
    if me.body.distance_to(leader) > near_enough
        && let Some(point) = travel::head_for(me, leader, EXACTLY).step()
    {
        return Course::toward(point);
    }
    Course { toward: way_out_of_a_doorway(me, leader), ..Course::watching(leader) }
}

fn way_out_of_a_doorway(me: &Traveller, leader: Vec2) -> Option<Vec2> {
    let grid = &me.world.grid;
    let is_clear_of_doors =
        |spot: Vec2| Cell::around(spot, me.body.radius + 0.1).all(|cell| grid[cell].door().is_none());
    if is_clear_of_doors(me.body.spot()) {
        return None;
    }
    let spots = me.cell.sides().into_iter().chain([me.cell]).map(|cell| me.middle(cell));
    let clear = spots.filter(|&spot| is_clear_of_doors(spot) && me.can_run_to(spot));
    clear.min_by(|a, b| a.distance(leader).total_cmp(&b.distance(leader)))
}
