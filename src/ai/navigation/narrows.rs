//! Places on the straight way to a target where there is no room to spread out.

use glam::Vec2;

use crate::ai::subject::Subject;
use crate::content::Cell;

/// With less than this to either side, a pack has to go in file.
const ELBOW_ROOM: f32 = 1.3;
/// It would go this many cells further to come by another way.
const WORTH_A_DETOUR_OF: f32 = 25.0;

/// Whether most of the way to `spot` is corridor.
pub fn hem_it_in(me: &Subject, spot: Vec2) -> bool {
    on_the_way_to(me, spot).count() as f32 > me.body.distance_to(spot) / 2.0
}

/// Whether the straight way to `spot` is through a gap, and there is also a way that is not.
pub fn have_a_way_round(me: &Subject, spot: Vec2) -> bool {
    on_the_way_to(me, spot).next().is_some_and(|gap| {
        let toll = |cell: Cell| if cell == gap { WORTH_A_DETOUR_OF } else { 0.0 };
        let route = me.route_with_tolls(me.cell_at(spot), &toll);
        route.is_some_and(|route| !route.ahead().contains(&gap))
    })
}

/// The nearest to `spot` comes first.
fn on_the_way_to(me: &Subject, spot: Vec2) -> impl Iterator<Item = Cell> {
    let back = (me.body.spot() - spot).normalize_or_zero();
    let aside = back.perp() * ELBOW_ROOM;
    let has_room = move |point: Vec2| {
        [aside, -aside].into_iter().any(|step| me.world.grid.is_straight_run(point, point + step, &me.walker))
    };
    let points = (1..me.body.distance_to(spot) as u32).map(move |step| spot + back * step as f32);
    points.filter(move |&point| !has_room(point)).map(Cell::at)
}
