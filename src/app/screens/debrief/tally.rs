//! The debrief's sidebar: the counts, and the key to the colours of the hunt.

use glam::Vec2;

use crate::app::play::Session;
use crate::assets::{Ramp, Ui};
use crate::content::Ticks;
use crate::render::{Align, Canvas, Pen, Rect, mode_ink};
use crate::survey::{Share, Totals};
use crate::world::Mode;

const KEY_ROW: i32 = 7;
const MODES: [(Mode, &str); 7] = [
    (Mode::Sleep, "asleep"),
    (Mode::Roam, "prowling"),
    (Mode::Search, "searching"),
    (Mode::Pursue, "on a trail"),
    (Mode::Lurk, "lying in wait"),
    (Mode::Flank, "going round"),
    (Mode::Fight, "attacking"),
];

/// `progress` is how far the counts have run up, from 0 to 1.
pub fn draw(
    session: &Session,
    totals: &Totals,
    place: Option<usize>,
    progress: f32,
    area: Rect,
    canvas: &mut Canvas,
) {
    let ui = &session.assets.art.ui;
    for (y, (label, value)) in (area.y + 2..).step_by(11).zip(rows(session, totals, place, progress)) {
        canvas.text(Pen::new(&ui.tiny, Ramp::Slate, Align::Left), area.x, y + 2, label);
        canvas.text(Pen::new(&ui.font, Ramp::Gold, Align::Right), area.x + area.width, y, &value);
    }
    draw_key(area, ui, canvas);
}

fn rows(
    session: &Session,
    totals: &Totals,
    place: Option<usize>,
    progress: f32,
) -> Vec<(&'static str, String)> {
    let world = &session.world;
    let tally = session.viewer().player.tally;
    let so_far = |total: u32| (total as f32 * progress) as u32;
    let count = |total: u32| so_far(total).to_string();
    let share = |Share { done, of }: Share| format!("{}/{of}", so_far(done));
    let packs = session.viewer().player.pack_attacks.counts();
    let time = ("Time", Ticks(so_far(session.viewer().time_alive().0)).on_a_clock());
    let kills = ("Kills", share(totals.kills));
    let damage = ("Damage", count(tally.damage_taken));
    if world.stage.level.kind.is_scored() {
        let place = place.map_or("-".to_owned(), |place| place.to_string());
        return vec![("Score", count(world.score())), ("Place", place), time, kills, damage];
    }
    vec![
        time,
        kills,
        ("Items", share(totals.items)),
        ("Secrets", share(totals.secrets)),
        damage,
        ("Calls", count(world.record.calls.saturating_sub(world.record.renewals))),
        ("Cut short", count(world.record.calls_cut_short)),
        ("Pack attacks", count(packs.pack_attacks)),
        ("Pincers", count(packs.pincers)),
        ("Ambushes", count(packs.ambushes)),
    ]
}

fn draw_key(area: Rect, ui: &Ui, canvas: &mut Canvas) {
    let modes = MODES.map(|(mode, label)| (mode_ink(mode, 0.6), label));
    let figures = [&[(Ramp::Steel.ink(1.0), "you")][..], &modes].concat();
    let pen = Pen::new(&ui.tiny, Ramp::Slate, Align::Left);
    let mut y = area.y + area.height + 2 - KEY_ROW * (figures.len() as i32 + 2);
    for (ink, label) in figures {
        canvas.fill(Rect::new(area.x + 1, y + 1, 3, 3), ink);
        canvas.text(pen, area.x + 8, y, label);
        y += KEY_ROW;
    }
    canvas.ring(Vec2::new(area.x as f32 + 2.5, y as f32 + 2.5), 2.5, 1, mode_ink(Mode::Lurk, 0.2));
    canvas.text(pen, area.x + 8, y, "one waited here");
    y += KEY_ROW;
    canvas.text(Pen::new(&ui.tiny, Ramp::GlowPink, Align::Left), area.x + 2, y, "!");
    canvas.text(pen, area.x + 8, y, "one called here");
}
