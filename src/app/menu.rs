//! A column of choices, worked by keyboard or mouse.

use glam::IVec2;

use super::controls::Controls;
use crate::assets::{Ramp, Ui};
use crate::content::Profile;
use crate::platform::Button::*;
use crate::render::{Align, Canvas, Pen, Rect};

const ROW_HEIGHT: i32 = 13;
const WIDTH: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Play,
    Resume,
    Restart,
    Difficulty,
    Captions,
    Controls,
    ToTitle,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Moved,
    /// With the way that it was turned, for an item that has several values.
    Picked(Item, isize),
}

pub struct Menu {
    items: &'static [Item],
    selected: usize,
    /// Where it was last drawn.
    area: Rect,
}

impl Menu {
    pub fn new(items: &'static [Item]) -> Self {
        Self { items, selected: 0, area: Rect::new(0, 0, 0, 0) }
    }

    pub fn height(&self) -> i32 {
        self.items.len() as i32 * ROW_HEIGHT
    }

    pub fn update(&mut self, controls: &Controls) -> Vec<Choice> {
        let pointer =
            controls.pointer.map(|pointer| pointer.as_ivec2()).filter(|&pointer| self.area.contains(pointer));
        let pointed = pointer.map(|pointer| ((pointer.y - self.area.y) / ROW_HEIGHT) as usize);
        let mut choices = Vec::new();
        if let Some(row) = pointed.filter(|&row| controls.pointer_moved && row != self.selected) {
            self.selected = row;
            choices.push(Choice::Moved);
        }
        for &button in controls.presses() {
            let (item, count) = (self.items[self.selected], self.items.len());
            let has_values = matches!(item, Item::Difficulty | Item::Captions);
            choices.push(match (button, pointed) {
                (Up | W | Down | S, _) => {
                    self.selected =
                        (self.selected + if matches!(button, Up | W) { count - 1 } else { 1 }) % count;
                    Choice::Moved
                }
                (Left | A, _) if has_values => Choice::Picked(item, -1),
                (Right | D, _) if has_values => Choice::Picked(item, 1),
                (Enter | NumPadEnter | Space, _) => Choice::Picked(item, 1),
                (MouseLeft, Some(row)) => {
                    let is_on_the_left = pointer.is_some_and(|pointer| pointer.x < self.area.x + WIDTH / 4);
                    self.selected = row;
                    Choice::Picked(self.items[row], if is_on_the_left { -1 } else { 1 })
                }
                _ => continue,
            });
        }
        choices
    }

    pub fn draw(&mut self, top: i32, profile: &Profile, captions: bool, ui: &Ui, canvas: &mut Canvas) {
        self.area = Rect::new((canvas.width - WIDTH) / 2, top, WIDTH, self.height());
        for (index, item) in self.items.iter().enumerate() {
            let row = Rect { y: top + index as i32 * ROW_HEIGHT, height: ROW_HEIGHT, ..self.area };
            let label = match item {
                Item::Play => "Play".to_owned(),
                Item::Resume => "Resume".to_owned(),
                Item::Restart => "Restart level".to_owned(),
                Item::Difficulty => format!("< The brood: {:.14} >", profile.title()),
                Item::Captions => format!("Captions: {}", if captions { "on" } else { "off" }),
                Item::Controls => "Controls".to_owned(),
                Item::ToTitle => "Title screen".to_owned(),
                Item::Quit => "Quit".to_owned(),
            };
            if index == self.selected {
                canvas.copper(row, Ramp::Red, 0.62);
            }
            let ramp = if index == self.selected { Ramp::Gold } else { Ramp::Slate };
            canvas.text(Pen::new(&ui.font, ramp, Align::Centre), canvas.width / 2, row.y + 3, &label);
        }
        let below = IVec2::new(canvas.width / 2, top + self.height() + 5);
        canvas.paragraph(
            Pen::new(&ui.font, Ramp::Teal, Align::Centre),
            below,
            272,
            3,
            &profile.difficulty.description,
        );
    }
}
