//! What a player would hear.

use std::sync::LazyLock;

use super::*;
use crate::content::Call;
use crate::testing::{Game, PACK, world};
use crate::world::{ActorId, Command, Cue, PlayerId, Throttle};

static SOUNDS: LazyLock<Arc<Sounds>> = LazyLock::new(|| Arc::new(Sounds::load(&PACK).unwrap()));
const SCREAM: Event = Event::Call { actor: ActorId(1), kind: Call::Scream, renewal: false };

/// The power in each ear, the loudest level, and the captions. The player faces east.
fn listen(map: &str, events: &[Event]) -> ([f32; 2], f32, Vec<String>) {
    let (mut mixer, mut frames) = (Mixer::default(), vec![[0.0; 2]; RATE as usize / 2]);
    let captions =
        Soundscape::new(SOUNDS.clone()).hear(world(map, "").viewer(PlayerId::FIRST), events, &mut mixer);
    mixer.set_ambience(None);
    mixer.fill(&mut frames);
    let power = [0, 1].map(|side| frames.iter().map(|frame| frame[side] * frame[side]).sum());
    (power, frames.as_flattened().iter().fold(0.0, |peak, level| level.abs().max(peak)), captions)
}

#[test]
fn a_scream_from_the_left_is_louder_on_the_left() {
    let ([left, right], _, captions) = listen("###\n#d#\n#.#\n#@#\n###", &[SCREAM]);
    assert!(left > right * 4.0);
    assert_eq!(captions, ["scream, to your left"]);
}

#[test]
fn a_sound_comes_from_the_corner_that_it_came_round() {
    let (_, _, captions) = listen("########\n#...@#d#\n#.####.#\n#......#\n########", &[SCREAM]);
    assert_eq!(captions, ["scream, behind you"]);
}

#[test]
fn a_door_muffles_and_a_wall_silences() {
    let [open, door, wall] =
        ['.', '+', '#'].map(|between| listen(&format!("#######\n#@.{between}.d#\n#######"), &[SCREAM]));
    assert!(door.0[0] > 0.0 && door.0[0] < open.0[0] / 4.0);
    assert!(wall.1 == 0.0 && wall.2.is_empty());
}

#[test]
fn the_limiter_keeps_a_din_from_clipping() {
    let blast = Event::Impact { at: glam::Vec3::new(2.5, 1.5, 0.5), effect: Name::known("explosion") };
    let (_, peak, _) = listen("####\n#@.#\n####", &vec![blast; 50]);
    assert!((0.9..0.96).contains(&peak), "{peak}");
}

#[test]
fn each_decision_has_its_own_cry_and_its_own_pose() {
    let world = world("#####\n#@ds#\n#####", "");
    let assets =
        crate::assets::Assets::load(&PACK, crate::assets::Art::load(&PACK).unwrap(), &world.stage).unwrap();
    for actor in [ActorId(1), ActorId(2)] {
        let sheet = assets
            .sheet(crate::content::Media::Creature, world.stage.rules.species.name(world[actor].species))
            .unwrap();
        let (mut cries, mut poses) = (std::collections::HashSet::new(), std::collections::HashSet::new());
        for cue in [Cue::Spot, Cue::Inhale, Cue::Answer, Cue::Lurk, Cue::Wait, Cue::Rally, Cue::GiveUp] {
            let sound = cues::sound_of(world.viewer(PlayerId::FIRST), &Event::Cue { actor, cue }).unwrap();
            assert!(cries.insert(SOUNDS.takes(&sound.name)[0].levels.clone()), "{cue:?}");
            let pose = sheet.pose(&[if cue == Cue::Inhale { "call" } else { cue.into() }]);
            assert!(poses.insert(std::ptr::from_ref(sheet.sprite(pose, 0.0, 0.0))), "{cue:?}");
        }
    }
}

#[test]
fn every_event_of_a_busy_game_that_asks_for_a_sound_has_one() {
    let mut game = Game::new("############\n#@ah+~.o.ds#\n############", "", "");
    for weapon in ["wrench", "pistol", "shotgun", "rifle", "launcher", "noisemaker"] {
        game.arm(weapon);
        game.play(3.0, |me| Command {
            forward: Throttle::of(0.5),
            fire: true,
            operate: me.world.now.0 % 100 == 0,
            ..Command::default()
        });
    }
    let names: std::collections::BTreeSet<String> =
        game.log.iter().filter_map(|(_, event)| Some(cues::sound_of(game.viewer(), event)?.name)).collect();
    assert!(names.len() > 15, "{names:?}");
    assert_eq!(names.iter().find(|name| SOUNDS.takes(name).is_empty()), None);
}

#[test]
fn each_module_plays_for_over_a_minute_and_then_goes_round_again() {
    for name in ["title", "quarters", "menagerie", "hive"] {
        let mut player =
            xmrsplayer::prelude::XmrsPlayer::new(SOUNDS.module(&Name::known(name)).unwrap(), 2000, 0);
        for second in 0..120 {
            assert!(
                player.by_ref().take(4000).any(|level| level.unsigned_abs() > 300),
                "{name} is silent at {second} s"
            );
        }
    }
}
