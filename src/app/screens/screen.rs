//! Which screen is up, and handing each frame to it.

use anyhow::Result;

use super::attempt::Attempt;
use super::debrief::Debrief;
use super::demo::Demo;
use super::ending::Ending;
use super::frame_context::FrameContext;
use super::request::Request;
use super::story::Story;
use crate::content::{Campaign, LevelIndex, Name};

pub enum Screen {
    /// With the lobby over it, while there is a party.
    Title,
    Demo(Box<Demo>),
    Story(Box<Story>),
    Playing(Box<Attempt>),
    Debrief(Box<Attempt>, Debrief),
    Ending(Box<Ending>),
    /// The player has quit.
    Gone,
}

impl Screen {
    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Playing(attempt) | Self::Debrief(attempt, _) => Some(attempt),
            _ => None,
        }
    }

    pub fn music(&self) -> Option<Name> {
        match self {
            Self::Playing(attempt) => {
                let world = &attempt.session.world;
                world.plot.music(&world.stage.level).cloned()
            }
            Self::Ending(_) => Some(Name::known("ending")),
            _ => Some(Name::known("title")),
        }
    }

    /// A story or a debrief knows its level by its place in the campaign, which an edit may have changed.
    pub fn find_its_level_again(&mut self, before: &Campaign, edited: &Campaign) {
        let find = |level: LevelIndex| edited.find(&before[level]);
        match self {
            Self::Debrief(attempt, _) => attempt.origin.level = attempt.origin.level.and_then(find),
            Self::Story(story) => {
                if let Request::Begin(level, _) = &mut story.next {
                    *level = find(*level).unwrap_or(LevelIndex::FIRST);
                }
            }
            _ => {}
        }
    }

    pub fn update_behind_a_menu(&mut self, frame: &mut FrameContext) -> Result<Option<Request>> {
        if let Self::Playing(attempt) = self { attempt.update_behind_a_menu(frame) } else { Ok(None) }
    }

    /// For a frame in which no menu lies over it.
    pub fn update(&mut self, frame: &mut FrameContext) -> Result<Option<Request>> {
        Ok(match self {
            Self::Playing(attempt) => attempt.update(frame)?,
            Self::Demo(demo) => demo.update(frame),
            Self::Story(story) => story.update(frame),
            Self::Ending(ending) => ending.update(frame),
            Self::Debrief(attempt, debrief) => debrief.update(&attempt.session, frame),
            Self::Title | Self::Gone => None,
        })
    }
}
