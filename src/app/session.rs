//! One try at one level.

use super::replay::Replay;
use crate::assets::{Assets, Ramp};
use crate::render::{self, Align, Canvas, Frame, Notices, Pen, View};
use crate::sim::{self, Usable};
use crate::world::{Command, Event, World};

pub struct Session {
    pub world: World,
    pub assets: Assets,
    pub notices: Notices,
    pub(super) replay: Replay,
    /// Those of the latest tick.
    pub events: Vec<Event>,
    pub shows_overlay: bool,
    /// Whether the player has yet opened a door, and so needs no telling how.
    knows_how_to_use: bool,
}

impl Session {
    pub fn new(world: World, assets: Assets) -> Self {
        Self {
            world,
            assets,
            notices: Notices::default(),
            replay: Replay::default(),
            events: Vec::new(),
            shows_overlay: false,
            knows_how_to_use: false,
        }
    }

    pub fn tick(&mut self, command: Command) {
        self.events.clear();
        self.knows_how_to_use |= command.operate && sim::usable(&self.world).is_some();
        sim::step(&mut self.world, command, &mut self.events);
        self.notices.note(&self.world, &self.events);
        self.replay.record(&self.world, &self.events);
    }

    pub fn draw(&self, view: View, frame: &mut Frame) {
        let (world, ui) = (&self.world, &self.assets.art.ui);
        let brightness = view.brightness * if self.shows_overlay { 0.3 } else { 1.0 };
        render::draw(world, &View { brightness, ..view }, &self.assets, frame);
        let mut canvas = Canvas::new(frame);
        if self.shows_overlay {
            render::draw_overlay(world, ui, &mut canvas);
        }
        render::draw_hud(world, &self.notices, ui, &mut canvas);
        let hint = match sim::usable(world) {
            Some(Usable::Door(cell, door))
                if !self.knows_how_to_use && !door.hidden && world.grid.is_shut(cell) =>
            {
                "E: open"
            }
            Some(Usable::Switch(_)) => "E: throw the switch",
            Some(Usable::Speaker(_)) => "E: talk",
            _ => return,
        };
        canvas.text(
            Pen::new(&ui.font, Ramp::Bone, Align::Centre),
            canvas.width / 2,
            canvas.height / 2 + 4,
            hint,
        );
    }
}
