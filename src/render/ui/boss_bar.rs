//! The health of the boss that is being fought.

use crate::assets::{Ramp, Ui};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::world::{Actor, Viewer};

/// The room that messages leave for it.
pub const HEIGHT: i32 = 19;
const WIDTH: i32 = 160;

/// The nearest that has been hurt, or has set eyes on someone.
pub fn boss_in_the_fight(Viewer { world, body, .. }: Viewer<'_>) -> Option<&Actor> {
    let bosses = world.creatures().filter(|&(id, _)| world.species(id).is_a_boss()).map(|(_, boss)| boss);
    let roused = bosses.filter(|boss| boss.is_roused());
    roused.min_by(|a, b| body.distance_to(a.spot()).total_cmp(&body.distance_to(b.spot())))
}

/// A notch marks each phase that is to come. It is grey while nothing can hurt the boss.
pub fn draw(viewer: Viewer, boss: &Actor, view: Rect, ui: &Ui, canvas: &mut Canvas) {
    let species = &viewer.world.stage.rules.species[boss.species];
    let middle = view.width / 2;
    let bar = Rect::new(middle - WIDTH / 2, 13, WIDTH, 5);
    let length = |share: f32| (share * WIDTH as f32).ceil() as i32;
    let ramp = if boss.is_beyond_harm() { Ramp::Steel } else { Ramp::Red };
    let name = ui.font.shorten(&species.name, WIDTH);
    canvas.label(Pen::new(&ui.font, Ramp::Bone, Align::Centre), middle, 3, &name);
    canvas.backing(bar.inset(-2));
    canvas.fill(bar, Ramp::Slate.ink(0.15));
    canvas.copper(Rect { width: length(boss.health_share()), ..bar }, ramp, 0.9);
    for phase in &species.phases[boss.phases_begun..] {
        canvas
            .fill(Rect::new(bar.x + length(phase.below), bar.y - 1, 1, bar.height + 2), Ramp::Gold.ink(0.9));
    }
}
