//! Doing as `ggrs` asks: keeping a world, going back to one, and playing a tick.

use std::collections::VecDeque;
use std::sync::Arc;

use ggrs::{Frame, GgrsRequest, InputStatus};

use super::config::{COMPARES_EVERY, PackedCommand, Rollback};
use super::echoes::Echoes;
use crate::sim;
use crate::world::{Command, Event, World};

/// A world, and what happened in the tick that made it.
#[derive(Clone)]
pub struct Tick {
    pub world: Arc<World>,
    pub events: Vec<Event>,
}

pub struct Timeline {
    /// As far as it has been played, on guesses.
    pub world: Arc<World>,
    /// The next to be played.
    frame: Frame,
    /// Those up to `frame` that may yet be played again.
    unsettled: VecDeque<Tick>,
    echoes: Echoes,
}

impl Timeline {
    pub fn new(world: Arc<World>) -> Self {
        Self { world, frame: 0, unsettled: VecDeque::new(), echoes: Echoes::default() }
    }

    /// It gives the events that have not been told before.
    pub fn carry_out(
        &mut self,
        requests: Vec<GgrsRequest<Rollback>>,
        commands_for: impl Fn(Frame, &[(PackedCommand, InputStatus)]) -> Vec<Command>,
    ) -> Vec<Event> {
        let mut news = Vec::new();
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let hash = (frame % COMPARES_EVERY == 0).then(|| self.world.hash().into());
                    cell.save(frame, Some(self.world.clone()), hash);
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    self.go_back(frame, cell.load().expect("every frame is saved with its world"));
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    self.play(&commands_for(self.frame, &inputs), &mut news)
                }
            }
        }
        news
    }

    fn go_back(&mut self, frame: Frame, world: Arc<World>) {
        self.unsettled.truncate(self.unsettled.len().saturating_sub((self.frame - frame) as usize));
        self.echoes.undo_from(frame);
        self.frame = frame;
        self.world = world;
    }

    fn play(&mut self, commands: &[Command], news: &mut Vec<Event>) {
        let mut events = Vec::new();
        sim::step(Arc::make_mut(&mut self.world), commands, &mut events);
        news.extend(events.iter().filter(|event| self.echoes.is_news(event, self.frame)).cloned());
        self.unsettled.push_back(Tick { world: self.world.clone(), events });
        self.frame += 1;
    }

    /// Gives up the ticks as far as `confirmed`, each with its frame.
    pub fn settle(&mut self, confirmed: Frame) -> Vec<(Frame, Tick)> {
        let first = self.frame - self.unsettled.len() as Frame;
        let end = (confirmed + 1).clamp(first, self.frame);
        self.echoes.settle(end);
        (first..).zip(self.unsettled.drain(..(end - first) as usize)).collect()
    }
}
