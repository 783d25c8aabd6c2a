//! A model's parts, as solids placed for one frame of a pose.

use anyhow::Result;
use glam::{Affine3A, Quat, Vec3};

use super::model::Model;
use super::part::{Part, Shape};
use super::skeleton::{self, Skeleton};
use super::solid::Solid;

/// The straight pieces of a curve, between each two of its points.
const CURVE_PIECES: usize = 3;

/// One of a part's points, once its joint has moved.
#[derive(Clone, Copy)]
struct PosedPoint {
    at: Vec3,
    size: Vec3,
    rotation: Quat,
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
            solids.extend(place(&skeleton, part, side, turntable)?);
        }
    }
    // Cuts and paint act on everything that was added, whichever group it is in.
    solids.sort_by_key(|solid| solid.operation as u8);
    if model.view.grounded {
        let lowest =
            solids.iter().filter(|solid| solid.is_matter()).map(Solid::lowest).fold(f32::MAX, f32::min);
        for solid in &mut solids {
            solid.raise(skeleton.lift() - lowest);
        }
    }
    Ok(solids)
}

fn place(skeleton: &Skeleton, part: &Part, side: f32, turntable: Affine3A) -> Result<Vec<Solid>> {
    let material = skeleton.material(&part.material)?;
    let mut points = Vec::new();
    for point in &part.points {
        let transform = turntable * skeleton.transform(&point.joint, side)?;
        let scale = transform.matrix3.x_axis.length();
        if scale == 0.0 {
            return Ok(Vec::new());
        }
        let (_, rotation, _) = transform.to_scale_rotation_translation();
        points.push(PosedPoint {
            at: transform.transform_point3(point.offset * Vec3::new(side, 1.0, 1.0)),
            size: point.size * scale,
            rotation: rotation * skeleton::rotation(point.turn, side),
        });
    }
    let solid = |from: &PosedPoint, to: &PosedPoint, apex: &PosedPoint| Solid {
        shape: part.shape,
        operation: part.operation,
        material,
        from: from.at,
        to: to.at,
        size: from.size,
        end_radius: to.size.x,
        apex: (apex.at, apex.size.x),
        to_local: from.rotation.inverse(),
    };
    let run =
        |points: &[PosedPoint]| points.windows(2).map(|pair| solid(&pair[0], &pair[1], &pair[1])).collect();
    Ok(match part.shape {
        Shape::Limb | Shape::Tube => run(&points),
        Shape::Curve => run(&smoothed(&points)),
        Shape::Plate => points[1..].windows(2).map(|pair| solid(&points[0], &pair[0], &pair[1])).collect(),
        Shape::Ball | Shape::Box => points.iter().map(|point| solid(point, point, point)).collect(),
    })
}

/// With more points between them, on a Catmull-Rom spline.
fn smoothed(points: &[PosedPoint]) -> Vec<PosedPoint> {
    let mut smooth = Vec::new();
    for (index, pair) in points.windows(2).enumerate() {
        let before = points[index.saturating_sub(1)].at;
        let after = points.get(index + 2).unwrap_or(&pair[1]).at;
        let chord = pair[1].at - pair[0].at;
        let leaving = (pair[1].at - before) * 0.5 - chord;
        let arriving = (after - pair[0].at) * 0.5 - chord;
        for piece in 0..CURVE_PIECES {
            let along = piece as f32 / CURVE_PIECES as f32;
            let bow = leaving.lerp(-arriving, along) * along * (1.0 - along);
            let size = pair[0].size.lerp(pair[1].size, along);
            smooth.push(PosedPoint { at: pair[0].at + chord * along + bow, size, ..pair[0] });
        }
    }
    smooth.extend(points.last());
    smooth
}
