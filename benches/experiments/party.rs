//! Whether two who split up and run do worse than two who stay together.

use glam::{IVec2, Vec2};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::lab::{self, Level, Sample, walk};
use super::maps::{Dice, Map};

const PACK: i32 = 4;
/// In cells: from the start to each refuge, and between the two.
const APART: f32 = 10.0;

/// From the orders with which each player runs, to the damage that they take.
type Trial = Box<dyn Fn([&str; 2]) -> f32>;

/// The damage that each plan comes to for each seed.
pub struct Plans {
    pub stand: Sample,
    pub together: Sample,
    pub split: Sample,
}

impl Plans {
    /// `set_up` gives a trial and two ways to run in it. Running together is the mean of both taking one and both taking the other.
    fn try_each(seeds: u64, set_up: impl Fn(u64) -> (Trial, [String; 2]) + Sync) -> Self {
        let try_one = |seed| {
            let (damage, [one, other]) = set_up(seed);
            let together = f32::midpoint(damage([&one, &one]), damage([&other, &other]));
            [damage(["", ""]), together, damage([&one, &other])]
        };
        let results: Vec<[f32; 3]> = (0..seeds).into_par_iter().map(try_one).collect();
        let [stand, together, split] =
            [0, 1, 2].map(|plan| Sample(results.iter().map(|it| it[plan]).collect()));
        Self { stand, together, split }
    }

    pub fn cost_of_splitting(&self) -> Sample {
        Sample(self.split.0.iter().zip(&self.together.0).map(|(split, together)| split - together).collect())
    }
}

/// A pack sees them from behind. They run past three crossings, by ways that part at the first, and turn to fight.
pub fn in_a_maze(seeds: u64) -> Plans {
    Plans::try_each(seeds, |seed| {
        let mut map = Map::maze();
        let mut dice = Dice::seed_from_u64(seed);
        let routes = std::iter::repeat_with(|| parting_routes(&map, &mut dice)).flatten().next();
        let routes = routes.expect("the search is endless");
        let start = routes[0][0];
        (0..PACK).for_each(|place| map.put(start + IVec2::X * place, b'g'));
        map.put(start + IVec2::X * map.pitch, b'@');
        let text = map.text();
        let damage = move |runs: [&str; 2]| {
            let scripts = runs.map(|run| format!("wait 0.3\n{run}guard 40"));
            lab::play_as_a_party(Level::Map(&text), &scripts, seed, "--seconds 40").damage()
        };
        (Box::new(damage), routes.map(|route| route[2..].iter().copied().map(walk).collect()))
    })
}

fn parting_routes(map: &Map, dice: &mut Dice) -> Option<[Vec<IVec2>; 2]> {
    let first_leg = map.first_leg(dice)?;
    let mut routes = [first_leg.clone(), first_leg];
    for index in [0, 1, 0, 1, 0, 1] {
        let here = *routes[index].last()?;
        let is_fresh = |next: &IVec2| routes.iter().all(|route| !route.contains(next));
        let onward: Vec<IVec2> = map.crossings_beside(here).filter(is_fresh).collect();
        routes[index].push(*onward.choose(dice)?);
    }
    Some(routes)
}

/// They stand together for half a minute, run to places that the bot visits, and fight there until 75 seconds are up.
pub fn in_an_arena(arena: &'static str, seeds: u64) -> Plans {
    let mut places = lab::bots_places(arena);
    places.retain(|place| lab::can_walk(arena, place.as_ivec2()));
    Plans::try_each(seeds, |seed| {
        let mut dice = Dice::seed_from_u64(seed);
        let pick = || [0, 1].map(|_| *places.choose(&mut dice).expect("the bot goes somewhere"));
        let are_apart = |&[one, other]: &[Vec2; 2]| {
            [one - other, one - places[0], other - places[0]].iter().all(|between| between.length() >= APART)
        };
        let refuges = std::iter::repeat_with(pick).find(are_apart).expect("the search is endless");
        let damage = move |runs: [&str; 2]| {
            let scripts = runs.map(|run| format!("guard 30\n{run}guard 60"));
            lab::play_as_a_party(Level::BuiltIn(arena), &scripts, seed, "--seconds 75").damage()
        };
        (Box::new(damage), refuges.map(|refuge| walk(refuge.as_ivec2())))
    })
}
