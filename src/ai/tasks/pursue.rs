//! Going after a target that is out of range, or to where it was.

use glam::Vec2;

use super::{barred, fight};
use crate::ai::allowance::Effort;
use crate::ai::navigation::travel::{self, EXACTLY};
use crate::ai::navigation::{Course, Traveller};
use crate::content::Approach;
use crate::world::{Contact, Evidence, Pursuit};

const FURTHEST_VANTAGE: f32 = 24.0;

pub fn next(me: &mut Traveller, pursuit: &mut Pursuit, lead: Contact) -> Course {
    if let Some(course) = barred::next(me, pursuit, lead) {
        return course;
    }
    if let Some(target) = me.beliefs.seen {
        return fight::approach(me, &mut pursuit.footwork, target);
    }
    if pursuit.looking_since.is_some() {
        return Course::looking_round(me);
    }
    let seeks_a_shot =
        me.species.destination.approach == Approach::Vantage && lead.evidence == Evidence::Trail;
    pursuit.vantage = if seeks_a_shot { vantage(me, pursuit.vantage, lead.spot) } else { None };
    if let Some(point) = travel::head_for(me, pursuit.vantage.unwrap_or(lead.spot), EXACTLY).step() {
        return Course::toward(point);
    }
    pursuit.vantage = None;
    pursuit.looking_since = Some(me.now);
    Course::watching(lead.spot + me.body.facing.ahead() * EXACTLY * 2.0)
}

/// The spot that it had picked if that will still do, or else the nearest with a clear shot at `mark`.
fn vantage(me: &Traveller, picked: Option<Vec2>, mark: Vec2) -> Option<Vec2> {
    let grid = &me.world.grid;
    let aloft = |spot: Vec2| spot.extend(grid[me.cell_at(spot)].floor + 0.6);
    let will_do = |spot: &Vec2| {
        spot.distance(mark) <= me.species.reach() && grid.can_be_shot_through(aloft(*spot), aloft(mark))
    };
    let nearest = || {
        let looks = !me.is_hopelessly_far_from(mark, FURTHEST_VANTAGE, me.species.reach())
            && me.allowance.take(Effort::Vantage);
        looks.then(|| me.cells_within(FURTHEST_VANTAGE).map(|cell| me.middle(cell)).find(will_do))?
    };
    picked.filter(will_do).or_else(nearest)
}
