//! All that passes between the game and whatever shows it, a frame at a time.

use anyhow::Result;
use glam::Vec2;

use super::input::Input;

pub struct FrameInput {
    /// Everything that has happened since the last frame.
    pub inputs: Vec<Input>,
    pub window_size: Vec2,
    /// Where the pointer is within the window.
    pub pointer: Option<Vec2>,
}

pub struct FrameOutput<'a> {
    /// `None` if the last picture still holds.
    pub picture: Option<Pixels<'a>>,
    pub title: String,
    /// With none, the pointer is free.
    pub captured_mouse: Option<Mouse>,
    pub is_fullscreen: bool,
    pub frames_per_second: u32,
}

/// How to read a captured mouse.
#[derive(Clone, Copy, PartialEq)]
pub enum Mouse {
    AsItSays,
    /// It gives places and not distances, whatever it says.
    Absolute,
}

#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    /// Row by row, as `0x00RRGGBB`.
    pub colours: &'a [u32],
    pub width: usize,
}

pub trait Program {
    /// Plays on by `seconds`. `None` means that the player has quit.
    fn frame(&mut self, input: &FrameInput, seconds: f32) -> Result<Option<FrameOutput<'_>>>;

    /// Keeps whatever would otherwise be lost. It is called last, however the loop has ended.
    fn close(&mut self);
}
