//! Types read from C#, through the `Codec` trait.

mod decompiled;
mod failures;
mod layouts;
mod saves;
mod support;
mod values;
