//! One property a module, named as its fuzz target is.

mod any_bytes;
#[cfg(feature = "csharp")]
mod csharp_source;
mod json;
mod kernel;
mod round_trip;
#[cfg(feature = "save")]
mod save_bytes;
#[cfg(feature = "save")]
mod save_mutation;
mod strings;
mod systems;
mod version_text;

pub use any_bytes::AnyBytes;
#[cfg(feature = "csharp")]
pub use csharp_source::CsharpSource;
pub use json::Json;
pub use kernel::Kernel;
pub use round_trip::RoundTrip;
#[cfg(feature = "save")]
pub use save_bytes::SaveBytes;
#[cfg(feature = "save")]
pub use save_mutation::SaveMutation;
pub use strings::Strings;
pub use systems::Systems;
pub use version_text::VersionText;
