//! A world being played, with all that one player is shown of it.

use image::{RgbImage, imageops};

use super::explored::Explored;
use super::replay::Replay;
use super::smoothing;
use crate::assets::Assets;
use crate::content::{Cell, Ticks};
use crate::net::Advance;
use crate::render::{self, Canvas, Frame, MapView, Notices, Renderer, Size, Tint, View};
use crate::sim;
use crate::world::{Command, Event, PlayerId, Viewer, World};

const LOOKS_EVERY: u32 = 3;
const WATCHES_A_TEAMMATE_AFTER: Ticks = Ticks::of(2.5);
/// Drawn at twice the size that it is kept at, so that it is smooth.
const THUMBNAIL: Size = Size { width: 192, height: 128 };

pub struct Session {
    pub world: World,
    /// The one at this screen.
    pub player: PlayerId,
    pub assets: Assets,
    pub notices: Notices,
    pub shows_overlay: bool,
    pub map: Option<MapView>,
    renderer: Renderer,
    replay: Replay,
    explored: Explored,
    /// Those of the latest tick.
    events: Vec<Event>,
}

impl Session {
    pub fn new(world: World, assets: Assets) -> Self {
        let player = PlayerId::FIRST;
        Self {
            explored: Explored::new(world.viewer(player)),
            world,
            player,
            assets,
            notices: Notices::default(),
            shows_overlay: false,
            map: None,
            renderer: Renderer::default(),
            replay: Replay::default(),
            events: Vec::new(),
        }
    }

    pub fn viewer(&self) -> Viewer<'_> {
        self.world.viewer(self.player)
    }

    /// Through whose eyes it is shown. One who has lain fallen for a while watches a teammate.
    pub fn watched(&self) -> Viewer<'_> {
        let me = self.viewer();
        let has_lain = me.body.died.is_some_and(|died| self.world.now - died > WATCHES_A_TEAMMATE_AFTER);
        let teammate = me.teammates().find(|other| other.body.is_alive());
        teammate.filter(|_| has_lain && me.player.revival.is_none()).unwrap_or(me)
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn explored_cells(&self) -> Vec<Cell> {
        self.explored.cells()
    }

    /// Makes the map what it was before, with whatever is in view now.
    pub fn set_explored(&mut self, cells: &[Cell]) {
        self.explored = Explored::new(self.viewer());
        for &cell in cells {
            self.explored.mark(cell);
        }
    }

    /// Does what the level does at its start, which the first tick would else do.
    pub fn begin(&mut self) {
        sim::begin(&mut self.world, &mut self.events);
        self.notices.note(self.world.viewer(self.player), &self.events);
    }

    pub fn tick(&mut self, commands: &[Command]) {
        self.events.clear();
        sim::step(&mut self.world, commands, &mut self.events);
        self.replay.record(self.world.viewer(self.player), &self.events);
        self.note_the_tick();
    }

    /// In place of `tick`, for a world that is played elsewhere. The debrief gets only what is settled.
    pub fn follow(&mut self, latest: &World, advance: &Advance) {
        let mut world = latest.clone();
        smoothing::ease_teammates(&mut world, &self.world, self.player);
        self.world = world;
        self.events.clone_from(&advance.events);
        for tick in &advance.settled {
            self.replay.record(tick.world.viewer(self.player), &tick.events);
        }
        self.note_the_tick();
    }

    fn note_the_tick(&mut self) {
        let viewer = self.world.viewer(self.player);
        self.notices.note(viewer, &self.events);
        self.renderer.aftermath.note(&self.world, &self.assets, &self.events);
        if self.world.now.0.is_multiple_of(LOOKS_EVERY) {
            self.explored.look(viewer);
        }
    }

    pub fn say(&mut self, text: &str) {
        self.notices.say(self.world.now, text);
    }

    /// Only the view, with nothing written over it and no status bar.
    pub fn draw_scene(&mut self, view: View, frame: &mut Frame) {
        let watched = self.watched().id;
        self.renderer.draw(self.world.viewer(watched), &view, &self.assets, frame);
    }

    pub fn draw_behind_a_menu(&mut self, view: View, frame: &mut Frame) {
        self.draw_scene(view, frame);
        render::draw_status_bar(self.watched(), &self.assets.art.ui, &mut Canvas::new(frame));
    }

    /// `darkness` is how far a fade to black has got.
    pub fn draw(&mut self, view: View, darkness: f32, frame: &mut Frame) {
        let view = if self.shows_overlay || self.map.is_some() { view.dimmed(0.2) } else { view };
        let flash = if view.flashes { self.notices.tint(self.world.now) } else { Tint::default() };
        self.draw_scene(View { tint: flash.darkened(darkness), ..view }, frame);
        let viewer = self.watched();
        let ui = &self.assets.art.ui;
        let roster = &self.notices.roster;
        if !self.shows_overlay && self.map.is_none() {
            render::draw_tags(viewer, roster, &view, ui, frame);
        }
        let mut canvas = Canvas::new(frame);
        if self.shows_overlay {
            render::draw_overlay(viewer, ui, &mut canvas);
        } else if let Some(map) = self.map {
            render::draw_automap(viewer, &self.explored.0, map, ui, &mut canvas);
        } else {
            render::draw_sights(viewer, &self.notices, &mut canvas);
            render::draw_party_list(viewer, roster, ui, &mut canvas);
            render::draw_revival(viewer, roster, ui, &mut canvas);
        }
        render::draw_hud(viewer, &self.notices, ui, &mut canvas);
    }

    pub fn thumbnail(&mut self) -> RgbImage {
        let mut frame = Frame::new(THUMBNAIL);
        self.draw_scene(View { status_bar: false, ..View::default() }, &mut frame);
        imageops::thumbnail(&frame.to_image(), THUMBNAIL.width as u32 / 2, THUMBNAIL.height as u32 / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Art;
    use crate::content::{Game, LevelIndex, Profile};
    use crate::pilot::Bot;
    use crate::world::{Options, Stage};

    #[test]
    fn the_hash_is_the_same_however_the_game_is_shown() {
        let game = Game::open(None).unwrap();
        let stage = Stage::load(&game, LevelIndex::FIRST, Profile::usual(&game.rules)).unwrap();
        let (mut unseen, mut bot) =
            (World::new(stage.clone(), Options::default()), Bot::new(0, PlayerId::FIRST));
        let mut shown = Session::new(
            unseen.clone(),
            Assets::load(&game.pack, Art::load(&game.pack).unwrap(), &stage).unwrap(),
        );
        for tick in 0..1500_u16 {
            let command = bot.command(unseen.viewer(PlayerId::FIRST));
            sim::step(&mut unseen, &[command], &mut Vec::new());
            shown.tick(&[command]);
            if tick % 25 == 0 {
                (shown.map, shown.shows_overlay) = ((tick % 2 == 0).then(MapView::default), tick % 3 == 0);
                let view = View {
                    field: 50.0 + f32::from(tick % 61),
                    flashes: tick % 2 == 0,
                    bob: 0.5,
                    brightness: 2.0,
                    ..View::default()
                };
                shown.draw(view, 0.0, &mut Frame::new(Size { width: 320 + usize::from(tick), height: 256 }));
            }
        }
        assert!(unseen.players[0].tally.kills > 0);
        assert_eq!(shown.world.hash(), unseen.hash());
    }
}
