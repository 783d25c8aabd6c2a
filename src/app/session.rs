//! A world being played, with all that is shown of it.

use super::explored::Explored;
use super::replay::Replay;
use crate::assets::Assets;
use crate::render::{self, Canvas, Frame, MapView, Notices, Tint, View};
use crate::sim;
use crate::world::{Command, Event, World};

const LOOKS_EVERY: u32 = 3;

pub struct Session {
    pub world: World,
    pub assets: Assets,
    renderer: render::Renderer,
    pub notices: Notices,
    pub(super) replay: Replay,
    pub(super) explored: Explored,
    /// Those of the latest tick.
    pub events: Vec<Event>,
    pub shows_overlay: bool,
    pub map: Option<MapView>,
}

impl Session {
    pub fn new(world: World, assets: Assets) -> Self {
        Self {
            explored: Explored::new(&world, &[]),
            world,
            assets,
            renderer: Default::default(),
            notices: Notices::default(),
            replay: Replay::default(),
            events: Vec::new(),
            shows_overlay: false,
            map: None,
        }
    }

    pub fn tick(&mut self, command: Command) {
        self.events.clear();
        sim::step(&mut self.world, &[command], &mut self.events);
        self.notices.note(self.world.viewer(crate::world::PlayerId::FIRST), &self.events);
        self.replay.record(&self.world, &self.events);
        if self.world.now.0.is_multiple_of(LOOKS_EVERY) {
            self.explored.look(self.world.viewer(crate::world::PlayerId::FIRST));
        }
    }

    pub fn say(&mut self, text: &str) {
        self.notices.say(self.world.now, text);
    }

    /// With nothing written over the view.
    pub fn draw_behind_a_menu(&mut self, view: View, frame: &mut Frame) {
        self.renderer.draw(self.world.viewer(crate::world::PlayerId::FIRST), &view, &self.assets, frame);
        render::draw_status_bar(
            self.world.viewer(crate::world::PlayerId::FIRST),
            &self.assets.art.ui,
            &mut Canvas::new(frame),
        );
    }

    /// `darkness` is how far a fade to black has got.
    pub fn draw(&mut self, view: View, darkness: f32, frame: &mut Frame) {
        let (world, ui) = (&self.world, &self.assets.art.ui);
        let view = if self.shows_overlay || self.map.is_some() { view.dimmed(0.2) } else { view };
        let tint =
            if view.flashes { self.notices.tint(world.now) } else { Tint::default() }.darkened(darkness);
        self.renderer.draw(
            world.viewer(crate::world::PlayerId::FIRST),
            &View { tint, ..view },
            &self.assets,
            frame,
        );
        let mut canvas = Canvas::new(frame);
        match self.map {
            _ if self.shows_overlay => {
                render::draw_overlay(world.viewer(crate::world::PlayerId::FIRST), ui, &mut canvas)
            }
            Some(map) => render::draw_automap(
                world.viewer(crate::world::PlayerId::FIRST),
                &self.explored.0,
                map,
                ui,
                &mut canvas,
            ),
            None => {
                render::draw_sights(world.viewer(crate::world::PlayerId::FIRST), &self.notices, &mut canvas)
            }
        }
        render::draw_hud(world.viewer(crate::world::PlayerId::FIRST), &self.notices, ui, &mut canvas);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Art;
    use crate::content::{Game, LevelIndex, Profile};
    use crate::pilot::Bot;
    use crate::render::Size;
    use crate::world::{Options, Stage};

    #[test]
    fn the_hash_is_the_same_however_the_game_is_shown() {
        let game = Game::open(None).unwrap();
        let stage = Stage::load(&game, LevelIndex::FIRST, Profile::usual(&game.rules)).unwrap();
        let (mut unseen, mut bot) =
            (World::new(stage.clone(), Options::default()), Bot::new(0, crate::world::PlayerId::FIRST));
        let mut shown = Session::new(
            unseen.clone(),
            Assets::load(&game.pack, Art::load(&game.pack).unwrap(), &stage).unwrap(),
        );
        for tick in 0..1500_u16 {
            let command = bot.command(unseen.viewer(crate::world::PlayerId::FIRST));
            sim::step(&mut unseen, &[command], &mut Vec::new());
            shown.tick(command);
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
