//! Finding things by ear: direction, claws, ducts and breath.

use glam::Vec3;

use super::rig::{Recording, Rig, SCREAM, STEP, listen, record};
use crate::assets::Mood;
use crate::audio::RATE;
use crate::testing::{Game, PLAYER, world};
use crate::world::{ActorId, Command, Event, PlayerId, Throttle};

const ON_THE_LEFT: &str = "###\n#d#\n#.#\n#@#\n###";
const IN_A_DUCT: &str = "n = { species = 'drone', duct = true }";

fn behind(glyph: char, cells: usize) -> String {
    let wall = "#".repeat(cells + 3);
    format!("{wall}\n#{glyph}{}@#\n{wall}", ".".repeat(cells - 1))
}

/// Ten seconds beside creatures that keep still.
fn breathing(map: &str, legend: &str) -> Recording {
    let mut rig = Rig::new(Game::new(map, legend, ""));
    rig.hold(10.0);
    rig.heard
}

#[test]
fn a_sound_from_the_left_gets_to_the_left_ear_sooner_louder_and_brighter() {
    let claws = listen(ON_THE_LEFT, &[STEP]);
    let [left, right] = claws.sides();
    let [left_treble, right_treble] = claws.treble().sides();
    assert!(left > right + 10.0, "{left} {right}");
    assert!(left_treble - right_treble > left - right, "{left_treble} {right_treble}");

    let likeness = |lag: &usize| -> f32 {
        claws.frames.iter().zip(&claws.frames[*lag..]).map(|(early, late)| early[0] * late[1]).sum()
    };
    let lag = (0..60).max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap();
    let milliseconds = lag as f32 / RATE as f32 * 1000.0;
    assert!((0.55..0.8).contains(&milliseconds), "{milliseconds}");
}

#[test]
fn a_sound_from_behind_is_duller_than_one_from_ahead() {
    let [ahead, behind] = ["#####\n#@.d#\n#####", "#####\n#d.@#\n#####"].map(|map| listen(map, &[STEP]));
    let lost = ahead.treble().level() - behind.treble().level();
    assert!((6.0..12.0).contains(&lost), "{lost}");
}

#[test]
fn a_door_muffles_and_a_wall_silences() {
    let [open, door, wall] =
        ['.', '+', '#'].map(|between| listen(&format!("#######\n#@.{between}.d#\n#######"), &[SCREAM]));
    assert!(door.peak() > 0.0 && door.level() < open.level() - 6.0);
    assert!(wall.peak() == 0.0 && wall.captions.is_empty());
}

#[test]
fn a_drone_in_a_duct_is_heard_through_the_wall() {
    let [in_a_duct, in_a_corridor] = [IN_A_DUCT, "n = { species = 'drone' }"].map(|legend| {
        record(world("#####\n#.n.#\n#####\n#.@.#\n#####", legend).viewer(PlayerId::FIRST), &[STEP])
    });
    let [left, right] = in_a_duct.sides();
    assert!(left > right + 6.0 && in_a_corridor.peak() == 0.0);
    assert_eq!(in_a_duct.captions, ["scraping: close, left"]);
}

#[test]
fn a_scream_goes_with_the_one_who_is_screaming() {
    let mut rig = Rig::new(Game::new("###\n#d#\n#.#\n#@#\n#.#\n#.#\n###", "", ""));
    rig.hear(&[SCREAM]);
    rig.hold(0.3);
    rig.game.world[ActorId(1)].feet = Vec3::new(1.5, 5.5, 0.0);
    rig.hold(0.7);
    let [left, right] = rig.heard.between(0.0, 0.3).sides();
    assert!(left > right + 4.0, "{left} {right}");
    let [left, right] = rig.heard.between(0.5, 0.9).sides();
    assert!(right > left + 4.0, "{left} {right}");
}

#[test]
fn a_great_pair_of_lungs_is_heard_from_twice_as_far() {
    let [drone, keener] = ["drone", "keener"].map(|species| {
        let world = world(&behind('n', 42), &format!("n = {{ species = '{species}' }}"));
        record(world.viewer(PlayerId::FIRST), &[SCREAM]).captions
    });
    assert!(drone.is_empty());
    assert_eq!(keener, ["scream: far, behind"]);
}

#[test]
fn a_cry_does_not_follow_the_player_into_the_next_level() {
    let mut rig = Rig::new(Game::new(ON_THE_LEFT, "", ""));
    rig.hear(&[SCREAM]);
    rig.soundscape.change_scene(None, &mut rig.mixer);
    rig.game = Game::new("###\n#@#\n###", "", "");
    rig.hold(1.0);
    assert!(rig.heard.between(0.7, 1.0).level() < -60.0);
}

#[test]
fn claws_breath_and_ducts_stand_clear_of_the_ambience_and_the_quieter_music() {
    let duct = world("########\n#n#...@#\n########", IN_A_DUCT);
    let sounds = [
        ("claws", listen(&behind('d', 5), &[STEP])),
        ("breath", breathing(&behind('z', 3), "")),
        ("duct", record(duct.viewer(PlayerId::FIRST), &[STEP])),
    ];
    for deck in ["quarters", "menagerie", "hive"] {
        for (mood, margin) in [(Mood::Quiet, 15.0), (Mood::Suspected, 10.0)] {
            let game = Game::new("###\n#@#\n###", &format!("'.' = {{ style = '{deck}' }}"), "");
            let mut rig = Rig::new(game).with_music(deck);
            rig.has_ambience = true;
            rig.hear(&[]);
            rig.mixer.band.cue(Some(mood));
            rig.pause(40.0);
            let background = rig.heard.treble().level();
            for (name, sound) in &sounds {
                let clear = sound.treble().loudest() - background;
                assert!(clear > margin, "{name} is {clear} dB clear of {deck}, {mood}");
            }
        }
    }
}

#[test]
fn a_sleeper_close_by_is_heard_breathing_from_its_side_and_nothing_in_the_world_changes() {
    let map = ON_THE_LEFT.replace('d', "z");
    let mut rig = Rig::new(Game::new(&map, "", "").with(|options| options.unseen = true));
    rig.wait(10.0);
    let [left, right] = rig.heard.sides();
    assert!(left > -45.0 && left > right + 9.0, "{left} {right}");
    assert_eq!(rig.heard.captions, ["breathing: close, left"; 2]);

    let mut unheard = Game::new(&map, "", "").with(|options| options.unseen = true);
    unheard.wait(10.0);
    assert_eq!(unheard.world.hash(), rig.game.world.hash());
}

#[test]
fn there_is_no_breath_from_the_far_off_the_walled_off_the_dead_the_silent_or_a_machine() {
    assert!(breathing(&behind('z', 5), "").peak() > 0.01);
    assert_eq!(breathing(&behind('z', 8), "").peak(), 0.0);
    assert_eq!(breathing("#####\n#z#@#\n#####", "").peak(), 0.0);
    for species in ["wraith", "sentry"] {
        assert_eq!(breathing(&behind('n', 2), &format!("n = {{ species = '{species}' }}")).peak(), 0.0);
    }
    let mut rig = Rig::new(Game::new(&behind('z', 2), "", ""));
    rig.game.world[ActorId(1)].died = Some(rig.game.world.now);
    rig.hold(5.0);
    assert_eq!(rig.heard.peak(), 0.0);
}

#[test]
fn a_crowd_breathes_no_louder_than_three() {
    let three = breathing("#####\n#.z.#\n#z@z#\n#...#\n#####", "");
    let row = "#zzzzzzz#\n".repeat(3);
    let crowd = breathing(&format!("#########\n{row}#zzz@zzz#\n{row}#########"), "");
    assert!((crowd.level() - three.level()).abs() < 2.0, "{} {}", crowd.level(), three.level());
}

#[test]
fn running_is_far_louder_than_walking() {
    let [walking, running] = [false, true].map(|run| {
        let wall = "#".repeat(23);
        let mut rig = Rig::new(Game::new(&format!("{wall}\n#@{}#\n{wall}", ".".repeat(20)), "", ""));
        rig.play(4.0, Command { forward: Throttle::of(1.0), run, ..Command::default() });
        assert!(rig.game.times(|event| *event == Event::Step { actor: PLAYER }).len() > 4);
        rig.heard.loudest()
    });
    assert!(walking > -45.0 && running > walking + 10.0, "{walking} {running}");
}
