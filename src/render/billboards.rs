//! Which picture stands for each creature, thing, missile and puff at this moment.

use std::f32::consts::TAU;

use glam::Vec3;

use super::Scene;
use super::cast::Heights;
use crate::assets::{Pose, Sheet, Sprite};
use crate::content::{Media, Name, Species, Ticks};
use crate::world::{ActKind, Actor, Mode};

/// The cells that one cycle of the legs covers, for each cell of height.
const WALK_CYCLE: f32 = 1.3;
const RUN_CYCLE: f32 = 2.2;
const WIDEST_SPRITE: f32 = 6.0;
const MOVING: f32 = 0.25;
const VANISHES_AFTER: Ticks = Ticks::of(1.2);
const SPAWNED_LIE_FOR: Ticks = Ticks::of(45.0);
/// Any larger, and the splash from a shot at close quarters would hide the fight.
const EFFECTS_LARGEST_AT: f32 = 1.5;

pub struct Billboard<'a> {
    pub anchor: Vec3,
    pub sprite: &'a Sprite,
    pub pixels_per_cell: f32,
    /// It grows no larger than it is at this distance.
    pub largest_at: f32,
}

/// Visits everything that is in front of the eye.
pub(super) fn visit<'a>(scene: &Scene<'a>, visit: &mut impl FnMut(Billboard<'a>)) {
    let (world, assets, camera) = (scene.world, scene.assets, &scene.camera);
    let rules = &world.stage.rules;
    let mut show =
        |media: Media, name: &Name, anchor: Vec3, choose: &dyn Fn(&'a Sheet) -> Option<&'a Sprite>| {
            if (anchor - camera.eye).truncate().dot(camera.ahead) > 0.0
                && camera.may_see((anchor - camera.eye).truncate(), WIDEST_SPRITE / 2.0)
                && let Some(sheet) = assets.sheet(media, name)
                && let Some(sprite) = choose(sheet)
            {
                let largest_at = if media == Media::Effect { EFFECTS_LARGEST_AT } else { 0.0 };
                visit(Billboard { anchor, sprite, pixels_per_cell: sheet.pixels_per_cell, largest_at });
            }
        };
    let looping = |sheet: &'a Sheet| {
        let pose = sheet.pose(&[]);
        Some(sheet.sprite(pose, (camera.time / pose.seconds).fract(), 0.0))
    };
    for actor in world.actors.iter().filter(|actor| actor.player != Some(scene.viewer.id) && !actor.is_away())
    {
        let species = &rules.species[actor.species];
        // Or an arena would fill up with the dead.
        let lies_for = if species.body.vanishes { VANISHES_AFTER } else { SPAWNED_LIE_FOR };
        if actor.died.is_some_and(|died| world.now - died > lies_for)
            && (species.body.vanishes || actor.placed.is_none())
        {
            continue;
        }
        let feet = actor.previous.lerp(actor.feet, camera.blend);
        show(Media::Creature, species.sheet(rules.species.name(actor.species)), feet, &|sheet| {
            let (pose, progress) = pose_of(actor, species, sheet, camera.time);
            Some(sheet.sprite(pose, progress, actor.turn_to(camera.eye.truncate()) / TAU))
        });
    }
    for thing in world.things.iter().filter(|thing| !thing.gone) {
        let (kind, heights) = (&rules.things[thing.kind], Heights::of(&world.grid[thing.cell], camera.blend));
        let anchor = thing.cell.middle().extend(if kind.hangs { heights.lid } else { heights.floor });
        show(Media::Thing, kind.sheet(rules.things.name(thing.kind)), anchor, &looping);
    }
    // One that has only just left the player's hand would fill the screen.
    for missile in world.missiles.iter().filter(|missile| missile.previous.distance(camera.eye) > 0.3) {
        let name = rules.missiles[missile.kind].sheet(rules.missiles.name(missile.kind));
        show(Media::Effect, name, missile.previous.lerp(missile.position, camera.blend), &looping);
    }
    for puff in &world.puffs {
        show(Media::Effect, &puff.effect, puff.at, &|sheet| {
            let pose = sheet.pose(&[]);
            let progress = (camera.time - puff.when.seconds()) / pose.seconds;
            (progress < 1.0).then(|| sheet.sprite(pose, progress, 0.0))
        });
    }
}

fn pose_of(actor: &Actor, species: &Species, sheet: &Sheet, time: f32) -> (Pose, f32) {
    let between =
        |from: Ticks, to: Ticks| ((time - from.seconds()) / (to - from).seconds().max(0.01)).clamp(0.0, 1.0);
    if let Some(died) = actor.died {
        let pose = sheet.pose(&["die"]);
        return (pose, (time - died.seconds()) / pose.seconds);
    }
    if let Some(act) = actor.act {
        // The last third of an attack or a call is the blow or the scream; the rest is its wind-up.
        let staged = if time < act.lands.seconds() {
            between(act.began, act.lands) * 0.66
        } else {
            0.67 + between(act.lands, act.ends) * 0.33
        };
        return match act.kind {
            ActKind::Attack { index, .. } => {
                let attack = &species.attacks[index];
                let own = attack.name.as_ref().map_or("", Name::as_str);
                (sheet.pose(&[own, if attack.kind.is_ranged() { "shoot" } else { "" }, "attack"]), staged)
            }
            ActKind::Call => (sheet.pose(&["call"]), staged),
            ActKind::Gesture(cue) => (sheet.pose(&[cue.into()]), between(act.began, act.ends)),
            ActKind::Flinch => (sheet.pose(&["pain"]), between(act.began, act.ends)),
        };
    }
    if species.body.flies.is_some() && actor.mind.mode() != Mode::Sleep {
        let pose = sheet.pose(if actor.mind.beliefs.seen.is_some() { &["run"] } else { &[] });
        return (pose, (time / pose.seconds + actor.stride * 0.1).fract());
    }
    if actor.speed() > MOVING {
        let is_running = actor.intent.speed >= species.gait.run;
        let (names, cycle): (&[&str], f32) =
            if is_running { (&["run", "walk"], RUN_CYCLE) } else { (&["walk"], WALK_CYCLE) };
        return (sheet.pose(names), (actor.stride / (cycle * actor.height.max(0.5))).fract());
    }
    let pose = sheet.pose(match actor.mind.mode() {
        Mode::Sleep => &["sleep", "lurk"],
        Mode::Lurk => &["lurk"],
        _ if actor.mind.task.waiting_since().is_some() || actor.mind.task.looking_since().is_some() => {
            &["wait"]
        }
        _ => &[],
    });
    (pose, (time / pose.seconds + actor.stride).fract())
}
