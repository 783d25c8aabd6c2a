//! What the scripts call.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::archive::{self, Files};

#[wasm_bindgen]
#[derive(Default)]
pub struct Packer(Files);

#[wasm_bindgen]
impl Packer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, path: String, bytes: Vec<u8>) {
        self.0.push((path, bytes));
    }

    pub fn pack(self) -> Result<Vec<u8>, JsError> {
        archive::pack(self.0).map_err(in_full)
    }
}

/// Each file's path and bytes.
#[wasm_bindgen(unchecked_return_type = "[string, Uint8Array<ArrayBuffer>][]")]
pub fn unpack(bundle: &[u8]) -> Result<Array, JsError> {
    let pair = |(path, bytes): (String, Vec<u8>)| Array::of2(&path.into(), &Uint8Array::from(&bytes[..]));
    Ok(archive::unpack(bundle).map_err(in_full)?.into_iter().map(pair).collect())
}

fn in_full(error: anyhow::Error) -> JsError {
    JsError::new(&format!("{error:#}"))
}
