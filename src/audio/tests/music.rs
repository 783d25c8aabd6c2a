//! The music following the hunt.

use super::rig::Rig;
use crate::assets::Mood::{self, Boss, Hunted, Quiet, Suspected};
use crate::content::Name;
use crate::pilot::Bot;
use crate::testing::{Game, LONER, PLAYER};
use crate::world::{ActorId, Contact, Evidence, Mode, Outcome, Pursuit, Stalking, Task};

const FACE_TO_FACE: &str = "########\n#@....<#\n########";
const ROUND_A_CORNER: &str = "########\n#@.....#\n######.#\n#..<<..#\n########";
const SILENCE: Option<Mood> = None;

fn rig(map: &str, legend: &str) -> Rig {
    Rig::new(Game::new(map, legend, LONER)).with_music("quarters")
}

fn kill(rig: &mut Rig, id: ActorId) {
    rig.game.world[id].health = 0;
    rig.game.world[id].died = Some(rig.game.world.now);
}

fn mid_fight() -> Rig {
    let mut rig = rig(FACE_TO_FACE, "");
    rig.wait(6.0);
    assert_eq!(rig.mixer.band.mood(), Some(Hunted));
    rig
}

fn set_tasks(rig: &mut Rig, task: &Task) {
    for id in [ActorId(1), ActorId(2)] {
        rig.game.world[id].mind.task = task.clone();
    }
}

fn music_captions(rig: &Rig) -> Vec<&str> {
    rig.heard.captions.iter().map(String::as_str).filter(|caption| caption.contains("music")).collect()
}

#[test]
fn a_fight_brings_the_music_up_within_a_bar_and_ends_in_a_held_breath() {
    let mut rig = mid_fight();
    let attacked = rig.game.times(|event| matches!(event, crate::world::Event::Attack { .. }))[0];
    assert!(rig.moods.last().unwrap().1 < attacked + 2.1, "{attacked} {:?}", rig.moods);
    kill(&mut rig, ActorId(1));
    rig.wait(16.0);
    let [.., (SILENCE, stopped), (Some(Quiet), resumed)] = rig.moods[..] else { panic!("{:?}", rig.moods) };
    assert!((9.0..12.0).contains(&stopped), "{stopped}");
    assert!(resumed > stopped + 4.5, "{resumed}");
    assert!(rig.heard.between(stopped + 0.8, resumed).peak() < 1e-4);
    assert!(music_captions(&rig).ends_with(&["pounding music", "the music stops"]));
}

#[test]
fn one_that_is_looking_brings_unease_which_outlasts_it() {
    let mut rig = rig(ROUND_A_CORNER, "");
    rig.hold(3.0);
    set_tasks(&mut rig, &Task::Pursue(Pursuit::default()));
    rig.hold(3.0);
    set_tasks(&mut rig, &Task::Sleep);
    rig.hold(12.0);
    assert_eq!(rig.moods_in_turn(), [Some(Quiet), Some(Suspected), Some(Quiet)]);
    assert!(rig.moods[1].1 < 5.0 && rig.moods[2].1 > 13.0, "{:?}", rig.moods);
    assert_eq!(music_captions(&rig), ["uneasy music", "the music calms"]);
}

#[test]
fn the_music_knows_nothing_of_a_hunt_behind_a_wall_or_of_a_sleeper() {
    let mut walled_off = rig(&ROUND_A_CORNER.replace("######.#", "########"), "");
    set_tasks(&mut walled_off, &Task::Pursue(Pursuit::default()));
    let mut asleep = rig("#####\n#@.z#\n#####", "");
    for rig in [&mut walled_off, &mut asleep] {
        rig.hold(5.0);
        assert_eq!(rig.moods_in_turn(), [Some(Quiet)]);
    }
}

#[test]
fn the_music_drops_out_while_a_pack_lies_in_wait_and_comes_in_as_it_springs() {
    let mut rig = rig(ROUND_A_CORNER, "");
    let now = rig.game.world.now;
    set_tasks(&mut rig, &Task::Lurk(Stalking { settled: Some(now), ..Stalking::default() }));
    rig.hold(9.0);
    set_tasks(&mut rig, &Task::Pursue(Pursuit::default()));
    let contact = Contact { spot: rig.game.spot(0), when: now, evidence: Evidence::WarCry };
    for id in [ActorId(1), ActorId(2)] {
        rig.game.world[id].mind.committed = Some(now);
        rig.game.world[id].mind.beliefs.contact = Some(contact);
    }
    rig.hold(1.0);
    assert_eq!(rig.moods_in_turn(), [Some(Suspected), SILENCE, Some(Hunted)]);
    assert!(rig.moods[2].1 < 9.2, "{:?}", rig.moods);
}

#[test]
fn a_boss_has_its_own_music_once_it_is_roused_and_until_it_is_dead() {
    let map = "##########\n#@......n#\n#........#\n##########";
    let mut rig = rig(map, "'.' = { ceiling = 3 }\nn = { species = 'warden', facing = 270, roam = 'stay' }");
    rig.hold(2.0);
    assert_eq!(rig.moods_in_turn(), [Some(Quiet)]);
    rig.game.fire();
    rig.wait(8.0);
    assert_eq!(rig.mixer.band.mood(), Some(Boss));
    for id in rig.game.world.ids().filter(|&id| id != PLAYER) {
        kill(&mut rig, id);
    }
    rig.hold(6.0);
    assert!(rig.moods_in_turn().ends_with(&[Some(Boss), SILENCE]), "{:?}", rig.moods);
}

#[test]
fn an_arena_is_never_quiet() {
    let mut rig = rig(FACE_TO_FACE, "[summoner]\ninterval = 600");
    rig.wait(6.0);
    for id in rig.game.world.ids().filter(|&id| id != PLAYER) {
        kill(&mut rig, id);
    }
    rig.hold(20.0);
    assert_eq!(rig.moods_in_turn(), [Some(Suspected), Some(Hunted), Some(Suspected)]);
}

#[test]
fn the_music_stops_when_the_player_dies_or_gets_out() {
    let mut dead = mid_fight();
    kill(&mut dead, PLAYER);
    let mut out = mid_fight();
    out.game.world.outcome = Some(Outcome::Exit);
    for rig in [&mut dead, &mut out] {
        rig.hold(2.0);
        assert_eq!(rig.mixer.band.mood(), SILENCE);
    }
}

#[test]
fn a_pause_holds_the_mood() {
    let mut rig = mid_fight();
    let before = rig.moods.clone();
    rig.pause(20.0);
    rig.wait(3.0);
    assert_eq!(rig.moods, before);
}

#[test]
fn a_save_from_the_middle_of_a_fight_opens_on_the_fights_music() {
    let fight = mid_fight();
    let (world, _) = fight.game.saved_and_loaded(&Bot::new(0, fight.game.viewer().id));
    let mut loaded = Rig::new(Game { world, log: Vec::new() }).with_music("quarters");
    assert_eq!(loaded.game.mode(1), Mode::Fight);
    loaded.wait(1.0);
    assert_eq!(loaded.moods, [(Some(Hunted), 0.0)]);
}

#[test]
fn reloading_a_level_in_a_fight_leaves_its_music_playing() {
    let [mut reloaded, mut left_alone] = [mid_fight(), mid_fight()];
    reloaded.soundscape.change_scene(Some(&Name::known("quarters")), &mut reloaded.mixer);
    for rig in [&mut reloaded, &mut left_alone] {
        rig.mixer.set_volumes(1.0, 0.0);
        rig.wait(3.0);
    }
    assert!(reloaded.heard.frames == left_alone.heard.frames);
}

#[test]
fn a_tune_that_an_event_brings_in_is_heard_even_in_the_quiet_and_none_stays_silent_in_a_fight() {
    let event = |tune: &str| format!("[[events]]\non = 'start'\nafter = 1\ndo = [{{ music = '{tune}' }}]");
    let mut calm = rig("###\n#@#\n###", &event("hive"));
    calm.wait(14.0);
    assert_eq!(calm.moods_in_turn(), [Some(Quiet), Some(Suspected), Some(Quiet)]);
    assert!(calm.heard.between(1.0, 2.0).level() > -45.0);

    let mut fight = rig(FACE_TO_FACE, &event("none"));
    fight.mixer.set_volumes(1.0, 0.0);
    fight.wait(8.0);
    assert_eq!(fight.heard.between(1.2, 8.0).peak(), 0.0);
}

#[test]
fn with_no_sound_device_the_music_is_still_captioned() {
    let mut rig = rig(FACE_TO_FACE, "");
    for _ in 0..400 {
        let events = rig.game.tick(Default::default());
        rig.mixer.catch_up();
        rig.heard.captions.extend(rig.soundscape.hear(rig.game.viewer(), &events, &mut rig.mixer));
    }
    assert_eq!(music_captions(&rig).last(), Some(&"pounding music"));
}
