//! The number of each weapon slot: lit if it is in hand, and dim if it is empty.
//!
//! A slot that holds several weapons has a line over it. While it is in hand, it also has a pip
//! below it for each of them.

use glam::IVec2;

use crate::assets::{Ramp, Ui};
use crate::content::{Id, Weapon, WeaponSlot};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::world::Viewer;

/// The floor of the bar's inset, below the keys.
const AREA: Rect = Rect::new(263, 20, 48, 9);
/// From the top of that.
const DIGIT_TOP: i32 = 2;
const PIP_TOP: i32 = 8;
const DIGIT_WIDTH: i32 = 3;
const WIDEST_DIGIT_SPACING: i32 = 7;
const WIDEST_PIP_SPACING: i32 = 4;

pub fn draw(viewer: Viewer, bar: IVec2, ui: &Ui, canvas: &mut Canvas) {
    let area = AREA.moved(bar);
    let weapons = &viewer.world.stage.rules.weapons;
    let last = weapons.iter().map(|(_, weapon)| weapon.slot.0).max().unwrap_or(0);
    let arsenal = viewer.arsenal();
    for slot in (1..=last).map(WeaponSlot) {
        let held: Vec<Id<Weapon>> = arsenal.iter().copied().filter(|&id| weapons[id].slot == slot).collect();
        let in_hand = held.iter().position(|&id| id == viewer.player.in_hand);
        let (ramp, brightness) = if in_hand.is_some() {
            (Ramp::GlowAmber, 0.8)
        } else if held.is_empty() {
            (Ramp::Slate, 0.35)
        } else {
            (Ramp::Slate, 1.0)
        };
        let x = digit_column(area, slot.0.into(), last.into());
        let pen = Pen::new(&ui.tiny, ramp, Align::Left).dimmed(brightness);
        canvas.text(pen, x, area.y + DIGIT_TOP, &slot.0.to_string());
        if held.len() > 1 {
            canvas.fill(Rect::new(x, area.y, DIGIT_WIDTH, 1), ramp.ink(brightness));
            if let Some(lit) = in_hand {
                draw_pips(area, x + DIGIT_WIDTH / 2, held.len() as i32, lit as i32, canvas);
            }
        }
    }
}

/// The digits are centred, and close up when there are many.
fn digit_column(area: Rect, slot: i32, slots: i32) -> i32 {
    let gaps = slots - 1;
    let room = area.width - DIGIT_WIDTH;
    let spacing = (room / gaps.max(1)).min(WIDEST_DIGIT_SPACING);
    let margin = (room - gaps * spacing) / 2;
    area.x + margin + (slot - 1) * spacing
}

/// A row as near to centred on `middle` as fits. Very many pips merge into a line, along which the lit one moves.
fn draw_pips(area: Rect, middle: i32, count: i32, lit: i32, canvas: &mut Canvas) {
    let spacing = (area.width / count).clamp(1, WIDEST_PIP_SPACING);
    let row_width = (count * spacing).min(area.width);
    let left = (middle + 1 - row_width / 2).clamp(area.x, area.x + area.width - row_width);
    let pip_width = (spacing - 1).max(1);
    let pip = |index: i32| Rect::new(left + index * row_width / count, area.y + PIP_TOP, pip_width, 1);
    for index in 0..count {
        canvas.fill(pip(index), Ramp::Slate.ink(0.6));
    }
    canvas.fill(pip(lit), Ramp::GlowAmber.ink(0.8));
}
