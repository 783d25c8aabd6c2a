//! The pictures that do not depend on the level.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::palette::Palette;
use super::sheet::{self, Fit, Sheet};
use super::ui::Ui;
use crate::content::{Faults, Name, Pack};

pub struct Art {
    pub palette: Palette,
    pub ui: Ui,
    /// The built-in sheets that have been read, by path, so that a retry or the next level does not wait for them.
    sheets: Mutex<HashMap<String, Arc<Sheet>>>,
}

impl Art {
    pub fn load(pack: &Pack) -> Result<Arc<Self>, Faults> {
        let palette = Palette::load(pack)?;
        let ui = Ui::load(pack, &palette)?;
        Ok(Arc::new(Self { palette, ui, sheets: Mutex::default() }))
    }

    pub fn sheet(&self, pack: &Pack, name: &Name, fit: Fit) -> Result<Arc<Sheet>, Faults> {
        let path = &fit.media().path(name);
        let kept = || self.sheets.lock().unwrap_or_else(PoisonError::into_inner);
        let is_built_in = sheet::is_built_in(pack, path);
        if is_built_in && let Some(sheet) = kept().get(path) {
            return Ok(sheet.clone());
        }
        let sheet = Arc::new(Sheet::load(pack, &self.palette, path, fit)?);
        if is_built_in {
            kept().insert(path.to_owned(), sheet.clone());
        }
        Ok(sheet)
    }
}
