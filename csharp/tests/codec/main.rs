//! Types read from C#, through the `Codec` trait.

mod decompiled;
mod failures;
mod layouts;
mod saves;
mod shortcuts;
mod support;
mod values;
