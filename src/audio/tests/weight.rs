//! Shots and blasts.

use glam::Vec3;

use super::rig::{Recording, Rig, record};
use crate::assets::Mood;
use crate::content::Name;
use crate::testing::{Game, PLAYER};
use crate::world::Event;

const CORRIDOR: &str = "############\n#@.........#\n############";

fn fired(weapon: &str, map: &str, legend: &str) -> Recording {
    let mut game = Game::new(map, legend, "");
    game.arm(weapon);
    record(game.viewer(), &[Event::Fired { actor: PLAYER, weapon: game.viewer().player.in_hand }])
}

#[test]
fn the_pistol_is_the_quiet_gun_and_the_shotgun_the_loud_one() {
    let [pistol, rifle, shotgun] = ["pistol", "rifle", "shotgun"].map(|gun| fired(gun, CORRIDOR, "").level());
    assert!(pistol + 5.0 < rifle && rifle + 3.0 < shotgun, "{pistol} {rifle} {shotgun}");
}

#[test]
fn the_shotguns_pump_is_heard_over_the_end_of_its_shot() {
    let shot = fired("shotgun", CORRIDOR, "").treble();
    let [gap, pump] = [(0.29, 0.35), (0.4, 0.66)].map(|(from, to)| shot.between(from, to).loudest());
    assert!(pump > gap + 4.0, "{gap} {pump}");
}

#[test]
fn a_shot_rings_for_longer_in_a_hall_than_in_a_corridor() {
    let floor = "#...........#\n".repeat(5);
    let hall = format!("#############\n{floor}#.....@.....#\n{floor}#############");
    let [corridor, hall] = [fired("rifle", CORRIDOR, ""), fired("rifle", &hall, "'.' = { ceiling = 3 }")]
        .map(|shot| shot.between(0.9, 1.1).level());
    assert!(corridor > -80.0 && hall > corridor + 10.0, "{corridor} {hall}");
}

#[test]
fn the_music_ducks_under_a_blast_and_comes_back() {
    let blast =
        Event::Impact { at: Vec3::new(6.5, 1.5, 0.5), effect: Name::known("explosion"), heading: None };
    let play = |events: &[Event], music: f32| {
        let mut rig = Rig::new(Game::new(CORRIDOR, "", "")).with_music("hive");
        rig.mixer.set_volumes(music, 1.0);
        rig.soundscape.hear(rig.game.viewer(), events, &mut rig.mixer);
        rig.mixer.set_ambience(None);
        rig.mixer.band.cue(Some(Mood::Hunted));
        rig.pause(4.0);
        rig.heard
    };
    let alone = play(&[], 1.0);
    let mut under_the_blast = play(std::slice::from_ref(&blast), 1.0);
    let blast_alone = play(&[blast], 0.0);
    for (level, blast) in
        under_the_blast.frames.as_flattened_mut().iter_mut().zip(blast_alone.frames.as_flattened())
    {
        *level -= blast;
    }
    let ducked = |from, to| alone.between(from, to).level() - under_the_blast.between(from, to).level();
    assert!(ducked(0.1, 0.7) > 5.0, "{}", ducked(0.1, 0.7));
    assert!(ducked(3.0, 4.0).abs() < 0.5, "{}", ducked(3.0, 4.0));
}
