//! Fuzzes `properties::any_bytes`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(any_bytes);
