//! What a screen is given for one frame.

use crate::app::input::Controls;
use crate::app::launch::TickListener;
use crate::app::settings::Settings;
use crate::app::sound::SoundOutput;
use crate::net::Party;

/// How long a screen takes to come up from black, or go down to it.
pub const FADE_SECONDS: f32 = 0.4;

pub struct FrameContext<'a> {
    pub seconds: f32,
    pub controls: &'a mut Controls,
    pub settings: &'a Settings,
    pub sound: &'a mut SoundOutput,
    pub listener: &'a mut TickListener,
    pub party: Option<&'a mut Party>,
}
