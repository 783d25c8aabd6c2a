//! An error, as the page is given it.

use wasm_bindgen::JsError;

use crate::content::in_brief;

pub fn for_the_page(error: impl Into<anyhow::Error>) -> JsError {
    JsError::new(in_brief(&error.into()).trim_end())
}
