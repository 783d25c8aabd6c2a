//! The pose that a body is in, and how far through it, from 0 to 1.

use crate::assets::{Pose, Sheet};
use crate::content::{Name, Species, Ticks};
use crate::world::{Act, ActKind, Actor, Mind, Mode, Reason, Viewer};

/// The cells that one cycle of the legs covers, for each cell of height.
const WALK_CYCLE: f32 = 1.3;
const RUN_CYCLE: f32 = 2.2;
/// In cells a second.
const WALKS_ABOVE: f32 = 0.25;
const WINCES_FOR: Ticks = Ticks::of(0.2);
pub const CRAWL: &str = "crawl";

pub fn choose(actor: &Actor, species: &Species, sheet: &Sheet, time: f32) -> (Pose, f32) {
    if let Some(died) = actor.died {
        let pose = sheet.pose(&["die"]);
        (pose, (time - died.seconds()) / pose.seconds)
    } else if actor.height < species.body.height && sheet.has_pose(CRAWL) {
        (sheet.pose(&[CRAWL]), (actor.stride / (WALK_CYCLE * species.body.height)).fract())
    } else if let Some(act) = actor.act {
        acting(act, species, sheet, time)
    } else if species.body.flies.is_some() && actor.mind.mode() != Mode::Sleep {
        flying(actor, sheet, time)
    } else if actor.speed() > WALKS_ABOVE {
        walking(actor, species, sheet)
    } else {
        standing(actor, sheet, time)
    }
}

/// A player has no mind or acts to go by.
pub fn of_a_player(viewer: Viewer, sheet: &Sheet, time: f32) -> (Pose, f32) {
    let Viewer { world, actor, body, player, .. } = viewer;
    let once = |name: &str, since: Option<Ticks>| {
        let pose = sheet.pose(&[name]);
        since.map(|since| (pose, (time - since.seconds()).max(0.0) / pose.seconds))
    };
    let looping = |name: &str| {
        let pose = sheet.pose(&[name]);
        (pose, (time / pose.seconds).fract())
    };
    let stepping =
        |names: &[&str], cycle: f32| (sheet.pose(names), (body.stride / (cycle * body.height)).fract());
    let is_wincing = body.blow.is_some_and(|blow| world.now - blow.when < WINCES_FOR);
    if let Some(falling) = once("die", body.died) {
        falling
    } else if let Some(shooting) = once("shoot", player.fired).filter(|&(_, progress)| progress < 1.0) {
        shooting
    } else if is_wincing {
        looping("pain")
    } else if world.is_running(actor) {
        stepping(&["run", "walk"], RUN_CYCLE)
    } else if body.speed() > WALKS_ABOVE {
        stepping(&["walk"], WALK_CYCLE)
    } else {
        looping(if viewer.patient().is_some() { "revive" } else { "idle" })
    }
}

fn acting(act: Act, species: &Species, sheet: &Sheet, time: f32) -> (Pose, f32) {
    let between = |from: Ticks, to: Ticks| {
        let lasts = (to - from).seconds().max(0.01);
        ((time - from.seconds()) / lasts).clamp(0.0, 1.0)
    };
    // The last third of an attack or a call is the blow or the scream; the rest is its wind-up.
    let staged = if time < act.lands.seconds() {
        between(act.began, act.lands) * 0.66
    } else {
        0.67 + between(act.lands, act.ends) * 0.33
    };
    match act.kind {
        ActKind::Attack { index, .. } => {
            let attack = &species.attacks[index];
            let own = attack.name.as_ref().map_or("", Name::as_str);
            let general = if attack.kind.is_ranged() { "shoot" } else { "attack" };
            // Each shot of a burst puts off `lands` until the next.
            let is_in_a_burst = attack.kind.is_ranged() && time >= (act.began + attack.windup).seconds();
            (sheet.pose(&[own, general, "attack"]), if is_in_a_burst { staged.max(0.67) } else { staged })
        }
        ActKind::Call => (sheet.pose(&["call"]), staged),
        ActKind::Gesture(cue) => (sheet.pose(&[cue.into()]), between(act.began, act.ends)),
        ActKind::Roar => {
            (sheet.pose(&["roar", "call", "spot"]), 0.5 + ((time - act.began.seconds()) * 1.5).fract() * 0.5)
        }
        ActKind::Flinch => (sheet.pose(&["pain"]), between(act.began, act.ends)),
    }
}

fn flying(actor: &Actor, sheet: &Sheet, time: f32) -> (Pose, f32) {
    let pose = sheet.pose(if actor.mind.beliefs.seen.is_some() { &["run"] } else { &[] });
    (pose, (time / pose.seconds + actor.stride * 0.1).fract())
}

fn walking(actor: &Actor, species: &Species, sheet: &Sheet) -> (Pose, f32) {
    let progress = |cycle: f32| (actor.stride / (cycle * actor.height.max(0.5))).fract();
    if actor.intent.speed >= species.gait.run {
        (sheet.pose(&[manner_of_running(&actor.mind), "run", "walk"]), progress(RUN_CYCLE))
    } else {
        (sheet.pose(&["walk"]), progress(WALK_CYCLE))
    }
}

fn manner_of_running(mind: &Mind) -> &'static str {
    match (mind.mode(), mind.reason) {
        (Mode::Lurk, Reason::Routed) => "rout",
        (Mode::Lurk, Reason::Shadows) => "shadow",
        (Mode::Flank, _) => "flank",
        _ => "run",
    }
}

fn standing(actor: &Actor, sheet: &Sheet, time: f32) -> (Pose, f32) {
    let task = &actor.mind.task;
    let is_waiting = task.waiting_since().is_some() || task.looking_since().is_some();
    let pose = sheet.pose(match actor.mind.mode() {
        Mode::Sleep => &["sleep", "lurk"],
        Mode::Lurk => &["lurk"],
        Mode::Flank => &["hold", "lurk"],
        _ if task.barred().is_some_and(|barred| !barred.can_strike) => &["lurk"],
        _ if is_waiting => &["wait"],
        _ => &[],
    });
    (pose, (time / pose.seconds + actor.stride).fract())
}
