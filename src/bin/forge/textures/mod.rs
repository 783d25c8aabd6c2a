//! The texture sets. A cell is 64 texels: walls are 64x96, doors 64x80, floors and ceilings 64x64.
//!
//! In a set's folder, `mod.rs` lists its textures and draws the standard ones. What its files share is in
//! `materials.rs`, so that none of them needs `mod.rs`. What sets share is in `tools`.

mod aquarium;
mod brig;
mod cargo;
mod cold;
mod comb;
mod common;
mod crag;
mod crypt;
mod ducts;
mod farm;
mod gut;
mod hive;
mod lifeboat;
mod menagerie;
mod quarters;
mod savanna;
mod see_through;
mod sky;
mod texture;
mod tools;
mod turbine;
mod ward;

use anyhow::Result;

use crate::output::Output;
use texture::{FRAMES, Texture};

pub fn make(output: &Output) -> Result<()> {
    let sets = [
        ("common", common::SET),
        ("common", see_through::SET),
        ("common", ducts::SET),
        ("quarters", quarters::SET),
        ("menagerie", menagerie::SET),
        ("hive", hive::SET),
        ("turbine", turbine::SET),
        ("ward", ward::SET),
        ("brig", brig::SET),
        ("cargo", cargo::SET),
        ("crypt", crypt::SET),
        ("farm", farm::SET),
        ("savanna", savanna::SET),
        ("aquarium", aquarium::SET),
        ("crag", crag::SET),
        ("cold", cold::SET),
        ("comb", comb::SET),
        ("gut", gut::SET),
        ("lifeboat", lifeboat::SET),
    ];
    for (set, textures) in sets {
        for (name, texture) in textures {
            make_texture(output, &format!("sprites/textures/{set}/{name}"), texture)?;
        }
    }
    for (name, draw) in sky::SET {
        output.write_if_wanted(&format!("sprites/textures/sky/{name}.png"), || draw().to_png())?;
    }
    Ok(())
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
