//! The atlas against a search of the whole grid.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Atlas;
use crate::content::Cell;
use crate::space::flood::Foothold;
use crate::space::graph::SURVEYOR;
use crate::space::grid::{Grid, TileKind, Walker};
use crate::testing::{Game, random_level, world};
use crate::world::Dice;

const WALKERS: [Walker; 2] = [
    Walker { knows_secrets: false, ..SURVEYOR },
    Walker { radius: 0.4, opens_doors: false, crawls: false, ..SURVEYOR },
];
const SIDE: usize = 70;
const LEGEND: &str = "
    '.' = { ceiling = 2.5 }
    v = { floor = -1 }
    w = { damage = 3 }
    T = { teleport = [1, 2] }
    U = { teleport = [68, 68] }";

/// Many districts' worth, strewn with `clutter`. One teleporter sends to the other.
fn wilderness(clutter: &[u8], dice: &mut Dice) -> Grid {
    let mut glyph = |col: usize, row: usize| match (col, row) {
        _ if col.min(row) == 0 || col.max(row) == SIDE - 1 => '#',
        (1, 1) => '@',
        (1, 2) if clutter.contains(&b'v') => 'U',
        (60, 9) if clutter.contains(&b'v') => 'T',
        _ if col.max(row) < 3 || col.min(row) > SIDE - 4 || dice.random_ratio(2, 3) => '.',
        _ => char::from(*clutter.choose(dice).unwrap()),
    };
    let mut line = |row: usize| (0..SIDE).map(|col| glyph(col, row)).collect::<String>();
    world(&(0..SIDE).map(&mut line).collect::<Vec<_>>().join("\n"), LEGEND).grid
}

fn new_atlas(walker: Walker) -> Atlas {
    Atlas::new(walker, Arc::default())
}

/// A leg at a time, as a creature would go.
fn whole_way(atlas: &Atlas, grid: &Grid, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let mut cells = atlas.route(grid, from, to)?.ahead().to_vec();
    while cells.last() != Some(&to) {
        let leg = atlas.route(grid, cells[cells.len() - 1], to).expect("a leg ends where there is a way on");
        cells.extend(&leg.ahead()[1..]);
        assert!(cells.len() < SIDE * SIDE, "it goes round in circles from {from} to {to}");
    }
    Some(cells)
}

/// It fails if any step cannot be taken.
fn cost_of(cells: &[Cell], grid: &Grid, walker: &Walker) -> u32 {
    let mut place = Foothold::at(cells[0]);
    let mut cost = 0;
    for &next in &cells[1..] {
        let mut moves = Vec::new();
        grid.list_moves(place, walker, cells.last().copied(), &mut moves);
        let step = moves.iter().find(|step| step.to.cell == next);
        let step = step.unwrap_or_else(|| panic!("there is no move from {} to {next}", place.cell));
        place = step.to;
        cost += step.cost;
    }
    cost
}

/// For trips picked at random, the cost by the atlas and then the least. Both must agree on whether there is a way.
fn costs_of_trips(grid: &Grid, walker: &Walker, trips: usize, dice: &mut Dice) -> Vec<[u32; 2]> {
    let atlas = new_atlas(*walker);
    let cells: Vec<Cell> = grid.tiles().cells().filter(|&cell| walker.fits(&grid[cell])).collect();
    let odd: Vec<Cell> = cells.iter().copied().filter(|&cell| grid[cell].kind != TileKind::Floor).collect();
    let mut pick = || {
        let among = if odd.is_empty() || dice.random_ratio(4, 5) { &cells } else { &odd };
        *among.choose(dice).unwrap()
    };
    let costs = (0..trips).filter_map(|_| {
        let [from, to] = [pick(), pick()];
        // The world never asks it about a goal that is only a step away.
        if from.moves_to(to) <= 1 {
            return None;
        }
        let shortest = grid.route(from, to, walker);
        assert_eq!(atlas.has_a_way(grid, from, to), shortest.is_some(), "from {from} to {to}");
        let found = whole_way(&atlas, grid, from, to);
        assert_eq!(found.is_some(), shortest.is_some(), "from {from} to {to}");
        Some([cost_of(&found?, grid, walker), cost_of(shortest?.ahead(), grid, walker)])
    });
    costs.collect()
}

fn excess(costs: &[[u32; 2]]) -> f32 {
    let total = |which: usize| costs.iter().map(|pair| pair[which]).sum::<u32>() as f32;
    total(0) / total(1) - 1.0
}

#[test]
fn it_has_a_way_just_where_a_search_has_among_doors_drops_lifts_ducts_slants_and_teleporters() {
    let mut dice = Dice::seed_from_u64(0);
    let mut costs = Vec::new();
    for seed in 0..25 {
        let grid = Game::of(&random_level(seed), "").world.grid;
        for walker in &WALKERS {
            costs.extend(costs_of_trips(&grid, walker, 40, &mut dice));
        }
    }
    assert!(costs.len() > 500);
    assert!(excess(&costs) < 0.05, "{}", excess(&costs));
}

#[test]
fn a_long_way_is_not_much_longer_than_the_shortest() {
    let mut dice = Dice::seed_from_u64(0);
    for clutter in [".", "#", "###vvwo"] {
        let grid = wilderness(clutter.as_bytes(), &mut dice);
        let costs = costs_of_trips(&grid, &WALKERS[0], 100, &mut dice);
        assert!(costs.len() > 50);
        assert!(excess(&costs) < 0.1, "{clutter}: {}", excess(&costs));
    }
}

#[test]
fn within_a_goals_own_field_the_way_is_the_shortest() {
    let map =
        "############\n#@...#..w..#\n#.##.+..w#.#\n#..o.#..w..#\n#....##.#..#\n#..........#\n############";
    let grid = world(map, "w = { damage = 3 }").grid;
    let costs = costs_of_trips(&grid, &WALKERS[0], 200, &mut Dice::seed_from_u64(0));
    assert!(costs.len() > 100);
    assert!(excess(&costs) < 0.01, "{costs:?}");
}

#[test]
fn one_that_is_revised_gives_the_ways_of_a_new_one_and_leaves_its_copies_alone() {
    let mut dice = Dice::seed_from_u64(0);
    let whole = wilderness(b"#oo", &mut dice);
    let [from, to] = [Cell::new(1, 1), Cell::new(68, 68)];
    let copy = new_atlas(WALKERS[0]);
    let before = whole_way(&copy, &whole, from, to);
    let mut revised = copy.clone();
    let mut grid = whole.clone();
    for cell in whole.tiles().cells().filter(|&cell| whole[cell].prop.is_some()) {
        grid[cell].prop = None;
        revised.revise(&grid, cell);
    }
    let after = whole_way(&revised, &grid, from, to);
    assert_ne!(after, before);
    assert_eq!(after, whole_way(&new_atlas(WALKERS[0]), &grid, from, to));
    assert_eq!(before, whole_way(&copy, &whole, from, to));
}

#[test]
fn however_often_doors_glass_and_teleporters_change_it_gives_the_ways_of_a_new_one() {
    let mut dice = Dice::seed_from_u64(0);
    let built = wilderness(b"###vo+!!", &mut dice);
    let open: Vec<Cell> = built.tiles().cells_where(|tile| !tile.is_wall()).collect();
    let changing: Vec<Cell> =
        built.tiles().cells_where(|tile| !tile.is_wall() && tile.kind != TileKind::Floor).collect();
    let pads: Vec<Cell> = built.tiles().cells_where(|tile| tile.sends_on()).collect();
    let mut grid = built.clone();
    let mut atlas = new_atlas(WALKERS[0]);
    let mut ways_found = 0;
    for _ in 0..40 {
        for &cell in changing.sample(&mut dice, 6).chain(pads.choose(&mut dice)) {
            match grid[cell].kind {
                TileKind::Door(door) => grid[cell].set_sealed(!door.sealed),
                TileKind::Floor => grid[cell].kind = built[cell].kind,
                _ => grid[cell].kind = TileKind::Floor,
            }
            atlas.revise(&grid, cell);
        }
        let new = new_atlas(WALKERS[0]);
        for _ in 0..30 {
            let [from, to] = [(); 2].map(|()| *open.choose(&mut dice).unwrap());
            let way = whole_way(&atlas, &grid, from, to);
            assert_eq!(way, whole_way(&new, &grid, from, to));
            ways_found += usize::from(way.is_some());
        }
    }
    assert!(ways_found > 300, "{ways_found}");
}
