//! Drawing a replay: the hunt from above, and the line of time under it. Positions are in snapshots.

use glam::Vec2;

use super::narration::narrate;
use crate::app::play::{Figure, Happening, Moment, Replay, SNAPSHOT_EVERY, Session};
use crate::assets::{Ramp, Ui, suit_ramp};
use crate::render::{Align, Canvas, Pen, Plan, Rect, mode_ink};
use crate::world::{Mode, World};

const MOMENT_SHOWS_FOR: f32 = 4.0;
const TRAIL_SNAPSHOTS: usize = 25;
/// A map that would be smaller than this, in pixels for each cell, follows the player instead.
const SMALLEST_WHOLE_MAP: f32 = 3.0;

pub fn draw_timeline(replay: &Replay, position: f32, bar: Rect, canvas: &mut Canvas) {
    let Some((first, last)) = replay.snapshots.front().zip(replay.snapshots.back()) else { return };
    let length = (last.when - first.when).seconds().max(0.1);
    let x_of = |seconds: f32| bar.x + (seconds / length * (bar.width - 1) as f32) as i32;
    canvas.copper(bar, Ramp::Slate, 0.4);
    for moment in &replay.moments {
        let x = x_of((moment.when - first.when).seconds());
        match moment.what {
            Happening::Called => canvas.fill(Rect { x, width: 1, ..bar }, Ramp::GlowPink.ink(0.5)),
            what if what.is_a_pack_attack() => {
                canvas.fill(Rect::new(x - 1, bar.y - 2, 2, bar.height + 4), mode_ink(Mode::Fight, 0.5));
            }
            _ => {}
        }
    }
    let cursor = Rect::new(x_of(position * SNAPSHOT_EVERY.seconds()) - 1, bar.y - 1, 3, bar.height + 2);
    canvas.fill(cursor, Ramp::GlowAmber.ink(0.8));
}

pub fn draw_hunt(session: &Session, position: f32, area: Rect, canvas: &mut Canvas) {
    let replay = session.replay();
    let grid = &session.world.stage.grid;
    let ui = &session.assets.art.ui;
    let Some(snapshot) = replay.snapshots.get(position as usize) else { return };
    let now = snapshot.when.seconds() + position.fract() * SNAPSHOT_EVERY.seconds();
    let age = |moment: &Moment| now - moment.when.seconds();
    let past = || replay.moments.iter().take_while(|moment| age(moment) >= -SNAPSHOT_EVERY.seconds());
    if let Some(latest) = past().last().filter(|moment| age(moment) < MOMENT_SHOWS_FOR * 2.0) {
        let pen = Pen::new(&ui.font, Ramp::Pink, Align::Left);
        canvas.text(pen, 4, canvas.height - 32, &narrate(session.viewer(), &session.notices.roster, latest));
    }
    let mut plan = Plan::fitted(area, grid);
    if plan.pixels_per_cell < SMALLEST_WHOLE_MAP {
        plan = Plan::centred(area, snapshot.figures[0].spot, 4.0);
    }
    canvas.clipped(area, |canvas| {
        plan.draw(grid, canvas);
        for earlier in replay.snapshots.range(..position as usize) {
            canvas.blob(plan.place(earlier.figures[0].spot), 1, Ramp::Steel.ink(0.55));
        }
        for moment in past() {
            draw_moment(moment, age(moment).max(0.0), &plan, ui, canvas);
        }
        draw_figures(&session.world, replay, position, &plan, canvas);
    });
}

fn draw_figures(world: &World, replay: &Replay, position: f32, plan: &Plan, canvas: &mut Canvas) {
    let index = position as usize;
    let next = replay.snapshots.get(index + 1).map_or(&[][..], |next| &next.figures);
    for figure in replay.snapshots[index].figures.iter().rev() {
        let later = next.iter().find(|other| other.id == figure.id).unwrap_or(figure);
        let ink =
            if world[figure.id].is_player() { Ramp::Steel.ink(1.0) } else { mode_ink(figure.mode, 0.6) };
        draw_trail(replay, index, figure, plan, canvas);
        let spot = figure.spot.lerp(later.spot, position.fract());
        let party_member = world[figure.id].player.filter(|_| world.players.len() > 1);
        if !(figure.has_fallen && party_member.is_some()) {
            plan.figure(spot, figure.facing, ink, canvas);
        }
        // A ring, since the suits' colours are those of modes too.
        if let Some(player) = party_member {
            canvas.ring(plan.place(spot), 4.0, 1, suit_ramp(player).ink(0.9));
        }
    }
}

/// The way that a hunter has just come, so that a pincer shows as its arms.
fn draw_trail(replay: &Replay, index: usize, figure: &Figure, plan: &Plan, canvas: &mut Canvas) {
    let earlier = replay.snapshots.range(index.saturating_sub(TRAIL_SNAPSHOTS)..index);
    let own = earlier.filter_map(|snapshot| snapshot.figures.iter().find(|other| other.id == figure.id));
    for was in own.filter(|was| was.mode.is_hunting()) {
        canvas.blob(plan.place(was.spot), 1, mode_ink(was.mode, 0.4));
    }
}

fn draw_moment(moment: &Moment, age: f32, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let at = plan.place(moment.spot);
    let is_fresh = age < MOMENT_SHOWS_FOR;
    match moment.what {
        Happening::Called if is_fresh => {
            for lead in [0.0, 0.33, 0.66] {
                let radius = (age / 2.0 + lead).fract() * plan.pixels_per_cell * 6.0;
                canvas.ring(at, radius, 1, Ramp::GlowPink.ink(0.5));
            }
        }
        Happening::Called => {
            let pen = Pen::new(&ui.tiny, Ramp::GlowPink, Align::Centre);
            canvas.text(pen, at.x as i32 + 1, at.y as i32 - 2, "!");
        }
        Happening::Answered { toward } if is_fresh => {
            canvas.line(at, plan.place(toward), 3, Ramp::GlowAmber.ink(0.5))
        }
        Happening::LayInWait => canvas.ring(at, 3.5, 1, mode_ink(Mode::Lurk, 0.2)),
        Happening::Held => canvas.ring(at, 3.5, 1, mode_ink(Mode::Flank, 0.6)),
        Happening::WentIn if age < 1.0 => canvas.ring(at, 2.0 + age * 8.0, 1, mode_ink(Mode::Fight, 0.5)),
        Happening::Died => {
            for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)] {
                canvas.line(at - arm, at + arm, 1, Ramp::Red.ink(0.6));
            }
        }
        _ => {}
    }
}
