//! Laying the grids over the map, to find all that the legend says of each cell.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::file::LevelFile;
use super::glyphs::{Glyphs, OUTSIDE};
use crate::content::basics::{Cell, Plane};
use crate::content::files::{Code, Faults, Finding, Source};
use crate::content::rules::{Entry, Legend};

/// The height that one digit of a `floor` or `ceiling` grid stands for.
const HEIGHT_STEP: f32 = 0.25;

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

/// `usual` gives the meaning of the glyphs that the file's own legend leaves out.
pub fn entries(
    file: &LevelFile,
    source: &Source,
    map: &Glyphs,
    usual: &Legend,
    faults: &mut Faults,
) -> Entries {
    let reader = LayerReader { file, source, map, usual };
    let layers = reader.layers(faults);
    // Cells with the same glyph in every layer share one entry.
    let mut shared: HashMap<Vec<char>, Rc<Entry>> = HashMap::new();
    map.plane.map(None, |cell, &glyph| {
        if glyph == OUTSIDE {
            return None;
        }
        let glyphs = layers.iter().map(|(_, grid)| grid.plane[cell]).collect();
        let entry = shared.entry(glyphs).or_insert_with(|| Rc::new(reader.entry_at(cell, &layers, faults)));
        Some(entry.clone())
    })
}

/// Each cell that is not the outside, in reading order.
pub fn inside(entries: &Entries) -> impl Iterator<Item = (Cell, &Rc<Entry>)> {
    entries.cells().filter_map(|cell| Some((cell, entries[cell].as_ref()?)))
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
            let Some(grid) = faults.gather(Glyphs::read(self.source, text)) else { continue };
            if faults.gather(self.check_fit(&grid)).is_some() {
                layers.push((layer, grid));
            }
        }
        layers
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
                (OUTSIDE | '.', _) => continue,
                (_, OUTSIDE) => "lies outside the map",
                ('#', under) if is_floor(under) => "is a wall here but floor on the map",
                _ => continue,
            };
            let message = format!("cell {cell} {fault}; line the grid up with the map");
            return Err(self.source.finding(Code::GridMisfit, grid.span(cell), message));
        }
        Ok(())
    }

    fn entry_at(&self, cell: Cell, layers: &[(Layer, Glyphs)], faults: &mut Faults) -> Entry {
        let mut entry = Entry::default();
        for (layer, grid) in layers {
            let glyph = grid.plane[cell];
            match self.meaning(*layer, glyph) {
                Some(meaning) => entry = meaning.over(&entry),
                None => faults.add(|| {
                    self.source.finding(Code::UndefinedGlyph, grid.span(cell), undefined(*layer, glyph))
                }),
            }
        }
        entry
    }

    fn meaning(&self, layer: Layer, glyph: char) -> Option<Entry> {
        let height = glyph.to_digit(36).map(|steps| steps as f32 * HEIGHT_STEP);
        let light = glyph.to_digit(10).map(|ninths| ninths as f32 / 9.0);
        let blank = Entry::default();
        match layer {
            Layer::Map => self.look_up(glyph).map(|entry| self.on_ground(entry)),
            // A grid starts as a copy of the map, so these say nothing in it.
            _ if matches!(glyph, OUTSIDE | '.' | '#') => Some(blank),
            Layer::Legend => self.look_up(glyph).cloned(),
            Layer::Floor => Some(Entry { floor: Some(height?), ..blank }),
            Layer::Ceiling => Some(Entry { ceiling: Some(height?), ..blank }),
            Layer::Light => Some(Entry { light: Some(light?), ..blank }),
        }
    }

    /// What is drawn on the map stands on whatever `.` is, unless it is in a wall.
    fn on_ground(&self, entry: &Entry) -> Entry {
        match self.look_up('.') {
            Some(ground) if entry.borrows_its_ground() => {
                Entry { beneath: Some(Arc::new(ground.ground())), ..entry.over(&ground.without_ground()) }
            }
            Some(ground) if !entry.is_in_a_wall() => entry.over(ground),
            _ => entry.clone(),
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
