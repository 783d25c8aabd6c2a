//! Lamps that are shot out, cut or turned red.

use glam::Vec2;

use super::corridor;
use crate::content::Cell;
use crate::pilot::Bot;
use crate::space::Bulb;
use crate::testing::{Game, PLAYER};
use crate::world::{ActorId, Event, Evidence, PlayerId, Reason};

const DARK: &str = "'.' = { light = 0 }\n'@' = { start = true, light = 0 }";

fn lit_by(lamp: &str, cells: &str, more: &str) -> Game {
    corridor(cells, &format!("{DARK}\nL = {{ light = 0, {lamp} }}\n{more}"))
}

impl Game {
    fn light_in(&self, col: i32) -> f32 {
        self.world.visibility_at(Cell::new(col, 1).middle()).0
    }

    fn shoot_the_ceiling_of(&mut self, col: i32) {
        let eye = self.world[PLAYER].eye();
        self.world.players[0].look = (1.5 - eye.z) / (col as f32 + 0.5 - eye.x);
        self.fire();
        self.wait(0.6);
    }

    fn lamps_broken(&self) -> usize {
        self.times(|event| matches!(event, Event::LampBroken { .. })).len()
    }
}

#[test]
fn d3_every_kind_of_ceiling_lamp_can_be_shot_out_once_and_its_neighbour_stays_lit() {
    for kind in ["steady", "flicker", "pulse", "red"] {
        let mut game = lit_by(&format!("lamp = '{kind}'"), "@...L.......L.", "");
        game.shoot_the_ceiling_of(3);
        assert_eq!([5, 13].map(|col| game.light_in(col)), [1.0, 1.0], "{kind}");
        game.shoot_the_ceiling_of(5);
        game.shoot_the_ceiling_of(5);
        assert_eq!([5, 13].map(|col| game.light_in(col)), [0.0, 1.0], "{kind}");
        assert_eq!(game.lamps_broken(), 1);
    }
}

#[test]
fn d3_a_shot_that_nearly_points_at_a_lamp_takes_the_lamp_and_not_the_guard_under_it() {
    for (look, breaks) in [(0.0, false), (0.1, true), (0.14, true), (0.2, false)] {
        let mut game =
            lit_by("lamp = 'steady', species = 'drone', roam = 'stay', facing = 90", "@.....L..", "");
        game.world.players[0].look = look;
        game.fire();
        assert_eq!((game.lamps_broken() == 1, game.hits(1).is_empty()), (breaks, breaks), "{look}");
    }
}

#[test]
fn d3_one_who_turns_at_the_crash_is_too_late_to_see_the_flash() {
    for delay in 0..4 {
        let guard = "c = { species = 'drone', roam = 'stay', facing = 90, light = 0 }";
        let mut game = lit_by("lamp = 'steady'", "@....L.....c.", guard);
        game.wait(delay as f32 * 0.02);
        game.shoot_the_ceiling_of(6);
        assert_eq!(game.lamps_broken(), 1);
        assert!(game.world[ActorId(1)].mind.is_unaware(), "{delay}");
    }
}

#[test]
fn d3_its_noise_brings_a_guard_to_the_lamp_and_not_to_the_shooter() {
    let mut game = lit_by(
        "lamp = 'steady'",
        "@........L.....c.",
        "c = { species = 'drone', roam = 'stay', facing = 90, light = 0 }",
    );
    game.shoot_the_ceiling_of(10);
    let mind = &game.world[ActorId(1)].mind;
    assert_eq!(mind.reason, Reason::Lead(Evidence::Racket));
    assert_eq!(mind.beliefs.contact.unwrap().spot, Vec2::new(10.5, 1.5));
}

#[test]
fn d3_a_shot_at_a_lamp_is_not_bent_down_to_an_enemy_under_it() {
    let mut game = lit_by("lamp = 'steady'", "@....Lz.", "");
    game.shoot_the_ceiling_of(6);
    assert_eq!((game.lamps_broken(), game.hits(1).len()), (1, 0));
}

#[test]
fn d3_a_work_light_goes_out_and_stays_standing_and_a_blast_breaks_lamps() {
    let mut game = lit_by("thing = 'lamp_stand'", "@...L..", "");
    assert_eq!(game.light_in(5), 1.0);
    game.fire();
    assert_eq!(game.light_in(5), 0.0);
    assert!(game.world.grid[Cell::new(5, 1)].prop.is_some());

    let mut game = lit_by("lamp = 'steady'", "@....oL.......L", "");
    game.world.players[0].look = -0.09;
    game.fire();
    game.wait(1.0);
    assert_eq!(Vec::from_iter(game.world.broken_lamps.iter().copied()), [Bulb::Ceiling(Cell::new(7, 1))]);
}

#[test]
fn a_broken_lamp_stays_broken_when_the_light_is_restored_and_in_a_save() {
    let events = "[[events]]\non = 'start'\nafter = 2\ndo = [{ light = 'red' }]\n\
                  [[events]]\non = 'start'\nafter = 3\ndo = [{ light = 'restore' }]";
    let mut game = lit_by("lamp = 'steady'", "@...L.L.L......L", events);
    game.shoot_the_ceiling_of(7);
    game.shoot_the_ceiling_of(5);
    for _ in 0..3 {
        let (loaded, _) = game.saved_and_loaded(&Bot::new(0, PlayerId::FIRST));
        for spot in (10..170).map(|tenths| Vec2::new(tenths as f32 / 10.0, 1.3)) {
            assert_eq!(loaded.light().on_a_body_at(spot), game.world.light().on_a_body_at(spot));
        }
        assert!(game.light_in(5) < 0.35 && game.light_in(16) == 1.0);
        game.wait(1.0);
    }
}

#[test]
fn an_event_cuts_the_lamps_or_turns_them_red_and_either_hides_a_body_between_them() {
    let after = |light: &str| {
        let events = format!("[[events]]\non = 'start'\ndo = [{{ light = {light} }}]");
        let mut game = corridor(
            "@.......L.......",
            &format!(
                "'.' = {{ lamp = 'none' }}\n'@' = {{ start = true, lamp = 'none' }}\nL = {{ lamp = 'steady' }}\n{events}"
            ),
        );
        game.wait(0.1);
        ([9, 2].map(|col| (game.light_in(col) * 10.0).round() as u8), game.world.light().red().is_some())
    };
    assert_eq!(after("'restore'"), ([10, 10], false));
    assert_eq!(after("'red'"), ([10, 3], true));
    assert_eq!(after("0"), ([0, 0], false));
}
