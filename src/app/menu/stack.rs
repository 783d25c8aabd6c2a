//! The menus that are open, one over another, and any prompt over them all.

use super::choice::Choice;
use super::column::Menu;
use super::custom_difficulty::CustomDifficulty;
use super::draw;
use super::join_form::JoinForm;
use super::knob::Knob;
use super::log::LogPage;
use super::page::Page;
use super::pages::{self, Facts};
use super::prompt::{Answer, Prompt};
use crate::app::input::{Controls, MenuMove};
use crate::app::screens::Request;
use crate::app::settings::{Bindings, InputAction};
use crate::app::sound::SoundOutput;
use crate::assets::Ui;
use crate::content::Profile;
use crate::net::Visit;
use crate::render::Canvas;

pub struct MenuStack {
    /// The last is on top.
    menus: Vec<Menu>,
    prompt: Option<Prompt>,
    custom: CustomDifficulty,
    log: LogPage,
    pub join_form: JoinForm,
}

impl MenuStack {
    pub fn new(profile: &Profile) -> Self {
        Self {
            menus: Vec::new(),
            prompt: None,
            custom: CustomDifficulty::of(profile),
            log: LogPage::default(),
            join_form: JoinForm::default(),
        }
    }

    /// Anything that is open pauses play.
    pub fn is_open(&self) -> bool {
        !self.menus.is_empty() || self.has_prompt()
    }

    pub fn has_prompt(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn page(&self) -> Option<Page> {
        self.menus.last().map(|menu| menu.page)
    }

    /// It gets its rows at the next [`refresh`](Self::refresh).
    pub fn open(&mut self, page: Page) {
        self.menus.push(Menu::new(page));
    }

    /// With what was typed before, for a guest who has been refused or dropped.
    pub fn offer_to_join_again(&mut self, visit: &Visit) {
        self.join_form = JoinForm::of(visit);
        self.open(Page::CoOp);
        self.open(Page::Join);
    }

    /// The title's menu and the lobby are their screen, so there is no going back from them.
    pub fn back(&mut self) {
        if !matches!(self.page(), Some(Page::Title | Page::Lobby)) {
            self.menus.pop();
        }
    }

    pub fn back_to_the_first(&mut self) {
        self.menus.truncate(1);
    }

    /// A prompt stays until it is answered.
    pub fn close_menus(&mut self) {
        self.menus.clear();
    }

    pub fn ask(&mut self, prompt: Prompt) {
        self.prompt = Some(prompt);
    }

    /// Brings the top page up to date. Those under it wait until they show, since some read saves.
    pub fn refresh(&mut self, facts: &Facts) {
        if let Some(menu) = self.menus.last_mut() {
            menu.set_rows(pages::rows(menu.page, facts, &self.custom, &self.join_form));
            menu.banner = pages::banner(menu.page, facts);
        }
        if self.page() == Some(Page::Log) {
            self.log = LogPage::of(facts);
        }
    }

    pub fn base_custom_difficulty_on(&mut self, profile: &Profile) {
        self.custom = CustomDifficulty::of(profile);
    }

    pub fn turn_custom_difficulty(&mut self, knob: &Knob<CustomDifficulty>, way: i16) {
        (knob.turn)(&mut self.custom, way);
    }

    /// As the text of a profile's file.
    pub fn write_custom_difficulty(&self, name: &str) -> String {
        self.custom.write(name)
    }

    pub fn update(&mut self, controls: &Controls, keys: &Bindings, sound: &SoundOutput) -> Option<Choice> {
        if self.has_prompt() {
            return self.answer_prompt(controls);
        }
        let menu = self.menus.last_mut()?;
        let place = (menu.cursor, self.log.first_in_view());
        let choice = match menu.page {
            Page::Lobby if controls.menu_move() == Some(MenuMove::Back) => {
                Some(Choice::from(Request::LeaveParty).confirmed("Leave the lobby?"))
            }
            Page::Paused | Page::PlayGoesOn if controls.pressed(keys, InputAction::Pause) => {
                Some(Choice::Back)
            }
            Page::Log => self.log.update(controls, keys),
            _ => menu.update(controls),
        };
        if choice.is_some() {
            sound.play("menu_pick");
        } else if (menu.cursor, self.log.first_in_view()) != place {
            sound.play("menu_move");
        }
        choice
    }

    fn answer_prompt(&mut self, controls: &Controls) -> Option<Choice> {
        let choice = match self.prompt.as_mut()?.update(controls) {
            Answer::Pending => return None,
            Answer::Dismissed => None,
            Answer::Given(choice) => Some(choice),
        };
        self.prompt = None;
        choice
    }

    pub fn draw(&mut self, ui: &Ui, canvas: &mut Canvas) {
        if let Some(prompt) = &self.prompt {
            prompt.draw(ui, canvas);
        } else if self.page() == Some(Page::Log) {
            self.log.draw(ui, canvas);
        } else if let Some(menu) = self.menus.last_mut() {
            draw::menu(menu, ui, canvas);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::menu::row::{Aside, Control, Row};

    impl MenuStack {
        /// What a player reads: the prompt, or else the selected row with its value and hint.
        pub fn reading(&self) -> String {
            if let Some(prompt) = &self.prompt {
                return prompt.wording().1;
            }
            if self.page() == Some(Page::Log) {
                return self.log.reading();
            }
            let Some(menu) = self.menus.last() else { return String::new() };
            let Row { label, control, aside, .. } = &menu.rows[menu.cursor.row];
            let value =
                if let Control::Dial(_, value) | Control::Button(_, value) = control { value } else { "" };
            let hint = if let Aside::Hint(hint) = aside { hint } else { "" };
            format!("{label}: {value}. {hint}")
        }

        /// What the top of the lobby says.
        pub fn banner_reading(&self) -> String {
            let Some(banner) = self.menus.last().and_then(|menu| menu.banner.as_ref()) else {
                return String::new();
            };
            let names: Vec<_> = banner.occupants.iter().map(|occupant| occupant.name.as_str()).collect();
            format!("{} {}", banner.lines.join(" "), names.join(", "))
        }
    }
}
