//! Bending a model's joints into one frame of a pose.
//!
//! A frame is a list of moves. `knee=40,0,10` turns a joint by pitch, roll and yaw in degrees,
//! `slide>0,-4,0` shifts it and `flash*0` scales it. `foot@0,9,0` plants it that far from its place
//! at rest, and bends the two joints above it to reach. `knee.l` and `knee.r` move one side only.
//! `eye:dead` shows one material in place of another, and a bare name is one of the model's `moves`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use glam::{Affine3A, EulerRot, Quat, Vec3};

use super::material::Material;
use super::model::{Joint, Model};
use super::part::parse_vector;

/// How deep named moves may use each other, so that a ring of them is an error.
const DEEPEST: usize = 8;

#[derive(Clone, Copy)]
struct Move {
    turn: Vec3,
    shift: Vec3,
    scale: f32,
    plant: Option<Vec3>,
}

const STILL: Move = Move { turn: Vec3::ZERO, shift: Vec3::ZERO, scale: 1.0, plant: None };

pub struct Skeleton<'a> {
    model: &'a Model,
    moves: BTreeMap<&'a str, Move>,
    swaps: BTreeMap<&'a str, &'a str>,
}

/// By pitch, roll and yaw in degrees. `mirror` is -1 for a twin on the left.
pub fn rotation(degrees: Vec3, mirror: f32) -> Quat {
    let turn = degrees * std::f32::consts::PI / 180.0;
    Quat::from_euler(EulerRot::ZXY, turn.z * mirror, turn.x, turn.y * -mirror)
}

impl<'a> Skeleton<'a> {
    pub fn new(model: &'a Model, frame: &'a str) -> Result<Self> {
        let mut skeleton = Self { model, moves: BTreeMap::new(), swaps: BTreeMap::new() };
        skeleton.read(&model.view.stance, 0)?;
        skeleton.read(frame, 0)?;
        Ok(skeleton)
    }

    fn read(&mut self, moves: &'a str, depth: usize) -> Result<()> {
        for word in moves.split_whitespace() {
            if let Some(named) = self.model.moves.get(word) {
                ensure!(depth < DEEPEST, "the move `{word}` uses itself");
                self.read(named, depth + 1)?;
            } else if let Some((usual, shown)) = word.split_once(':') {
                self.material(usual)?;
                self.swaps.insert(usual, shown);
            } else {
                self.read_move(word)?;
            }
        }
        Ok(())
    }

    fn read_move(&mut self, word: &'a str) -> Result<()> {
        let (name, amount) =
            word.split_once(['=', '>', '*', '@']).with_context(|| format!("`{word}` is not a move"))?;
        let joint = name.split('.').next().unwrap_or(name);
        ensure!(joint == "root" || self.model.joints.contains_key(joint), "there is no joint `{joint}`");
        let amount = parse_vector(amount)?;
        let known = self.moves.entry(name).or_insert(STILL);
        match word.as_bytes()[name.len()] {
            b'=' => known.turn += amount,
            b'>' => known.shift += amount,
            b'@' => *known.plant.get_or_insert_default() += amount,
            _ => known.scale = amount.x,
        }
        Ok(())
    }

    /// What a part of this material is made of, in this frame.
    pub fn material(&self, name: &str) -> Result<Material> {
        let shown = self.swaps.get(name).copied().unwrap_or(name);
        self.model.materials.get(shown).copied().with_context(|| format!("there is no material `{shown}`"))
    }

    pub fn rest(&self, joint: &str) -> Vec3 {
        self.model.joints.get(joint).map_or(Vec3::ZERO, |Joint(_, rest)| *rest)
    }

    /// How far the whole model is lifted.
    pub fn lift(&self) -> f32 {
        self.moves.get("root").map_or(0.0, |root| root.shift.z)
    }

    /// From a joint's own space to the model's. `side` is 1 on the right and -1 on the left.
    pub fn transform(&self, name: &str, side: f32) -> Result<Affine3A> {
        if name == "root" {
            return Ok(self.local(name, side));
        }
        let parent = self.parent(name)?;
        let free = self.transform(parent, side)? * self.local(name, side);
        if self.target(name, side).is_some() {
            // A planted foot stays level, however its leg is bent.
            let level = self.local("root", side) * self.local(name, side);
            let size = free.matrix3.x_axis.length() / level.matrix3.x_axis.length().max(1e-6);
            return Ok(Affine3A { matrix3: level.matrix3 * size, translation: free.translation });
        }
        for child in self.children(name) {
            let below = free * self.local(child, side);
            if let Some(target) = self.target(child, side) {
                return Ok(swung(free, below.translation.into(), target));
            }
            for end in self.children(child) {
                if let Some(target) = self.target(end, side) {
                    let tip = (below * self.local(end, side)).translation;
                    let limb = [free.translation, below.translation, tip].map(Vec3::from);
                    return Ok(swung(free, limb[1], bend(limb, target)));
                }
            }
        }
        Ok(free)
    }

    fn parent(&self, name: &str) -> Result<&'a str> {
        let Joint(parent, _) =
            self.model.joints.get(name).with_context(|| format!("there is no joint `{name}`"))?;
        Ok(parent)
    }

    fn children(&self, name: &str) -> impl Iterator<Item = &str> {
        let joints = self.model.joints.iter();
        joints.filter(move |(_, Joint(parent, _))| parent == name).map(|(child, _)| child.as_str())
    }

    /// The moves for both sides, with those for this one.
    fn movement(&self, name: &str, side: f32) -> Move {
        let sided = format!("{name}.{}", if side > 0.0 { 'r' } else { 'l' });
        let both = self.moves.get(name).copied().unwrap_or(STILL);
        let own = self.moves.get(sided.as_str()).copied().unwrap_or(STILL);
        Move {
            turn: both.turn + own.turn,
            shift: both.shift + own.shift,
            scale: both.scale * own.scale,
            plant: [both.plant, own.plant].into_iter().flatten().reduce(|both, own| both + own),
        }
    }

    fn mirror(&self, name: &str, side: f32) -> f32 {
        if self.rest(name).x == 0.0 { 1.0 } else { side }
    }

    /// From a joint's own space to its parent's.
    fn local(&self, name: &str, side: f32) -> Affine3A {
        let movement = self.movement(name, side);
        let mirror = self.mirror(name, side);
        let offset = self.rest(name) - self.parent(name).map_or(Vec3::ZERO, |parent| self.rest(parent));
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(movement.scale),
            rotation(movement.turn, mirror),
            (offset + movement.shift) * Vec3::new(mirror, 1.0, 1.0),
        )
    }

    /// Where a joint is planted, if it is.
    fn target(&self, name: &str, side: f32) -> Option<Vec3> {
        let place = self.rest(name) + self.movement(name, side).plant?;
        let flip = Vec3::new(self.mirror(name, side), 1.0, 1.0);
        Some(self.local("root", side).transform_point3(place * flip))
    }
}

/// A joint turned about itself, so that what lay toward `from` lies toward `to`.
fn swung(joint: Affine3A, from: Vec3, to: Vec3) -> Affine3A {
    let pivot = Vec3::from(joint.translation);
    let [from, to] = [from, to].map(|point| (point - pivot).normalize_or(Vec3::Z));
    let swing = Affine3A::from_quat(Quat::from_rotation_arc(from, to));
    Affine3A::from_translation(pivot) * swing * Affine3A::from_translation(-pivot) * joint
}

/// Where a knee must be for its foot to reach `target`. It bends the way that it already does.
fn bend([hip, knee, foot]: [Vec3; 3], target: Vec3) -> Vec3 {
    let thigh = hip.distance(knee);
    let shin = knee.distance(foot);
    let span = hip.distance(target).min(thigh + shin).max(1e-3);
    let was_toward = (foot - hip).normalize_or(Vec3::Z);
    let toward = (target - hip).normalize_or(Vec3::Z);
    let was_outward = (knee - hip).reject_from_normalized(was_toward).normalize_or(Vec3::Y);
    let outward = Quat::from_rotation_arc(was_toward, toward) * was_outward;
    let along = (thigh * thigh - shin * shin + span * span) / (2.0 * span);
    hip + toward * along + outward * (thigh * thigh - along * along).max(0.0).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEG: &str = r#"
        joints.hip = ["root", [5, 0, 40]]
        joints.knee = ["hip", [5, 10, 20]]
        joints.foot = ["knee", [5, 0, 0]]
        moves = { crouch = "hip>0,0,-15 foot@0", ring = "crouch ring" }
        parts = {}
        poses = {}
    "#;

    fn place(frame: &str, joint: &str, side: f32) -> Result<Vec3> {
        let model: Model = toml::from_str(LEG)?;
        Ok(Skeleton::new(&model, frame)?.transform(joint, side)?.translation.into())
    }

    #[test]
    fn a_planted_foot_stays_put_and_its_knee_bends_further_forward() {
        let foot = place("crouch foot.l@3,4,0", "foot", -1.0).unwrap();
        assert!(foot.abs_diff_eq(Vec3::new(-8.0, 4.0, 0.0), 0.01), "{foot}");
        let knee = place("crouch", "knee", 1.0).unwrap();
        assert!(knee.y > 15.0, "{knee}");
    }

    #[test]
    fn a_leg_does_not_stretch_for_a_place_that_is_out_of_reach() {
        let foot = place("foot@0,0,-100", "foot", 1.0).unwrap();
        let straight = 2.0 * 10.0_f32.hypot(20.0);
        assert!(foot.abs_diff_eq(Vec3::new(5.0, 0.0, 40.0 - straight), 0.01), "{foot}");
    }

    #[test]
    fn a_move_that_uses_itself_is_an_error() {
        let error = place("ring", "foot", 1.0).unwrap_err();
        assert!(error.to_string().contains("uses itself"), "{error}");
    }
}
