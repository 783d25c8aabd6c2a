//! A script for the player: one order a line.

use std::fmt::Display;
use std::ops::Range;

use super::basics::{Bearing, Place, Ticks, unknown};
use super::files::{Code, Faults, Finding, Source};
use super::rules::WeaponSlot;

const VERBS: [&str; 11] =
    ["wait", "walk", "sneak", "face", "look", "torch", "weapon", "fire", "use", "mark", "guard"];

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Wait(Ticks),
    Walk(Place),
    /// As `Walk`, at the silent pace.
    Sneak(Place),
    Face(Bearing),
    /// To a slope, upward.
    Look(f32),
    Torch {
        is_on: bool,
    },
    Weapon(WeaponSlot),
    Fire,
    Use,
    Mark,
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
        let mut orders = Vec::new();
        let mut spans = Vec::new();
        let mut line_start = 0;
        for line in source.text.split_inclusive('\n') {
            let words = line.split('#').next().unwrap_or_default().trim();
            let start = line_start + line.len() - line.trim_start().len();
            let span = start..start + words.len();
            line_start += line.len();
            if words.is_empty() {
                continue;
            }
            match parse_order(words) {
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

fn parse_order(words: &str) -> Result<Order, String> {
    let (verb, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
    let verb = verb.to_lowercase();
    let rest = rest.trim();
    let number = rest.parse::<f32>().ok().filter(|number| number.is_finite());
    let time = || match number {
        Some(seconds) if seconds >= 0.0 => Ok(Ticks::of(seconds)),
        _ => Err(format!("expected seconds, as in `{verb} 1.5`")),
    };
    match verb.as_str() {
        "wait" => time().map(Order::Wait),
        "guard" => time().map(Order::Guard),
        "walk" => rest.parse().map(Order::Walk),
        "sneak" => rest.parse().map(Order::Sneak),
        "look" => match number {
            Some(degrees @ -35.0..=35.0) => Ok(Order::Look(libm::tanf(degrees.to_radians()))),
            _ => Err("expected up to 35 degrees up or down from level, as in `look 20` or `look -20`".into()),
        },
        "torch" => match rest.to_lowercase().as_str() {
            "on" => Ok(Order::Torch { is_on: true }),
            "off" => Ok(Order::Torch { is_on: false }),
            _ => Err("expected `torch on` or `torch off`".into()),
        },
        "face" => match number {
            Some(degrees) => Ok(Order::Face(Bearing::from_degrees(degrees))),
            None => Err("expected degrees, as in `face 90`".into()),
        },
        "weapon" => match rest.parse() {
            Ok(slot @ 1..=9) => Ok(Order::Weapon(WeaponSlot(slot))),
            _ => Err("expected a number from 1 to 9, as in `weapon 2`".into()),
        },
        "fire" | "use" | "mark" if !rest.is_empty() => Err(format!("`{verb}` takes nothing after it")),
        "fire" => Ok(Order::Fire),
        "use" => Ok(Order::Use),
        "mark" => Ok(Order::Mark),
        _ => Err(unknown("order", &verb, VERBS)),
    }
}
