//! Letting through from one other player only what an honest one could have sent.

use std::collections::VecDeque;

use ggrs::{Frame, NULL_FRAME};

use super::config::{COMPARES_EVERY, PackedCommand, WINDOW};
use super::departure::Departure;
use super::message::{Inputs, MOST_COMMANDS, PeerMessage};
use crate::world::PlayerId;

/// Nobody gets more than a window ahead of another's commands, so no two are further apart than this.
const FURTHEST_APART: Frame = 2 * WINDOW;
const COMMANDS_KEPT: usize = 4 * WINDOW as usize;
const LATEST_CHECKSUM: Frame = 8 * COMPARES_EVERY;
const LATEST_PONG_MS: u128 = 10_000;

#[derive(Default)]
pub struct Gate {
    /// The latest that have been let through.
    commands: VecDeque<PackedCommand>,
    first_frame: Frame,
    /// The time on the last report that this player was sent.
    pub last_ping: Option<u128>,
}

impl Gate {
    pub fn last_frame(&self) -> Frame {
        self.first_frame + self.commands.len() as Frame - 1
    }

    /// `now` is this machine's frame. `ggrs` takes all that this admits, so both know the same commands.
    pub fn admits(&mut self, message: &PeerMessage, now: Frame) -> bool {
        match *message {
            PeerMessage::Inputs(ref inputs) => self.take_in(inputs, now).is_some(),
            PeerMessage::InputAck(_) | PeerMessage::QualityReport { .. } => true,
            PeerMessage::QualityReply { pong } => {
                self.last_ping.is_some_and(|ping| ping.abs_diff(pong) <= LATEST_PONG_MS)
            }
            PeerMessage::ChecksumReport { frame, .. } => {
                (now - LATEST_CHECKSUM..=now + FURTHEST_APART).contains(&frame) && frame % COMPARES_EVERY == 0
            }
            PeerMessage::SyncRequest(_) | PeerMessage::SyncReply(_) | PeerMessage::KeepAlive => false,
        }
    }

    fn take_in(&mut self, inputs: &Inputs, now: Frame) -> Option<()> {
        let commands = self.read(inputs)?;
        let last_frame = inputs.first_frame + commands.len() as Frame - 1;
        let is_plausible = inputs.first_frame > self.last_frame() - FURTHEST_APART
            && last_frame <= now + FURTHEST_APART
            && inputs.acknowledged >= last_frame - FURTHEST_APART;
        if !is_plausible || !self.agrees_with(inputs.first_frame, &commands) {
            return None;
        }
        let known = (self.last_frame() + 1 - inputs.first_frame) as usize;
        self.commands.extend(commands.into_iter().skip(known));
        let surplus = self.commands.len().saturating_sub(COMMANDS_KEPT);
        self.commands.drain(..surplus);
        self.first_frame += surplus as Frame;
        Some(())
    }

    /// Whether these are just the commands that came through here, and none that have not.
    pub fn has_seen(&self, inputs: &Inputs) -> bool {
        self.read(inputs).is_some_and(|commands| {
            inputs.first_frame + commands.len() as Frame - 1 <= self.last_frame()
                && self.agrees_with(inputs.first_frame, &commands)
        })
    }

    /// `None` unless they follow on from a command that is known.
    fn read(&self, inputs: &Inputs) -> Option<Vec<PackedCommand>> {
        inputs.commands(self.starting_point(inputs.first_frame.checked_sub(1)?)?)
    }

    /// Those after `frame`, as their author would send them if it had `acknowledged` so much.
    pub fn commands_after(&self, frame: Frame, acknowledged: Frame) -> Option<Inputs> {
        let before = self.starting_point(frame)?;
        let commands: Vec<PackedCommand> =
            (frame + 1..).map_while(|frame| self.command(frame)).take(MOST_COMMANDS).collect();
        let inputs = Inputs {
            first_frame: frame + 1,
            acknowledged: acknowledged.max(self.last_frame() - FURTHEST_APART),
            bytes: Inputs::write(before, &commands),
            ..Inputs::default()
        };
        (!commands.is_empty()).then_some(inputs)
    }

    /// What the command after `frame` is written as a difference from.
    fn starting_point(&self, frame: Frame) -> Option<PackedCommand> {
        let is_the_start = frame == NULL_FRAME && self.first_frame == 0;
        if is_the_start { Some(PackedCommand::default()) } else { self.command(frame) }
    }

    fn agrees_with(&self, first_frame: Frame, commands: &[PackedCommand]) -> bool {
        (first_frame..)
            .zip(commands)
            .all(|(frame, &command)| self.command(frame).is_none_or(|known| known == command))
    }

    fn command(&self, frame: Frame) -> Option<PackedCommand> {
        self.commands.get(usize::try_from(frame.checked_sub(self.first_frame)?).ok()?).copied()
    }

    pub fn departure_of(&self, player: PlayerId) -> Departure {
        Departure { player, first_frame: self.first_frame, commands: self.commands.iter().copied().collect() }
    }
}
