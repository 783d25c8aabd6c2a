//! `broodcall catalogue`: one page of everything that a level or a rule can name.

mod cards;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::assets::{Art, Sounds};
use crate::cli::output;
use crate::content::{Game, Kind, Media, RuleKind, printable};
use cards::{Cards, escaped};

const PAGE: &str = include_str!("page.html");
/// With how a name of each is used.
const SECTIONS: [(Kind, &str); 8] = [
    (Kind::Rule(RuleKind::Species), r#"k = { species = "NAME" }"#),
    (Kind::Rule(RuleKind::Thing), r#"k = { thing = "NAME" }"#),
    (Kind::Rule(RuleKind::Style), r#"style = "NAME""#),
    (Kind::Media(Media::Texture), r#"k = { wall = true, wall_texture = "NAME" }"#),
    (Kind::Rule(RuleKind::Weapon), r#"gives = { weapon = "NAME" }"#),
    (Kind::Media(Media::Effect), r#"impact = "NAME""#),
    (Kind::Media(Media::Sound), r#"do = [{ sound = "NAME" }]"#),
    (Kind::Media(Media::Music), r#"music = "NAME""#),
];

#[derive(Args)]
pub struct Catalogue {
    /// With what this pack adds or replaces
    pack: Option<PathBuf>,
    /// The page to write. It needs no other file
    #[arg(short, long, value_name = "FILE.html", default_value = "catalogue.html")]
    output: PathBuf,
}

impl Catalogue {
    pub fn run(self) -> Result<()> {
        let game = Game::open(self.pack.as_deref())?;
        let cards = Cards { art: Art::load(&game.pack)?, sounds: Sounds::load(&game.pack), game: &game };
        let mut contents = String::new();
        let mut sections = String::new();
        for (kind, usage) in SECTIONS {
            let plural = kind.plural();
            contents += &format!("<a href=\"#{plural}\">{plural}</a>\n");
            sections +=
                &format!("<section id=\"{plural}\"><h2>{plural} <code>{}</code></h2>\n", escaped(usage));
            for name in game.pack.names(kind) {
                sections += &cards.card(kind, &name)?;
            }
            sections += "</section>\n";
        }
        let page = PAGE.replace("<!-- contents -->", &contents).replace("<!-- sections -->", &sections);
        output::write(&self.output, page.as_bytes())?;
        Ok(writeln!(io::stdout(), "Open {} in a browser.", printable(&self.output.display().to_string()))?)
    }
}
