//! Directions over a menu and, in the lobby, who has got in.

use crate::assets::{Bitmap, Ink, Ramp, Ui, suit_ramp};
use crate::render::{Align, Canvas, Pen, Rect};
use crate::world::{PlayerCount, PlayerId};

const LINE_HEIGHT: i32 = 11;
const PORTRAIT_HEIGHT: i32 = 54;
const PLACE_HEIGHT: i32 = PORTRAIT_HEIGHT + 20;

pub struct Banner {
    pub lines: Vec<String>,
    pub occupants: Vec<Occupant>,
    /// How many there are, taken or not.
    pub places: usize,
}

pub struct Occupant {
    pub id: PlayerId,
    pub name: String,
    /// Such as "the host".
    pub role: &'static str,
    pub portrait: Option<Bitmap>,
}

impl Banner {
    pub fn height(&self) -> i32 {
        let places = if self.places > 0 { PLACE_HEIGHT } else { 0 };
        self.lines.len() as i32 * LINE_HEIGHT + places + 3
    }

    pub fn draw(&self, area: Rect, ui: &Ui, canvas: &mut Canvas) {
        let mut y = area.y;
        for line in &self.lines {
            let line = ui.font.shorten(line, area.width);
            canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Centre), area.x + area.width / 2, y, &line);
            y += LINE_HEIGHT;
        }
        let width = area.width / PlayerCount::MOST as i32;
        let left = area.x + (area.width - width * self.places as i32) / 2;
        for place in 0..self.places {
            let frame = Rect::new(left + place as i32 * width + 2, y + 1, width - 4, PLACE_HEIGHT);
            let occupant = self.occupants.iter().find(|occupant| occupant.id.index() == place);
            canvas.fill(frame, occupant.map_or(Ramp::Slate.ink(0.2), |it| suit_ramp(it.id).ink(0.55)));
            canvas.fill(frame.inset(1), Ink::CLEAR);
            canvas.clipped(frame.inset(1), |canvas| draw_place(occupant, frame, ui, canvas));
        }
    }
}

fn draw_place(occupant: Option<&Occupant>, frame: Rect, ui: &Ui, canvas: &mut Canvas) {
    let middle = frame.x + frame.width / 2;
    let small = Pen::new(&ui.tiny, Ramp::Slate, Align::Centre);
    let Some(Occupant { id, name, role, portrait }) = occupant else {
        return canvas.text(small.dimmed(0.5), middle, frame.y + frame.height / 2 - 2, "empty");
    };
    let foot = frame.y + PORTRAIT_HEIGHT;
    canvas.fill(Rect { height: PORTRAIT_HEIGHT, ..frame }, suit_ramp(*id).ink(0.1));
    if let Some(portrait) = portrait {
        canvas.picture(portrait, middle - portrait.width as i32 / 2, foot - portrait.height as i32);
    }
    let font = if ui.font.width(name) <= frame.width - 4 { &ui.font } else { &ui.tiny };
    canvas.text(
        Pen::new(font, suit_ramp(*id), Align::Centre),
        middle,
        foot + 2,
        &font.shorten(name, frame.width - 4),
    );
    canvas.text(small, middle, foot + 12, role);
}
