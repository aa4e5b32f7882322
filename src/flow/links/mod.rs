//! The ways in which a value reaches code that is not called by name.

mod beans;
mod columns;
mod decorators;
mod events;
mod injection;
mod messages;
mod routes;
mod tasks;
mod templates;

pub use events::{Listeners, Publication};
pub use routes::{PAYLOAD, Routes};
pub use templates::Templates;
