//! Light and stealth.

use super::{hall, with};
use crate::pilot::Bot;
use crate::testing::{Game, LONER, PLAYER};
use crate::world::{ActorId, Command, Cue, Event, Evidence, Mode, PlayerId, Reason, Throttle};

const SWITCH_TORCH: fn() -> Command = || Command { switch_torch: true, ..Command::default() };

/// A corridor whose floor, under everyone, has this light and no lamps.
fn corridor(light: f32, cells: &str, legend: &str) -> Game {
    let wall = "#".repeat(cells.len() + 2);
    let dark = format!("[areas]\nall = [[1, 1], [{}, 1]]\n[legend.all]\nlight = {light}", cells.len());
    Game::new(&format!("{wall}\n#{cells}#\n{wall}"), &format!("{legend}\n{dark}"), LONER)
}

/// A guard of this species, so many cells east of the player and facing west.
fn watched(light: f32, species: &str, gap: usize) -> Game {
    let cells = format!("@{}c", ".".repeat(gap - 1));
    corridor(light, &cells, &format!("c = {{ species = '{species}', roam = 'stay' }}"))
}

impl Game {
    fn was_sighted(&self) -> bool {
        !self.times(|event| matches!(event, Event::Sighted { target: PLAYER, .. })).is_empty()
    }

    fn has_noticed(&self, id: u32) -> bool {
        self.world[ActorId(id)].mind.beliefs.alerted
    }

    fn go(&mut self, seconds: f32, run: bool) {
        self.play(seconds, |_| Command { forward: Throttle::of(1.0), run, ..Command::default() });
    }
}

fn furthest_seen(light: f32, species: &str) -> usize {
    let is_seen = |&gap: &usize| {
        let mut game = watched(light, species, gap);
        game.wait(0.3);
        game.was_sighted()
    };
    (1..=20).rfind(is_seen).unwrap()
}

#[test]
fn d1_sight_is_whole_from_a_light_of_two_fifths_and_falls_to_two_cells_in_the_dark() {
    assert_eq!([1.0, 0.4, 0.21, 0.0].map(|light| furthest_seen(light, "drone")), [16, 16, 9, 2]);
}

#[test]
fn d1_a_species_may_see_in_the_dark() {
    assert_eq!(furthest_seen(0.0, "sentry"), furthest_seen(1.0, "sentry"));
}

#[test]
fn d1_it_is_the_light_on_the_body_that_counts_and_a_corner_hides_nobody() {
    let is_seen = |on_the_player: f32, on_the_guard: f32| {
        let legend = format!(
            "'@' = {{ start = true, light = {on_the_player} }}\n'.' = {{ light = 0 }}\n\
             c = {{ species = 'drone', roam = 'stay', light = {on_the_guard} }}"
        );
        let mut game =
            Game::new("##################\n#@..............c#\n##################", &legend, LONER);
        game.move_player(1.23, 1.23);
        game.wait(0.3);
        game.was_sighted()
    };
    assert_eq!([is_seen(0.4, 0.0), is_seen(0.0, 1.0)], [true, false]);
}

#[test]
fn d1_one_that_loses_its_target_in_the_dark_goes_to_where_it_last_saw_it() {
    let mut game = watched(0.0, "drone", 12);
    game.tick(SWITCH_TORCH());
    game.until(1.0, Game::was_sighted);
    game.tick(SWITCH_TORCH());
    game.wait(0.3);
    assert_eq!(game.reason(1), Reason::Lead(Evidence::Seen));
}

#[test]
fn d2_a_torch_shows_its_holder_whichever_way_it_points() {
    let mut game = watched(0.0, "drone", 14);
    game.face(270.0);
    game.wait(2.0);
    assert!(!game.was_sighted());
    game.tick(SWITCH_TORCH());
    game.until(0.2, Game::was_sighted);
}

#[test]
fn d2_a_muzzle_flash_shows_the_shooter_and_a_throw_or_a_swing_does_not() {
    let is_seen = |weapon: &str| {
        let mut game = watched(0.0, "drone", 14);
        game.face(270.0);
        game.arm(weapon);
        game.fire();
        game.wait(0.3);
        game.was_sighted()
    };
    assert_eq!(["pistol", "rifle", "wrench", "noisemaker"].map(is_seen), [true, true, false, false]);
}

/// Whether one with its back turned has heard the player, who goes east until this near to it.
fn hears_feet(floor: char, run: bool, nearest: f32, creature: &str) -> bool {
    let cells = format!("@{}c.", floor.to_string().repeat(16));
    let mut game = corridor(0.5, &cells, &format!("c = {{ species = 'drone', facing = 90, {creature} }}"));
    while game.gap(1) > nearest && !game.has_noticed(1) {
        game.go(0.02, run);
    }
    game.has_noticed(1)
}

#[test]
fn d4_running_is_heard_within_four_cells_and_further_in_water_and_walking_is_silent() {
    for creature in ["roam = 'stay'", "asleep = true"] {
        assert_eq!([4.6, 2.0].map(|nearest| hears_feet('.', true, nearest, creature)), [false, true]);
        assert_eq!([8.6, 5.5].map(|nearest| hears_feet('~', true, nearest, creature)), [false, true]);
        assert_eq!(['.', '~'].map(|floor| hears_feet(floor, false, 0.9, creature)), [false, false]);
    }
}

#[test]
fn d4_running_does_not_upset_those_who_mean_no_harm() {
    for species in ["crew", "bee"] {
        let mut game = with(species, "", &hall(12, 9, &[('@', 1, 2), ('c', 5, 5)]));
        game.go(1.5, true);
        assert_ne!(game.reason(1), Reason::Lead(Evidence::Footfall), "{species}");
    }
}

/// The player has just swung a wrench at `c`, beyond whom another stands with its back turned.
fn swung_at(entry: &str) -> Game {
    let mut game = corridor(0.5, "@c..>.", &format!("c = {{ {entry} }}"));
    game.move_player(1.6, 1.5);
    game.arm("wrench");
    game.wait(0.2);
    game.fire();
    game
}

#[test]
fn d5_one_blow_of_the_wrench_kills_the_sleeping_and_the_unaware_in_silence() {
    for state in ["asleep = true", "roam = 'stay', facing = 90"] {
        for species in ["drone", "spitter", "orc"] {
            let mut game = swung_at(&format!("species = '{species}', {state}"));
            assert!(!game.world[ActorId(1)].is_alive(), "{species}, {state}");
            game.wait(3.0);
            assert!(game.world.noises.is_empty() && game.calls(1).is_empty() && !game.has_noticed(2));
        }
    }
}

#[test]
fn d5_it_does_not_kill_one_that_has_seen_it_coming_or_a_boss() {
    for entry in
        ["species = 'drone', roam = 'stay'", "species = 'warden'", "species = 'queen', asleep = true"]
    {
        let game = swung_at(entry);
        assert!(game.hits(1).len() == 1 && game.world[ActorId(1)].is_alive(), "{entry}");
    }
}

#[test]
fn d5_one_that_has_gone_to_look_at_a_noisemaker_can_be_taken_from_behind() {
    let mut game = corridor(0.5, "@..>..............", "");
    game.move_player(2.5, 1.5);
    game.arm("noisemaker");
    game.fire();
    game.until(3.0, |game| game.reason(1) == Reason::Lead(Evidence::Decoy));
    game.arm("wrench");
    game.world[ActorId(1)].facing = game.world[PLAYER].facing;
    game.move_player(game.spot(1).x - 0.8, 1.5);
    game.fire();
    assert!(!game.world[ActorId(1)].is_alive());
}

/// A sleeper is killed in silence, and the player leaves. `c` patrols past it from the east.
fn with_a_body_in_its_path(light: f32, species: &str) -> Game {
    let map = "########################\n#@z...................c#\n########################\n#......................#\n########################";
    let legend = format!(
        "c = {{ species = '{species}', patrol = [[1, 1], [22, 1]] }}\n\
         [areas]\nall = [[1, 1], [22, 1]]\n[legend.all]\nlight = {light}"
    );
    let mut game = Game::new(map, &legend, "backup = 2\ncall = 'scream'\nattack = 'pincer'");
    game.move_player(1.6, 1.5);
    game.arm("wrench");
    game.fire();
    game.move_player(1.5, 3.5);
    game
}

#[test]
fn d6_one_that_comes_on_a_dead_ally_is_alerted_and_searches_there_once() {
    let mut game = with_a_body_in_its_path(0.5, "drone");
    game.until(20.0, |game| game.has_noticed(2));
    assert_eq!(game.reason(2), Reason::Lead(Evidence::Corpse));
    assert!((5.0..7.5).contains(&game.spot(2).distance(game.spot(1))));
    game.until(5.0, |game| game.reason(2) == Reason::LookingRound);
    assert!(game.spot(2).distance(game.spot(1)) < 1.0);
    game.wait(90.0);
    assert_eq!(game.cues(2, Cue::Mourn).len(), 1);
    assert!(game.has_noticed(2) && game.mode(2) != Mode::Pursue);
}

#[test]
fn d6_a_body_in_the_dark_is_found_only_from_close_by_and_means_nothing_to_a_stranger() {
    let mut game = with_a_body_in_its_path(0.0, "drone");
    game.until(30.0, |game| game.has_noticed(2));
    assert!(game.spot(2).distance(game.spot(1)) <= 2.0);
    let mut game = with_a_body_in_its_path(0.5, "skeleton");
    game.wait(40.0);
    assert!(!game.has_noticed(2));
}

/// A drone sleeps so many cells beyond a `caller`, who has the player in sight.
fn is_woken_by(caller: &str, gap: usize) -> bool {
    let cells = format!("@.......c{}z", ".".repeat(gap - 1));
    let wall = "#".repeat(cells.len() + 2);
    let legend = format!("c = {{ species = '{caller}', roam = 'stay' }}");
    let mut game = Game::new(&format!("{wall}\n#{cells}#\n{wall}"), &legend, "backup = 0\ncall = 'scream'");
    game.until(8.0, |game| !game.calls(1).is_empty());
    game.wait(0.2);
    game.has_noticed(2)
}

#[test]
fn a_keener_screams_twice_as_far() {
    assert_eq!([18, 44].map(|gap| is_woken_by("spitter", gap)), [true, false]);
    assert_eq!([44, 52].map(|gap| is_woken_by("keener", gap)), [true, false]);
}

#[test]
fn a_keener_sees_in_the_dark_keeps_its_distance_never_attacks_and_goes_on_screaming() {
    let legend = "c = { species = 'keener', roam = 'stay', light = 0 }\n'.' = { light = 0 }\n'@' = { start = true, light = 0 }";
    let mut game =
        Game::new(&hall(21, 11, &[('@', 2, 5), ('c', 17, 5)]), legend, "call = 'scream'\nbackup = 2");
    let nearest = game.path(1, 30.0).iter().map(|spot| spot.distance(game.spot(0))).fold(f32::MAX, f32::min);
    assert!(nearest > 5.0 && game.calls(1).len() >= 3 && game.strikes(1).is_empty());
    game.arm("pistol");
    game.shoot_at(1);
    assert!(!game.world[ActorId(1)].is_alive());
}

#[test]
fn the_bot_lights_its_torch_in_the_dark_and_not_in_the_light() {
    let uses_it = |light: f32| {
        let mut game = corridor(light, "@..........X", "");
        let mut bot = Bot::new(0, PlayerId::FIRST);
        game.play(2.0, |me| bot.command(me));
        game.viewer().player.torch_is_on
    };
    assert_eq!([0.0, 0.5].map(uses_it), [true, false]);
}

#[test]
fn without_its_torch_the_bot_does_not_see_what_a_person_could_not() {
    let first_shot_from = |light: f32, has_a_torch: bool| {
        let mut game = corridor(light, "@................<X", "").with(|options| options.unseen = true);
        let mut bot = Bot::new(0, PlayerId::FIRST);
        while game.hits(1).is_empty() && game.world.now.seconds() < 10.0 {
            let command = bot.command(game.viewer());
            game.tick(Command { switch_torch: command.switch_torch && has_a_torch, ..command });
        }
        game.gap(1)
    };
    assert!(first_shot_from(0.5, false) > 9.0);
    assert!((6.0..10.0).contains(&first_shot_from(0.0, true)));
    assert!(first_shot_from(0.0, false) < 2.0);
}
