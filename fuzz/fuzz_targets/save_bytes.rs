//! Fuzzes `properties::save_bytes`.
#![cfg_attr(all(fuzzing, feature = "save"), no_main)]

savegate_fuzz::target!(save_bytes, needs "save");
