//! The texture sets. A cell is 64 texels: walls are 64x96, doors 64x80, floors and ceilings 64x64.

mod common;
mod hive;
mod menagerie;
mod quarters;
mod screens;
mod sky;
mod texture;

use anyhow::Result;

use crate::output::Output;
use texture::{FRAMES, Texture};

pub fn make(output: &Output) -> Result<()> {
    let sets = [
        ("common", common::SET),
        ("common", screens::SET),
        ("quarters", quarters::SET),
        ("menagerie", menagerie::SET),
        ("hive", hive::SET),
    ];
    for (set, textures) in sets {
        for (name, texture) in textures {
            make_texture(output, &format!("sprites/textures/{set}/{name}"), texture)?;
        }
    }
    output.write_if_wanted("sprites/textures/sky/stars.png", || sky::stars().to_png())
}

/// `stem` is its path without the frame's number or the extension.
fn make_texture(output: &Output, stem: &str, texture: &Texture) -> Result<()> {
    let path = |frame: i32| match frame {
        0 => format!("{stem}.png"),
        _ => format!("{stem}.{}.png", frame + 1),
    };
    match texture {
        Texture::Still(make) => output.write_if_wanted(&path(0), || make().lit().to_png())?,
        Texture::Animated(make) => {
            for frame in 0..FRAMES {
                output.write_if_wanted(&path(frame), || make(frame).lit().to_png())?;
            }
        }
    }
    Ok(())
}
