//! A level as it is written: the map, the grids over it, and the legend that they share.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::catalog::{Kind, Verifier};
use super::finding::{Code, Faults};
use super::glyphs::{Glyphs, OUTSIDE};
use super::legend::{Entry, Glyph, Legend};
use super::name::{Name, unknown};
use super::pack::Media;
use super::plane::{Cell, Plane};
use super::source::Source;
use super::summoner::SummonerFile;

/// The height that one digit of a `floor` or `ceiling` grid stands for.
const HEIGHT_STEP: f32 = 0.25;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevelFile {
    pub name: String,
    pub style: Option<Name>,
    pub music: Option<Name>,
    /// Shown before the level, when it is reached in a campaign.
    pub story: Option<String>,
    /// The codes of the warnings that `check` keeps quiet about.
    #[serde(default)]
    pub allow: Vec<Name>,
    #[schemars(with = "String")]
    pub map: Spanned<String>,
    /// Makes the level an arena.
    pub summoner: Option<SummonerFile>,
    /// The most that may be alive of each species that respawns. By default, as many as are placed.
    #[serde(default)]
    pub caps: BTreeMap<Name, u16>,
    #[serde(default)]
    pub graph: GraphEdits,
    #[serde(default)]
    grids: Grids,
    #[serde(default)]
    pub legend: Legend,
}

/// An author's changes to the control-point graph.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GraphEdits {
    /// Pairs of `[COL, ROW]` to join. Each becomes a control point.
    pub link: Vec<[Cell; 2]>,
    /// Pairs of control points to part.
    pub unlink: Vec<[Cell; 2]>,
    /// Control points to take out, with their links.
    pub remove: Vec<Cell>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Grids {
    #[schemars(with = "Option<String>")]
    style: Option<Spanned<String>>,
    #[schemars(with = "Option<String>")]
    floor: Option<Spanned<String>>,
    #[schemars(with = "Option<String>")]
    ceiling: Option<Spanned<String>>,
    #[schemars(with = "Option<String>")]
    light: Option<Spanned<String>>,
    #[schemars(with = "Option<String>")]
    things: Option<Spanned<String>>,
}

/// How a grid's glyphs are read.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Map,
    Legend,
    Floor,
    Ceiling,
    Light,
}

/// What the map and grids together say of each cell. `None` is the outside.
pub type Entries = Plane<Option<Rc<Entry>>>;

impl LevelFile {
    pub fn verify(&self, verifier: &mut Verifier) {
        verifier.rule(Kind::Style, &["style"], &self.style);
        verifier.media(Media::Music, &["music"], &self.music);
        self.legend.verify(verifier);
        if let Some(summoner) = &self.summoner {
            summoner.verify(verifier);
        }
        for species in self.caps.keys() {
            verifier.rule(Kind::Species, &["caps", species.as_str()], species);
        }
        let warnings = Code::WARNINGS.map(<&str>::from);
        for (index, code) in
            self.allow.iter().enumerate().filter(|(_, code)| !warnings.contains(&code.as_str()))
        {
            verifier.fault(
                Code::UnknownName,
                &["allow", &index.to_string()],
                unknown("warning", code.as_str(), warnings),
            );
        }
    }

    /// Lays the grids over `map`.
    pub fn entries(&self, source: &Source, map: &Glyphs, defaults: &Legend, faults: &mut Faults) -> Entries {
        let grids = [
            (Layer::Legend, &self.grids.style),
            (Layer::Floor, &self.grids.floor),
            (Layer::Ceiling, &self.grids.ceiling),
            (Layer::Light, &self.grids.light),
            (Layer::Legend, &self.grids.things),
        ];
        let mut layers: Vec<(Layer, Glyphs)> = vec![(Layer::Map, map.clone())];
        for (layer, text) in grids {
            let grid = text.as_ref().and_then(|text| faults.gather(Glyphs::read(source, text)));
            let fitting = grid.and_then(|grid| faults.gather(self.fit(source, map, defaults, grid)));
            layers.extend(fitting.map(|grid| (layer, grid)));
        }

        // A thing drawn on the map stands on whatever `.` is.
        let ground = self.meaning(defaults, Layer::Map, '.').unwrap_or_default();
        let mut stacks: HashMap<Vec<char>, Rc<Entry>> = HashMap::new();
        map.plane.map(None, |cell, &glyph| {
            let stack: Vec<char> = layers.iter().map(|(_, grid)| grid.plane[cell]).collect();
            let lay = || {
                let mut entry = Entry::default();
                for (layer, grid) in &layers {
                    let glyph = grid.plane[cell];
                    match self.meaning(defaults, *layer, glyph) {
                        Some(meaning) if *layer == Layer::Map => entry = on_ground(meaning, &ground),
                        Some(meaning) => entry = meaning.over(&entry),
                        None => faults.add(|| {
                            source.finding(Code::UndefinedGlyph, grid.span(cell), undefined(*layer, glyph))
                        }),
                    }
                }
                Rc::new(entry)
            };
            (glyph != OUTSIDE).then(|| stacks.entry(stack).or_insert_with(lay).clone())
        })
    }

    fn meaning(&self, defaults: &Legend, layer: Layer, glyph: char) -> Option<Entry> {
        let height = glyph.to_digit(36).map(|steps| steps as f32 * HEIGHT_STEP);
        let blank = Entry::default();
        match layer {
            _ if layer != Layer::Map && matches!(glyph, OUTSIDE | '.' | '#') => Some(blank),
            Layer::Map | Layer::Legend => {
                self.legend.0.get(&Glyph(glyph)).or(defaults.0.get(&Glyph(glyph))).cloned()
            }
            Layer::Floor => Some(Entry { floor: Some(height?), ..blank }),
            Layer::Ceiling => Some(Entry { ceiling: Some(height?), ..blank }),
            Layer::Light => Some(Entry { light: Some(glyph.to_digit(10)? as f32 / 9.0), ..blank }),
        }
    }

    /// Refuses a grid that has slipped out of line with the map.
    fn fit(&self, source: &Source, map: &Glyphs, defaults: &Legend, grid: Glyphs) -> Result<Glyphs, Faults> {
        let (rows, wanted) = (grid.plane.height(), map.plane.height());
        if rows != wanted {
            let message =
                format!("this grid has {rows} rows and the map has {wanted}; start from a copy of the map");
            return Err(source.finding(Code::GridMisfit, grid.opening, message).into());
        }
        let is_wall = |glyph: char| {
            let entry = self.legend.0.get(&Glyph(glyph)).or(defaults.0.get(&Glyph(glyph)));
            entry.is_none_or(|entry| entry.features().next().is_some())
        };
        let misfit = |cell: Cell| match (grid.plane[cell], map.plane[cell]) {
            (OUTSIDE | '.', _) => None,
            (_, OUTSIDE) => Some((cell, "lies outside the map")),
            ('#', under) if !is_wall(under) => Some((cell, "is a wall here but floor on the map")),
            _ => None,
        };
        match grid.plane.cells().find_map(misfit) {
            Some((cell, fault)) => {
                let message = format!("cell {cell} {fault}; line the grid up with the map");
                Err(source.finding(Code::GridMisfit, grid.span(cell), message).into())
            }
            None => Ok(grid),
        }
    }
}

/// Gives `entry` the heights and looks of `ground`, unless it takes them from its neighbours.
fn on_ground(entry: Entry, ground: &Entry) -> Entry {
    let in_a_wall = [entry.wall, entry.window].contains(&Some(true))
        || entry.door.is_some()
        || entry.lock.is_some()
        || entry.switch.is_some();
    if in_a_wall { entry } else { entry.over(ground) }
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
