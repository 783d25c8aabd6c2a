//! The weapon in the player's hands.

use std::collections::HashSet;

use super::{ART, OwnPack, assets_for};
use crate::assets::{Assets, Bitmap, Fit, Ink, Ramp, Sheet, Sprite};
use crate::content::Ticks;
use crate::render::layout::BAR_HEIGHT;
use crate::render::{Frame, Renderer, Size, View};
use crate::testing::{Game, PACK};
use crate::world::{Command, Options, PlayerId, STEEPEST_LOOK, Throttle, World};

const HALL: &str = "#########\n#.......#\n#.......#\n#@......#\n#.......#\n#.......#\n#########";
const WEAPONS: [&str; 6] = ["wrench", "pistol", "shotgun", "rifle", "launcher", "noisemaker"];
const WIDE: Size = Size { width: 597, height: 256 };
/// In pixels. A wrist is wider than this.
const THINNEST_ARM: usize = 16;

fn armed(weapon: &str) -> Game {
    let mut game = Game::new(HALL, "", "").with(|options| options.god = true);
    game.arm(weapon);
    game.wait(0.1);
    game
}

/// The colour of each pixel that the weapon changes, in the rows above the status bar.
fn weapon_in(world: &World, assets: &Assets, view: View, size: Size) -> Vec<Option<u32>> {
    let [with, without] = [true, false].map(|weapon| {
        let mut frame = Frame::new(size);
        Renderer::default().draw(world.viewer(PlayerId::FIRST), &View { weapon, ..view }, assets, &mut frame);
        frame.pixels
    });
    let rows = size.height - if view.status_bar { BAR_HEIGHT as usize } else { 0 };
    (0..rows * size.width).map(|index| Some(with[index]).filter(|&own| own != without[index])).collect()
}

/// Calls `check` with a name for each frame of these poses of each weapon.
fn for_each_frame(poses: &[&str], check: impl Fn(&str, &Sprite)) {
    for weapon in WEAPONS {
        let sheet =
            Sheet::load(&PACK, &ART.palette, &format!("sprites/weapons/{weapon}.png"), Fit::Weapon).unwrap();
        for pose in poses.iter().filter(|pose| sheet.has_pose(pose)) {
            let mut frames: Vec<&Sprite> =
                (0..64).map(|step| sheet.sprite(sheet.pose(&[pose]), step as f32 / 64.0, 0.0)).collect();
            frames.dedup_by(|a, b| std::ptr::eq(*a, *b));
            for (index, sprite) in frames.into_iter().enumerate() {
                check(&format!("{weapon}, {pose} {index}"), sprite);
            }
        }
    }
}

/// The pixels in the largest piece of a picture that is not joined to its bottom row.
fn largest_loose_piece(bitmap: &Bitmap) -> usize {
    let mut left = bitmap.inks.clone();
    let mut largest = 0;
    for start in (0..left.len()).rev() {
        let mut size = 0;
        let mut open = vec![(start % bitmap.width, start / bitmap.width)];
        while let Some((x, y)) = open.pop() {
            if x < bitmap.width && y < bitmap.height && left[y * bitmap.width + x] != Ink::CLEAR {
                left[y * bitmap.width + x] = Ink::CLEAR;
                size += 1;
                open.extend([(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]);
            }
        }
        if start / bitmap.width < bitmap.height - 1 {
            largest = largest.max(size);
        }
    }
    largest
}

#[test]
fn in_every_frame_an_arm_comes_from_the_bottom_edge_of_even_the_narrowest_view() {
    let is_arm = |ink: Ink| {
        [Ramp::Bone, Ramp::Brown, Ramp::Skin]
            .iter()
            .any(|ramp| (ramp.step(0).0..=ramp.step(15).0).contains(&ink.0))
    };
    for_each_frame(&["idle", "breathe", "fire", "fire_2", "fire_3", "fire_4"], |name, sprite| {
        let bitmap = &sprite.bitmap;
        assert!(sprite.top + bitmap.height as f32 >= 0.0, "{name} floats");
        // With room for the sway of a run.
        let is_in_view = |&x: &usize| (sprite.left + x as f32).abs() < 150.0;
        let arm = (0..bitmap.width).filter(is_in_view).filter(|&x| is_arm(bitmap.at(x, bitmap.height - 1)));
        assert!(arm.count() >= THINNEST_ARM, "{name} has no arm at the edge");
        // A spent shell is smaller than this, and a hand is larger.
        assert!(largest_loose_piece(bitmap) < 1000, "part of {name} hangs in the air");
    });
}

#[test]
fn no_frame_is_cut_off_inside_even_the_widest_view() {
    let poses = ["idle", "breathe", "fire", "fire_2", "fire_3", "flash", "flash_2", "flash_3"];
    for_each_frame(&poses, |name, sprite| {
        let bitmap = &sprite.bitmap;
        let drawn_in = |x: usize| (0..bitmap.height).filter(|&y| bitmap.at(x, y) != Ink::CLEAR).count();
        let drawn_on_top = bitmap.row(0).iter().filter(|&&ink| ink != Ink::CLEAR).count();
        let right = sprite.left + bitmap.width as f32;
        // What is whole tapers at its ends, and what was cut has a long straight side.
        assert!(sprite.left < -325.0 || drawn_in(0) < 20, "{name} is cut on the left");
        assert!(right > 325.0 || drawn_in(bitmap.width - 1) < 20, "{name} is cut on the right");
        assert!(sprite.top < -256.0 || drawn_on_top < 20, "{name} is cut at the top");
    });
}

#[test]
fn the_arm_stays_on_the_edge_through_a_shot_on_the_move_at_any_aspect_pitch_and_field_of_view() {
    let assets = assets_for(&armed("pistol").world);
    for weapon in WEAPONS {
        let mut game = armed(weapon);
        game.fire();
        for tick in 0..48 {
            game.world.players[0].look = [0.0, STEEPEST_LOOK, -STEEPEST_LOOK][tick % 3];
            let field = [50.0, 110.0][tick / 2 % 2];
            let view = View { status_bar: tick % 2 == 0, field, ..View::default() };
            for size in [Size::CLASSIC, WIDE] {
                let pixels = weapon_in(&game.world, &assets, view, size);
                let on_the_edge = pixels[pixels.len() - size.width..].iter().flatten().count();
                assert!(on_the_edge >= THINNEST_ARM, "{weapon} after {tick} ticks at {size:?}");
            }
            game.tick(Command { forward: Throttle::of(1.0), run: true, ..Command::default() });
        }
    }
}

/// In pixels, at the usual size.
fn nearest_to_the_crosshair(sprite: &Sprite) -> f32 {
    let bitmap = &sprite.bitmap;
    let drawn = bitmap.inks.iter().enumerate().filter(|&(_, &ink)| ink != Ink::CLEAR);
    let distances = drawn.map(|(index, _)| {
        let across = sprite.left + (index % bitmap.width) as f32;
        let down = sprite.top + (index / bitmap.width) as f32 + 112.0;
        across.hypot(down)
    });
    distances.fold(f32::MAX, f32::min)
}

#[test]
fn a_weapon_at_rest_leaves_the_middle_of_the_view_clear() {
    for_each_frame(&["idle", "breathe"], |name, sprite| {
        assert!(nearest_to_the_crosshair(sprite) > 24.0, "{name} crowds the crosshair");
    });
}

#[test]
fn neither_smoke_nor_recoil_hides_what_a_gun_is_aimed_at() {
    for_each_frame(&["fire", "fire_2", "fire_3"], |name, sprite| {
        let is_swung = name.starts_with("wrench") || name.starts_with("noisemaker");
        assert!(is_swung || nearest_to_the_crosshair(sprite) > 12.0, "{name} covers the crosshair");
    });
}

#[test]
fn a_gun_has_no_flash_when_flashes_are_off() {
    let assets = assets_for(&armed("pistol").world);
    for gun in ["pistol", "shotgun", "rifle", "launcher"] {
        let mut game = armed(gun);
        game.fire();
        let white_hot = |flashes: bool| {
            // With no light, only what glows is bright.
            let view = View { flashes, brightness: 0.0, ..View::default() };
            let pixels = weapon_in(&game.world, &assets, view, Size::CLASSIC);
            pixels.iter().flatten().filter(|&&colour| colour >> 16 == 0xff).count()
        };
        assert!(white_hot(true) > white_hot(false) + 50, "{gun}");
        assert!(white_hot(false) < 40, "{gun}");
    }
}

#[test]
fn the_shots_of_a_burst_do_not_look_alike() {
    let mut game = armed("rifle");
    let assets = assets_for(&game.world);
    let mut looks = HashSet::new();
    while game.viewer().player.rounds(game.viewer().weapon()) > Some(2) {
        game.fire();
        if game.viewer().player.fired == Some(game.world.now) {
            let view = View { brightness: 0.0, bob: 0.0, ..View::default() };
            let pixels = weapon_in(&game.world, &assets, view, Size::CLASSIC);
            looks.insert(pixels.iter().flatten().count() / 50);
        }
    }
    assert_eq!(looks.len(), 3);
}

/// How many different pictures of the weapon a player who stands still sees in four seconds.
fn pictures_at_rest(mut world: World, assets: &Assets, bob: f32) -> usize {
    let mut seen = HashSet::new();
    for _ in 0..8 {
        world.now = world.now + Ticks::of(0.5);
        seen.insert(weapon_in(&world, assets, View { bob, ..View::default() }, Size::CLASSIC));
    }
    seen.len()
}

#[test]
fn a_weapon_moves_with_the_breath_unless_bobbing_is_off() {
    let world = armed("shotgun").world;
    let assets = assets_for(&world);
    assert!(pictures_at_rest(world.clone(), &assets, 1.0) > 2);
    assert_eq!(pictures_at_rest(world, &assets, 0.0), 1);
}

#[test]
fn a_sheet_with_only_idle_and_fire_keeps_still_and_shows_one_frame_at_a_time() {
    let pack = OwnPack::new();
    let poses = "idle = { frames = 2 }\nfire = { first = 2, seconds = 0.2 }";
    let layout =
        format!("format = 1\nframe = [40, 40]\npixels_per_cell = 224\nground = 40\n[poses]\n{poses}");
    pack.write("sprites/weapons/pistol.toml", &layout);
    // Squares of 40, 30 and 20 pixels.
    let squares = image::RgbaImage::from_fn(120, 40, |x, y| {
        let is_drawn = (x % 40).max(y) < 40 - x / 40 * 10;
        image::Rgba([255, 0, 255, if is_drawn { 255 } else { 0 }])
    });
    squares.save(pack.0.path().join("sprites/weapons/pistol.png")).unwrap();
    let mut world = pack.world(HALL, Options::default());
    let assets = Assets::load(&pack.open(), ART.clone(), &world.stage).unwrap();
    let area =
        |world: &World| weapon_in(world, &assets, View::default(), Size::CLASSIC).iter().flatten().count();

    assert_eq!(pictures_at_rest(world.clone(), &assets, 1.0), 1);
    assert_eq!(area(&world), 40 * 40);
    world.players[0].fired = Some(world.now);
    assert_eq!(area(&world), 20 * 20);
}
