//! The map of what the player has seen.

use glam::Vec2;

use super::canvas::{Align, Canvas, Pen, Rect};
use super::hud::{self, BAR_HEIGHT};
use super::plan::{self, Plan};
use crate::assets::{Ink, Ramp, Ui};
use crate::content::{Cell, Feature, Plane};
use crate::space::TileKind;
use crate::world::Viewer;

/// Pixels for each cell.
const ZOOMS: [f32; 7] = [2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0];
const PANS_PIXELS_PER_SECOND: f32 = 160.0;

#[derive(Clone, Copy)]
pub struct MapView {
    /// Of the middle from the player, in cells.
    offset: Vec2,
    zoom: usize,
}

impl Default for MapView {
    fn default() -> Self {
        Self { offset: Vec2::ZERO, zoom: 3 }
    }
}

impl MapView {
    pub fn zoom(&mut self, steps: i32) {
        self.zoom = self.zoom.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1);
    }

    /// By this many seconds' worth along each axis.
    pub fn pan(&mut self, seconds: Vec2) {
        self.offset += seconds * PANS_PIXELS_PER_SECOND / ZOOMS[self.zoom];
    }
}

pub fn draw_automap(viewer: Viewer, seen: &Plane<bool>, view: MapView, ui: &Ui, canvas: &mut Canvas) {
    let world = viewer.world;
    let (player, grid) = (viewer.body, &world.grid);
    let area = Rect { height: canvas.height - BAR_HEIGHT, ..canvas.whole() };
    let plan = Plan::centred(area, player.spot() + view.offset, ZOOMS[view.zoom]);
    let whole = std::mem::replace(&mut canvas.clip, area);
    let looks_solid = |cell: Cell| grid[cell].is_wall() || grid[cell].door().is_some_and(|door| door.hidden);
    let is_known = |cell: Cell| match looks_solid(cell) {
        true => Cell::around(cell.middle(), 1.0)
            .any(|near| seen[near] && !looks_solid(near) && !grid.is_shut(near)),
        false => seen[cell],
    };
    plan.draw_where(grid, is_known, canvas);

    for cell in plan.cells(grid).filter(|&cell| seen[cell]) {
        let at = plan.place(cell.middle());
        match (grid[cell].kind, &world.stage.level.terrain[cell].feature) {
            (TileKind::Door(door), _) if let Some(key) = door.lock.filter(|_| !door.hidden) => {
                hud::mark_lock(at, key, ui, canvas)
            }
            (TileKind::Exit, _) => canvas.text(
                Pen::new(&ui.tiny, Ramp::GlowGreen, Align::Centre),
                at.x as i32,
                at.y as i32 - 2,
                "Exit",
            ),
            (_, Feature::Switch(_)) if !world.thrown_switches.contains(&cell) => {
                canvas.blob(at, 5, Ink::CLEAR);
                canvas.blob(at, 3, Ramp::GlowAmber.ink(0.7));
            }
            _ => {}
        }
    }
    for thing in world.things.iter().filter(|thing| !thing.gone && seen[thing.cell]) {
        let Some(gift) = &world.stage.rules.things[thing.kind].gives else { continue };
        let at = plan.place(thing.cell.middle());
        canvas.blob(at, 2, gift.key.map_or(Ramp::Green.ink(0.7), plan::ink_of_key));
        if let Some(key) = gift.key {
            canvas.ring(at, 4.0, 1, plan::ink_of_key(key));
        }
    }
    plan.figure(player.spot(), player.facing, Ramp::Steel.ink(1.0), canvas);
    canvas.text(
        Pen::new(&ui.font, Ramp::Slate, Align::Right),
        area.width - 4,
        area.height - 11,
        &world.stage.level.name,
    );
    canvas.clip = whole;
}
