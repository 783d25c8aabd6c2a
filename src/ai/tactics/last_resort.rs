//! When a creature that cannot get at its target uses an attack that it otherwise keeps back.

use crate::ai::navigation::narrows;
use crate::ai::subject::Subject;
use crate::content::Ticks;
use crate::world::{Actor, Barred, Mind, Mode};

const AT_ITS_PLACE_WITHIN: f32 = 1.0;
const CROWDED_OUT_AFTER: Ticks = Ticks::of(0.3);
const UNDER_FIRE_FOR: Ticks = Ticks::of(0.5);
const KEEPS_RUNNING_WITHIN: f32 = 3.5;
const A_LONG_WAY_FROM: f32 = 8.0;
const A_LEDGE_FROM: f32 = 0.3;

pub fn is_called_for(me: &Subject, mind: &Mind, target: &Actor) -> bool {
    let has_one = me.species.attacks.iter().any(|attack| attack.last_resort);
    has_one
        && match mind.task.barred() {
            Some(barred) => can_get_no_further(me, barred),
            None => mind.mode() == Mode::Pursue && is_running_a_gauntlet(me, target),
        }
}

fn can_get_no_further(me: &Subject, barred: Barred) -> bool {
    me.body.distance_to(barred.spot) <= AT_ITS_PLACE_WITHIN || me.body.stalled >= CROWDED_OUT_AFTER
}

/// Whether it is being shot on a way in that is slow, or long and narrow.
fn is_running_a_gauntlet(me: &Subject, target: &Actor) -> bool {
    let distance = me.body.distance_to(target.spot());
    let is_long_and_narrow = || distance >= A_LONG_WAY_FROM && narrows::hem_it_in(me, target.spot());
    me.is_within(UNDER_FIRE_FOR, me.body.blow.map(|blow| blow.when))
        && distance >= KEEPS_RUNNING_WITHIN
        && (is_slow_going(me, target) || is_long_and_narrow())
}

fn is_slow_going(me: &Subject, target: &Actor) -> bool {
    let cell = me.cell;
    let is_below = target.feet.z - me.body.feet.z >= A_LEDGE_FROM;
    me.world.stage.level.terrain[cell].water
        || me.world.grid[cell].hurts
        || (is_below && !me.can_run_to(target.spot()))
}
