//! What stands for the window: it gathers the page's input, and hands it each picture.

use anyhow::Result;
use glam::Vec2;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use super::keys;
use super::pads::Pad;
use crate::platform::clock::LONGEST_FRAME;
use crate::platform::input::Input;
use crate::platform::program::{FrameInput, Pixels, Program};
use crate::platform::wheel::Wheel;

#[wasm_bindgen(typescript_custom_section)]
const SCREEN: &str = "export interface Screen {
    paint(rgba: Uint8ClampedArray<ArrayBuffer>, width: number): void;
    follow(title: string, capturesMouse: boolean, isFullscreen: boolean, framesPerSecond: number): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Screen")]
    pub type Screen;

    #[wasm_bindgen(method)]
    fn paint(this: &Screen, rgba: Clamped<&[u8]>, width: usize);

    #[wasm_bindgen(method)]
    fn follow(this: &Screen, title: &str, captures_mouse: bool, is_fullscreen: bool, frames_per_second: u32);
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Tab {
    inputs: Vec<Input>,
    size: Vec2,
    pointer: Option<Vec2>,
    wheel: Wheel,
    pad: Pad,
    rgba: Vec<[u8; 4]>,
}

#[wasm_bindgen]
impl Tab {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// It says whether the game knows the key.
    pub fn key(&mut self, code: &str, is_down: bool) -> bool {
        let button = keys::key(code);
        self.inputs.extend(button.map(|button| Input::of(button, is_down)));
        button.is_some()
    }

    pub fn typed(&mut self, character: char) {
        if !character.is_control() {
            self.inputs.push(Input::Typed(character));
        }
    }

    #[wasm_bindgen(js_name = mouseButton)]
    pub fn mouse_button(&mut self, number: usize, is_down: bool) {
        self.inputs.extend(keys::mouse_button(number).map(|button| Input::of(button, is_down)));
    }

    pub fn scroll(&mut self, notches_up: f32) {
        self.inputs.extend(self.wheel.scroll(notches_up));
    }

    pub fn motion(&mut self, across: f32, down: f32) {
        self.inputs.push(Input::Motion(Vec2::new(across, down)));
    }

    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: f32, y: f32) {
        self.pointer = Some(Vec2::new(x, y));
        self.inputs.push(Input::PointerMoved);
    }

    /// It says whether a button has gone down.
    pub fn pad(&mut self, travels: &[f32], axes: &[f32]) -> bool {
        let changes = self.pad.changes(travels, axes);
        self.inputs.extend(&changes);
        changes.iter().any(|change| matches!(change, Input::Down(_)))
    }

    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.inputs.push(Input::FocusLost);
    }

    #[wasm_bindgen(js_name = noteFullscreen)]
    pub fn note_fullscreen(&mut self, is_so: bool) {
        self.inputs.push(Input::Fullscreen(is_so));
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.size = Vec2::new(width, height);
    }
}

impl Tab {
    /// Forgets input that there is no program for.
    pub fn clear(&mut self) {
        self.inputs.clear();
    }

    pub fn show(&mut self, program: &mut impl Program, screen: &Screen, seconds: f32) -> Result<()> {
        let input = FrameInput {
            inputs: std::mem::take(&mut self.inputs),
            window_size: self.size.max(Vec2::ONE),
            pointer: self.pointer,
        };
        let seconds = seconds.clamp(0.0, LONGEST_FRAME.as_secs_f32());
        let Some(output) = program.frame(&input, seconds)? else { return Ok(()) };
        if let Some(Pixels { colours, width }) = output.picture {
            self.rgba.clear();
            self.rgba.extend(colours.iter().map(|colour| ((colour << 8) | 0xff).to_be_bytes()));
            screen.paint(Clamped(self.rgba.as_flattened()), width);
        }
        screen.follow(
            &output.title,
            output.captured_mouse.is_some(),
            output.is_fullscreen,
            output.frames_per_second,
        );
        Ok(())
    }
}
