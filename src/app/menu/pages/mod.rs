//! What is on each page of the menus. There is a file for each group of pages.

mod buttons;
mod co_op;
mod difficulty;
mod facts;
mod levels;
mod main_menus;
mod options;
mod packs;
mod saves;

pub use facts::Facts;
pub use options::FULLSCREEN;

use super::banner::Banner;
use super::choice::Choice;
use super::custom_difficulty::CustomDifficulty;
use super::join_form::JoinForm;
use super::page::Page;
use super::row::Row;

pub fn rows(page: Page, facts: &Facts, custom: &CustomDifficulty, form: &JoinForm) -> Vec<Row> {
    let settings = &facts.user.settings;
    let mut rows = match page {
        Page::Title => return main_menus::title(facts),
        Page::Paused | Page::PlayGoesOn => return main_menus::paused(facts),
        Page::Lobby => return main_menus::lobby(facts),
        Page::CoOp => co_op::ways_in(facts),
        Page::Join => co_op::to_join(form),
        Page::Party => co_op::guests(facts),
        // It has lines in place of rows.
        Page::Log => Vec::new(),
        Page::Levels => levels::reached(facts),
        Page::Arenas => levels::arenas(facts),
        Page::Packs => packs::rows(facts),
        Page::Load => saves::to_load(facts),
        Page::Save => saves::to_save_in(facts),
        Page::Options => options::groups(),
        Page::Controls => options::controls(settings, facts.is_on_a_desktop),
        Page::Picture => options::knobs(&options::PICTURE, settings),
        Page::Sound => options::knobs(&options::SOUND, settings),
        Page::Buttons => buttons::rows(&settings.keys),
        Page::CustomDifficulty => difficulty::custom(custom),
    };
    rows.push(Row::button("Back", Choice::Back));
    rows
}

pub fn banner(page: Page, facts: &Facts) -> Option<Banner> {
    if page == Page::Packs { Some(packs::banner(facts)) } else { co_op::banner(page, facts) }
}
