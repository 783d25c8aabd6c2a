//! Drawing a replay: the hunt from above, and the line of time under it. Positions are in snapshots.

use glam::Vec2;

use super::replay::{Happening, Moment, SNAPSHOT_EVERY};
use super::session::Session;
use crate::assets::{Ramp, Ui};
use crate::render::{Align, Canvas, Pen, Plan, Rect, mode_ramp};
use crate::world::{ActorId, World};

const MOMENT_SHOWS_FOR: f32 = 4.0;

pub fn draw_timeline(session: &Session, position: f32, bar: Rect, canvas: &mut Canvas) {
    let Some((first, last)) = session.replay.snapshots.front().zip(session.replay.snapshots.back()) else {
        return;
    };
    let x_of = |seconds: f32| {
        bar.x + (seconds / (last.when - first.when).seconds().max(0.1) * (bar.width - 1) as f32) as i32
    };
    canvas.copper(bar, Ramp::Slate, 0.4);
    for moment in session.replay.moments.iter().filter(|moment| moment.what == Happening::Called) {
        canvas.fill(
            Rect { x: x_of((moment.when - first.when).seconds()), width: 1, ..bar },
            Ramp::GlowPink.ink(0.5),
        );
    }
    canvas.fill(
        Rect::new(x_of(position * SNAPSHOT_EVERY.seconds()) - 1, bar.y - 1, 3, bar.height + 2),
        Ramp::GlowAmber.ink(0.8),
    );
}

pub fn draw_hunt(session: &Session, position: f32, area: Rect, canvas: &mut Canvas) {
    let (world, replay, ui) = (&session.world, &session.replay, &session.assets.art.ui);
    let index = position as usize;
    let Some(snapshot) = replay.snapshots.get(index) else { return };
    let now = snapshot.when.seconds() + position.fract() * SNAPSHOT_EVERY.seconds();
    let past =
        || replay.moments.iter().take_while(|moment| moment.when.seconds() <= now + SNAPSHOT_EVERY.seconds());
    if let Some(moment) = past().filter(|moment| now - moment.when.seconds() < MOMENT_SHOWS_FOR * 2.0).last()
    {
        canvas.text(
            Pen::new(&ui.font, Ramp::Pink, Align::Left),
            4,
            canvas.height - 32,
            &narrate(world, moment),
        );
    }
    let whole = Plan::fitted(area, &world.stage.grid);
    let plan =
        if whole.pixels_per_cell >= 3.0 { whole } else { Plan::centred(area, snapshot.figures[0].spot, 4.0) };
    canvas.clip = area;
    plan.draw(&world.stage.grid, canvas);
    for earlier in replay.snapshots.range(..index) {
        canvas.blob(plan.place(earlier.figures[0].spot), 1, Ramp::Steel.ink(0.55));
    }
    for moment in past() {
        mark(moment, (now - moment.when.seconds()).max(0.0), &plan, ui, canvas);
    }
    for figure in snapshot.figures.iter().rev() {
        let later = replay
            .snapshots
            .get(index + 1)
            .and_then(|next| next.figures.iter().find(|other| other.id == figure.id));
        let spot = later.map_or(figure.spot, |later| figure.spot.lerp(later.spot, position.fract()));
        let ink =
            if figure.id == ActorId(0) { Ramp::Steel.ink(1.0) } else { mode_ramp(figure.mode).ink(0.6) };
        plan.figure(spot, figure.facing, ink, canvas);
    }
    canvas.clip = canvas.whole();
}

fn mark(moment: &Moment, age: f32, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let (at, is_fresh) = (plan.place(moment.spot), age < MOMENT_SHOWS_FOR);
    match moment.what {
        Happening::Called if is_fresh => {
            for ring in [0.0, 0.33, 0.66] {
                canvas.ring(
                    at,
                    (age / 2.0 + ring).fract() * plan.pixels_per_cell * 6.0,
                    1,
                    Ramp::GlowPink.ink(0.5),
                );
            }
        }
        Happening::Called => canvas.text(
            Pen::new(&ui.tiny, Ramp::GlowPink, Align::Centre),
            at.x as i32 + 1,
            at.y as i32 - 2,
            "!",
        ),
        Happening::Answered { toward } if is_fresh => {
            canvas.line(at, plan.place(toward), 3, Ramp::GlowAmber.ink(0.5))
        }
        Happening::LayInWait => canvas.ring(at, 3.5, 1, Ramp::Violet.ink(0.75)),
        Happening::Died => {
            for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)] {
                canvas.line(at - arm, at + arm, 1, Ramp::Red.ink(0.6));
            }
        }
        _ => {}
    }
}

fn narrate(world: &World, moment: &Moment) -> String {
    let deed = match moment.what {
        Happening::Died if moment.who == ActorId(0) => return "You fall".to_owned(),
        Happening::Called => "calls for help",
        Happening::Answered { .. } => "answers",
        Happening::LayInWait => "lies in wait",
        Happening::WentIn => "goes in",
        Happening::Died => "dies",
    };
    format!("{} {} {deed}", world.species(moment.who).name, moment.who.0)
}
