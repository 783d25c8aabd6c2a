//! The game as a person plays it. [`App`] passes each frame among parts that own their state, and
//! settles what lies between them: when play pauses, which music plays, and what the window is called.

mod campaign_flow;
mod difficulties;
mod dispatch;
mod display;
mod draw;
mod first_request;
mod input;
mod launch;
mod loaded_game;
mod menu;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod on_a_page;
mod play;
mod reloading;
mod screens;
mod settings;
mod shortcuts;
mod sound;
#[cfg(test)]
mod tests;
mod user_data;

use anyhow::Result;

pub use launch::{Host, Launch, Purpose, Start, Venue};
pub use play::Session;

use crate::content::{Faults, Game, in_brief, printable};
use crate::platform::{FrameInput, FrameOutput, Program, tell};
use crate::render::Frame;
use campaign_flow::CampaignFlow;
use display::Display;
use draw::Layers;
use input::{Context, Controls};
use launch::TickListener;
use menu::{Choice, Facts, MenuStack, Page, Prompt};
use reloading::Reloader;
use screens::{FADE_SECONDS, FrameContext, Request, Screen};
use sound::SoundOutput;
use user_data::UserData;

const MENU_FRAMES_PER_SECOND: u16 = 50;

pub struct App {
    flow: CampaignFlow,
    menus: MenuStack,
    user: UserData,
    controls: Controls,
    sound: SoundOutput,
    display: Display,
    /// Only for an author.
    reloader: Option<Reloader>,
    listener: Box<TickListener>,
    /// Seconds since the screen came up.
    age: f32,
    /// Seconds for which a menu has been left alone.
    idle: f32,
}

impl App {
    pub fn new(game: Game, launch: &Launch, host: Host) -> Result<Self> {
        let mut faults = Faults::default();
        let mut user = UserData::open(host.storage, &mut faults);
        let mut flow = CampaignFlow::new(game, launch, host.clock, host.venue, &user, &mut faults)?;
        let first = first_request::of(launch, &user.settings.co_op);
        flow.carry_out(first, &mut user)?;
        if launch.purpose.is_one_level_on_a_page() {
            flow.set_held(true);
        }
        let mut app = Self {
            menus: MenuStack::new(flow.game().difficulties.current()),
            controls: Controls::default(),
            sound: SoundOutput::new(flow.game().sounds.clone(), launch.mute),
            display: Display::default(),
            reloader: Reloader::new(flow.game(), launch.purpose),
            listener: host.listener,
            age: 0.0,
            idle: 0.0,
            flow,
            user,
        };
        app.menus.join_form.address.clone_from(&app.user.settings.co_op.address);
        app.follow_the_flow();
        if !faults.0.is_empty() {
            app.alert(&faults.into());
        }
        Ok(app)
    }

    /// Draws the screen as it would be after `seconds` with no input.
    pub fn draw_after(mut self, seconds: f32, frame: &mut Frame) {
        self.age = seconds + FADE_SECONDS;
        self.layers().1.draw(frame);
    }

    fn context(&self) -> Context {
        match self.flow.screen() {
            Screen::Playing(attempt) if !self.menus.is_open() => attempt.context(),
            _ => Context::Menu,
        }
    }

    /// All of a frame but its picture.
    fn update(&mut self, input: &FrameInput, seconds: f32) -> Result<()> {
        self.display.fit(input.window_size, self.user.settings.picture.lines.0);
        let pointer = input.pointer.map(|pointer| self.display.place_in_menus(pointer, input.window_size));
        self.controls.begin_frame(&input.inputs, pointer, self.context());
        self.age += seconds;
        self.idle += seconds;
        if self.controls.is_active() || self.context() != Context::Menu {
            self.idle = 0.0;
        }
        self.sound.update(seconds, &self.user.settings.sound);
        self.reload_if_edited(seconds);
        self.hear_from_the_party(seconds);
        if self.controls.is_now_fullscreen == Some(!self.user.settings.picture.fullscreen) {
            self.carry_out(shortcuts::SWITCH_FULLSCREEN);
        }
        if let Some(choice) = self.take_choice(seconds)? {
            self.carry_out(choice);
        }
        self.flow.send_to_the_party();
        Ok(())
    }

    fn hear_from_the_party(&mut self, seconds: f32) {
        let result = self.flow.hear_from_the_party(seconds, &mut self.user);
        if self.flow.has_news() || result.is_err() {
            self.follow_up(result);
        }
    }

    fn reload_if_edited(&mut self, seconds: f32) {
        // The rest of a party would not have the edit.
        let Some(reloader) = self.reloader.as_mut().filter(|_| self.flow.party().is_none()) else { return };
        if reloader.update(&mut self.flow, &*self.user.storage, seconds) {
            self.idle = 0.0;
            self.change_music();
            // Its rows may be of levels that have moved or gone.
            self.menus.refresh(&Facts::of(&self.flow, &self.user));
        }
        // An author who turns to the editor wants to go on seeing the level, with no menu over it.
        if self.controls.lost_focus && !self.menus.is_open() {
            self.flow.set_held(true);
        }
    }

    /// Gives the frame's input to whatever is on top.
    fn take_choice(&mut self, seconds: f32) -> Result<Option<Choice>> {
        let settings = &self.user.settings;
        let left_alone = self.seconds_left_alone();
        if let Some(choice) =
            shortcuts::choice(&self.controls, &settings.keys, &self.flow, &self.menus, left_alone)
        {
            return Ok(Some(choice));
        }
        let (screen, party) = self.flow.screen_and_party();
        let mut frame = FrameContext {
            seconds,
            controls: &mut self.controls,
            settings,
            sound: &mut self.sound,
            listener: &mut *self.listener,
            party,
        };
        if !self.menus.is_open() {
            return Ok(screen.update(&mut frame)?.map(Choice::Flow));
        }
        if let Some(request) = screen.update_behind_a_menu(&mut frame)? {
            return Ok(Some(request.into()));
        }
        Ok(self.menus.update(&self.controls, &settings.keys, &self.sound))
    }

    /// Since the player last did anything, or since the screen came up if that is later.
    fn seconds_left_alone(&self) -> f32 {
        self.idle.min(self.age)
    }

    fn carry_out(&mut self, choice: Choice) {
        let result = dispatch::carry_out(choice, &mut self.flow, &mut self.menus, &mut self.user);
        self.follow_up(result);
    }

    fn follow_up(&mut self, result: Result<()>) {
        self.follow_the_flow();
        if let Err(error) = result {
            self.alert(&error);
        }
    }

    /// Brings the menus and the music up to date with the screen and the game.
    fn follow_the_flow(&mut self) {
        let news = self.flow.take_news();
        if news.has_new_screen {
            self.keep_to_the_draft();
            self.age = 0.0;
            self.change_music();
            self.menus.close_menus();
            if let Screen::Title = self.flow.screen() {
                self.menus.open(if self.flow.party().is_some() { Page::Lobby } else { Page::Title });
            }
        }
        if let Some(visit) = news.visit_to_try_again {
            self.menus.offer_to_join_again(&visit);
        }
        self.menus.refresh(&Facts::of(&self.flow, &self.user));
        if let Some(error) = news.trouble {
            self.alert(&error);
        }
    }

    fn change_music(&mut self) {
        self.sound.change_scene(self.flow.game().sounds.clone(), self.flow.screen().music().as_ref());
    }

    /// Tells the player in the window, and in full on standard error.
    fn alert(&mut self, error: &anyhow::Error) {
        let brief = in_brief(error);
        match error.downcast_ref::<Faults>() {
            Some(faults) => tell(faults),
            None => tell(&brief),
        }
        self.menus.ask(Prompt::Alert(brief));
    }

    /// Whether the picture would be the same as the last one.
    fn is_still(&self) -> bool {
        self.is_paused() && self.seconds_left_alone() > FADE_SECONDS * 2.0
    }

    fn is_paused(&self) -> bool {
        let is_in_a_level = matches!(self.flow.screen(), Screen::Playing(_));
        is_in_a_level && self.context() == Context::Menu && self.flow.party().is_none()
    }

    fn window_title(&self) -> String {
        let screen = self.flow.screen();
        let has_a_bad_edit = self.reloader.as_ref().and_then(Reloader::bad_edit).is_some();
        let state = match screen {
            Screen::Playing(_) | Screen::Debrief(..) if has_a_bad_edit => " (bad edit)",
            Screen::Playing(_) if self.is_paused() => " (paused)",
            Screen::Playing(_) if self.context() == Context::Menu => " (menu)",
            Screen::Title if self.flow.party().is_some() => " (lobby)",
            Screen::Debrief(..) => " (debrief)",
            Screen::Demo(_) => " (demo)",
            _ => "",
        };
        let level =
            screen.attempt().map(|attempt| format!(": {:.80}", attempt.session.world.stage.level.name));
        printable(&format!("{:.80}{}{state}", self.flow.game().game.campaign.name, level.unwrap_or_default()))
    }

    fn layers(&mut self) -> (&mut Display, Layers<'_>) {
        let layers = Layers {
            flow: &mut self.flow,
            menus: &mut self.menus,
            controls: &self.controls,
            settings: &self.user.settings,
            bad_edit: self.reloader.as_ref().and_then(Reloader::bad_edit),
            age: self.age,
        };
        (&mut self.display, layers)
    }
}

impl Program for App {
    fn frame(&mut self, input: &FrameInput, seconds: f32) -> Result<Option<FrameOutput<'_>>> {
        self.update(input, seconds)?;
        if let Screen::Gone = self.flow.screen() {
            return Ok(None);
        }
        let is_in_a_menu = self.context() == Context::Menu;
        let settings = &self.user.settings.picture;
        let cap = if is_in_a_menu {
            settings.frame_cap.0.min(MENU_FRAMES_PER_SECOND)
        } else {
            settings.frame_cap.0
        };
        let output = FrameOutput {
            picture: None,
            title: self.window_title(),
            captured_mouse: (!is_in_a_menu).then(|| self.user.settings.controls.mouse()),
            is_fullscreen: settings.fullscreen,
            frames_per_second: cap.into(),
        };
        let is_still = self.is_still();
        let (display, layers) = self.layers();
        let picture = display.paint(seconds, is_still, |frame| layers.draw(frame));
        Ok(Some(FrameOutput { picture, ..output }))
    }

    fn close(&mut self) {
        self.carry_out(Choice::Flow(Request::Quit));
    }
}
