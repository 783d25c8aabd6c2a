//! The 3D view.

use std::collections::HashSet;
use std::sync::LazyLock;

use image::imageops;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{ART, assets_for};
use crate::assets::Assets;
use crate::content::{Bearing, Cell};
use crate::render::{Brush, Canvas, Frame, Notices, Renderer, Size, Tint, View, draw_hud, draw_overlay};
use crate::space::Bulb;
use crate::testing::{Game, LONER, PLAYER, world};
use crate::world::{ActorId, Command, PlayerId, Task, World};

const BUSY: &str = r"
###########
#@..1.#.d.#
#.#.2.+..o#
#o.SL=#%#~#
#..vSS..hX#
#.|../~\.:#
#!.||\~/.:#
#\.../\./:#
###########";
const BUSY_LEGEND: &str = "1 = { floor = 0.25 }\n2 = { floor = -1, ceiling = 6 }\nv = { ceiling = 1 }\nL = { lift = 0.5 }\nS = { sky = true }";
static BUSY_SCENE: LazyLock<(World, Assets)> = LazyLock::new(|| {
    let world = world(BUSY, BUSY_LEGEND);
    let assets = assets_for(&world);
    (world, assets)
});

pub(super) fn picture(world: &World, assets: &Assets, size: Size) -> Vec<u32> {
    picture_by(&mut Renderer::default(), world, assets, size)
}

fn picture_by(renderer: &mut Renderer, world: &World, assets: &Assets, size: Size) -> Vec<u32> {
    let mut frame = Frame::new(size);
    let view = View { status_bar: false, ..View::default() };
    renderer.draw(world.viewer(PlayerId::FIRST), &view, assets, &mut frame);
    frame.pixels
}

/// The busy scene, from a place that is given in quarters of a cell.
fn seen_from(quarters: (i32, i32), degrees: f32, look: f32) -> World {
    let mut world = BUSY_SCENE.0.clone();
    let spot = glam::IVec2::from(quarters).as_vec2() / 4.0;
    let feet = spot.extend(world.grid[world.grid.cell_at(spot)].floor);
    let body = &mut world[PLAYER];
    body.feet = feet;
    body.previous = feet;
    body.facing = Bearing::from_degrees(degrees);
    world.players[0].look = look;
    world
}

/// The column and row of every pixel that shows actor 1.
fn pixels_of_the_alien(world: &World, assets: &Assets) -> Vec<(usize, usize)> {
    let mut alone = world.clone();
    alone.actors.truncate(1);
    let [with, without] = [world, &alone].map(|world| picture(world, assets, Size::CLASSIC));
    (0..with.len())
        .filter(|&index| with[index] != without[index])
        .map(|index| (index % 320, index / 320))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_pixel_is_painted_from_any_place_angle_and_pitch_at_any_size(
        // Quarters, so that the eye is often exactly on a cell's edge and looks exactly along one.
        (x, y) in (4..40, 4..32),
        degrees in prop_oneof![(0..8).prop_map(|eighth| eighth as f32 * 45.0), 0.0..360.0_f32],
        look in prop_oneof![Just(0.0), -0.7..0.7_f32],
        (width, height) in (1..200_usize, 1..120_usize),
    ) {
        let world = seen_from((x, y), degrees, look);
        let assets = &BUSY_SCENE.1;
        let size = Size { width, height };
        // A pixel that was missed would show what was there before: here, a bright wall.
        let mut used = Renderer::default();
        let glare = View { status_bar: false, brightness: 3.0, field: 20.0, ..View::default() };
        used.draw(seen_from((6, 5), 0.0, 0.0).viewer(PlayerId::FIRST), &glare, assets, &mut Frame::new(size));
        prop_assert!(picture_by(&mut used, &world, assets, size) == picture(&world, assets, size));
        let mut frame = Frame::new(size);
        draw_hud(world.viewer(PlayerId::FIRST), &Notices::default(), &ART.ui, &mut Canvas::new(&mut frame));
    }

    #[test]
    fn the_picture_is_the_same_on_any_processor(
        (x, y) in (4..40, 4..32),
        degrees in 0.0..360.0_f32,
        look in -0.7..0.7_f32,
        size in prop_oneof![Just((40, 30)), Just((350, 200)), Just((90, 720)), Just((700, 560))],
        torch_is_on: bool,
    ) {
        let mut world = seen_from((x, y), degrees, look);
        world.players[0].torch_is_on = torch_is_on;
        let size = Size { width: size.0, height: size.1 };
        let [plain, narrow, quickest] = [Brush::Plain, Brush::without_avx_512(), Brush::default()].map(|brush| {
            let mut renderer = Renderer::default();
            renderer.brush = brush;
            picture_by(&mut renderer, &world, &BUSY_SCENE.1, size)
        });
        prop_assert!(narrow == plain && quickest == plain);
    }
}

#[test]
fn the_picture_is_the_same_on_any_number_of_threads() {
    let on = |threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| picture(&BUSY_SCENE.0, &BUSY_SCENE.1, Size { width: 801, height: 499 }))
    };
    assert!(on(1) == on(3));
}

#[test]
fn a_frame_of_play_has_at_most_256_colours_even_in_a_flash() {
    let mut game = Game::new(BUSY, BUSY_LEGEND, LONER);
    game.fire();
    let mut frame = Frame::new(Size::CLASSIC);
    let tint = Tint { colour: glam::Vec3::X * 220.0, amount: 0.3 };
    Renderer::default().draw(game.viewer(), &View { tint, ..View::default() }, &BUSY_SCENE.1, &mut frame);
    draw_overlay(game.viewer(), &ART.ui, &mut Canvas::new(&mut frame));
    draw_hud(game.viewer(), &Notices::default(), &ART.ui, &mut Canvas::new(&mut frame));
    assert!((64..=256).contains(&HashSet::<u32>::from_iter(frame.pixels).len()));
}

#[test]
fn nothing_shines_through_a_map_from_the_world_behind_it() {
    let (world, assets) = &*BUSY_SCENE;
    let brightest = |view: View| {
        let mut frame = Frame::new(Size::CLASSIC);
        Renderer::default().draw(world.viewer(PlayerId::FIRST), &view, assets, &mut frame);
        frame.to_image().into_raw().into_iter().max().unwrap()
    };
    assert!(brightest(View { brightness: 0.2, ..View::default() }) > 200, "the scene has lamps");
    assert!(brightest(View::default().dimmed(0.2)) < 128);
}

#[test]
fn a_sprite_grows_smoothly_as_it_nears_and_never_vanishes() {
    let mut world = world("#########\n#@.....<#\n#########", "");
    let assets = assets_for(&world);
    let mut previous = None;
    for step in 0..70 {
        let feet = glam::Vec3::new(1.5 + 5.0 * 0.93_f32.powi(step), 1.5, 0.0);
        world[ActorId(1)].feet = feet;
        world[ActorId(1)].previous = feet;
        let area = pixels_of_the_alien(&world, &assets).len() as f32;
        let growth = area / previous.unwrap_or(area);
        previous = Some(area);
        assert!((0.8..1.35).contains(&growth), "at {}: {area} pixels, {growth} times the last", feet.x);
    }
}

#[test]
fn a_step_hides_the_legs_of_whoever_is_behind_it() {
    let rows = |floor: f32| {
        let world = world("#######\n#@..1<#\n#######", &format!("1 = {{ floor = {floor} }}"));
        let rows: Vec<usize> =
            pixels_of_the_alien(&world, &assets_for(&world)).iter().map(|pixel| pixel.1).collect();
        (rows[0], rows[rows.len() - 1])
    };
    let open = rows(0.0);
    let hidden = rows(0.5);
    assert!(hidden.0 == open.0 && hidden.1 + 20 < open.1, "{open:?} {hidden:?}");
}

#[test]
fn a_grate_is_drawn_over_whoever_is_behind_it_and_under_whoever_is_in_front() {
    let [open, before, behind] = ["..<.", "..<|", ".|<."].map(|cells| {
        let world = world(&format!("########\n#@{cells}.#\n########"), "");
        pixels_of_the_alien(&world, &assets_for(&world)).len() as f32
    });
    assert!(before > open * 0.97, "{before} of {open}");
    assert!((0.3..0.9).contains(&(behind / open)), "{behind} of {open}");
}

#[test]
fn drawing_sight_and_shots_agree_at_every_phase_of_a_door() {
    let mut game = Game::new("#######\n#@.+.z#\n#######", "", LONER);
    // Awake in looks only, so that it stands still and upright.
    game.world[ActorId(1)].mind.task = Task::Roam(Default::default());
    let assets = assets_for(&game.world);
    let mut phases = HashSet::new();
    for twentieths in 0..=25 {
        let mut trial = Game { world: game.world.clone(), log: Vec::new() };
        trial.world.movers[0].height = twentieths as f32 / 20.0 + 0.01;
        let stage = trial.world.stage.clone();
        for _ in 0..2 {
            trial.world.movers[0].stamp(&stage.movers[0], &mut trial.world.grid);
        }
        let chest_row =
            128.0 + (trial.world[ActorId(0)].eye().z - trial.world[ActorId(1)].chest().z) * 224.0 / 4.0;
        let top = pixels_of_the_alien(&trial.world, &assets).first().map_or(f32::MAX, |pixel| pixel.1 as f32);
        let is_drawn = top <= chest_row + 0.5;
        let is_seen = trial.viewer().sees(ActorId(1));
        trial.fire();
        assert_eq!([is_seen, !trial.hits(1).is_empty()], [is_drawn; 2], "{twentieths} twentieths open");
        phases.insert(is_drawn);
    }
    assert_eq!(phases.len(), 2);
}

#[test]
fn a_muzzle_flash_lights_the_walls() {
    let mut game = Game::new("######\n#@...#\n######", "", "");
    let assets = assets_for(&game.world);
    let brightness = |game: &Game| {
        picture(&game.world, &assets, Size::CLASSIC)[..320 * 100]
            .iter()
            .map(|pixel| pixel >> 8 & 255)
            .sum::<u32>()
    };
    let dark = brightness(&game);
    game.fire();
    assert!(brightness(&game) > dark * 11 / 10);
}

#[test]
fn a_flash_leaves_no_light_behind_and_a_lamp_that_breaks_takes_its_own_away() {
    let mut game = Game::new("########\n#@..l..#\n########", "l = { lamp = 'steady' }", "");
    let assets = assets_for(&game.world);
    let mut renderer = Renderer::default();
    let mut is_as_if_drawn_afresh = |world: &World| {
        picture_by(&mut renderer, world, &assets, Size::CLASSIC) == picture(world, &assets, Size::CLASSIC)
    };
    game.fire();
    assert!(is_as_if_drawn_afresh(&game.world));
    game.wait(1.0);
    assert!(is_as_if_drawn_afresh(&game.world));
    let lit = picture(&game.world, &assets, Size::CLASSIC);
    game.world.put_out(Bulb::Ceiling(Cell::new(4, 1)));
    assert!(picture(&game.world, &assets, Size::CLASSIC) != lit);
    assert!(is_as_if_drawn_afresh(&game.world));
}

#[test]
fn what_is_far_off_is_drawn_in_a_small_frame_as_in_a_large_one() {
    let hall = |end: &str| format!("#{}{end}#\n", ".".repeat(60));
    let wall = "#".repeat(66) + "\n";
    let ends = ["./##", "1...", "..|.", ".+..", "1.#."].map(|end| hall(end).repeat(3)).concat();
    let mut world = world(&format!("{wall}{}{wall}", ends.replacen('.', "@", 1)), "1 = { floor = 0.5 }");
    let body = &mut world[PLAYER];
    body.feet.y = 8.3;
    body.previous = body.feet;
    body.facing = Bearing::from_degrees(90.0);
    let assets = assets_for(&world);
    // The mean colour of each of eight parts of the far wall, which spans a fifth of the view.
    let parts = |height: usize| {
        let mut frame = Frame::new(Size { width: height * 5 / 4, height });
        let view = View { status_bar: false, weapon: false, ..View::default() };
        Renderer::default().draw(world.viewer(PlayerId::FIRST), &view, &assets, &mut frame);
        let unit = height as u32 / 256;
        let far_end =
            imageops::crop_imm(&frame.to_image(), 136 * unit, 124 * unit, 48 * unit, 8 * unit).to_image();
        imageops::thumbnail(&far_end, 8, 1).into_raw()
    };
    let [small, large] = [256, 1024].map(parts);
    assert!(
        small.iter().zip(&large).all(|(small, large)| small.abs_diff(*large) < 10),
        "{small:?} {large:?}"
    );
    assert!(small.iter().any(|&level| level > 15), "{small:?}");
}

#[test]
fn the_sky_does_not_begin_again_overhead() {
    let mut world =
        world("#####\n#SSS#\n#S@S#\n#SSS#\n#####", "S = { sky = true }\n'@' = { start = true, sky = true }");
    world.players[0].look = 0.6;
    let picture = picture(&world, &assets_for(&world), Size { width: 200, height: 600 });
    assert!(picture.chunks(200).take(150).all(|row| row == &picture[..200]));
}

#[test]
fn a_level_with_only_the_default_legend_has_pools_of_light_and_darker_corners() {
    let world = world("#########\n#@......#\n#.......#\n#.......#\n#########", "");
    let light = |x: f32, y: f32| world.stage.light().steady().at(glam::Vec2::new(x, y));
    let brightest = (2..7).map(|col| light(col as f32 + 0.5, 2.5)).fold(0.0, f32::max);
    assert!(brightest > 0.8 && light(1.0, 1.0) < brightest * 0.7);
}

#[test]
fn a_summoned_creature_is_drawn_and_is_hit_and_counted_like_any_other() {
    let mut game = Game::new(
        "##########\n#@......A#\n##########",
        "A = { summon = true }\n[summoner]\neasy = ['newbie_zombie']\ninterval = 4",
        LONER,
    );
    game.until(10.0, |game| game.world.actors.len() == 2);
    game.wait(1.0);
    assert!(pixels_of_the_alien(&game.world, &assets_for(&game.world)).len() > 100);
    game.play(1.0, |_| Command { fire: true, ..Command::default() });
    assert!(!game.world[ActorId(1)].is_alive());
    assert_eq!(game.world.players[0].tally.kills, 1);
}
