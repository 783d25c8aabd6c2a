//! Rolling back at every tick on one machine, to show that a tick comes out the same when it is played again.

use std::sync::Arc;

use anyhow::{Context, Result};
use ggrs::{Frame, SessionBuilder, SyncTestSession};

use super::config::{Rollback, WINDOW};
use super::timeline::Timeline;
use crate::world::{Command, Event, World};

pub struct SyncTest {
    session: SyncTestSession<Rollback>,
    timeline: Timeline,
    depth: u8,
}

impl SyncTest {
    /// It goes back `depth` ticks each time. Worlds are compared as often as in a real game.
    pub fn new(world: World, depth: u8) -> Result<Self> {
        let session = SessionBuilder::new()
            .with_num_players(world.players.len())?
            .with_max_prediction_window(WINDOW as usize)
            .with_check_distance(depth.into())
            .start_synctest_session()?;
        Ok(Self { session, timeline: Timeline::new(Arc::new(world)), depth })
    }

    pub fn world(&self) -> &World {
        &self.timeline.world
    }

    /// It gives the events that a player would be told of.
    pub fn advance(&mut self, commands: &[Command]) -> Result<Vec<Event>> {
        for (handle, &command) in commands.iter().enumerate() {
            self.session.add_local_input(handle, command.into())?;
        }
        let requests =
            self.session.advance_frame().context("a tick came out differently when it was played again")?;
        let events = self
            .timeline
            .carry_out(requests, |_, inputs| inputs.iter().map(|&(packed, _)| packed.into()).collect());
        self.timeline.settle(self.session.current_frame() - Frame::from(self.depth) - 1);
        Ok(events)
    }
}
