//! Problems that are data. [`keys`] checks a TOML file and makes a [`Form`] of it. The form reads cases
//! just as a problem in Rust does, and [`worst`] works out its hardest inputs.

mod form;
mod keys;
mod lines;
mod worst;

pub(crate) use form::Form;
pub(super) use keys::read;
