//! An error, as the page is given it.

use wasm_bindgen::JsError;

use crate::content::{Faults, printable};

pub fn for_the_page(error: impl Into<anyhow::Error>) -> JsError {
    let error = error.into();
    match error.downcast_ref::<Faults>() {
        Some(faults) => JsError::new(faults.in_brief().trim_end()),
        None => JsError::new(&printable(&format!("{error:#}"))),
    }
}
