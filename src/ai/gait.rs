//! Stage five: how fast, and in what manner, it covers the ground.

use super::Subject;
use super::destination::Aim;
use crate::world::{Intent, Mind, Mode};

pub fn carry(me: &Subject, mind: &Mind, aim: &Aim) -> Intent {
    let gait = &me.species.gait;
    let speed = match mind.mode {
        Mode::Sleep => 0.0,
        Mode::Roam | Mode::Search if mind.alerted => gait.walk * me.tactics.alerted_speed,
        Mode::Roam | Mode::Search => gait.walk,
        Mode::Fight if me.species.destination.band.is_some() => gait.walk,
        Mode::Pursue | Mode::Lurk | Mode::Fight => gait.run,
    };
    Intent { toward: aim.toward, speed, watch: aim.watch, action: None }
}
