//! Trimming frames and packing them close, for a sheet that would be too large as a grid.

use std::fmt::Write;

use anyhow::{Result, ensure};
use glam::Vec2;

use crate::picture::Picture;
use crate::ramp::Ink;

/// Of a sheet that the forge writes. The game reads larger ones.
pub const LONGEST_SIDE: usize = 4096;

pub struct Frame {
    picture: Picture,
    /// The point that stands on the floor.
    foot: Vec2,
    is_coarse: bool,
}

impl Frame {
    pub fn new(picture: Picture, ground: usize, is_coarse: bool) -> Self {
        let foot = Vec2::new((picture.width / 2) as f32, ground as f32);
        let (picture, foot) = if is_coarse { (picture.halved(), foot / 2.0) } else { (picture, foot) };
        Self { picture, foot, is_coarse }
    }
}

/// The part of a frame that is drawn in.
#[derive(Clone, Copy)]
struct Bounds {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

/// The sheet, and the lines of its layout that say where each frame is.
pub fn pack(frames: &[Frame]) -> Result<(Picture, String)> {
    let bounds: Vec<Bounds> = frames.iter().map(|frame| drawn_bounds(&frame.picture)).collect();
    let corners = shelve(&bounds);
    let height = corners.iter().zip(&bounds).map(|(&(_, y), own)| y + own.height).max().unwrap_or(1);
    ensure!(height <= LONGEST_SIDE, "the frames need {height} rows; lower `pixels_per_cell` or drop some");

    let mut sheet = Picture::from_fn(LONGEST_SIDE, height, |_, _| Ink::CLEAR);
    let mut text = format!("size = [{LONGEST_SIDE}, {height}]\ncuts = [\n");
    for ((frame, &Bounds { left, top, width, height }), &(x, y)) in frames.iter().zip(&bounds).zip(&corners) {
        for index in 0..width * height {
            let (across, down) = (index % width, index / width);
            sheet[(x + across, y + down)] = frame.picture[(left + across, top + down)];
        }
        let [foot_x, foot_y] = (frame.foot - Vec2::new(left as f32, top as f32)).to_array();
        let place = format!("at = [{x}, {y}], size = [{width}, {height}], foot = [{foot_x}, {foot_y}]");
        let detail = if frame.is_coarse { ", coarse = true" } else { "" };
        writeln!(text, "  {{ {place}{detail} }},")?;
    }
    Ok((sheet, text + "]\n"))
}

fn drawn_bounds(frame: &Picture) -> Bounds {
    let is_drawn = |x: usize, y: usize| frame[(x, y)] != Ink::CLEAR;
    let has_column = |&x: &usize| (0..frame.height).any(|y| is_drawn(x, y));
    let has_row = |&y: &usize| (0..frame.width).any(|x| is_drawn(x, y));
    let left = (0..frame.width).find(has_column).unwrap_or(0);
    let right = (0..frame.width).rfind(has_column).unwrap_or(0);
    let top = (0..frame.height).find(has_row).unwrap_or(0);
    let bottom = (0..frame.height).rfind(has_row).unwrap_or(0);
    Bounds { left, top, width: right + 1 - left, height: bottom + 1 - top }
}

/// The top left corner of each, when they are set on shelves with the tallest first.
fn shelve(bounds: &[Bounds]) -> Vec<(usize, usize)> {
    let mut order: Vec<usize> = (0..bounds.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(bounds[index].height));
    let mut corners = vec![(0, 0); bounds.len()];
    let mut x = 0;
    let mut shelf = 0..0;
    for index in order {
        let Bounds { width, height, .. } = bounds[index];
        if shelf.is_empty() || x + width > LONGEST_SIDE {
            x = 0;
            shelf = shelf.end..shelf.end + height;
        }
        corners[index] = (x, shelf.start);
        x += width;
    }
    corners
}
