//! Reruns the experiments of `docs/experiments.md`: prints its tables of tactics and of the party, and redraws its picture.

mod lab;
mod maps;
mod party;
mod trials;

use glam::Vec2;
use image::{Rgb, RgbImage};

use lab::Sample;
use maps::Map;

/// A few more than 100, since a seed in which nobody finds the player gives no measurement.
const SEEDS: u64 = 120;
const PROWLS: [&str; 3] = ["far", "onward", "random"];
const PIXELS_PER_CELL: u32 = 4;

fn main() -> image::ImageResult<()> {
    println!(
        "| Measure | Tactic | Mean | 95% interval | Standard deviation | Seeds |\n|---|---|--:|--:|--:|--:|"
    );
    let paths = PROWLS.map(|prowl| trials::prowls(&Map::loops(), prowl, SEEDS));
    let paths_of = |prowl: &str| &paths[PROWLS.iter().position(|&known| known == prowl).unwrap_or_default()];
    rows("Furthest from the start in a minute, among loops (cells)", &PROWLS, |prowl| {
        trials::furthest(paths_of(prowl))
    });
    rows("The same in a corridor", &["onward"], |prowl| {
        trials::furthest(&trials::prowls(&Map::corridor(), prowl, SEEDS))
    });
    rows("Cells covered in a minute, among loops", &PROWLS, |prowl| trials::cells_covered(paths_of(prowl)));
    rows("Shaken off in a maze (%)", &["in-sight", "last-seen"], |pursue| trials::escapes(pursue, SEEDS));
    rows("Time to find the player (s)", &["split", "wait"], |search| trials::time_to_find(search, SEEDS));
    rows("Present at the first blow, by `backup`", &[2, 0], |backup| {
        trials::present_at_first_blow(backup, SEEDS)
    });
    rows("Arrived within 30 s of one sighting", &["report", "scream", "none"], |call| {
        trials::arrivals(call, SEEDS)
    });
    println!(
        "\n| Where | Stand together | Run together | Split up and run | Splitting costs |\n|---|--:|--:|--:|--:|"
    );
    party_row("The maze", &party::in_a_maze(SEEDS));
    for arena in ["the-pit", "the-stacks", "three-ponds"] {
        party_row(&format!("`{arena}`"), &party::in_an_arena(arena, SEEDS));
    }
    picture(&paths).save(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/pictures/prowl.png"))
}

fn rows<T: std::fmt::Display + Copy>(mut measure: &str, tactics: &[T], sample: impl Fn(T) -> Sample) {
    for &tactic in tactics {
        let sample = sample(tactic);
        let mean = sample.mean();
        let count = sample.0.len();
        let [deviation, interval] = deviation_and_interval(&sample);
        println!(
            "| {} | `{tactic}` | {mean:.1} | ±{interval:.1} | {deviation:.1} | {count} |",
            std::mem::take(&mut measure)
        );
    }
}

fn party_row(place: &str, plans: &party::Plans) {
    let cell = |sample: &Sample| format!("{:.0} ±{:.0}", sample.mean(), deviation_and_interval(sample)[1]);
    let cells = [&plans.stand, &plans.together, &plans.split, &plans.cost_of_splitting()].map(cell);
    println!("| {place} | {} |", cells.join(" | "));
}

fn deviation_and_interval(sample: &Sample) -> [f32; 2] {
    let mean = sample.mean();
    let count = sample.0.len() as f32;
    let deviation = (sample.0.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0)).sqrt();
    [deviation, 1.96 * deviation / count.sqrt()]
}

/// A panel for each prowl. The more often a cell was walked, the warmer it is; the first seed's path is white.
fn picture(paths: &[Vec<Vec<Vec2>>; 3]) -> RgbImage {
    let map = Map::loops();
    let panel = (map.size().x as u32 + 2) * PIXELS_PER_CELL;
    let mut image = RgbImage::new(panel * 3, map.size().y as u32 * PIXELS_PER_CELL);
    for (left, paths) in (0..).step_by(panel as usize).zip(paths) {
        for cell in (0..map.size().element_product())
            .map(|index| glam::IVec2::new(index % map.size().x, index / map.size().x))
            .filter(|&cell| map.is_open(cell))
        {
            let visitors =
                paths.iter().filter(|path| path.iter().any(|spot| spot.as_ivec2() == cell)).count();
            let heat = (visitors as f32 / paths.len() as f32 * 2.5).sqrt();
            for dot in 0..PIXELS_PER_CELL * PIXELS_PER_CELL {
                let [x, y] = (cell.as_uvec2() * PIXELS_PER_CELL
                    + glam::UVec2::new(dot % PIXELS_PER_CELL, dot / PIXELS_PER_CELL))
                .to_array();
                image[(left + x, y)] =
                    Rgb([(30.0 + heat * 260.0) as u8, (38.0 + heat * heat * 130.0) as u8, 58]);
            }
        }
        for spot in paths[0].iter().map(|spot| (spot * PIXELS_PER_CELL as f32).as_uvec2()) {
            for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                image[(left + spot.x - dx, spot.y - dy)] = Rgb([255; 3]);
            }
        }
    }
    image
}
