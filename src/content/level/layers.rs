//! Laying the areas, the map and the grids together, to find all that the legend says of each cell.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use super::areas::{Area, Areas, MOST_AREAS};
use super::file::LevelFile;
use super::glyphs::{Glyphs, OUTSIDE};
use crate::content::basics::{Cell, Name, Plane};
use crate::content::files::{Code, Faults, Finding, Source};
use crate::content::rules::{Entry, Legend, LegendKey};

/// The height that one digit of a `floor` or `ceiling` grid stands for.
const HEIGHT_STEP: f32 = 0.25;
/// What everything else stands on.
const GROUND: char = '.';

/// How a grid's glyphs are read.
#[derive(Clone, Copy)]
enum Layer {
    Map,
    Legend,
    Floor,
    Ceiling,
    Light,
}

/// What the map and grids together say of each cell. `None` is the outside.
pub type Entries = Plane<Option<Rc<Entry>>>;

pub struct Laid<'a> {
    pub entries: Entries,
    pub areas: Areas,
    /// Each distinct entry, with the keys of the file's own legend that went into it.
    pub mixtures: Vec<(Vec<&'a LegendKey>, Rc<Entry>)>,
    /// The `floor` and `ceiling` grids.
    pub heights: Vec<Glyphs>,
}

impl Laid<'_> {
    /// Those of the file's own legend that went into any cell.
    pub fn used_keys(&self) -> BTreeSet<&LegendKey> {
        self.mixtures.iter().flat_map(|(keys, _)| keys.iter().copied()).collect()
    }
}

/// All that decides a cell's entry: its glyph in each layer, and which areas with an entry it is in.
#[derive(PartialEq, Eq, Hash)]
struct Stack {
    glyphs: Vec<char>,
    areas: Vec<usize>,
}

/// `usual` gives the meaning of the glyphs that the file's own legend leaves out.
pub fn lay<'a>(
    file: &'a LevelFile,
    source: &Source,
    map: &Glyphs,
    usual: &Legend,
    faults: &mut Faults,
) -> Laid<'a> {
    let reader = LayerReader { file, source, map, usual };
    let layers = reader.layers(faults);
    let mut areas = reader.areas(&layers, faults);
    let entry_of =
        |(name, area): (&Name, &Area)| Some((area.size(), name.clone(), file.legend.of_area(name)?));
    let mut dressed: Vec<_> = areas.iter().filter_map(entry_of).collect();
    // The smaller lies over the larger.
    dressed.sort_by_key(|&(size, ..)| size);
    let outlines: Vec<&Area> = dressed.iter().map(|(_, name, _)| &areas[name]).collect();

    let mut shared: HashMap<Stack, Rc<Entry>> = HashMap::new();
    let mut mixtures = Vec::new();
    let entries = map.plane.map(None, |cell, &glyph| {
        if glyph == OUTSIDE {
            return None;
        }
        let stack = Stack {
            glyphs: layers.iter().map(|(_, grid)| grid.plane[cell]).collect(),
            areas: (0..outlines.len()).filter(|&index| outlines[index].contains(cell)).collect(),
        };
        let entry = shared.entry(stack).or_insert_with_key(|stack| {
            let (area_keys, of_areas): (Vec<_>, Vec<_>) =
                stack.areas.iter().map(|&index| dressed[index].2).unzip();
            let entry = Rc::new(reader.entry_at(cell, &layers, &of_areas, faults));
            let glyph_keys = legend_glyphs(&layers, cell).filter_map(|glyph| file.legend.key_of(glyph));
            mixtures.push((glyph_keys.chain(area_keys).collect(), entry.clone()));
            entry
        });
        Some(entry.clone())
    });
    for area in areas.values_mut() {
        area.choose_anchor(|cell| entries[cell].as_deref().map_or(u8::MAX, unfitness_to_stand_on));
    }
    let areas = Areas(areas.into_iter().map(|(name, area)| (name, Arc::new(area))).collect());
    let is_of_heights = |(layer, _): &(Layer, Glyphs)| matches!(layer, Layer::Floor | Layer::Ceiling);
    let heights = layers.into_iter().filter(is_of_heights).map(|(_, grid)| grid).collect();
    Laid { entries, areas, mixtures, heights }
}

/// Each cell that is not the outside, in reading order.
pub fn inside(entries: &Entries) -> impl Iterator<Item = (Cell, &Rc<Entry>)> {
    entries.cells().filter_map(|cell| Some((cell, entries[cell].as_ref()?)))
}

/// What a glyph of a `floor` or `ceiling` grid stands for.
pub fn height_of(glyph: char) -> Option<f32> {
    glyph.to_digit(36).map(|steps| steps as f32 * HEIGHT_STEP)
}

fn unfitness_to_stand_on(entry: &Entry) -> u8 {
    if entry.is_in_a_wall() || entry.borrows_its_ground() {
        if entry.duct == Some(true) { 3 } else { 4 }
    } else if !entry.features().is_empty() || entry.damage.is_some_and(|damage| damage > 0) {
        2
    } else {
        u8::from(entry.thing.is_some())
    }
}

/// Those of `cell` that are looked up in the legend.
fn legend_glyphs(layers: &[(Layer, Glyphs)], cell: Cell) -> impl Iterator<Item = char> {
    layers.iter().filter_map(move |(layer, grid)| match (layer, grid.plane[cell]) {
        (Layer::Map, glyph) => Some(glyph),
        (Layer::Legend, glyph) if !says_nothing_in_a_grid(glyph) => Some(glyph),
        _ => None,
    })
}

/// A grid starts as a copy of the map.
fn says_nothing_in_a_grid(glyph: char) -> bool {
    matches!(glyph, OUTSIDE | GROUND | '#')
}

struct LayerReader<'a> {
    file: &'a LevelFile,
    source: &'a Source,
    map: &'a Glyphs,
    usual: &'a Legend,
}

impl LayerReader<'_> {
    /// The map, and then each grid that fits it.
    fn layers(&self, faults: &mut Faults) -> Vec<(Layer, Glyphs)> {
        let grids = &self.file.grids;
        let texts = [
            (Layer::Legend, &grids.style),
            (Layer::Floor, &grids.floor),
            (Layer::Ceiling, &grids.ceiling),
            (Layer::Light, &grids.light),
            (Layer::Legend, &grids.things),
        ];
        let mut layers = vec![(Layer::Map, self.map.clone())];
        for (layer, text) in texts {
            let Some(text) = text else { continue };
            let Some(mut grid) = faults.gather(Glyphs::read(self.source, text)) else { continue };
            if faults.gather(self.check_fit(&grid)).is_some() {
                self.rub_out_the_map(layer, &mut grid);
                layers.push((layer, grid));
            }
        }
        layers
    }

    /// A grid of numbers that still has a glyph of the map which is no number, such as `@`, began as a copy.
    /// Then all that has been left as it was says nothing.
    fn rub_out_the_map(&self, layer: Layer, grid: &mut Glyphs) {
        if let Layer::Legend = layer {
            return;
        }
        let copied: Vec<Cell> =
            grid.plane.cells().filter(|&cell| grid.plane[cell] == self.map.plane[cell]).collect();
        let is_no_number = |&cell: &Cell| self.meaning(layer, grid.plane[cell], &[]).is_none();
        if copied.iter().any(is_no_number) {
            for cell in copied {
                grid.plane[cell] = OUTSIDE;
            }
        }
    }

    /// Refuses a grid that has slipped out of line with the map.
    fn check_fit(&self, grid: &Glyphs) -> Result<(), Finding> {
        let rows = grid.plane.height();
        let wanted = self.map.plane.height();
        if rows != wanted {
            let message =
                format!("this grid has {rows} rows and the map has {wanted}; start from a copy of the map");
            return Err(self.source.finding(Code::GridMisfit, grid.opening.clone(), message));
        }
        let is_floor = |glyph: char| {
            self.look_up(glyph).is_some_and(|entry| entry.features().is_empty() && !entry.is_slanted())
        };
        for cell in grid.plane.cells() {
            let fault = match (grid.plane[cell], self.map.plane[cell]) {
                (OUTSIDE | GROUND, _) => continue,
                (_, OUTSIDE) => "lies outside the map",
                ('#', under) if is_floor(under) => "is a wall here but floor on the map",
                _ => continue,
            };
            let message = format!("cell {cell} {fault}; line the grid up with the map");
            return Err(self.source.finding(Code::GridMisfit, grid.span(cell), message));
        }
        Ok(())
    }

    /// The rectangles under `[areas]`, with every cell that the key `area` adds.
    fn areas(&self, layers: &[(Layer, Glyphs)], faults: &mut Faults) -> BTreeMap<Name, Area> {
        let keys = self.source.keys();
        let map = &self.map.plane;
        let mut areas = BTreeMap::new();
        for (name, outline) in &self.file.areas {
            let mut area = Area::of(*outline);
            if let Some(corner) = outline.corners().into_iter().find(|&corner| !map.contains(corner)) {
                let last = Cell::new(map.width() - 1, map.height() - 1);
                let message = format!("{corner} is outside the map, whose last [COL, ROW] is {last}");
                faults.add(|| keys.finding(Code::BadValue, &["areas", name.as_str()], message));
                area = Area::default();
            }
            areas.insert(name.clone(), area);
        }
        for cell in map.cells() {
            for name in legend_glyphs(layers, cell).filter_map(|glyph| self.look_up(glyph)?.area.as_ref()) {
                areas.entry(name.clone()).or_default().mark(cell);
            }
        }
        if areas.len() > MOST_AREAS {
            let message = format!("this is over the limit of {MOST_AREAS} areas");
            faults.add(|| keys.finding(Code::OverLimit, &["areas"], message));
            areas.clear();
        }
        areas
    }

    /// `of_areas` has the topmost first.
    fn entry_at(
        &self,
        cell: Cell,
        layers: &[(Layer, Glyphs)],
        of_areas: &[&Entry],
        faults: &mut Faults,
    ) -> Entry {
        let mut entry = Entry::default();
        for (layer, grid) in layers {
            let glyph = grid.plane[cell];
            match self.meaning(*layer, glyph, of_areas) {
                Some(meaning) => entry = meaning.over(&entry),
                None => faults.add(|| {
                    self.source.finding(Code::UndefinedGlyph, grid.span(cell), undefined(*layer, glyph))
                }),
            }
        }
        entry
    }

    fn meaning(&self, layer: Layer, glyph: char, of_areas: &[&Entry]) -> Option<Entry> {
        let height = height_of(glyph);
        let light = glyph.to_digit(10).map(|ninths| ninths as f32 / 9.0);
        let blank = Entry::default();
        match layer {
            Layer::Map => {
                self.look_up(glyph).map(|entry| self.on_ground(glyph, entry.as_a_layer(), of_areas))
            }
            _ if says_nothing_in_a_grid(glyph) => Some(blank),
            Layer::Legend => self.look_up(glyph).map(Entry::as_a_layer),
            Layer::Floor => Some(Entry { floor: Some(height?), ..blank }),
            Layer::Ceiling => Some(Entry { ceiling: Some(height?), ..blank }),
            Layer::Light => Some(Entry { light: Some(light?), ..blank }),
        }
    }

    /// What is drawn on the map stands on its areas, and they on whatever `.` is, unless it is in a wall.
    fn on_ground(&self, glyph: char, entry: Entry, of_areas: &[&Entry]) -> Entry {
        let is_bare = glyph == GROUND;
        let as_ground =
            |area: &Entry| if is_bare || !area.has_an_occupant() { area.as_a_layer() } else { area.ground() };
        let areas = of_areas.iter().fold(Entry::default(), |upper, lower| upper.over(&as_ground(lower)));
        let ground = areas.over(&self.look_up(GROUND).map(Entry::as_a_layer).unwrap_or_default());
        let blank = Entry::default();
        if is_bare {
            ground
        } else if entry.is_slanted() {
            let beneath = Some(Arc::new(ground.ground()));
            entry.over(&Entry {
                beneath,
                ground_signal: ground.ground_signal,
                message: ground.message,
                ..blank
            })
        } else if entry.borrows_its_ground() {
            Entry { beneath: Some(Arc::new(ground.ground())), ..entry }
        } else if entry.wall == Some(true) && entry.switch.is_none() {
            entry.over(&Entry { wall_texture: areas.wall_texture, ..blank })
        } else if entry.is_in_a_wall() {
            entry
        } else {
            entry.over(&ground)
        }
    }

    fn look_up(&self, glyph: char) -> Option<&Entry> {
        self.file.legend.get(glyph).or(self.usual.get(glyph))
    }
}

fn undefined(layer: Layer, glyph: char) -> String {
    match layer {
        Layer::Map | Layer::Legend => {
            format!("the glyph `{glyph}` has no meaning; give it one under [legend]")
        }
        Layer::Floor | Layer::Ceiling => format!("`{glyph}` is not a height; use 0 to 9, then a to z"),
        Layer::Light => format!("`{glyph}` is not a light level; use 0 to 9"),
    }
}
