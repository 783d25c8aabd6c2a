//! The shipped levels, as the bot hears them.

use super::rig::{SOUNDS, TICK};
use crate::audio::{Mixer, Soundscape};
use crate::content::{Game, Profile, Ticks};
use crate::pilot::Bot;
use crate::sim;
use crate::world::{Options, PlayerId, Stage, World};

const LONGEST: Ticks = Ticks::of(300.0);

/// The ticks of silence and then of each mood, and the number of captions.
fn listen_to(mut world: World) -> ([u32; 5], usize) {
    let mut bot = Bot::new(world.options.seed, PlayerId::FIRST);
    let mut soundscape = Soundscape::new(SOUNDS.clone());
    let mut mixer = Mixer::default();
    soundscape.change_scene(world.plot.music(&world.stage.level), &mut mixer);
    let mut ticks = [0; 5];
    let mut captions = 0;
    while world.outcome.is_none() && world.now < LONGEST {
        let command = bot.command(world.viewer(PlayerId::FIRST));
        let mut events = Vec::new();
        sim::step(&mut world, &[command], &mut events);
        captions += soundscape.hear(world.viewer(PlayerId::FIRST), &events, &mut mixer).len();
        mixer.fill(&mut [[0.0; 2]; TICK]);
        ticks[mixer.band.mood().map_or(0, |mood| mood as usize + 1)] += 1;
    }
    (ticks, captions)
}

fn print_shares(name: &str, ticks: [u32; 5], captions: usize) {
    let total = Ticks(ticks.iter().sum());
    let shares = ticks.map(|share| format!("{:.0}%", share as f32 * 100.0 / total.0 as f32));
    let seconds = total.seconds();
    println!("| {name} | {seconds:.0} | {} | {:.0} |", shares.join(" | "), captions as f32 * 60.0 / seconds);
}

#[test]
#[ignore = "mixes half an hour of sound, for the table in docs/sound.md"]
fn every_mood_has_a_share_of_the_campaign() {
    let game = Game::open(None).unwrap();
    let mut all_ticks = [0; 5];
    let mut all_captions = 0;
    for level in game.campaign.levels() {
        let stage = Stage::load(&game, level, Profile::usual(&game.rules)).unwrap();
        let (ticks, captions) =
            listen_to(World::new(stage.clone(), Options { god: true, ..Options::default() }));
        print_shares(&stage.level.name, ticks, captions);
        all_ticks = std::array::from_fn(|mood| all_ticks[mood] + ticks[mood]);
        all_captions += captions;
    }
    print_shares("All", all_ticks, all_captions);
    let total: u32 = all_ticks.iter().sum();
    assert!(all_ticks.iter().all(|&ticks| ticks > total / 50), "{all_ticks:?}");
}
