//! Which weapon the bot picks for a fight.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};
use std::ops::RangeInclusive;

use crate::content::{Ticks, Weapon, WeaponKind};
use crate::world::{Actor, ActorId, Mode, Viewer};

const SNEAKS_UP_FROM: f32 = 11.0;
/// Nearer than this it would be caught in the blast, and further off the grenade falls short.
const LOBS_FROM: RangeInclusive<f32> = 4.5..=8.0;
const THRIFTY_BEYOND: f32 = 3.0;
/// In points of health.
const SMALL_BELOW: i32 = 150;
/// How much better another weapon must be, to be worth the time that it takes to draw.
const LOYALTY: f32 = 1.5;

/// The one in its sights, and all that it can see, that one included.
pub struct Foes<'a> {
    pub target: ActorId,
    pub in_view: &'a [ActorId],
}

/// The weapon for a silent kill, if it has one and nothing in view is looking its way.
pub fn for_a_takedown<'a>(me: Viewer<'a>, foes: &Foes) -> Option<&'a Weapon> {
    let world = me.world;
    let is_off_its_guard = |&id: &ActorId| {
        let foe = &world[id];
        let has_its_back_turned = foe.turn_to(me.body.spot()).abs() > FRAC_PI_2 * 1.3 && foe.speed() < 0.3;
        world.species(id).is_ordinary()
            && (foe.mind.mode() == Mode::Sleep || (foe.mind.is_unaware() && has_its_back_turned))
    };
    let target = &world[foes.target];
    let can_walk_up = me.body.distance_to(target.spot()) <= SNEAKS_UP_FROM
        && (target.feet.z - me.body.feet.z).abs() < 0.3
        && world.grid.is_straight_run(me.body.spot(), target.spot(), &me.walker());
    let weapon = loaded(me).find(|weapon| weapon.takedown && weapon.kind() == WeaponKind::Melee)?;
    (can_walk_up && foes.in_view.iter().all(is_off_its_guard)).then_some(weapon)
}

pub fn for_a_fight<'a>(me: Viewer<'a>, foes: &Foes) -> &'a Weapon {
    let to_lob = loaded(me).find(|weapon| is_worth_lobbing(me, weapon, foes));
    let guns = loaded(me).filter(|weapon| weapon.kind() != WeaponKind::Launcher);
    let best_gun = guns.max_by(|a, b| worth(me, a, foes).total_cmp(&worth(me, b, foes)));
    to_lob.or(best_gun).unwrap_or(me.weapon())
}

/// The gun to carry between fights, if it has something else in hand.
pub fn to_carry(me: Viewer<'_>) -> Option<&Weapon> {
    let guns = loaded(me).filter(|weapon| weapon.kind() == WeaponKind::Gun);
    guns.min_by(|a, b| a.loudness.total_cmp(&b.loudness)).filter(|_| me.weapon().kind() != WeaponKind::Gun)
}

fn loaded(me: Viewer<'_>) -> impl Iterator<Item = &Weapon> {
    me.weapons().map(|(_, weapon)| weapon).filter(move |weapon| me.player.can_fire(weapon))
}

/// At a huddle or a boss that is not rushing it, with no friend in the blast and nobody to burst it in its face.
fn is_worth_lobbing(me: Viewer, weapon: &Weapon, foes: &Foes) -> bool {
    let world = me.world;
    let missiles = &world.stage.rules.missiles;
    let missile = weapon.missile.as_ref().and_then(|name| missiles.find(name));
    let Some(blast) = missile.and_then(|id| missiles[id].blast.as_ref()) else { return false };
    let target = &world[foes.target];
    let toward_me = (me.body.spot() - target.spot()).normalize_or_zero();
    let distance_soon =
        me.body.distance_to(target.spot()) - target.velocity.truncate().dot(toward_me).max(0.0) * 0.5;
    let is_caught = |id: ActorId| world[id].distance_to(target.spot()) <= blast.radius * 0.7;
    let is_a_huddle = foes.in_view.iter().filter(|&&id| is_caught(id)).count() > 1;
    let is_in_the_way = |body: &Actor| {
        me.body.distance_to(body.spot()) - body.radius <= blast.radius
            && me.body.turn_to(body.spot()).abs() < FRAC_PI_4
    };
    LOBS_FROM.contains(&distance_soon)
        && (is_a_huddle || world.species(foes.target).is_a_boss())
        && !world.creatures().any(|(id, body)| is_in_the_way(body) && me.makes_out(id))
        && world.grid.is_straight_run(me.body.spot(), target.spot(), &me.walker())
        && !world.creatures().any(|(id, _)| !world.is_hostile(id) && is_caught(id))
}

/// Against one small foe who is not coming for it.
fn has_time_to_be_thrifty(me: Viewer, foes: &Foes) -> bool {
    let target = &me.world[foes.target];
    let is_coming = matches!(target.mind.mode(), Mode::Pursue | Mode::Fight);
    let is_harmless = me.world.species(foes.target).attacks.is_empty();
    foes.in_view.len() == 1
        && target.health < SMALL_BELOW
        && me.body.distance_to(target.spot()) > THRIFTY_BEYOND
        && (is_harmless || !is_coming)
}

/// The harm that it would do in a second or, when there is time to be thrifty, with each round.
fn worth(me: Viewer, weapon: &Weapon, foes: &Foes) -> f32 {
    let world = me.world;
    let target = &world[foes.target];
    let distance = me.body.distance_to(target.spot());
    if weapon.kind() != WeaponKind::Gun || distance > weapon.range {
        return 0.0;
    }
    let hits = (0.4 / (distance * weapon.spread.radians() + 0.01)).min(1.0);
    let each_round = weapon.damage as f32 * weapon.pellets as f32 * hits;
    let loyalty = if weapon.slot == me.weapon().slot { LOYALTY } else { 1.0 };
    if has_time_to_be_thrifty(me, foes) {
        return each_round * hits * hits;
    }
    let is_in_line =
        |&&id: &&ActorId| (me.body.turn_to(world[id].spot()) - me.body.turn_to(target.spot())).abs() < 0.1;
    let bodies = foes.in_view.iter().filter(is_in_line).count().min(weapon.pierces as usize + 1);
    each_round * bodies as f32 / weapon.cooldown.seconds().max(Ticks::DT) * loyalty
}
