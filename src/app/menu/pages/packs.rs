//! Choosing a pack, and saying where to put one.

use std::path::PathBuf;

use super::facts::Facts;
use crate::app::menu::banner::Banner;
use crate::app::menu::choice::Choice;
use crate::app::menu::draw::WIDTH;
use crate::app::menu::row::{Control, Row};
use crate::app::screens::Request;
use crate::content::{Game, is_litter, printable};
use crate::platform::Place;

const MOST_LINES_OF_A_PATH: usize = 4;

pub fn rows(facts: &Facts) -> Vec<Row> {
    let mut packs = facts.user.storage.list(Place::Packs);
    packs.retain(|pack| !is_litter(&pack.file_name().unwrap_or_default().to_string_lossy()));
    packs.sort();
    let mut rows = vec![Row::button("Broodcall", Request::OpenPack(None)).hint("The game's own campaign.")];
    rows.extend(packs.into_iter().map(pack_row));
    if facts.is_on_a_desktop {
        rows.push(
            Row::button("Look again", Choice::Refresh).hint("To make a pack, run \"broodcall new mypack\"."),
        );
    }
    rows
}

pub fn banner(facts: &Facts) -> Banner {
    let font = &facts.game.art.ui.font;
    let lines = if facts.is_on_a_desktop {
        let folder = printable(&facts.user.storage.path(Place::Packs).display().to_string());
        [
            vec!["Put a pack's zip or folder in".to_owned()],
            font.wrap_within(&folder, WIDTH, MOST_LINES_OF_A_PATH),
        ]
        .concat()
    } else {
        font.wrap("Drop a pack's zip on this page. It stays until you close the page.", WIDTH)
    };
    Banner { lines, occupants: Vec::new(), places: 0 }
}

/// Choosing one that will not load tells all of its faults.
fn pack_row(path: PathBuf) -> Row {
    let file = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    // Any file that is not a pack is taken for a level, which says nothing until it is read.
    let opened = Game::open(Some(&path)).and_then(|game| {
        if game.is_a_lone_level {
            game.try_every_level()?;
        }
        Ok(game)
    });
    let request = Request::OpenPack(Some(path)).into();
    match opened {
        Ok(game) => {
            let campaign = &game.campaign;
            let first = campaign.all().next().filter(|_| game.is_a_lone_level);
            let title = first.map_or(campaign.name.clone(), |level| campaign.title(level));
            let count = campaign.all().count();
            let hint = format!("{count} level{}.", if count == 1 { "" } else { "s" });
            Row::new(title, Control::Button(request, file)).hint(hint)
        }
        Err(faults) => {
            Row::new(file, Control::Button(request, "will not load".to_owned())).hint(faults.in_brief())
        }
    }
}
