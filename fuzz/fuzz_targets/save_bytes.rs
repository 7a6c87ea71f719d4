//! Fuzzes `properties::save_bytes`.
#![cfg_attr(fuzzing, no_main)]

savegate_fuzz::target!(save_bytes);
