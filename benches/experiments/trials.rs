//! The measurements. Where a trial places people by chance, each tactic gets the same places for a seed.

use std::collections::HashSet;

use glam::{IVec2, Vec2};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;

use super::lab::{self, Run, Sample};
use super::maps::{Dice, Map};

const ALONE: &str = "backup = 0\ncall = 'none'\nsearch = 'none'";
/// An alien this near the player is present.
const PRESENT_WITHIN: f32 = 5.0;

fn over(seeds: u64, measure: impl Fn(u64) -> f32 + Send + Sync) -> Sample {
    Sample((0..seeds).into_par_iter().map(measure).collect())
}

/// Where one alien goes in its first minute, from the middle of a map, for each seed.
pub fn prowls(map: &Map, prowl: &str, seeds: u64) -> Vec<Vec<Vec2>> {
    let mut map = map.clone();
    map.put(map.size() / 2, b'd');
    // The player is walled in below the map, so that the alien finds nobody.
    let text = map.text() + "#@#\n###\n";
    let tactics = format!("{ALONE}\nprowl = '{prowl}'");
    let path = |seed| {
        lab::play(&text, &tactics, "", seed, "--trace 10").states().map(|(_, spots)| spots[1]).collect()
    };
    (0..seeds).into_par_iter().map(path).collect()
}

pub fn furthest(paths: &[Vec<Vec2>]) -> Sample {
    Sample(
        paths.iter().map(|path| path.iter().map(|spot| spot.distance(path[0])).fold(0.0, f32::max)).collect(),
    )
}

pub fn cells_covered(paths: &[Vec<Vec2>]) -> Sample {
    Sample(
        paths
            .iter()
            .map(|path| path.iter().map(|spot| spot.as_ivec2()).collect::<HashSet<_>>().len() as f32)
            .collect(),
    )
}

/// 100 if a player who is seen from 4 cells, runs past three crossings and stops is not hit within 20 seconds.
pub fn escapes(pursue: &str, seeds: u64) -> Sample {
    over(seeds, |seed| {
        let mut map = Map::maze();
        let mut dice = Dice::seed_from_u64(seed);
        let route = std::iter::repeat_with(|| flight(&map, &mut dice)).flatten().next();
        let route = route.expect("the search is endless");
        map.put(route[0], b'g');
        map.put(route[0] + IVec2::X * 4, b'@');
        let script: String = route[1..].iter().copied().map(lab::walk).collect();
        let run = lab::play(
            &map.text(),
            &format!("{ALONE}\npursue = '{pursue}'"),
            &format!("wait 0.5\n{script}"),
            seed,
            "--seconds 20",
        );
        f32::from(run.first("hurt").is_none()) * 100.0
    })
}

fn flight(map: &Map, dice: &mut Dice) -> Option<Vec<IVec2>> {
    let mut route = map.first_leg(dice)?;
    for _ in 0..2 {
        let here = *route.last()?;
        let onward: Vec<IVec2> = map.crossings_beside(here).filter(|next| !route.contains(next)).collect();
        route.push(*onward.choose(dice)?);
    }
    Some(route)
}

/// The maze, with the player standing at one crossing and aliens at others.
fn hunt(aliens: usize, tactics: &str, seed: u64, options: &str) -> Run {
    let mut map = Map::maze();
    let mut crossings = map.all_crossings();
    crossings.shuffle(&mut Dice::seed_from_u64(seed));
    map.put(crossings[0], b'@');
    let out_of_sight = crossings.iter().filter(|cell| cell.distance_squared(crossings[0]) > 16 * 16);
    out_of_sight.take(aliens).for_each(|&cell| map.put(cell, b'd'));
    lab::play(&map.text(), tactics, "", seed, options)
}

/// Seconds until one of six alerted aliens sees the player, or 300 if none does.
pub fn time_to_find(search: &str, seeds: u64) -> Sample {
    let tactics = format!("backup = 0\ncall = 'none'\nsearch = '{search}'");
    over(seeds, |seed| hunt(6, &tactics, seed, "--alerted --seconds 300").first("sighted").unwrap_or(300.0))
}

/// How many of twelve aliens are present when the player is first hit.
pub fn present_at_first_blow(backup: u32, seeds: u64) -> Sample {
    let counts = (0..seeds).into_par_iter().filter_map(|seed| {
        let run = hunt(12, &format!("backup = {backup}"), seed, "--seconds 180 --trace 10");
        let blow = run.first("hurt")?;
        let (_, spots) = run.states().find(|(time, _)| *time >= blow)?;
        Some(present(&spots).count() as f32)
    });
    Sample(counts.collect())
}

/// How many of twelve aliens have been present by 30 seconds after the first sighting.
pub fn arrivals(call: &str, seeds: u64) -> Sample {
    let counts = (0..seeds).into_par_iter().filter_map(|seed| {
        let run = hunt(
            12,
            &format!("backup = 0\nsearch = 'none'\ncall = '{call}'"),
            seed,
            "--seconds 180 --trace 25",
        );
        let sighting = run.first("sighted").filter(|&time| time <= 150.0)?;
        let mut came = HashSet::new();
        for (_, spots) in run.states().filter(|(time, _)| (sighting..=sighting + 30.0).contains(time)) {
            came.extend(present(&spots));
        }
        Some(came.len() as f32)
    });
    Sample(counts.collect())
}

fn present(spots: &[Vec2]) -> impl Iterator<Item = usize> {
    (1..spots.len()).filter(|&alien| spots[alien].distance(spots[0]) <= PRESENT_WITHIN)
}
