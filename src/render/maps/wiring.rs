//! A level's areas, signals, tags and events, as its author is shown them.

use glam::{IVec2, Vec2};

use super::plan::Plan;
use crate::assets::{Ink, Ramp, Ui};
use crate::content::{Area, Cell, Deed, Level, LevelEvent, Name, Sender};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::world::World;

pub const AREA: Ramp = Ramp::Skin;
pub const SIGNAL: Ramp = Ramp::GlowAmber;
pub const TAG: Ramp = Ramp::GlowPink;
const SENT: Ramp = Ramp::Steel;
/// One name stands for all of its cells that are this near.
const NAMED_AGAIN_BEYOND: i32 = 6;
const MOST_LABELS: usize = 200;

/// Outlines each area, and names it, each sender of a signal and each thing with a tag.
pub fn draw(world: &World, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let level = &world.stage.level;
    let mut labels = Labels { plan, ui, written: Vec::new() };
    for (_, area) in level.areas.iter() {
        outline(world, area, plan, canvas);
    }
    for (signal, senders) in &level.wiring.senders {
        let ramp = if world.plot.has_sent(signal) { SENT } else { SIGNAL };
        for cell in senders.iter().filter_map(|&sender| place_of(level, sender)) {
            canvas.ring(plan.place(cell.middle()), (plan.pixels_per_cell * 0.45).max(2.0), 2, ramp.ink(0.7));
            labels.write(signal, cell, ramp, canvas);
        }
    }
    for (tag, cells) in &level.wiring.tagged {
        cells.iter().for_each(|&cell| labels.write(tag, cell, TAG, canvas));
    }
    for (name, area) in level.areas.iter() {
        labels.write(name, area.anchor, AREA, canvas);
    }
}

fn place_of(level: &Level, sender: Sender) -> Option<Cell> {
    match sender {
        Sender::Switch(cell) | Sender::Floor(cell) | Sender::Glass(cell) | Sender::Thing(cell) => Some(cell),
        Sender::Creature(index) => Some(level.creatures[index].cell),
        Sender::Start | Sender::Phase(_) | Sender::Event(_) | Sender::Wave(_) => None,
    }
}

fn outline(world: &World, area: &Area, plan: &Plan, canvas: &mut Canvas) {
    for cell in plan.cells(&world.grid).filter(|&cell| area.contains(cell)) {
        for (cols, rows) in Cell::SIDES.into_iter().filter(|&side| !area.contains(cell.moved(side))) {
            let out = Vec2::new(cols as f32, rows as f32) / 2.0;
            let [from, to] = [out.perp(), -out.perp()].map(|along| plan.place(cell.middle() + out + along));
            canvas.line(from - out, to - out, 2, AREA.ink(0.8));
        }
    }
}

struct Labels<'a> {
    plan: &'a Plan,
    ui: &'a Ui,
    written: Vec<(&'a Name, Ramp, Cell, Rect)>,
}

impl<'a> Labels<'a> {
    /// Below its cell, and lower still if another is there.
    fn write(&mut self, name: &'a Name, cell: Cell, ramp: Ramp, canvas: &mut Canvas) {
        let at = self.plan.place(cell.middle() + Vec2::Y / 2.0).as_ivec2();
        let is_named_nearby = self.written.iter().any(|&(other, own_ramp, near, _)| {
            other == name && own_ramp == ramp && near.moves_to(cell) <= NAMED_AGAIN_BEYOND
        });
        if is_named_nearby || self.written.len() >= MOST_LABELS || !canvas.whole().contains(at) {
            return;
        }
        let text = format!("{:.24}", name.as_str());
        let width = self.ui.tiny.width(&text) + 1;
        let mut label = Rect::new(at.x - width / 2, at.y, width, self.ui.tiny.height + 2);
        while self.written.iter().any(|(.., other)| other.overlaps(label)) {
            label.y += 1;
        }
        write_on_black(&text, label.corner(), ramp, self.ui, canvas);
        self.written.push((name, ramp, cell, label));
    }
}

/// In the smallest letters.
pub fn write_on_black(text: &str, at: IVec2, ramp: Ramp, ui: &Ui, canvas: &mut Canvas) {
    let backing = Rect::new(at.x, at.y, ui.tiny.width(text) + 1, ui.tiny.height + 2);
    canvas.fill(backing, Ink::CLEAR);
    canvas.text(Pen::new(&ui.tiny, ramp, Align::Left).dimmed(0.8), at.x + 1, at.y + 1, text);
}

/// Such as "alarm, after 2 s: light, spawn 3 drone, open closet".
pub fn describe(world: &World, event: &LevelEvent) -> String {
    let deed = |deed: &Deed| match deed {
        Deed::Open(tag) => format!("open {tag}"),
        Deed::Close(tag) => format!("close {tag}"),
        Deed::Light { .. } => "light".to_owned(),
        Deed::Break(_) => "break".to_owned(),
        Deed::Spawn(wave) => {
            let then = wave.when_dead.as_ref().map_or(String::new(), |signal| format!(" (then {signal})"));
            format!("spawn {} {}{then}", wave.count, world.stage.rules.species.name(wave.species))
        }
        Deed::Wake { .. } => "wake".to_owned(),
        Deed::Sound { .. } => "sound".to_owned(),
        Deed::Shake(_) => "shake".to_owned(),
        Deed::Music(_) => "music".to_owned(),
        Deed::Message(_) => "message".to_owned(),
        Deed::Objective(_) => "objective".to_owned(),
        Deed::Signal(name) => format!("signal {name}"),
        Deed::Win => "win".to_owned(),
        Deed::Lose => "lose".to_owned(),
    };
    let signals: Vec<&str> = event.on.iter().map(Name::as_str).collect();
    let deeds: Vec<String> = event.deeds.iter().map(deed).collect();
    let delay =
        if event.after.0 == 0 { String::new() } else { format!(", after {:.1} s", event.after.seconds()) };
    format!("{}{delay}: {}", signals.join(" + "), deeds.join(", "))
}
