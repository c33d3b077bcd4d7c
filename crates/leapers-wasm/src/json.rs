//! Converts Rust values and errors to JSON for the page.

use leapers::{Error, Settings};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// The library's message, and the field of the page that it belongs beside.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Fault {
    field: &'static str,
    message: String,
}

pub type Result<T> = std::result::Result<T, Fault>;

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { field: "", message: error.to_string() }
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        write(&fault)
    }
}

/// For `map_err`.
pub fn beside(field: &'static str) -> impl Fn(Error) -> Fault {
    move |error| Fault { field, ..error.into() }
}

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| Error::input(error.to_string()).into())
}

pub fn write(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect("every key is text");
    js_sys::JSON::parse(&json).expect("it is JSON")
}

/// A phone's browser ends a page that takes much more memory than this.
pub fn settings() -> Settings {
    Settings::new().with_max_memory(256 << 20)
}
