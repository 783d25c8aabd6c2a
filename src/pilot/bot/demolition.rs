//! Shooting a way through barrels, when there is no other.

use std::collections::BTreeSet;

use glam::Vec3;

use super::limits::limited;
use crate::content::{Cell, Weapon, WeaponKind};
use crate::world::{Command, Throttle, Tilt, Turn, Viewer, WeaponChoice};

/// It stands this far off if it can, which is clear of a barrel's blast.
const STANDS_OFF: f32 = 4.0;
const ON_TARGET: f32 = 1_f32.to_radians();

pub struct Demolition {
    pub barrel: Cell,
    /// Where to shoot it from.
    pub from: Cell,
}

/// The nearest breakable thing that has floor behind it which the bot cannot get to.
pub fn find(me: Viewer) -> Option<Demolition> {
    let world = me.world;
    let grid = &world.grid;
    let walker = me.walker();
    let breakable = world.things.iter().filter(|thing| thing.health.is_some() && !thing.gone);
    let barrels: BTreeSet<Cell> = breakable.map(|thing| thing.cell).collect();
    if barrels.is_empty() || world.stage.level.kind.summoner().is_some() {
        return None;
    }
    let nearest_first: Vec<Cell> = grid.flood(me.cell(), &walker).map(|(cell, _)| cell).collect();
    let within_reach: BTreeSet<Cell> = nearest_first.iter().copied().collect();
    let opens_a_way = |barrel: &Cell| {
        let is_cut_off = |side: Cell| !within_reach.contains(&side) && grid.can_step(&walker, *barrel, side);
        barrels.contains(barrel) && grid[*barrel].prop.is_some() && barrel.sides().into_iter().any(is_cut_off)
    };
    let barrel = nearest_first.iter().flat_map(|cell| cell.sides()).find(opens_a_way)?;
    let mark = mark_on(me, barrel)?;
    let best = STANDS_OFF.min(weapon(me).range);
    let has_a_shot = |cell: &&Cell| {
        let eye = cell.middle().extend(grid[**cell].floor + me.body.eye().z - me.body.feet.z);
        grid[**cell].is_safe_floor() && grid.is_clear(eye, mark)
    };
    let misfit = |cell: &&Cell| ((cell.middle().distance(barrel.middle()) - best).abs() * 10.0) as u32;
    let cell = *within_reach.iter().filter(has_a_shot).min_by_key(misfit)?;
    Some(Demolition { barrel, from: cell })
}

/// `None` once it is gone.
pub fn shoot(me: Viewer, barrel: Cell) -> Option<Command> {
    let mark = mark_on(me, barrel)?;
    let turn = me.body.turn_to(barrel.middle());
    let slope = (mark.z - me.body.eye().z) / me.body.distance_to(barrel.middle()).max(0.1);
    let slot = weapon(me).slot;
    let is_in_hand = me.weapon().slot == slot;
    Some(Command {
        turn: Turn::of(limited(turn)),
        look: Tilt::of(limited(slope - me.player.look)),
        forward: Throttle::of(f32::from(me.body.distance_to(barrel.middle()) > weapon(me).range)),
        fire: is_in_hand && turn.abs() <= ON_TARGET && (slope - me.player.look).abs() <= ON_TARGET * 2.0,
        weapon: (!is_in_hand).then_some(WeaponChoice::Slot(slot)),
        ..Command::default()
    })
}

fn mark_on(me: Viewer, barrel: Cell) -> Option<Vec3> {
    let tile = &me.world.grid[barrel];
    Some(barrel.middle().extend(tile.floor + tile.prop?.height * 0.7))
}

/// The loaded one that reaches furthest.
fn weapon(me: Viewer<'_>) -> &Weapon {
    let held = me.weapons().map(|(_, weapon)| weapon);
    let usable = held.filter(|weapon| weapon.kind() != WeaponKind::Launcher && me.player.can_fire(weapon));
    usable.max_by(|a, b| a.range.total_cmp(&b.range)).unwrap_or(me.weapon())
}
