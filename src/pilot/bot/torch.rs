//! When the bot has its torch on.

use crate::content::Ticks;
use crate::world::{Viewer, Visibility};

const THINKS_EVERY: Ticks = Ticks::of(0.3);
/// The distances ahead at which it judges the light.
const GLANCES: [f32; 4] = [0.0, 2.0, 4.0, 6.0];
/// Between these it leaves the torch as it is.
const ON_BELOW: Visibility = Visibility(0.4);
const OFF_ABOVE: Visibility = Visibility(0.9);

/// It lights the dark ahead, and not what is lit already. In a fight it never puts the torch out.
pub fn wants_switching(me: Viewer, is_fighting: bool) -> bool {
    if !me.world.now.0.is_multiple_of(THINKS_EVERY.0) {
        return false;
    }
    let eye = me.body.eye();
    let ahead = GLANCES.into_iter().map(|distance| eye + me.body.facing.ahead().extend(0.0) * distance);
    let in_the_open = ahead.take_while(|&at| me.world.grid.is_clear(eye, at));
    let lights: Vec<Visibility> = in_the_open.map(|at| me.world.visibility_at(at.truncate())).collect();
    if me.player.torch_is_on {
        let has_a_view = lights.len() == GLANCES.len();
        !is_fighting && has_a_view && lights.iter().all(|&light| light > OFF_ABOVE)
    } else {
        lights.iter().any(|&light| light < ON_BELOW)
    }
}
