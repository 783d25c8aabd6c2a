//! What a player would hear.

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, LazyLock};

use xmrsplayer::prelude::XmrsPlayer;

use super::event_sounds::sound_of;
use super::{Mixer, RATE, Soundscape};
use crate::assets::{Art, Assets, Sounds};
use crate::content::{Call, Media, Name};
use crate::testing::{Game, PACK, world};
use crate::world::{ActorId, Command, Cue, Event, PlayerId, Throttle, Viewer};

static SOUNDS: LazyLock<Arc<Sounds>> = LazyLock::new(|| Arc::new(Sounds::load(&PACK).unwrap()));
const SCREAM: Event = Event::Call { actor: ActorId(1), kind: Call::Scream, renewal: false };

struct Recording {
    /// The power in each ear.
    left: f32,
    right: f32,
    peak: f32,
    captions: Vec<String>,
}

/// Half a second of what `events` sound like, without the ambience.
fn record(viewer: Viewer, events: &[Event]) -> Recording {
    let mut mixer = Mixer::default();
    let captions = Soundscape::new(SOUNDS.clone()).hear(viewer, events, &mut mixer);
    mixer.set_ambience(None);
    let mut frames = vec![[0.0; 2]; RATE as usize / 2];
    mixer.fill(&mut frames);
    let power = |side: usize| frames.iter().map(|frame| frame[side] * frame[side]).sum();
    let peak = frames.as_flattened().iter().fold(0.0, |peak, level| level.abs().max(peak));
    Recording { left: power(0), right: power(1), peak, captions }
}

/// The player faces east.
fn listen(map: &str, events: &[Event]) -> Recording {
    record(world(map, "").viewer(PlayerId::FIRST), events)
}

#[test]
fn a_scream_from_the_left_is_louder_on_the_left() {
    let Recording { left, right, captions, .. } = listen("###\n#d#\n#.#\n#@#\n###", &[SCREAM]);
    assert!(left > right * 4.0);
    assert_eq!(captions, ["scream, to your left"]);
}

#[test]
fn a_sound_comes_from_the_corner_that_it_came_round() {
    let Recording { captions, .. } = listen("########\n#...@#d#\n#.####.#\n#......#\n########", &[SCREAM]);
    assert_eq!(captions, ["scream, behind you"]);
}

#[test]
fn an_attack_from_out_of_view_has_a_caption() {
    let attack = [Event::Attack { actor: ActorId(1), target: ActorId(0) }];
    assert_eq!(listen("#######\n#s...@#\n#######", &attack).captions, ["attack, behind you"]);
    assert!(listen("#######\n#@...s#\n#######", &attack).captions.is_empty());
}

#[test]
fn a_door_muffles_and_a_wall_silences() {
    let [open, door, wall] =
        ['.', '+', '#'].map(|between| listen(&format!("#######\n#@.{between}.d#\n#######"), &[SCREAM]));
    assert!(door.left > 0.0 && door.left < open.left / 4.0);
    assert!(wall.peak == 0.0 && wall.captions.is_empty());
}

#[test]
fn a_drone_in_a_duct_is_heard_through_the_wall() {
    let [in_a_duct, in_a_corridor] = [true, false].map(|duct| {
        let world = world(
            "#####\n#.n.#\n#####\n#.@.#\n#####",
            &format!("n = {{ species = 'drone', duct = {duct} }}"),
        );
        record(world.viewer(PlayerId::FIRST), &[Event::Step { actor: ActorId(1) }])
    });
    assert!(in_a_duct.left > in_a_duct.right && in_a_corridor.peak == 0.0);
    assert_eq!(in_a_duct.captions, ["in the ducts, to your left"]);
}

#[test]
fn an_event_can_start_the_music_or_sound_an_alarm() {
    for (deed, is_heard) in [("music = 'hive'", true), ("sound = 'alarm'", true), ("music = 'none'", false)] {
        let mut game =
            Game::new("###\n#@#\n###", &format!("[[events]]\non = 'start'\ndo = [{{ {deed} }}]"), "");
        let events = game.tick(Command::default());
        assert_eq!(record(game.viewer(), &events).peak > 0.0, is_heard, "{deed}");
    }
}

#[test]
fn the_limiter_keeps_a_din_from_clipping() {
    let blast = Event::Impact { at: glam::Vec3::new(2.5, 1.5, 0.5), effect: Name::known("explosion") };
    let Recording { peak, .. } = listen("####\n#@.#\n####", &vec![blast; 50]);
    assert!((0.9..0.96).contains(&peak), "{peak}");
}

#[test]
fn each_decision_has_its_own_cry_and_its_own_pose() {
    let world = world("#####\n#@ds#\n#####", "");
    let assets = Assets::load(&PACK, Art::load(&PACK).unwrap(), &world.stage).unwrap();
    for actor in [ActorId(1), ActorId(2)] {
        let sheet =
            assets.sheet(Media::Creature, world.stage.rules.species.name(world[actor].species)).unwrap();
        let mut cries = HashSet::new();
        let mut poses = HashSet::new();
        for cue in
            <Cue as strum::IntoEnumIterator>::iter().filter(|cue| !matches!(cue, Cue::Fidget | Cue::Display))
        {
            let sound = sound_of(world.viewer(PlayerId::FIRST), &Event::Cue { actor, cue }).unwrap();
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
    let names: BTreeSet<String> =
        game.log.iter().filter_map(|(_, event)| Some(sound_of(game.viewer(), event)?.name)).collect();
    assert!(names.len() > 15, "{names:?}");
    assert_eq!(names.iter().find(|name| SOUNDS.takes(name).is_empty()), None);
}

#[test]
fn each_module_plays_for_over_a_minute_and_then_goes_round_again() {
    for name in ["title", "quarters", "menagerie", "hive"] {
        let mut player = XmrsPlayer::new(SOUNDS.module(&Name::known(name)).unwrap(), 2000, 0);
        for second in 0..120 {
            assert!(
                player.by_ref().take(4000).any(|level| level.unsigned_abs() > 300),
                "{name} is silent at {second} s"
            );
        }
    }
}

/// Both face east, the second two cells to the right of the first.
fn game_for_two(under_the_second: char) -> Game {
    let map = format!("####\n#@.#\n#..#\n#{under_the_second}.#\n####");
    let mut game = Game::new(&map, "", "").with(|options| options.players = 2.try_into().unwrap());
    let second = game.world.players[1].actor;
    game.world[second].feet = glam::Vec3::new(1.5, 3.5, 0.0);
    game
}

fn record_both(game: &Game, events: &[Event]) -> [Recording; 2] {
    [PlayerId::FIRST, PlayerId(1)].map(|id| record(game.world.viewer(id), events))
}

#[test]
fn only_the_one_who_picks_something_up_hears_it() {
    let mut game = game_for_two('a');
    let events = game.tick_all(&[Command::default(); 2]);
    let [other, finder] = record_both(&game, &events);
    assert!(finder.peak > 0.05, "{}", finder.peak);
    assert_eq!(other.peak, 0.0);
}

#[test]
fn a_teammates_shot_comes_from_their_side_and_ones_own_from_the_middle() {
    let mut game = game_for_two('.');
    let mut events = game.tick_all(&[Command::default(), Command { fire: true, ..Command::default() }]);
    events.retain(|event| matches!(event, Event::Fired { .. }));
    let [other, shooter] = record_both(&game, &events);
    assert!(other.right > other.left * 4.0);
    assert!(shooter.left > 0.0 && shooter.left == shooter.right);
}
