//! Editing JSON that may not have the shape that it should. Indexing it to write would panic.

use anyhow::{Context, Result};
use serde_json::Value;

pub trait Edit {
    fn field(&mut self, key: &str) -> Result<&mut Value>;

    fn items(&mut self) -> Result<&mut Vec<Value>>;

    fn cut(&mut self, key: &str) -> Result<Value>;

    fn put(&mut self, key: &str, value: impl Into<Value>) -> Result<()>;
}

impl Edit for Value {
    fn field(&mut self, key: &str) -> Result<&mut Value> {
        self.get_mut(key).with_context(|| format!("`{key}` is missing"))
    }

    fn items(&mut self) -> Result<&mut Vec<Value>> {
        self.as_array_mut().context("a list is missing")
    }

    fn cut(&mut self, key: &str) -> Result<Value> {
        self.as_object_mut()
            .and_then(|fields| fields.remove(key))
            .with_context(|| format!("`{key}` is missing"))
    }

    fn put(&mut self, key: &str, value: impl Into<Value>) -> Result<()> {
        let fields = self.as_object_mut().with_context(|| format!("there is no place for `{key}`"))?;
        fields.insert(key.to_owned(), value.into());
        Ok(())
    }
}
