//! A level's plan as a page for its author: numbered, with its things, graph and a key.

use glam::Vec2;

use super::canvas::{Align, Canvas, Pen, Rect};
use super::frame::{Frame, Size, Tint};
use super::overlay::draw_graph;
use super::plan::{self, Plan};
use crate::assets::{Art, Ink, Ramp};
use crate::content::{Cell, Feature, ThingKind};
use crate::world::{ActorId, World};

const MARGIN: i32 = 20;
const KEY_WIDTH: i32 = 96;
const SHORTEST_PAGE: i32 = 230;
const NUMBERED_EVERY: usize = 5;
const PLAYER: Ink = Ramp::Steel.step(15);
const CREATURE: Ink = Ramp::GlowRed.step(2);
const PICKUP: Ink = Ramp::GlowGreen.step(3);
const PROP: Ink = Ramp::Bone.step(8);
const SECRET: Ink = Ramp::Pink.step(10);
const SWITCH: Ink = Ramp::GlowAmber.step(3);

pub fn draw_chart(world: &World, art: &Art) -> Frame {
    let (tiles, level) = (world.grid.tiles(), &world.stage.level);
    let cell_size = (1600 / tiles.width().max(tiles.height())).clamp(3, 10);
    let area = Rect::new(MARGIN, MARGIN + 12, tiles.width() * cell_size, tiles.height() * cell_size);
    let (width, height) =
        (area.width + MARGIN * 2 + KEY_WIDTH, (area.y + area.height + MARGIN / 2).max(SHORTEST_PAGE));
    let mut frame = Frame::new(Size { width: width as usize * 2, height: height as usize * 2 });
    frame.set_tint(&art.palette, Tint::default());
    let canvas = &mut Canvas::scaled(2, &mut frame);
    let plan = Plan::fitted(area, &world.grid);
    canvas.text(Pen::new(&art.ui.font, Ramp::Gold, Align::Left), MARGIN, 6, &level.name);
    plan.draw(&world.grid, canvas);

    let numbers = Pen::new(&art.ui.tiny, Ramp::Slate, Align::Centre);
    for index in
        (0..tiles.width().max(tiles.height())).step_by(NUMBERED_EVERY * (8 / cell_size).max(1) as usize)
    {
        let at = plan.place(Cell::new(index, index).middle()).as_ivec2();
        for (x, y) in [
            (index < tiles.width()).then_some((at.x, area.y - 8)),
            (index < tiles.height()).then_some((MARGIN / 2, at.y - 2)),
        ]
        .into_iter()
        .flatten()
        {
            canvas.text(numbers, x + 1, y, &index.to_string());
        }
    }
    for cell in tiles.cells() {
        match level.terrain[cell].feature {
            Feature::Switch(_) => canvas.fill(plan.square(cell).inset(1), SWITCH),
            Feature::Teleporter(to) => {
                canvas.line(plan.place(cell.middle()), plan.place(to.middle()), 3, Ramp::Violet.ink(0.8))
            }
            _ if world.grid[cell].door().is_some_and(|door| door.hidden) => {
                canvas.fill(plan.square(cell), SECRET)
            }
            _ => {}
        }
    }
    draw_graph(&world.stage.graph, &plan, canvas);
    for thing in &world.things {
        let (ink, size) = mark_of(&world.stage.rules.things[thing.kind]);
        canvas.blob(plan.place(thing.cell.middle()), size + 2, Ink::CLEAR);
        canvas.blob(plan.place(thing.cell.middle()), size, ink);
    }
    for (id, actor) in world.living() {
        plan.figure(
            actor.spot(),
            actor.facing,
            if id == ActorId::PLAYER { PLAYER } else { CREATURE },
            canvas,
        );
    }
    let marks = [
        (PLAYER, "start"),
        (CREATURE, "creature"),
        (PICKUP, "pickup"),
        (PROP, "prop"),
        (SECRET, "secret door"),
        (SWITCH, "switch"),
    ];
    let key = marks.into_iter().chain([(Ramp::Teal.ink(0.65), "control point")]).chain(plan::KEY);
    for (y, (ink, meaning)) in (area.y..).step_by(10).zip(key) {
        canvas.blob(Vec2::new((width - KEY_WIDTH) as f32, y as f32 + 2.5), 7, ink);
        canvas.text(Pen { align: Align::Left, ..numbers }, width - KEY_WIDTH + 8, y, meaning);
    }
    frame
}

fn mark_of(thing: &ThingKind) -> (Ink, i32) {
    match thing.gives.as_ref().map(|gift| gift.key) {
        Some(Some(key)) => (plan::ink_of_key(key), 6),
        Some(None) => (PICKUP, 3),
        None => (PROP, if thing.solid.is_some() { 4 } else { 1 }),
    }
}
