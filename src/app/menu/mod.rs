//! Menus: a column of rows, worked by keyboard, mouse or pad.

mod knobs;
mod look;
mod pages;
mod prompt;
mod recipe;

use glam::IVec2;

pub use knobs::{FULLSCREEN, Knob};
pub use pages::{Facts, Page};
pub use prompt::{Answer, Prompt, Purpose};
pub use recipe::CustomDifficulty;

use super::bindings::InputAction;
use super::choice::{Choice, Dial};
use super::controls::{Controls, Move};
use crate::assets::Bitmap;
use crate::render::Rect;

const ROW_HEIGHT: i32 = 11;
/// From a row's left edge: where its value starts, and where the second half of that does.
const VALUE_COLUMNS: [i32; 2] = [116, 200];

pub struct Row {
    label: String,
    control: Control,
    aside: Aside,
    /// What the delete key does to it.
    erase: Option<Choice>,
}

enum Control {
    /// With a remark at the right.
    Button(Choice, String),
    Dial(Dial, String),
    Keys(InputAction, [String; 2]),
}

/// What is shown under the rows while one is selected.
enum Aside {
    Hint(String),
    Picture(Option<Bitmap>, [String; 4]),
    Table(Vec<[String; 4]>),
}

impl Row {
    fn new(label: impl Into<String>, control: Control) -> Self {
        Self { label: label.into(), control, aside: Aside::Hint(String::new()), erase: None }
    }

    fn button(label: impl Into<String>, choice: Choice) -> Self {
        Self::new(label, Control::Button(choice, String::new()))
    }

    fn hint(self, hint: impl Into<String>) -> Self {
        Self { aside: Aside::Hint(hint.into()), ..self }
    }
}

pub struct Menu {
    pub page: Page,
    /// Never empty.
    rows: Vec<Row>,
    selected: usize,
    /// Which of an action's two buttons is selected.
    place: usize,
    /// The first row in view, and where the rows were last drawn.
    first: usize,
    area: Rect,
}

impl Menu {
    pub fn open(page: Page, facts: &Facts) -> Self {
        Self { page, rows: page.rows(facts), selected: 0, place: 0, first: 0, area: Rect::new(0, 0, 0, 0) }
    }

    pub fn refresh(&mut self, facts: &Facts) {
        self.rows = self.page.rows(facts);
        self.selected = self.selected.min(self.rows.len() - 1);
    }

    pub fn cursor(&self) -> (usize, usize) {
        (self.selected, self.place)
    }

    pub fn update(&mut self, controls: &Controls) -> Option<Choice> {
        let (count, step) = (self.rows.len(), controls.menu_move());
        let pointer =
            controls.pointer.map(|pointer| pointer.as_ivec2()).filter(|&pointer| self.area.contains(pointer));
        let pointed = pointer.map(|pointer| pointer - IVec2::new(self.area.x, self.area.y));
        if let Some(IVec2 { x, y }) = pointed.filter(|_| controls.pointer_moved || step == Some(Move::Click))
        {
            self.selected = (self.first + (y / ROW_HEIGHT) as usize).min(count - 1);
            self.place = usize::from(x >= VALUE_COLUMNS[1]);
        }
        let row = &self.rows[self.selected];
        match (step?, &row.control) {
            (Move::Up, _) => self.selected = (self.selected + count - 1) % count,
            (Move::Down, _) => self.selected = (self.selected + 1) % count,
            (Move::Back, _) => return Some(Choice::Back),
            (Move::Click, _) if pointed.is_none() => {}
            (Move::Erase, &Control::Keys(action, _)) => return Some(Choice::Bind(action, self.place, None)),
            (Move::Erase, _) => return row.erase.clone(),
            (Move::Left | Move::Right, Control::Keys(..)) => self.place = 1 - self.place,
            (Move::Left | Move::Right, Control::Button(..)) => {}
            (Move::Left, &Control::Dial(dial, _)) => return Some(Choice::Turn(dial, -1)),
            (Move::Click, &Control::Dial(dial, _))
                if pointed.is_some_and(|at| at.x < self.middle_of_a_dial()) =>
            {
                return Some(Choice::Turn(dial, -1));
            }
            (_, &Control::Dial(dial, _)) => return Some(Choice::Turn(dial, 1)),
            (_, &Control::Keys(action, _)) => return Some(Prompt::Binding(action, self.place).into()),
            (_, Control::Button(choice, _)) => return Some(choice.clone()),
        }
        None
    }

    fn middle_of_a_dial(&self) -> i32 {
        if self.page.is_centred() { self.area.width / 3 } else { VALUE_COLUMNS[1] }
    }
}
