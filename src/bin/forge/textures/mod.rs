//! The texture sets. A cell is 64 texels: walls are 64x96, doors 64x80, floors and ceilings 64x64.

mod common;
mod hive;
mod menagerie;
mod quarters;
mod sky;
mod texture;

use anyhow::Result;

use crate::order::Order;
use texture::{FRAMES, Recipe};

pub fn make(order: &Order) -> Result<()> {
    let sets = [
        ("common", common::SET),
        ("quarters", quarters::SET),
        ("menagerie", menagerie::SET),
        ("hive", hive::SET),
    ];
    for (set, (name, recipe)) in
        sets.iter().flat_map(|(set, recipes)| recipes.iter().map(move |recipe| (set, recipe)))
    {
        let path = |frame: i32| match frame {
            0 => format!("sprites/textures/{set}/{name}.png"),
            _ => format!("sprites/textures/{set}/{name}.{}.png", frame + 1),
        };
        match recipe {
            Recipe::Still(make) => order.fill(&path(0), || make().lit().to_png())?,
            Recipe::Moving(make) => {
                (0..FRAMES).try_for_each(|frame| order.fill(&path(frame), || make(frame).lit().to_png()))?
            }
        }
    }
    order.fill("sprites/textures/sky/stars.png", || sky::stars().to_png())
}
