//! Fuzzes `properties::json`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(json);
