//! Handing a choice to the part of the app that carries it out.

use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};

use super::campaign_flow::CampaignFlow;
use super::menu::{Choice, Dial, Field, MenuStack, Page, Prompt};
use super::screens::Request;
use super::settings::Bindings;
use super::user_data::UserData;
use crate::content::{Profile, Source};
use crate::net::{Port, Visit};
use crate::platform::Place;
use crate::store::{self, Slot};

pub fn carry_out(
    choice: Choice,
    flow: &mut CampaignFlow,
    menus: &mut MenuStack,
    user: &mut UserData,
) -> Result<()> {
    match choice {
        Choice::Flow(request @ Request::Save(_)) => {
            flow.carry_out(request, user)?;
            menus.close_menus();
        }
        Choice::Flow(request) => flow.carry_out(request, user)?,
        Choice::Open(page) => {
            match page {
                // The page tells the player to put files there.
                Page::Packs => user.storage.make_folder(Place::Packs),
                Page::CustomDifficulty => menus.base_custom_difficulty_on(flow.game().difficulties.current()),
                _ => {}
            }
            menus.open(page);
        }
        Choice::Refresh => {}
        Choice::Back => menus.back(),
        Choice::Confirm(question, then) => menus.ask(Prompt::Confirm(question, *then)),
        Choice::AskForName(purpose, otherwise) => {
            menus.ask(Prompt::Naming { purpose, typed: String::new(), otherwise })
        }
        Choice::AskForButton(action, place) => menus.ask(Prompt::Binding(action, place)),
        Choice::SaveAs(name) => {
            let slot = Slot::Named(name.clone());
            let is_taken = flow.find_save(&slot, user).is_some();
            let next = if is_taken { Choice::replace_save(&name) } else { Request::Save(slot).into() };
            carry_out(next, flow, menus, user)?;
        }
        Choice::Erase(file) => user.saves.erase(&file)?,
        Choice::Turn(Dial::Difficulty, way) => flow.change_difficulty(user, |all| all.turn(way))?,
        Choice::Turn(Dial::FriendlyFire, _) => flow.switch_friendly_fire(),
        Choice::Turn(Dial::Setting(knob), way) => user.settings.set(|settings| (knob.turn)(settings, way))?,
        Choice::Turn(Dial::Custom(knob), way) => menus.turn_custom_difficulty(knob, way),
        Choice::Bind(action, place, button) => {
            user.settings.change(|settings| settings.keys.bind(action, place, button))?
        }
        Choice::ResetKeys => user.settings.change(|settings| settings.keys = Bindings::default())?,
        Choice::KeepProfile(name) => keep_profile(&name, flow, menus, user)?,
        Choice::AskFor(field, typed) => menus.ask(Prompt::Filling(field, typed)),
        Choice::FillIn(field, typed) => fill_in(field, typed, menus, user)?,
        Choice::Join => {
            let host = read("address", &menus.join_form.address)?;
            let visit = Visit {
                host,
                code: read("code", &menus.join_form.code)?,
                name: user.settings.co_op.name.clone(),
            };
            flow.carry_out(Request::Join(visit), user)?;
        }
    }
    Ok(())
}

fn fill_in(field: Field, typed: String, menus: &mut MenuStack, user: &mut UserData) -> Result<()> {
    match field {
        Field::Name => user.settings.change(|settings| settings.co_op.name = typed.clone().into())?,
        Field::Address => {
            menus.join_form.address.clone_from(&typed);
            user.settings.change(|settings| settings.co_op.address.clone_from(&typed))?;
        }
        Field::Code => menus.join_form.code = typed,
        Field::Port => {
            let port = if typed.is_empty() { Port::default() } else { read("port", &typed)? };
            user.settings.change(|settings| settings.co_op.port = port)?;
        }
    }
    Ok(())
}

fn read<T: FromStr<Err = &'static str>>(what: &str, typed: &str) -> Result<T> {
    typed.parse().map_err(|expected| anyhow!("Check the {what}: {expected}."))
}

fn keep_profile(
    name: &str,
    flow: &mut CampaignFlow,
    menus: &mut MenuStack,
    user: &mut UserData,
) -> Result<()> {
    let id = store::slug(name);
    let file = user.storage.path(Place::Profiles).join(format!("{id}.toml"));
    let is_taken = user.storage.has(&file) || flow.game().difficulties.has(&id);
    ensure!(!is_taken, "There is already a profile called \"{name}\". Pick another name.");
    let text = menus.write_custom_difficulty(name);
    user.storage.write(&file, text.as_bytes())?;
    let profile = Profile::read(Source::new(file.display().to_string(), text.as_bytes()))?;
    menus.back_to_the_first();
    flow.change_difficulty(user, |all| all.adopt(profile))
}
