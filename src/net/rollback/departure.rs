//! How the commands of a player who has dropped out ended, so that every machine plays the same ones.

use ggrs::Frame;
use serde::{Deserialize, Serialize};

use super::config::PackedCommand;
use crate::world::{Command, PlayerId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Departure {
    pub player: PlayerId,
    /// The last commands that the host had, which are more than any other can lack.
    pub first_frame: Frame,
    pub commands: Vec<PackedCommand>,
}

impl Departure {
    pub fn command(&self, frame: Frame) -> Command {
        let index = usize::try_from(frame.saturating_sub(self.first_frame)).ok();
        match index.and_then(|index| self.commands.get(index)) {
            Some(&command) => command.into(),
            None => Command { leave: true, ..Command::default() },
        }
    }
}
