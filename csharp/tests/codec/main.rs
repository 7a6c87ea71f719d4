//! Types read from C#, through the `Codec` trait.

mod catalogue;
mod comparison;
mod decompiled;
mod failures;
mod growth;
mod layouts;
mod saves;
mod shortcuts;
mod support;
mod values;
