//! Bending a model's joints into one frame of a pose.
//!
//! A frame is a list of moves. `knee=40,0,10` turns a joint by pitch, roll and yaw in degrees,
//! `slide>0,-4,0` shifts it and `flash*0` scales it. `knee.l` and `knee.r` move one side only.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use glam::{Affine3A, EulerRot, Quat, Vec3};

use super::model::{Joint, Model, Operation, Part, Shape, parse_vector};
use super::solid::Solid;

#[derive(Clone, Copy)]
struct Move {
    turn: Vec3,
    shift: Vec3,
    scale: f32,
}

const STILL: Move = Move { turn: Vec3::ZERO, shift: Vec3::ZERO, scale: 1.0 };

/// One of a part's points, once its joint has moved.
struct PosedPoint {
    at: Vec3,
    size: Vec3,
    rotation: Quat,
}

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
        let sides: &[f32] = match part.only_side {
            Some(side) => &[side],
            None if is_off_middle => &[1.0, -1.0],
            None => &[1.0],
        };
        for &side in sides {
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
        for solid in &mut solids {
            solid.raise(lift);
        }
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
            let amount = parse_vector(amount)?;
            let known = moves.entry(name).or_insert(STILL);
            match word.as_bytes()[name.len()] {
                b'=' => known.turn += amount,
                b'>' => known.shift += amount,
                _ => known.scale = amount.x,
            }
        }
        Ok(Self { model, moves })
    }

    fn rest(&self, joint: &str) -> Vec3 {
        self.model.joints.get(joint).map_or(Vec3::ZERO, |Joint(_, rest)| *rest)
    }

    /// From a joint's own space to the model's. `side` is 1 on the right and -1 on the left.
    fn transform(&self, name: &str, side: f32) -> Result<Affine3A> {
        let sided = format!("{name}.{}", if side > 0.0 { 'r' } else { 'l' });
        let both = self.moves.get(name).copied().unwrap_or(STILL);
        let own = self.moves.get(sided.as_str()).copied().unwrap_or(STILL);
        let mirror = if self.rest(name).x == 0.0 { 1.0 } else { side };
        let turn = (both.turn + own.turn) * std::f32::consts::PI / 180.0;
        let flip = Vec3::new(mirror, 1.0, 1.0);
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
        let Joint(parent, rest) =
            self.model.joints.get(name).with_context(|| format!("there is no joint `{name}`"))?;
        Ok(self.transform(parent, side)? * local(*rest - self.rest(parent)))
    }

    fn place(&self, part: &Part, side: f32, turntable: Affine3A) -> Result<Vec<Solid>> {
        let material = *self
            .model
            .materials
            .get(&part.material)
            .with_context(|| format!("there is no material `{}`", part.material))?;
        let mut points = Vec::new();
        for point in &part.points {
            let transform = turntable * self.transform(&point.joint, side)?;
            let scale = transform.matrix3.x_axis.length();
            if scale == 0.0 {
                return Ok(Vec::new());
            }
            let (_, rotation, _) = transform.to_scale_rotation_translation();
            let at = transform.transform_point3(point.offset * Vec3::new(side, 1.0, 1.0));
            points.push(PosedPoint { at, size: point.size * scale, rotation });
        }
        let solid = |from: &PosedPoint, to: &PosedPoint| Solid {
            shape: part.shape,
            operation: part.operation,
            material,
            from: from.at,
            to: to.at,
            size: from.size,
            end_radius: to.size.x,
            to_local: from.rotation.inverse(),
        };
        Ok(match part.shape {
            Shape::Limb | Shape::Tube => points.windows(2).map(|pair| solid(&pair[0], &pair[1])).collect(),
            Shape::Ball | Shape::Box => points.iter().map(|point| solid(point, point)).collect(),
        })
    }
}
