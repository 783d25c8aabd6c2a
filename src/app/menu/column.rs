//! A page's rows with one selected, and moving among them.

use glam::IVec2;

use super::banner::Banner;
use super::choice::Choice;
use super::page::Page;
use super::row::{Control, Row};
use crate::app::input::{Controls, MenuMove};
use crate::render::Rect;

pub const ROW_HEIGHT: i32 = 11;
/// From a row's left edge: where its value starts, and where the second half of that does.
pub const VALUE_COLUMNS: [i32; 2] = [116, 200];

pub struct Menu {
    pub page: Page,
    /// Never empty, once they have been set.
    pub rows: Vec<Row>,
    pub banner: Option<Banner>,
    pub cursor: Cursor,
    /// The first row in view, and where the rows were last drawn.
    pub first: usize,
    pub area: Rect,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cursor {
    pub row: usize,
    /// Which of an action's two buttons is selected.
    pub place: usize,
}

impl Menu {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            rows: Vec::new(),
            banner: None,
            cursor: Cursor::default(),
            first: 0,
            area: Rect::new(0, 0, 0, 0),
        }
    }

    pub fn set_rows(&mut self, rows: Vec<Row>) {
        self.rows = rows;
        self.cursor.row = self.cursor.row.min(self.rows.len() - 1);
    }

    pub fn update(&mut self, controls: &Controls) -> Option<Choice> {
        let pointed = self.pointed_at(controls);
        let clicks = controls.menu_move() == Some(MenuMove::Click);
        if let Some(at) = pointed
            && (controls.pointer_moved || clicks)
        {
            self.cursor.row = (self.first + (at.y / ROW_HEIGHT) as usize).min(self.rows.len() - 1);
            self.cursor.place = usize::from(at.x >= VALUE_COLUMNS[1]);
        }
        let count = self.rows.len();
        match controls.menu_move()? {
            MenuMove::Up => self.cursor.row = (self.cursor.row + count - 1) % count,
            MenuMove::Down => self.cursor.row = (self.cursor.row + 1) % count,
            MenuMove::Left => return self.sideways(-1),
            MenuMove::Right => return self.sideways(1),
            MenuMove::Accept => return Some(self.press(1)),
            MenuMove::Click => {
                return Some(self.press(if pointed?.x < self.middle_of_a_dial() { -1 } else { 1 }));
            }
            MenuMove::Back => return Some(Choice::Back),
            MenuMove::Erase => return self.erase(),
        }
        None
    }

    /// Where the pointer is among the rows.
    fn pointed_at(&self, controls: &Controls) -> Option<IVec2> {
        let pointer = controls.pointer?.as_ivec2();
        self.area.contains(pointer).then(|| pointer - self.area.corner())
    }

    fn sideways(&mut self, way: i16) -> Option<Choice> {
        match self.rows[self.cursor.row].control {
            Control::Dial(dial, _) => return Some(Choice::Turn(dial, way)),
            Control::Binding(..) => self.cursor.place = 1 - self.cursor.place,
            Control::Button(..) => {}
        }
        None
    }

    /// `way` is for a dial.
    fn press(&self, way: i16) -> Choice {
        match &self.rows[self.cursor.row].control {
            Control::Button(choice, _) => choice.clone(),
            Control::Dial(dial, _) => Choice::Turn(*dial, way),
            Control::Binding(action, _) => Choice::AskForButton(*action, self.cursor.place),
        }
    }

    fn erase(&self) -> Option<Choice> {
        let row = &self.rows[self.cursor.row];
        match row.control {
            Control::Binding(action, _) => Some(Choice::Bind(action, self.cursor.place, None)),
            _ => row.erase.clone(),
        }
    }

    fn middle_of_a_dial(&self) -> i32 {
        if self.page.is_centred() { self.area.width / 3 } else { VALUE_COLUMNS[1] }
    }
}
