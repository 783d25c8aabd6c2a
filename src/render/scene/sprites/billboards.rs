//! Which picture stands for each creature, teammate, thing, missile, puff and gib at this moment.

use std::f32::consts::TAU;

use glam::Vec3;

use super::poses;
use crate::assets::{Sheet, Sprite};
use crate::content::{Media, Name};
use crate::render::scene::aftermath::Gib;
use crate::render::scene::context::Scene;
use crate::render::scene::heights::Heights;
use crate::space::Bulb;
use crate::world::{Actor, Missile, Puff, Thing, Viewer};

const WIDEST_SPRITE: f32 = 6.0;
/// Times the radius of a body, whose limbs reach beyond that.
const SHADOW_SPREAD: f32 = 1.7;
/// A creature that came closer would have its face out of the view.
const ARMS_LENGTH: f32 = 0.85;
const WIDEST_SHADOW: f32 = 0.5;
/// Any larger, and a blast or a missile at close quarters would hide the fight.
const EFFECTS_LARGEST_AT: f32 = 1.5;
/// Any larger, and the splash from a shot would hide the face of whoever was hit.
const SPLASHES_LARGEST_AT: f32 = 2.5;
/// With flashes off, this much is left out of the start of an effect that glares.
const WHITE_HOT_UNTIL: f32 = 0.3;
/// In that time it swells from nothing, to this share of its usual size.
const SOFTENED_SIZE: f32 = 0.6;
const GIBS_LARGEST_AT: f32 = 0.7;
/// One that has only just left the player's hand would fill the screen.
const MISSILES_SHOW_BEYOND: f32 = 0.3;
/// Players pass through each other, and one who is doing so must not blind the other.
const TEAMMATES_SHOW_BEYOND: f32 = 0.5;

pub struct Billboard<'a> {
    pub anchor: Vec3,
    pub sprite: &'a Sprite,
    pub pixels_per_cell: f32,
    /// It grows no larger than it is at this distance.
    pub largest_at: f32,
    /// Any nearer, and it is drawn as if it stood at this distance.
    pub held_off_at: f32,
    /// Its radius.
    pub shadow: Option<f32>,
}

impl<'a> Billboard<'a> {
    fn new(anchor: Vec3, sheet: &Sheet, sprite: &'a Sprite) -> Self {
        Self {
            anchor,
            sprite,
            pixels_per_cell: sheet.pixels_per_cell,
            largest_at: 0.0,
            held_off_at: 0.0,
            shadow: None,
        }
    }

    fn effect(anchor: Vec3, sheet: &Sheet, sprite: &'a Sprite) -> Self {
        Self { largest_at: EFFECTS_LARGEST_AT, ..Self::new(anchor, sheet, sprite) }
    }
}

/// Everything that may show. A wall may yet hide it.
pub fn in_view<'a>(scene: &Scene<'a>) -> impl Iterator<Item = Billboard<'a>> {
    let world = scene.world;
    let whole = world.ids().zip(&world.actors).filter(|&(id, actor)| {
        !actor.is_player() && (actor.died.is_none() || !scene.aftermath.has_burst(id))
    });
    let creatures = whole.filter_map(|(_, actor)| of_creature(scene, actor));
    let teammates = scene.viewer.teammates().filter_map(|teammate| of_teammate(scene, teammate));
    let things = world.things.iter().filter_map(|thing| of_thing(scene, thing));
    let missiles = world.missiles.iter().filter_map(|missile| of_missile(scene, missile));
    let puffs = world.puffs.iter().filter_map(|puff| of_puff(scene, puff));
    let gibs = scene.aftermath.gibs().filter_map(|gib| of_gib(scene, gib));
    creatures.chain(teammates).chain(things).chain(missiles).chain(puffs).chain(gibs)
}

fn of_creature<'a>(scene: &Scene<'a>, actor: &Actor) -> Option<Billboard<'a>> {
    let camera = &scene.camera;
    let all_species = &scene.world.stage.rules.species;
    let species = &all_species[actor.species];
    if actor.is_away() || actor.is_cleared_away(species, scene.world.now) {
        return None;
    }
    let feet = actor.previous.lerp(actor.feet, camera.blend);
    let sheet = sheet_in_view(scene, feet, Media::Creature, all_species.name(actor.species))?;
    let (pose, progress) = poses::choose(actor, species, sheet, camera.time);
    let turns = actor.turn_to(camera.eye.truncate()) / TAU;
    let mut billboard = Billboard::new(feet, sheet, sheet.sprite(pose, progress, turns));
    billboard.shadow = Some(actor.radius * SHADOW_SPREAD);
    if actor.is_alive() {
        billboard.held_off_at = ARMS_LENGTH;
    }
    billboard.pixels_per_cell *= species.height_drawn_for() / species.body.height;
    // One with no pose for crawling is drawn smaller, so that it still fits the duct.
    if !sheet.has_pose(poses::CRAWL) {
        billboard.pixels_per_cell *= species.body.height / actor.height;
    }
    Some(billboard)
}

fn of_teammate<'a>(scene: &Scene<'a>, teammate: Viewer) -> Option<Billboard<'a>> {
    let camera = &scene.camera;
    let body = teammate.body;
    let feet = body.previous.lerp(body.feet, camera.blend);
    let is_in_the_way = feet.truncate().distance(camera.eye.truncate()) < TEAMMATES_SHOW_BEYOND;
    if is_in_the_way || !is_in_view(scene, feet) {
        return None;
    }
    let sheet = scene.assets.suits.as_ref()?.sheet(teammate.id, teammate.player.torch_is_on);
    let (pose, progress) = poses::of_a_player(teammate, sheet, camera.time);
    let turns = body.turn_to(camera.eye.truncate()) / TAU;
    let billboard = Billboard::new(feet, sheet, sheet.sprite(pose, progress, turns));
    Some(Billboard { shadow: Some(body.radius * SHADOW_SPREAD), held_off_at: ARMS_LENGTH, ..billboard })
}

fn of_thing<'a>(scene: &Scene<'a>, thing: &Thing) -> Option<Billboard<'a>> {
    if thing.gone {
        return None;
    }
    let kinds = &scene.world.stage.rules.things;
    let kind = &kinds[thing.kind];
    let heights = Heights::of(&scene.world.grid[thing.cell], scene.camera.blend);
    let anchor =
        scene.world.grid.middle(thing.cell).extend(if kind.hangs { heights.lid } else { heights.floor });
    let sheet = sheet_in_view(scene, anchor, Media::Thing, kinds.name(thing.kind))?;
    let is_out = kind.lamp && scene.world.broken_lamps.contains(&Bulb::Standing(thing.cell));
    let sprite =
        if is_out { sheet.sprite(sheet.pose(&["out"]), 0.0, 0.0) } else { looping(sheet, scene.camera.time) };
    let pixels_per_cell = sheet.pixels_per_cell / kind.enlargement();
    let half_width = sprite.size().x / pixels_per_cell / 2.0;
    let shadow = (!kind.hangs).then_some((half_width * 1.2).min(WIDEST_SHADOW));
    Some(Billboard { pixels_per_cell, shadow, ..Billboard::new(anchor, sheet, sprite) })
}

fn of_missile<'a>(scene: &Scene<'a>, missile: &Missile) -> Option<Billboard<'a>> {
    let camera = &scene.camera;
    if missile.previous.distance(camera.eye) <= MISSILES_SHOW_BEYOND {
        return None;
    }
    let kinds = &scene.world.stage.rules.missiles;
    let name = kinds[missile.kind].sheet(kinds.name(missile.kind));
    let anchor = missile.previous.lerp(missile.position, camera.blend);
    let sheet = sheet_in_view(scene, anchor, Media::Effect, name)?;
    Some(Billboard::effect(anchor, sheet, looping(sheet, camera.time)))
}

fn of_puff<'a>(scene: &Scene<'a>, puff: &Puff) -> Option<Billboard<'a>> {
    let sheet = sheet_in_view(scene, puff.at, Media::Effect, &puff.effect)?;
    let pose = sheet.pose(&[]);
    let progress = (scene.camera.time - puff.when.seconds()) / pose.seconds;
    if progress >= 1.0 {
        return None;
    }
    let whole = Billboard::effect(puff.at, sheet, sheet.sprite(pose, progress, 0.0));
    let glares = puff.glare > 0.0;
    if !glares {
        return Some(Billboard { largest_at: SPLASHES_LARGEST_AT, ..whole });
    }
    if scene.camera.flashes {
        return Some(whole);
    }
    let size = SOFTENED_SIZE * (progress / WHITE_HOT_UNTIL).clamp(0.05, 1.0);
    let cooled = Billboard::effect(puff.at, sheet, sheet.sprite(pose, progress.max(WHITE_HOT_UNTIL), 0.0));
    Some(Billboard { pixels_per_cell: sheet.pixels_per_cell / size, ..cooled })
}

fn of_gib<'a>(scene: &Scene<'a>, gib: &Gib) -> Option<Billboard<'a>> {
    let anchor = gib.previous.lerp(gib.at, scene.camera.blend);
    let sheet = sheet_in_view(scene, anchor, Media::Effect, &gib.sheet)?;
    let sprite = sheet.sprite(sheet.pose(&[]), gib.variant, 0.0);
    Some(Billboard { largest_at: GIBS_LARGEST_AT, ..Billboard::new(anchor, sheet, sprite) })
}

/// The sheet for something at `anchor`, unless that is out of view.
fn sheet_in_view<'a>(scene: &Scene<'a>, anchor: Vec3, media: Media, name: &Name) -> Option<&'a Sheet> {
    if is_in_view(scene, anchor) { scene.assets.sheet(media, name) } else { None }
}

fn is_in_view(scene: &Scene, anchor: Vec3) -> bool {
    let camera = &scene.camera;
    let offset = (anchor - camera.eye).truncate();
    let depth = offset.dot(camera.ahead);
    depth > 0.0 && depth < scene.furthest + 1.0 && camera.may_see(offset, WIDEST_SPRITE / 2.0)
}

fn looping(sheet: &Sheet, time: f32) -> &Sprite {
    let pose = sheet.pose(&[]);
    sheet.sprite(pose, (time / pose.seconds).fract(), 0.0)
}
