//! After the last level: what became of the player, the totals, and the credits.

mod credits;
mod scene;
mod totals;

use glam::IVec2;

use super::frame_context::FrameContext;
use super::pages::{Pages, WIDTH};
use super::request::Request;
use super::{story, title};
use crate::app::input::MenuMove;
use crate::assets::{Ink, Ui};
use crate::content::{Campaign, EndingScene};
use crate::render::Canvas;
use crate::store::Logbook;
use credits::Credits;

const PAGE_HEIGHT: i32 = 56;

pub struct Ending {
    scene: EndingScene,
    pages: Pages,
    logbook: Logbook,
    /// The campaign's, of which the logbook may lack some.
    levels: usize,
    credits: Option<Credits>,
    part: Part,
    /// Seconds since that began.
    age: f32,
}

#[derive(Clone, Copy)]
enum Part {
    Story,
    Totals { page: usize },
    Credits,
}

impl Ending {
    pub fn new(campaign: &Campaign, logbook: Logbook, ui: &Ui) -> Self {
        Self {
            scene: campaign.ending_scene,
            pages: Pages::by_paragraph(campaign.ending.as_deref().unwrap_or_default(), PAGE_HEIGHT, ui),
            logbook,
            levels: campaign.levels().count(),
            credits: campaign.credits.as_deref().map(|text| Credits::new(text, ui)),
            part: Part::Story,
            age: 0.0,
        }
    }

    pub fn update(&mut self, frame: &FrameContext) -> Option<Request> {
        self.age += frame.seconds;
        self.pages.let_pass(frame.seconds);
        let menu_move = frame.controls.menu_move()?;
        let accepts = matches!(menu_move, MenuMove::Accept | MenuMove::Click);
        if !accepts && menu_move != MenuMove::Back {
            return None;
        }
        self.part = match self.part {
            Part::Story if accepts && !self.pages.is_on_the_last() => {
                self.pages.turn();
                return None;
            }
            Part::Story => Part::Totals { page: 0 },
            Part::Totals { page } if accepts && page + 1 < totals::pages(&self.logbook) => {
                Part::Totals { page: page + 1 }
            }
            Part::Totals { .. } if self.credits.is_some() => Part::Credits,
            Part::Totals { .. } | Part::Credits => return Some(Request::ToTitle),
        };
        self.age = 0.0;
        None
    }

    pub fn draw(&self, time: f32, ui: &Ui, canvas: &mut Canvas) {
        let corner = IVec2::new(canvas.width - WIDTH, canvas.height - title::HEIGHT) / 2;
        canvas.fill(canvas.whole(), Ink::CLEAR);
        title::stars(time, canvas);
        match (self.part, &self.credits) {
            (Part::Story, _) => {
                scene::draw(self.scene, time, corner.y, ui, canvas);
                story::draw_heading("The end", corner.y + scene::HEIGHT, ui, canvas);
                self.pages.draw(corner + IVec2::Y * (scene::HEIGHT + 28), ui, canvas);
                story::draw_prompt(corner.y, ui, canvas);
            }
            (Part::Totals { page }, _) => {
                let sheet = totals::Sheet { logbook: &self.logbook, levels: self.levels, page };
                sheet.draw(self.age, corner, ui, canvas);
                story::draw_prompt(corner.y, ui, canvas);
            }
            (Part::Credits, Some(credits)) => credits.draw(self.scene, self.age, ui, canvas),
            (Part::Credits, None) => {}
        }
    }
}

#[cfg(test)]
impl Ending {
    /// All that the part which is up tells.
    pub fn reading(&self) -> String {
        match self.part {
            Part::Story => format!("The end: {}", self.pages.reading()),
            Part::Totals { page } => {
                let sheet = totals::Sheet { logbook: &self.logbook, levels: self.levels, page };
                let rows: Vec<String> =
                    sheet.entries().iter().map(|entry| totals::cells(entry).join(" ")).collect();
                format!("Totals: {}", [rows, sheet.caveat().into_iter().collect()].concat().join("; "))
            }
            Part::Credits => format!("Credits: {}", self.credits.as_ref().unwrap().reading()),
        }
    }
}
