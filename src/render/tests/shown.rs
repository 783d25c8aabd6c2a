//! A game with a renderer that follows it, and ways to measure its pictures.

use std::ops::Range;

use super::assets_for;
use crate::assets::Assets;
use crate::content::Ticks;
use crate::render::{Frame, Renderer, Size, View};
use crate::testing::Game;
use crate::world::Command;

pub const WIDTH: usize = Size::CLASSIC.width;

pub struct Shown {
    pub game: Game,
    pub renderer: Renderer,
    /// Only the scene, and held steady.
    pub view: View,
    assets: Assets,
}

impl Shown {
    pub fn new(game: Game) -> Self {
        let view = View { status_bar: false, weapon: false, bob: 0.0, ..View::default() };
        Self { assets: assets_for(&game.world), game, renderer: Renderer::default(), view }
    }

    pub fn tick(&mut self, command: Command) {
        let events = self.game.tick(command);
        self.renderer.aftermath.note(&self.game.world, &self.assets, &events);
    }

    pub fn fire_and_wait(&mut self, seconds: f32) {
        self.tick(Command { fire: true, ..Command::default() });
        (0..Ticks::of(seconds).0).for_each(|_| self.tick(Command::default()));
    }

    pub fn picture(&mut self) -> Vec<u32> {
        let mut frame = Frame::new(Size::CLASSIC);
        self.renderer.draw(self.game.viewer(), &self.view, &self.assets, &mut frame);
        frame.pixels
    }

    /// The column and row of each pixel that marks and gibs have changed.
    pub fn aftermath(&mut self) -> Vec<(usize, usize)> {
        let with = self.picture();
        let kept = std::mem::take(&mut self.renderer);
        let without = self.picture();
        self.renderer = kept;
        differences(&with, &without)
    }
}

pub fn differences(a: &[u32], b: &[u32]) -> Vec<(usize, usize)> {
    (0..a.len()).filter(|&index| a[index] != b[index]).map(|index| (index % WIDTH, index / WIDTH)).collect()
}

/// The mean red, green and blue of a part of a picture.
pub fn colour_of(picture: &[u32], columns: Range<usize>, rows: Range<usize>) -> [f32; 3] {
    let pixels: Vec<u32> = rows.flat_map(|y| &picture[y * WIDTH..][columns.clone()]).copied().collect();
    [16, 8, 0].map(|shift| {
        pixels.iter().map(|pixel| (pixel >> shift & 255) as f32).sum::<f32>() / pixels.len() as f32
    })
}

pub fn light_of(picture: &[u32], columns: Range<usize>, rows: Range<usize>) -> f32 {
    colour_of(picture, columns, rows).iter().sum::<f32>() / 3.0
}
