//! Where, over many runs of a level, its creatures hid, called and struck.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::assets::{Ink, Ramp};
use crate::content::Cell;
use crate::render::canvas::Canvas;
use crate::render::maps::plan::Plan;
use crate::world::{Event, PackCounts, World};

/// In the order that they are drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HeatMark {
    Walked,
    Hid,
    Called,
    Struck,
}

pub const MEANINGS: [(HeatMark, &str); 4] = [
    (HeatMark::Walked, "the bot went here"),
    (HeatMark::Hid, "one hid here"),
    (HeatMark::Called, "called from here"),
    (HeatMark::Struck, "struck from here"),
];

#[derive(Default)]
pub struct Heat {
    counts: BTreeMap<(HeatMark, Cell), u32>,
    runs: u32,
    damage: f32,
    packs: PackCounts,
}

impl Heat {
    /// Called after each tick of a run.
    pub fn note(&mut self, world: &World, events: &[Event]) {
        let mut count =
            |mark: HeatMark, spot: Vec2| *self.counts.entry((mark, Cell::at(spot))).or_default() += 1;
        for event in events {
            match *event {
                Event::Step { actor } if world[actor].is_player() => {
                    count(HeatMark::Walked, world[actor].spot())
                }
                Event::Call { actor, renewal: false, .. } => count(HeatMark::Called, world[actor].spot()),
                Event::Hurt { actor, by: Some(by), from, .. } if world[actor].is_player() && by != actor => {
                    count(HeatMark::Struck, from)
                }
                _ => {}
            }
        }
        for (_, actor) in world.creatures() {
            if actor.mind.task.stalking().is_some_and(|stalking| stalking.placed() == Some(world.now)) {
                count(HeatMark::Hid, actor.spot());
            }
        }
    }

    pub fn end_run(&mut self, world: &World) {
        self.runs += 1;
        for player in &world.players {
            self.damage += player.tally.damage_taken as f32;
            let counts = player.pack_attacks.counts();
            self.packs.pack_attacks += counts.pack_attacks;
            self.packs.pincers += counts.pincers;
            self.packs.ambushes += counts.ambushes;
        }
    }

    /// The means of a run, for the legend.
    pub(super) fn notes(&self, world: &World) -> Vec<String> {
        let mean = |total: f32| total / self.runs.max(1) as f32;
        vec![
            "larger is more often".to_owned(),
            String::new(),
            format!("{:.22}", world.stage.profile.title()),
            format!("runs: {}. in each:", self.runs),
            format!("{:.0} damage", mean(self.damage)),
            format!("{:.1} pack attacks", mean(self.packs.pack_attacks as f32)),
            format!("{:.1} pincers", mean(self.packs.pincers as f32)),
            format!("{:.1} ambushes", mean(self.packs.ambushes as f32)),
        ]
    }

    /// The area of a mark goes with how often it happened in a run, so two charts can be compared.
    pub(super) fn draw(&self, plan: &Plan, canvas: &mut Canvas) {
        for (&(mark, cell), &count) in &self.counts {
            let in_a_run = count as f32 / self.runs as f32;
            let size = (in_a_run.sqrt() * plan.pixels_per_cell * 1.2).clamp(1.0, plan.pixels_per_cell * 1.2);
            mark.draw(plan.place(cell.middle()), size, canvas);
        }
    }
}

impl HeatMark {
    /// Each has a shape as well as a colour, and leaves those under it showing.
    pub fn draw(self, at: Vec2, size: f32, canvas: &mut Canvas) {
        let ink: Ink = match self {
            Self::Walked => Ramp::Steel.ink(0.7),
            Self::Hid => Ramp::GlowCyan.ink(0.7),
            Self::Called => Ramp::GlowAmber.ink(0.7),
            Self::Struck => Ramp::GlowRed.ink(0.4),
        };
        match self {
            Self::Walked => canvas.blob(at, (size / 5.0).ceil() as i32, ink),
            Self::Hid => canvas.blob(at, (size * 0.8).ceil() as i32, ink),
            Self::Called => canvas.ring(at, size / 2.0 + 0.5, 1, ink),
            Self::Struck => {
                for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|way| way * (size / 2.0).round().max(1.0)) {
                    canvas.line(at - arm, at + arm, 1, ink);
                }
            }
        }
    }
}
