//! A script for the player: one order a line.

use std::fmt::Display;
use std::ops::Range;

use super::finding::{Code, Faults, Finding};
use super::name::unknown;
use super::plane::Cell;
use super::source::Source;
use super::units::{Bearing, Ticks};
use super::weapon::WeaponSlot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Wait(Ticks),
    Walk(Cell),
    Face(Bearing),
    Weapon(WeaponSlot),
    Fire,
    Use,
    /// Stand and shoot at whatever comes into view.
    Guard(Ticks),
}

#[derive(Clone, Debug)]
pub struct Script {
    pub orders: Vec<Order>,
    spans: Vec<Range<usize>>,
    source: Source,
}

impl Script {
    pub fn parse(source: Source) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let (mut orders, mut spans) = (Vec::new(), Vec::new());
        let mut line_start = 0;
        for line in source.text.split_inclusive('\n') {
            let words = line.split('#').next().unwrap_or_default().trim();
            let start = line_start + line.len() - line.trim_start().len();
            let span = start..start + words.len();
            line_start += line.len();
            match order(words) {
                _ if words.is_empty() => {}
                Ok(order) => {
                    orders.push(order);
                    spans.push(span);
                }
                Err(message) => faults.add(|| source.finding(Code::Syntax, span, message)),
            }
        }
        faults.or(Some(Self { orders, spans, source }))
    }

    /// A finding that points at the order of this index.
    pub fn finding(&self, order: usize, code: Code, message: impl Display) -> Finding {
        self.source.finding(code, self.spans[order].clone(), message)
    }
}

fn order(words: &str) -> Result<Order, String> {
    let (verb, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
    let (verb, rest) = (verb.to_lowercase(), rest.trim());
    let number = rest.parse::<f32>().ok().filter(|number| number.is_finite());
    let time = || {
        let seconds = number.filter(|seconds| *seconds >= 0.0);
        seconds.map(Ticks::of).ok_or(format!("expected seconds, as in `{verb} 1.5`"))
    };
    match verb.as_str() {
        "wait" => time().map(Order::Wait),
        "guard" => time().map(Order::Guard),
        "walk" => rest.parse().map(Order::Walk),
        "face" => number
            .map(|degrees| Order::Face(degrees.into()))
            .ok_or("expected degrees, as in `face 90`".into()),
        "weapon" => match rest.parse() {
            Ok(slot @ 1..=9) => Ok(Order::Weapon(WeaponSlot(slot))),
            _ => Err("expected a number from 1 to 9, as in `weapon 2`".into()),
        },
        "fire" | "use" if !rest.is_empty() => Err(format!("`{verb}` takes nothing after it")),
        "fire" => Ok(Order::Fire),
        "use" => Ok(Order::Use),
        _ => Err(unknown("order", &verb, ["wait", "walk", "face", "weapon", "fire", "use", "guard"])),
    }
}
