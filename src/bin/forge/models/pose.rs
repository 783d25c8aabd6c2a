//! Bending a model's joints into one frame of a pose.
//!
//! A frame is a list of moves. `knee=40,0,10` turns a joint by pitch, roll and yaw in degrees,
//! `slide>0,-4,0` shifts it and `flash*0` scales it. `knee.l` and `knee.r` move one side only.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use glam::{Affine3A, EulerRot, Quat, Vec3};

use super::model::{Model, Operation, Part, Shape, parse_vector};
use super::solid::Solid;

#[derive(Clone, Copy)]
struct Move {
    turn: Vec3,
    shift: Vec3,
    scale: f32,
}

const STILL: Move = Move { turn: Vec3::ZERO, shift: Vec3::ZERO, scale: 1.0 };

struct Skeleton<'a> {
    model: &'a Model,
    moves: BTreeMap<&'a str, Move>,
}

/// The solids of a model in one frame, turned by `turns` of a circle.
pub fn solids(model: &Model, frame: &str, turns: f32) -> Result<Vec<Solid>> {
    let skeleton = Skeleton::new(model, frame)?;
    let angle =
        if model.view.first_person { 0.0 } else { (180.0 + turns * 360.0 + model.view.turn).to_radians() };
    let turntable =
        Affine3A::from_rotation_z(angle) * Affine3A::from_scale(Vec3::splat(model.view.scale.unwrap_or(1.0)));
    let mut solids = Vec::new();
    for part in model.parts.values().flat_map(|parts| &parts.0) {
        let is_off_middle =
            part.points.iter().any(|point| point.offset.x != 0.0 || skeleton.rest(&point.joint).x != 0.0);
        let twin = (is_off_middle && part.only_side.is_none()).then_some(-1.0);
        for side in [part.only_side.unwrap_or(1.0)].into_iter().chain(twin) {
            solids.extend(skeleton.place(part, side, turntable)?);
        }
    }
    // Cuts and paint act on everything that was added, whichever group it is in.
    solids.sort_by_key(|solid| solid.operation as u8);
    if model.view.grounded {
        let lowest = solids
            .iter()
            .filter(|solid| solid.operation == Operation::Add)
            .map(Solid::lowest)
            .fold(f32::MAX, f32::min);
        let lift = skeleton.moves.get("root").map_or(0.0, |root| root.shift.z) - lowest;
        solids.iter_mut().for_each(|solid| solid.raise(lift));
    }
    Ok(solids)
}

impl<'a> Skeleton<'a> {
    fn new(model: &'a Model, frame: &'a str) -> Result<Self> {
        let mut moves: BTreeMap<&str, Move> = BTreeMap::new();
        for word in model.view.stance.split_whitespace().chain(frame.split_whitespace()) {
            let (name, amount) =
                word.split_once(['=', '>', '*']).with_context(|| format!("`{word}` is not a move"))?;
            let joint = name.split('.').next().unwrap_or(name);
            ensure!(joint == "root" || model.joints.contains_key(joint), "there is no joint `{joint}`");
            let (known, amount) = (moves.entry(name).or_insert(STILL), parse_vector(amount)?);
            match word.as_bytes()[name.len()] {
                b'=' => known.turn += amount,
                b'>' => known.shift += amount,
                _ => known.scale = amount.x,
            }
        }
        Ok(Self { model, moves })
    }

    fn rest(&self, joint: &str) -> Vec3 {
        self.model.joints.get(joint).map_or(Vec3::ZERO, |joint| joint.1)
    }

    /// From a joint's own space to the model's. `side` is 1 on the right and -1 on the left.
    fn frame(&self, name: &str, side: f32) -> Result<Affine3A> {
        let sided = format!("{name}.{}", if side > 0.0 { 'r' } else { 'l' });
        let [both, own] = [name, &sided].map(|name| self.moves.get(name).copied().unwrap_or(STILL));
        let mirror = if self.rest(name).x == 0.0 { 1.0 } else { side };
        let (turn, flip) =
            ((both.turn + own.turn) * std::f32::consts::PI / 180.0, Vec3::new(mirror, 1.0, 1.0));
        let rotation = Quat::from_euler(EulerRot::ZXY, turn.z * mirror, turn.x, turn.y * -mirror);
        let local = |offset: Vec3| {
            Affine3A::from_scale_rotation_translation(
                Vec3::splat(both.scale * own.scale),
                rotation,
                (offset + both.shift + own.shift) * flip,
            )
        };
        if name == "root" {
            return Ok(local(Vec3::ZERO));
        }
        let joint = self.model.joints.get(name).with_context(|| format!("there is no joint `{name}`"))?;
        Ok(self.frame(&joint.0, side)? * local(joint.1 - self.rest(&joint.0)))
    }

    fn place(&self, part: &Part, side: f32, turntable: Affine3A) -> Result<Vec<Solid>> {
        let material = *self
            .model
            .materials
            .get(&part.material)
            .with_context(|| format!("there is no material `{}`", part.material))?;
        let mut points = Vec::new();
        for point in &part.points {
            let frame = turntable * self.frame(&point.joint, side)?;
            let scale = frame.matrix3.x_axis.length();
            if scale == 0.0 {
                return Ok(Vec::new());
            }
            points.push((
                frame.transform_point3(point.offset * Vec3::new(side, 1.0, 1.0)),
                point.size * scale,
                frame.to_scale_rotation_translation().1,
            ));
        }
        let solid = |from: usize, to: usize| {
            let ((from, size, rotation), (to, end_size, _)) = (points[from], points[to]);
            Solid {
                shape: part.shape,
                operation: part.operation,
                material,
                from,
                to,
                size,
                end_radius: end_size.x,
                to_local: rotation.inverse(),
            }
        };
        Ok(match part.shape {
            Shape::Limb | Shape::Tube => (1..points.len()).map(|to| solid(to - 1, to)).collect(),
            Shape::Ball | Shape::Box => (0..points.len()).map(|index| solid(index, index)).collect(),
        })
    }
}
