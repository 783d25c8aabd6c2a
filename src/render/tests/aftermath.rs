//! Marks, gibs and shadows.

use super::shown::{Shown, differences, light_of};
use crate::render::scene::{MOST_GIBS, MOST_MARKS};
use crate::testing::{Game, LONER, PLAYER};
use crate::world::{ActorId, Command, Turn};

fn shown(map: &str, legend: &str) -> Shown {
    Shown::new(Game::new(map, legend, LONER).with(|options| options.unseen = true))
}

#[test]
fn a_bullet_leaves_a_mark_that_stays_where_it_struck_on_a_wall_a_floor_or_a_ceiling() {
    for look in [0.0, -0.6, 0.6] {
        let mut shown = shown("#####\n#...#\n#@..#\n#...#\n#####", "'.' = { light = 0.8 }");
        shown.game.world.players[0].look = look;
        shown.fire_and_wait(60.0);
        let marked = shown.aftermath();
        assert!(marked.len() > 15, "{look}");
        assert!(marked.iter().all(|&(x, y)| x.abs_diff(160) < 24 && y.abs_diff(128) < 24), "{look}");
    }
}

#[test]
fn a_mark_does_not_show_through_a_wall_or_hang_in_the_air_past_its_edge() {
    let map = "##########\n#........#\n#@.z#....#\n#........#\n##########";
    let mut shown = shown(map, "'.' = { ceiling = 3 }");
    shown.game.world[ActorId(1)].feet.y = 2.95;
    shown.game.move_player(1.5, 2.95);
    (0..6).for_each(|_| shown.fire_and_wait(0.5));
    shown.game.wait(2.0);
    let above_the_floor: Vec<usize> =
        shown.aftermath().iter().filter(|&&(_, y)| y < 180).map(|&(x, _)| x).collect();
    let edge_of_the_pillar = 165;
    assert!(above_the_floor.len() > 100 && above_the_floor.iter().all(|&x| x <= edge_of_the_pillar));
    shown.game.move_player(5.6, 2.5);
    shown.game.face(270.0);
    assert_eq!(shown.aftermath(), []);
}

#[test]
fn marks_and_gibs_are_capped_and_change_nothing_in_the_world() {
    let row = format!("#{}#\n", "z".repeat(15)).repeat(6);
    let wall = "#".repeat(17);
    let map = format!("{wall}\n{row}#.......@.......#\n{row}{wall}");
    let [mut shown, mut unseen] = [(); 2].map(|()| shown(&map, ""));
    for weapon in ["launcher", "shotgun"] {
        for game in [&mut shown.game, &mut unseen.game] {
            game.arm(weapon);
            game.world.players[0].ammo.values_mut().for_each(|rounds| *rounds = 99);
        }
        let command = Command { fire: true, turn: Turn::of(0.011), ..Command::default() };
        for _ in 0..2000 {
            shown.tick(command);
            unseen.game.tick(command);
        }
    }
    shown.picture();
    let aftermath = &shown.renderer.aftermath;
    assert_eq!([aftermath.marks().count(), aftermath.gibs().count()], [MOST_MARKS, MOST_GIBS]);
    for gib in aftermath.gibs() {
        assert!(!shown.game.world.grid[shown.game.world.grid.cell_at(gib.at.truncate())].is_wall());
    }
    assert_eq!(shown.game.world.hash(), unseen.game.world.hash());
}

#[test]
fn a_creature_darkens_the_floor_under_it_even_from_the_air() {
    let legend = "c = { species = 'bee' }\n'.' = { ceiling = 3 }";
    let mut shown = shown("#######\n#.....#\n#@.c..#\n#.....#\n#######", legend);
    shown.game.world[ActorId(1)].feet.z = 0.7;
    let with = shown.picture();
    shown.game.world.actors.truncate(1);
    let without = shown.picture();
    let floor_row = 128 + (shown.game.world[PLAYER].eye().z * 224.0 / 2.0) as usize;
    let under = |picture: &[u32]| light_of(picture, 154..166, floor_row - 2..floor_row + 2);
    assert!(under(&with) < under(&without) * 0.6);
    assert!(differences(&with, &without).iter().all(|&(_, y)| y < floor_row + 20));
}
